//! A bench for designing levels of Harvest, which `docs/designing-harvest.md` describes.

mod grade;
mod graph;
mod moves;
mod plans;
mod sketch;
#[cfg(test)]
mod tests;

use super::Outcome;
use crate::base::grid::Grid;
use crate::content::code::CodeContent;
use crate::content::harvest_file::{FIRST_LINE, read_level};
use crate::content::pack;
use crate::content::read::{Cause, decode};
use crate::rules::harvest::field::HarvestLevel;
use grade::Grade;
use moves::MoveKinds;
use sketch::Sketch;

/// A level with more positions than this is not graded.
const MAX_POSITIONS: usize = 1_000_000;

pub(super) fn grade(paths: &[&str]) -> Outcome {
    for path in paths {
        let bytes = std::fs::read(path).map_err(|error| format!("{path}: {error}"))?;
        let levels = decode::text(&bytes)
            .and_then(|text| pack::read(&text).unwrap_or(Err(Cause::NoKeyword.into())))
            .map_err(|error| format!("{path}: {}", error.cli_message()))?;
        for level in levels {
            if let CodeContent::Level(draft) = level.content {
                println!("{path}\n{}", report(draft.symbols()));
            }
        }
    }
    Ok(())
}

pub(super) fn search(path: &str, needs: &str, options: &[&str]) -> Outcome {
    let mut extras = "";
    let mut seed = 1;
    let mut tries = 20_000;
    for option in options.chunks(2) {
        match *option {
            ["--place", symbols] => extras = symbols,
            ["--seed", number] => seed = number.parse()?,
            ["--tries", number] => tries = number.parse()?,
            _ => return Err(super::USAGE.into()),
        }
    }
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let sketch = Sketch::new(&text, extras, MoveKinds::parse(needs)?)?;
    let best = sketch.search(seed, tries).ok_or("no level that was tried needs those moves")?;
    // The level alone goes to standard output, so that it can be sent to a file.
    println!("{}", file_text(&best));
    eprint!("{}", report(&best));
    Ok(())
}

fn report(symbols: &Grid<char>) -> String {
    match Grade::of(symbols, MAX_POSITIONS) {
        Ok(grade) => grade.report(symbols, MAX_POSITIONS),
        Err(reason) => format!("  {reason}\n"),
    }
}

fn file_text(symbols: &Grid<char>) -> String {
    let rows: Vec<String> = symbols.rows().map(String::from_iter).collect();
    format!("{FIRST_LINE}\n{}", rows.join("\n"))
}

fn level_of(symbols: &Grid<char>) -> Option<HarvestLevel> {
    read_level(&file_text(symbols)).ok()
}
