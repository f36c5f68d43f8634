//! The body of a code that carries more than a board: a name, an author or a route.
//!
//! | Digits | Content |
//! |---|---|
//! | 1 | The kind of the plain code that is inside |
//! | 2, and so many | That code's body |
//! | 2, and so many | The name, as UTF-8 |
//! | 2, and so many | The author, as UTF-8 |
//! | The rest but 3 | The route: two steps in a digit below 16, or a last one in a digit from 16 |
//! | 3 | The checksum that a level's body has too |

use super::envelope::{DIGIT_BITS, DIGIT_MASK};
use super::level::body_checksum;
use crate::base::grid::Direction;
use crate::content::credit::Credit;

const LONE_STEP: u8 = 16;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Body {
    pub(super) inner_kind: u8,
    pub(super) inner_body: Vec<u8>,
    pub(super) credit: Credit,
    pub(super) route: Vec<Direction>,
}

/// Cuts some numbers of `from` bits each into numbers of `to` bits. Zeros fill the last.
fn regroup(numbers: &[u8], from: u32, to: u32) -> Vec<u8> {
    let bits_of = |&number: &u8| (0..from).rev().map(move |place| number >> place & 1);
    let mut bits: Vec<u8> = numbers.iter().flat_map(bits_of).collect();
    bits.resize(bits.len().next_multiple_of(to as usize), 0);
    bits.chunks(to as usize).map(|bits| bits.iter().fold(0, |sum, bit| sum << 1 | bit)).collect()
}

fn take_section<'a>(digits: &mut &'a [u8]) -> Option<&'a [u8]> {
    let &[high, low] = digits.split_off(..2)? else { return None };
    digits.split_off(..usize::from(high) << DIGIT_BITS | usize::from(low))
}

fn text_in(digits: &[u8]) -> Option<String> {
    let mut bytes = regroup(digits, DIGIT_BITS, u8::BITS);
    bytes.truncate(digits.len() * DIGIT_BITS as usize / u8::BITS as usize);
    String::from_utf8(bytes).ok()
}

impl Body {
    /// The inner body must be shorter than 1,024 digits, as that of any whole code is.
    pub(super) fn write(&self) -> Vec<u8> {
        let digits_of = |text: &Option<String>| {
            regroup(text.as_deref().unwrap_or_default().as_bytes(), u8::BITS, DIGIT_BITS)
        };
        let mut digits = vec![self.inner_kind];
        for section in
            [&self.inner_body, &digits_of(&self.credit.name), &digits_of(&self.credit.author)]
        {
            digits.extend([
                (section.len() >> DIGIT_BITS) as u8 & DIGIT_MASK,
                section.len() as u8 & DIGIT_MASK,
            ]);
            digits.extend(section);
        }
        digits.extend(self.route.chunks(2).map(|steps| match *steps {
            [first, second] => 4 * first as u8 + second as u8,
            _ => LONE_STEP + steps[0] as u8,
        }));
        digits.extend(body_checksum(&digits));
        digits
    }

    pub(super) fn read(digits: &[u8]) -> Option<Self> {
        let (content, sum) = digits.split_last_chunk()?;
        let (&inner_kind, mut rest) =
            content.split_first().filter(|_| body_checksum(content) == *sum)?;
        let inner_body = take_section(&mut rest)?.to_vec();
        let name = text_in(take_section(&mut rest)?)?;
        let author = text_in(take_section(&mut rest)?)?;
        let mut route = Vec::new();
        for &digit in rest {
            if digit < LONE_STEP {
                route.push(Direction::ALL[usize::from(digit / 4)]);
            }
            route.push(Direction::ALL[usize::from(digit % 4)]);
        }
        Some(Self { inner_kind, inner_body, credit: Credit::new(&name, &author), route })
    }
}

#[test]
fn a_body_comes_back_with_any_name_and_any_length_of_route() {
    for (length, name) in ["", "a", "ab", "abc", "abcd", "水渠 🙂 {} MC-1"].into_iter().enumerate()
    {
        let route = Direction::ALL.into_iter().cycle().skip(length).take(length).collect();
        let body = Body {
            inner_kind: 5,
            inner_body: vec![31; 40],
            credit: Credit::new(name, "Ünal"),
            route,
        };
        assert_eq!(Body::read(&body.write()), Some(body));
    }
}
