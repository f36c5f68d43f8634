//! All input and output: the command line, the window, the clock and the disk, or else a web page.

// These modules are the core that every host shares. They know no window, clock or file.
pub(crate) mod changed_rows;
mod double_click;
mod held_button;
mod keyboard;
mod mouse;
pub(crate) mod session;
mod trace;

// The page is built for every target, so that the usual lints see it.
// A desktop program links none of it.
mod page;

#[cfg(not(target_family = "wasm"))]
mod audio;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod cli;
#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(not(target_family = "wasm"))]
mod failure;
#[cfg(not(target_family = "wasm"))]
mod files;
#[cfg(not(target_family = "wasm"))]
mod headless;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod native;
#[cfg(not(target_family = "wasm"))]
#[allow(unsafe_code)]
pub(crate) mod platform;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod store;
#[cfg(not(target_family = "wasm"))]
mod window;
