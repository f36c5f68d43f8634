//! Short codes for deals, which begin with `MC-`.
//!
//! A code is a row of symbols of five bits: one for the generator's number, the game and the mode;
//! the deal's numbers; and three of checksum. Each number is a symbol for its length, then its own.

use super::deal::{Deal, Game, Seed};
use crate::base::date::Date;
use crate::base::grid::Size;

const PREFIX: &str = "MC-";
const GENERATOR: u8 = 1;
/// Crockford's alphabet, which leaves out the letters that look like digits.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// `None` for a maze from a file, which no code can rebuild.
pub(crate) fn write(game: Game, deal: Deal) -> Option<String> {
    let (mode, numbers) = match deal {
        Deal::Classic { seed, round } => (0, vec![seed.0, round.into()]),
        Deal::Level(number) => (1, vec![number as u64]),
        Deal::Daily(date) => (2, vec![date.number().into()]),
        Deal::Random { seed, size } => (3, vec![seed.0, size.rows as u64, size.cols as u64]),
        Deal::File(_) => return None,
    };
    let mut symbols = vec![GENERATOR << 3 | (game as u8) << 2 | mode];
    for number in numbers {
        let length = (u64::BITS - number.leading_zeros()).div_ceil(5);
        symbols.push(length as u8);
        symbols.extend((0..length).map(|place| (number >> (5 * place)) as u8 & 31));
    }
    symbols.extend(checksum(&symbols));
    let group = |symbols: &[u8]| {
        symbols.iter().map(|&symbol| char::from(SYMBOLS[usize::from(symbol)])).collect()
    };
    Some(PREFIX.to_owned() + &symbols.chunks(4).map(group).collect::<Vec<String>>().join("-"))
}

/// The part of a text that is meant as a code, without its prefix.
pub(crate) fn find(text: &str) -> Option<&str> {
    let mut words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-');
    words.find_map(|word| {
        let (prefix, code) = word.split_at_checked(PREFIX.len())?;
        prefix.eq_ignore_ascii_case(PREFIX).then_some(code)
    })
}

/// `None` unless the code is whole and names a deal that this version has.
pub(crate) fn read(code: &str) -> Option<(Game, Deal)> {
    let plain =
        code.to_ascii_uppercase().replace('-', "").replace('O', "0").replace(['I', 'L'], "1");
    let symbol = |sign| SYMBOLS.iter().position(|&known| known == sign).map(|symbol| symbol as u8);
    let symbols: Vec<u8> = plain.bytes().map(symbol).collect::<Option<_>>()?;
    let (&header, mut rest) = symbols.split_first()?;
    let mut number = || {
        let (&length, after) = rest.split_first()?;
        let digits;
        (digits, rest) = after.split_at_checked(length.into())?;
        Some(digits.iter().rev().fold(0, |number: u64, &digit| number << 5 | u64::from(digit)))
    };
    let game = Game::ALL[usize::from(header >> 2 & 1)];
    let deal = match header & 3 {
        0 => Deal::Classic { seed: Seed(number()?), round: number()? as u32 },
        1 => Deal::Level(number()? as usize),
        2 => Deal::Daily(Date::from_number(number()? as u32)?),
        _ => Deal::Random {
            seed: Seed(number()?),
            size: Size::new(number()? as i32, number()? as i32),
        },
    };
    // Writing it again checks the generator, the lengths and the checksum all at once.
    let is_whole = write(game, deal)?[PREFIX.len()..].replace('-', "") == plain;
    (is_whole && deal.exists_in(game)).then_some((game, deal))
}

/// CRC-15, which catches every slip within three neighbouring symbols.
fn checksum(symbols: &[u8]) -> [u8; 3] {
    let bits =
        symbols.iter().flat_map(|symbol| (0..5).rev().map(move |bit| u16::from(symbol >> bit & 1)));
    let sum = bits.fold(0x7FFF, |sum: u16, bit| {
        (sum << 1 ^ if sum >> 14 == bit { 0 } else { 0x4599 }) & 0x7FFF
    });
    [10, 5, 0].map(|shift| (sum >> shift) as u8 & 31)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(20))]

        #[test]
        fn a_code_comes_back_and_any_one_slip_is_refused(seed: u64, round in 1..500u32, game in 0..2usize) {
            let (game, seed) = (Game::ALL[game], Seed(seed >> (round % 64)));
            let deals = [
                Deal::Classic { seed, round },
                Deal::Level(round as usize % 24 + 1),
                Deal::Daily(Date::from_number(46_000 + round).unwrap()),
                Deal::Random { seed, size: Size::new(5, 8) },
            ];
            for deal in deals {
                let message = format!("Try this: {}!", write(game, deal).unwrap().to_lowercase());
                let code = find(&message).unwrap().to_uppercase().replace('-', "").into_bytes();
                let read_bytes = |code: &[u8]| read(str::from_utf8(code).unwrap());
                prop_assert_eq!(read_bytes(&code), Some((game, deal)));
                for at in 0..code.len() {
                    let (before, after) = (&code[..at], &code[at + 1..]);
                    let mut slips = vec![[before, after].concat(), code.clone()];
                    slips[1].swap(at, at.saturating_sub(1));
                    slips.extend(SYMBOLS.map(|symbol| [before, &[symbol], after].concat()));
                    slips.extend(SYMBOLS.map(|symbol| [before, &[symbol], &code[at..]].concat()));
                    for slip in slips.iter().filter(|&slip| *slip != code) {
                        prop_assert_eq!(read_bytes(slip), None);
                    }
                }
            }
        }
    }
}
