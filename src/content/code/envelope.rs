//! What all codes share. After the prefix come a header, a body and a checksum, all written in
//! base-32 digits.

pub(super) const PREFIX: &str = "MC-";
/// The longest code that a chat message can be trusted to hold.
pub(super) const MAX_LENGTH: usize = 1000;
/// Crockford's base-32 alphabet, which leaves out the letters that look like 0 and 1.
pub(super) const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub(super) const DIGIT_BITS: u32 = 5;
pub(super) const DIGIT_MASK: u8 = 0b11111;
/// The [`Header::kind`] of a code whose body holds a player's own level.
pub(super) const OWN_LEVEL: u8 = 5;
/// The kind of a code that wraps another, to add a name, an author or a route.
pub(super) const PARCEL: u8 = 6;
/// A deal's code has a hyphen after each group of this many digits, to make it easier to type.
const GROUP_LENGTH: usize = 4;

/// A long header is this digit followed by the header's three fields.
const LONG_HEADER: u8 = 16;
/// A short header is a single digit, from this one up to just below [`LONG_HEADER`].
const FIRST_SHORT_HEADER: u8 = 8;
/// Short headers exist for this many kinds, in each of the first two games.
const SHORT_KINDS: u8 = 4;

/// Says how to read the body. Each field is one digit, so it is below 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Header {
    pub(super) game: u8,
    /// Kinds 0 to 4 are the kinds of deal, 5 is [`OWN_LEVEL`] and 6 is [`PARCEL`].
    pub(super) kind: u8,
    /// The version of the generators that turn a seed into a board.
    pub(super) generator: u8,
}

impl Header {
    /// The commonest headers take the short form. Codes that players already have depend on that.
    fn digits(self) -> Vec<u8> {
        match self {
            Self { game: 0..2, kind: 0..SHORT_KINDS, generator: 1 } => {
                vec![FIRST_SHORT_HEADER + SHORT_KINDS * self.game + self.kind]
            }
            _ => vec![LONG_HEADER, self.game, self.kind, self.generator],
        }
    }

    /// Splits a code's digits into its header and the rest.
    fn split(digits: &[u8]) -> Option<(Self, &[u8])> {
        match *digits {
            [LONG_HEADER, game, kind, generator, ref rest @ ..] => {
                Some((Self { game, kind, generator }, rest))
            }
            [short @ FIRST_SHORT_HEADER..LONG_HEADER, ref rest @ ..] => {
                let index = short - FIRST_SHORT_HEADER;
                let header =
                    Self { game: index / SHORT_KINDS, kind: index % SHORT_KINDS, generator: 1 };
                Some((header, rest))
            }
            _ => None,
        }
    }
}

/// Writes a whole code, with its prefix. The body is a list of digits of any length.
pub(super) fn encode(header: Header, body: &[u8]) -> String {
    let mut digits = header.digits();
    digits.extend(body);
    digits.extend(checksum(&digits));
    // Nobody types a level's long code, so it needs no hyphens.
    let group_length = if header.kind >= OWN_LEVEL { digits.len() } else { GROUP_LENGTH };
    let letter = |&digit: &u8| char::from(ALPHABET[usize::from(digit)]);
    let groups: Vec<String> =
        digits.chunks(group_length).map(|group| group.iter().map(letter).collect()).collect();
    format!("{PREFIX}{}", groups.join("-"))
}

/// Takes a code without its prefix, and returns its header and its body if the checksum is right.
pub(super) fn decode(code: &str) -> Option<(Header, Vec<u8>)> {
    // The letters that the alphabet leaves out are taken for the numerals that they look like.
    let plain =
        code.to_ascii_uppercase().replace('-', "").replace('O', "0").replace(['I', 'L'], "1");
    let mut digits = Vec::new();
    for letter in plain.bytes() {
        digits.push(ALPHABET.iter().position(|&known| known == letter)? as u8);
    }
    let (content, sum) = digits.split_last_chunk()?;
    if checksum(content) != *sum {
        return None;
    }
    let (header, body) = Header::split(content)?;
    Some((header, body.to_vec()))
}

/// A CRC-15, as three digits. It catches every typo that lies within three neighbouring digits.
fn checksum(digits: &[u8]) -> [u8; 3] {
    const POLYNOMIAL: u16 = 0x4599;
    const ALL_BITS: u16 = 0x7FFF;
    const TOP_BIT: u16 = 0x4000;
    let mut sum = ALL_BITS;
    for digit in digits {
        for place in (0..DIGIT_BITS).rev() {
            let input_bit = digit >> place & 1 != 0;
            let top_bit = sum & TOP_BIT != 0;
            sum = sum << 1 & ALL_BITS;
            if top_bit != input_bit {
                sum ^= POLYNOMIAL;
            }
        }
    }
    [2, 1, 0].map(|place| (sum >> (DIGIT_BITS * place)) as u8 & DIGIT_MASK)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_header_comes_back_with_a_body_of_any_length() {
        let level_sized: Vec<u8> = (0..200).map(|index| index % 32).collect();
        for number in 0..32 * 32 * 32 {
            let [game, kind, generator] = [0, 5, 10].map(|shift| (number >> shift & 31) as u8);
            let header = Header { game, kind, generator };
            let body = &level_sized[..number % 201];
            assert_eq!(
                decode(&encode(header, body)[PREFIX.len()..]),
                Some((header, body.to_vec()))
            );
        }
    }
}
