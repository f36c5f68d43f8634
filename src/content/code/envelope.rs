//! How any code is written: a header, a body and a checksum, in symbols of five bits.

pub(super) const PREFIX: &str = "MC-";
/// What a chat message can be trusted to hold.
pub(super) const MAX_LENGTH: usize = 1000;
/// Crockford's alphabet, which leaves out the letters that look like digits.
pub(super) const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub(super) const OWN_LEVEL: u8 = 5;
/// The first symbol of a header that takes four.
const LONG: u8 = 16;
/// The first of the eight symbols that are a whole header each.
const SHORT: u8 = 8;

/// What the body is. Each field is below 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Header {
    pub(super) game: u8,
    /// Kinds 0 to 4 are deals, and 5 is a level carried in the body.
    pub(super) kind: u8,
    pub(super) generator: u8,
}

impl Header {
    /// The commonest headers take one symbol, as released codes do.
    fn symbols(self) -> Vec<u8> {
        match self {
            Self { game: 0..2, kind: 0..4, generator: 1 } => {
                vec![SHORT + 4 * self.game + self.kind]
            }
            _ => vec![LONG, self.game, self.kind, self.generator],
        }
    }

    /// The header, and the symbols after it.
    fn split(symbols: &[u8]) -> Option<(Self, &[u8])> {
        match *symbols {
            [LONG, game, kind, generator, ref rest @ ..] => {
                Some((Self { game, kind, generator }, rest))
            }
            [short @ SHORT..LONG, ref rest @ ..] => {
                Some((Self { game: (short - SHORT) / 4, kind: short % 4, generator: 1 }, rest))
            }
            _ => None,
        }
    }
}

/// The body may have any length.
pub(super) fn seal(header: Header, body: &[u8]) -> String {
    let mut symbols = header.symbols();
    symbols.extend(body);
    symbols.extend(checksum(&symbols));
    // Nobody types a level, so its code does without hyphens.
    let group = if header.kind == OWN_LEVEL { usize::MAX } else { 4 };
    let letter = |&symbol: &u8| char::from(ALPHABET[usize::from(symbol)]);
    let groups: Vec<String> =
        symbols.chunks(group).map(|group| group.iter().map(letter).collect()).collect();
    format!("{PREFIX}{}", groups.join("-"))
}

/// The header and the body of a code without its prefix, if its checksum holds.
pub(super) fn open(code: &str) -> Option<(Header, Vec<u8>)> {
    let plain =
        code.to_ascii_uppercase().replace('-', "").replace('O', "0").replace(['I', 'L'], "1");
    let mut symbols = Vec::new();
    for letter in plain.bytes() {
        symbols.push(ALPHABET.iter().position(|&known| known == letter)? as u8);
    }
    let (content, sum) = symbols.split_last_chunk()?;
    if checksum(content) != *sum {
        return None;
    }
    let (header, body) = Header::split(content)?;
    Some((header, body.to_vec()))
}

/// CRC-15, which catches every slip within three neighbouring symbols.
fn checksum(symbols: &[u8]) -> [u8; 3] {
    let mut sum: u16 = 0x7FFF;
    for symbol in symbols {
        for place in (0..5).rev() {
            let differs = sum >> 14 != u16::from(symbol >> place & 1);
            sum = sum << 1 & 0x7FFF;
            if differs {
                sum ^= 0x4599;
            }
        }
    }
    [10, 5, 0].map(|shift| (sum >> shift) as u8 & 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_header_comes_back_with_a_body_of_any_length() {
        let level_sized: Vec<u8> = (0..200).map(|index| index % 32).collect();
        for number in 0..32 * 32 * 32 {
            let [game, kind, generator] = [0, 5, 10].map(|shift| (number >> shift & 31) as u8);
            let (header, body) = (Header { game, kind, generator }, &level_sized[..number % 201]);
            assert_eq!(open(&seal(header, body)[PREFIX.len()..]), Some((header, body.to_vec())));
        }
    }
}
