# shellcheck shell=bash
# The variables and functions that the packaging scripts and CI share. Source this from the project's root.
# The comment after a function's name lists its arguments.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/maze-and-canal
PATH=$PATH:$tools/bin:$tools/python/bin:/usr/lib/llvm-14/bin

# shellcheck disable=SC2034 # They are for the scripts that source this one.
{
    name=maze-and-canal
    version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
    dist=$PWD/target/dist
    linux_target=x86_64-unknown-linux-gnu
    windows_target=x86_64-pc-windows-gnu
    web_target=wasm32-unknown-unknown
    macos_targets=(x86_64-apple-darwin aarch64-apple-darwin)
}

fail() {
    echo "$0: $*" >&2
    exit 1
}

need() { # command, how to get it
    command -v "$1" >/dev/null || fail "$1 is missing: $2"
}

install_packages() {
    local sudo=()
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    if ! dpkg --status "$@" >/dev/null 2>&1; then
        "${sudo[@]}" apt-get update -qq
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
    fi
}

# Adds Rust targets with rustup. If rustup cannot, this installs a second toolchain from conda-forge. That one has
# the standard library for macOS and the web, and its source, from which the one for Windows is built.
add_targets() {
    if ! [ -d "$tools/rust/lib/rustlib/$web_target" ] && ! rustup --quiet target add "$@" 2>/dev/null; then
        need micromamba "see https://mamba.readthedocs.io, or use a rustup that can add targets"
        micromamba create --quiet --yes --prefix "$tools/rust" --channel conda-forge \
            rust=1.94.0 rust-src=1.94.0 rust-std-{{x86_64,aarch64}-apple-darwin,"$web_target"}=1.94.0
    fi
}

# Runs cargo for a target, with whichever toolchain has that target.
cargo_for() { # target, cargo's command, its arguments
    local target=$1 command=$2 from_source=()
    shift 2
    if [ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]; then
        cargo "$command" --locked --target "$target" "$@"
    elif [ -x "$tools/rust/bin/cargo" ]; then
        [ -d "$tools/rust/lib/rustlib/$target" ] || from_source=("-Zbuild-std=std,panic_abort")
        # The second toolchain builds in its own folder, so that the two compilers do not undo each other's work.
        PATH=$tools/rust/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_BUILD_BUILD_DIR=target/spare-toolchain \
            cargo "$command" --locked --target "$target" "${from_source[@]}" "$@"
    else
        fail "Rust for $target is missing: rustup target add $target, or run packaging/install-tools"
    fi
}
