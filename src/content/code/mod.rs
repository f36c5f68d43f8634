//! The codes with which players share a deal or a level of their own. Each begins with `MC-`.
//!
//! A [`Deal`] only names a board that every copy of the game can make, by a level's number, a date or
//! a seed, so its code is short. The code of a player's own level must hold the whole board.
//!
//! [`envelope`] has the parts that all codes share, and [`level`] has the body of a level's code.
//! A [`Parcel`] wraps either kind, to add a name, an author or a route.
//! The body of a deal's code is a list of numbers, such as a seed and a round. Each number is one
//! base-32 digit for its length, followed by its own digits with the lowest first.

mod chat;
mod envelope;
mod level;
mod parcel;
#[cfg(test)]
mod tests_of_levels;

use super::credit::Credit;
use super::deal::{Deal, Game, Seed};
use super::draft::Draft;
use super::read::MAX_LEVELS;
use crate::base::date::Date;
use crate::base::grid::{Direction, Size};
use envelope::{DIGIT_BITS, DIGIT_MASK, Header};

/// The version of the generators that turn a seed or a date into a board. A code that has been
/// shared must always open the same board, so a changed generator needs a new number, and the old
/// generator must stay for codes with this one.
const GENERATOR: u8 = 1;

// The header's `kind` for each kind of deal. `LEVEL` is a built-in level, named by its number; a
// player's own level has the kind `envelope::OWN_LEVEL`.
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

fn game_with_number(number: u8) -> Option<Game> {
    Game::ALL.into_iter().find(|&game| game_number(game) == number)
}

/// What a code stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CodeContent {
    Deal(Game, Deal),
    Level(Draft),
}

/// A board, and what may travel with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Parcel {
    pub(crate) content: CodeContent,
    pub(crate) credit: Credit,
    /// The sender's solution. It is empty if there is none, and has not been checked.
    pub(crate) route: Vec<Direction>,
}

impl Parcel {
    pub(crate) fn is_a_deal(&self) -> bool {
        matches!(self.content, CodeContent::Deal(..))
    }
}

/// Finds each different code in a text, up to one more than a pack may have. Also counts what looks
/// like a code but is mistyped, cut short or unknown to this version.
pub(crate) fn find_all(text: &str) -> (Vec<Parcel>, usize) {
    // This bounds the time that a long text of nonsense takes.
    const MAX_BROKEN: usize = 8;
    let mut parcels = Vec::new();
    let mut broken = 0;
    for candidates in chat::candidates_by_prefix(text).take(2 * MAX_LEVELS) {
        match candidates.iter().find_map(|code| read_parcel(code)) {
            Some(parcel) if parcels.contains(&parcel) => {}
            Some(parcel) => parcels.push(parcel),
            None => broken += usize::from(!candidates.is_empty()),
        }
        if parcels.len() > MAX_LEVELS || broken == MAX_BROKEN {
            break;
        }
    }
    (parcels, broken)
}

/// Finds the first valid code in a text. Returns `None` if nothing in the text looks like a code,
/// and `Some(None)` if something does but cannot be read.
pub(crate) fn find(text: &str) -> Option<Option<CodeContent>> {
    let (parcels, broken) = find_all(text);
    let first = parcels.into_iter().next().map(|parcel| parcel.content);
    (first.is_some() || broken > 0).then_some(first)
}

fn read_parcel(code: &str) -> Option<Parcel> {
    let (header, body) = envelope::decode(code)?;
    if header.kind != envelope::PARCEL {
        let content = read_plain(header, body)?;
        return Some(Parcel { content, credit: Credit::default(), route: Vec::new() });
    }
    let parcel::Body { inner_kind, inner_body, credit, route } = parcel::Body::read(&body)?;
    Some(Parcel {
        content: read_plain(Header { kind: inner_kind, ..header }, inner_body)?,
        credit,
        route,
    })
}

fn read_plain(header: Header, body: Vec<u8>) -> Option<CodeContent> {
    if header.kind == envelope::OWN_LEVEL && header.generator == GENERATOR {
        return level::read(game_with_number(header.game)?, &body).map(CodeContent::Level);
    }
    read_deal(header, body).map(|(game, deal)| CodeContent::Deal(game, deal))
}

