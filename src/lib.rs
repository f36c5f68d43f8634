//! Maze & Canal: three pixel-art puzzles in one small program.
//!
//! The modules are listed from the outside in, and each imports only from those below it.
//! `docs/architecture.md` is the map.

// The web page has no use for what only the command line calls.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[cfg(feature = "tools")]
mod tools;

mod host;

// From here down there is no clock, file or window.
mod app;

mod screens;

mod ui;

mod model;

mod content;

mod rules;

mod base;

#[cfg(test)]
mod testing;

/// Runs the program with the process's arguments, and returns its exit status.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    host::platform::attach_to_terminal();
    #[cfg(feature = "tools")]
    if std::env::args_os().nth(1).is_some_and(|command| command == "tool") {
        return tools::run();
    }
    host::cli::run()
}
