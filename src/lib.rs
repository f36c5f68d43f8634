//! Maze & Canal: two pixel-art puzzles in one small program.
//!
//! The modules are listed from the outside in, and each imports only from those below it.
//! `docs/architecture.md` is the map.

#[cfg(feature = "tools")]
mod tools;

// The drivers, which know the clock, the files and the screen.
mod cli;

mod headless;
mod window;

mod session;

mod failure;
mod files;
mod store;

#[allow(unsafe_code)]
mod platform;

// From here down, nothing does.
mod sound;
mod view;

mod app;

mod deal;

mod canal;
mod maze;

mod text;

mod date;
mod geometry;
mod grid;
mod rng;
mod sheet;

#[cfg(test)]
mod testing;

use std::process::ExitCode;

/// Runs the program with the process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    platform::attach_to_terminal();
    #[cfg(feature = "tools")]
    if std::env::args_os().nth(1).is_some_and(|command| command == "tool") {
        return tools::run();
    }
    cli::run()
}