/// Returns `None` if the code would be too long for a chat message. With nothing beside its board,
/// a parcel has the plain code.
pub(crate) fn write_parcel(Parcel { content, credit, route }: &Parcel) -> Option<String> {
    let plain = match content {
        CodeContent::Deal(game, deal) => write(*game, *deal)?,
        CodeContent::Level(draft) => write_level(draft)?,
    };
    if *credit == Credit::default() && route.is_empty() {
        return Some(plain);
    }
    let (header, inner_body) = envelope::decode(plain.strip_prefix(envelope::PREFIX)?)?;
    let body = parcel::Body {
        inner_kind: header.kind,
        inner_body,
        credit: credit.clone(),
        route: route.clone(),
    };
    let code = envelope::encode(Header { kind: envelope::PARCEL, ..header }, &body.write());
    (code.len() <= envelope::MAX_LENGTH).then_some(code)
}

/// The code of a player's own level, or `None` if it would be too long for a chat message.
pub(crate) fn write_level(draft: &Draft) -> Option<String> {
    let header =
        Header { game: game_number(draft.game()), kind: envelope::OWN_LEVEL, generator: GENERATOR };
    let code = envelope::encode(header, &level::write(draft)?);
    (code.len() <= envelope::MAX_LENGTH).then_some(code)
}

/// The code of a deal. Returns `None` for a file, which is shared with [`write_level`] instead.
pub(crate) fn write(game: Game, deal: Deal) -> Option<String> {
    let (header, body) = header_and_body(game, deal)?;
    Some(envelope::encode(header, &body))
}

/// Returns `None` unless the code names a deal that this version of the game has.
fn read_deal(header: Header, body: Vec<u8>) -> Option<(Game, Deal)> {
    let game = game_with_number(header.game)?;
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
    // The deal must encode back to the same header and body. That refuses a code from another
    // generator version, and one with a number that a cast above has truncated.
    let is_exact = header_and_body(game, deal)? == (header, body);
    (is_exact && deal.exists_in(game)).then_some((game, deal))
}

fn header_and_body(game: Game, deal: Deal) -> Option<(Header, Vec<u8>)> {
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
        let length = (u64::BITS - number.leading_zeros()).div_ceil(DIGIT_BITS);
        body.push(length as u8);
        body.extend((0..length).map(|place| (number >> (DIGIT_BITS * place)) as u8 & DIGIT_MASK));
    }
    Some((Header { game: game_number(game), kind, generator: GENERATOR }, body))
}

/// Splits a deal's body into its numbers. Returns `None` if the last one is cut short.
fn numbers_in(mut body: &[u8]) -> Option<Vec<u64>> {
    let mut numbers = Vec::new();
    while let Some((&length, rest)) = body.split_first() {
        let (digits, rest) = rest.split_at_checked(length.into())?;
        numbers.push(
            digits.iter().rev().fold(0, |number, &digit| number << DIGIT_BITS | u64::from(digit)),
        );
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
            find(&envelope::encode(Header { game, kind, generator }, &[1, 1])).flatten()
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
        fn a_code_comes_back_and_any_one_typo_is_refused(seed: u64, round in 1..500u32, game in 0..2usize) {
            let game = Game::ALL[game];
            // The shift gives seeds of every length.
            let seed = Seed(seed >> (round % 64));
            let deals = [
                Deal::Classic { seed, round },
                level(game, round % 24 + 1),
                Deal::Daily(Date::from_number(46_000 + round).unwrap()),
                Deal::Random { seed, size: Size::new(5, 8) },
            ];
            for deal in deals {
                let message = format!("Try this: {}!", write(game, deal).unwrap().to_lowercase());
                let code = chat::candidates(&message)[0].replace('-', "").into_bytes();
                let read_bytes = |code: &[u8]| envelope::decode(str::from_utf8(code).unwrap()).and_then(|(header, body)| read_deal(header, body));
                prop_assert_eq!(read_bytes(&code), Some((game, deal)));
                for at in 0..code.len() {
                    let before = &code[..at];
                    let after = &code[at + 1..];
                    // The digit is dropped, swapped with the one before, replaced, or has one put before it.
                    let mut typos = vec![[before, after].concat(), code.clone()];
                    typos[1].swap(at, at.saturating_sub(1));
                    typos.extend(envelope::ALPHABET.map(|digit| [before, &[digit], after].concat()));
                    typos.extend(envelope::ALPHABET.map(|digit| [before, &[digit], &code[at..]].concat()));
                    for typo in typos.iter().filter(|&typo| *typo != code) {
                        prop_assert_eq!(read_bytes(typo), None);
                    }
                }
            }
        }
    }
}
