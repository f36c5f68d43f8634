//! Codes for deals and for levels, which begin with `MC-`.
//!
//! A deal's body is its numbers. Each is a symbol for its length, then its own, lowest first.

mod chat;
mod envelope;
mod level;
#[cfg(test)]
mod tests_of_levels;

use super::deal::{Deal, Game, Seed};
use super::draft::Draft;
use crate::base::date::Date;
use crate::base::grid::Size;
use envelope::Header;

const GENERATOR: u8 = 1;

const CLASSIC: u8 = 0;
const LEVEL: u8 = 1;
const DAILY: u8 = 2;
const RANDOM: u8 = 3;
const EXPERT: u8 = 4;

fn game_number(game: Game) -> u8 {
    match game {
        Game::Maze => 0,
        Game::Canal => 1,
        Game::Harvest => 2,
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Coded {
    Deal(Game, Deal),
    Level(Draft),
}

/// `None` if a text has nothing like a code, and `Some(None)` if what it has is no whole one.
pub(crate) fn find(text: &str) -> Option<Option<Coded>> {
    let candidates = chat::candidates(text);
    let coded = |code: &String| {
        read(code)
            .map(|(game, deal)| Coded::Deal(game, deal))
            .or_else(|| read_level(code).map(Coded::Level))
    };
    (!candidates.is_empty()).then(|| candidates.iter().find_map(coded))
}

/// `None` for a level that is too large for a chat message.
pub(crate) fn write_level(draft: &Draft) -> Option<String> {
    let header =
        Header { game: game_number(draft.game()), kind: envelope::OWN_LEVEL, generator: GENERATOR };
    Some(envelope::seal(header, &level::write(draft)?))
        .filter(|code| code.len() <= envelope::MAX_LENGTH)
}

fn read_level(code: &str) -> Option<Draft> {
    let (header, body) = envelope::open(code).filter(|(header, _)| {
        (header.kind, header.generator) == (envelope::OWN_LEVEL, GENERATOR)
    })?;
    level::read(Game::ALL.into_iter().find(|&game| game_number(game) == header.game)?, &body)
}

/// `None` for a file, whose code holds the level itself.
pub(crate) fn write(game: Game, deal: Deal) -> Option<String> {
    let (header, body) = contents(game, deal)?;
    Some(envelope::seal(header, &body))
}

/// `None` unless the code is whole and names a deal that this version has.
fn read(code: &str) -> Option<(Game, Deal)> {
    let (header, body) = envelope::open(code)?;
    let game = Game::ALL.into_iter().find(|&game| game_number(game) == header.game)?;
    let deal = match (header.kind, &numbers_in(&body)?[..]) {
        (CLASSIC, &[seed, round]) => Deal::Classic { seed: Seed(seed), round: round as u32 },
        (LEVEL, &[number]) => Deal::Level(game.level(number as u32)?),
        (DAILY, &[day]) => Deal::Daily(Date::from_number(day as u32)?),
        (EXPERT, &[day]) => Deal::Expert(Date::from_number(day as u32)?),
        (RANDOM, &[seed, rows, cols]) => {
            Deal::Random { seed: Seed(seed), size: Size::new(rows as i32, cols as i32) }
        }
        _ => return None,
    };
    // Writing it again checks the generator, and that no number was too large.
    let is_exact = contents(game, deal)? == (header, body);
    (is_exact && deal.exists_in(game)).then_some((game, deal))
}

fn contents(game: Game, deal: Deal) -> Option<(Header, Vec<u8>)> {
    let (kind, numbers) = match deal {
        Deal::Classic { seed, round } => (CLASSIC, vec![seed.0, round.into()]),
        Deal::Level(level) => (LEVEL, vec![level.number.into()]),
        Deal::Daily(date) => (DAILY, vec![date.number().into()]),
        Deal::Random { seed, size } => (RANDOM, vec![seed.0, size.rows as u64, size.cols as u64]),
        Deal::Expert(date) => (EXPERT, vec![date.number().into()]),
        Deal::File(_) => return None,
    };
    let mut body = Vec::new();
    for number in numbers {
        let length = (u64::BITS - number.leading_zeros()).div_ceil(5);
        body.push(length as u8);
        body.extend((0..length).map(|place| (number >> (5 * place)) as u8 & 31));
    }
    Some((Header { game: game_number(game), kind, generator: GENERATOR }, body))
}

fn numbers_in(mut body: &[u8]) -> Option<Vec<u64>> {
    let mut numbers = Vec::new();
    while let Some((&length, rest)) = body.split_first() {
        let (digits, rest) = rest.split_at_checked(length.into())?;
        numbers.push(digits.iter().rev().fold(0, |number, &digit| number << 5 | u64::from(digit)));
        body = rest;
    }
    Some(numbers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{level, seeded};
    use proptest::prelude::*;

    #[test]
    fn a_code_for_a_game_kind_or_generator_that_we_lack_is_refused() {
        let read_with = |game, kind, generator| {
            find(&envelope::seal(Header { game, kind, generator }, &[1, 1])).flatten()
        };
        assert!(read_with(0, LEVEL, GENERATOR).is_some());
        assert_eq!(
            [read_with(31, LEVEL, 1), read_with(0, 31, 1), read_with(0, LEVEL, 31)],
            [None, None, None]
        );
    }

    proptest! {
        #![proptest_config(seeded(20))]

        #[test]
        fn a_code_comes_back_and_any_one_slip_is_refused(seed: u64, round in 1..500u32, game in 0..2usize) {
            let (game, seed) = (Game::ALL[game], Seed(seed >> (round % 64)));
            let deals = [
                Deal::Classic { seed, round },
                level(game, round % 24 + 1),
                Deal::Daily(Date::from_number(46_000 + round).unwrap()),
                Deal::Random { seed, size: Size::new(5, 8) },
            ];
            for deal in deals {
                let message = format!("Try this: {}!", write(game, deal).unwrap().to_lowercase());
                let code = chat::candidates(&message)[0].replace('-', "").into_bytes();
                let read_bytes = |code: &[u8]| read(str::from_utf8(code).unwrap());
                prop_assert_eq!(read_bytes(&code), Some((game, deal)));
                for at in 0..code.len() {
                    let (before, after) = (&code[..at], &code[at + 1..]);
                    let mut slips = vec![[before, after].concat(), code.clone()];
                    slips[1].swap(at, at.saturating_sub(1));
                    slips.extend(envelope::ALPHABET.map(|symbol| [before, &[symbol], after].concat()));
                    slips.extend(envelope::ALPHABET.map(|symbol| [before, &[symbol], &code[at..]].concat()));
                    for slip in slips.iter().filter(|&slip| *slip != code) {
                        prop_assert_eq!(read_bytes(slip), None);
                    }
                }
            }
        }
    }
}
