//! The maintainers' commands behind `cargo tool`. They are no part of the game that ships.

mod design;
mod frames;
mod pictures;
mod players;
mod puzzles;
mod saves;
mod speed;
mod train;

use std::error::Error;
use std::process::ExitCode;

const USAGE: &str = "\
usage: cargo tool coach [ROUNDS] | speed | frames | saves | train | puzzles | pictures
       cargo tool grade FILE...
       cargo tool sketch FILE MOVES [--place SYMBOLS] [--seed N] [--tries N]";

type Outcome = Result<(), Box<dyn Error>>;

pub(crate) fn run() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(2).collect();
    let outcome = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["coach"] => players::run("3000"),
        ["coach", rounds] => players::run(rounds),
        ["speed"] => speed::run(),
        ["frames"] => frames::run(),
        ["saves"] => saves::run(),
        ["train"] => train::run(),
        ["puzzles"] => puzzles::run(),
        ["pictures"] => pictures::run(),
        ["grade", ref paths @ ..] if !paths.is_empty() => design::grade(paths),
        ["sketch", path, needs, ref options @ ..] => design::search(path, needs, options),
        _ => Err(USAGE.into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
