//! Wayland's wire format. A message is a list of 32-bit words. The first names its object, the second
//! has its size in bytes in the upper half and its opcode in the lower, and the rest are arguments.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Message {
    pub(super) object: u32,
    pub(super) opcode: u16,
    pub(super) arguments: Vec<u32>,
}

impl Message {
    pub(super) fn new(object: u32, opcode: u16, arguments: impl Into<Vec<u32>>) -> Self {
        Self { object, opcode, arguments: arguments.into() }
    }

    /// Parses all messages. Returns `None` if the last of them has not fully arrived.
    pub(super) fn read_all(mut bytes: &[u8]) -> Option<Vec<Self>> {
        let mut messages = Vec::new();
        while !bytes.is_empty() {
            let &[object, header] = words(bytes.get(..8)?).first_chunk()?;
            let size = (header as usize >> 16).max(8);
            let (message, rest) = bytes.split_at_checked(size)?;
            messages.push(Self::new(object, header as u16, words(&message[8..])));
            bytes = rest;
        }
        Some(messages)
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        let size = 8 + 4 * self.arguments.len() as u32;
        let header = [self.object, size << 16 | u32::from(self.opcode)];
        header.iter().chain(&self.arguments).flat_map(|word| word.to_ne_bytes()).collect()
    }
}

/// Encodes a string as its length and then its bytes, ended by a zero and padded to whole words.
pub(super) fn string_argument(text: &str) -> Vec<u32> {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize((text.len() + 1).next_multiple_of(4), 0);
    [vec![text.len() as u32 + 1], words(&bytes)].concat()
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_are_read_as_they_were_written_but_only_once_they_are_whole() {
        let messages = [Message::new(3, 0, []), Message::new(40, 2, [7, u32::MAX])];
        let bytes = [messages[0].bytes(), messages[1].bytes()].concat();
        assert_eq!(Message::read_all(&bytes).unwrap(), messages);
        let whole = (1..=bytes.len()).filter(|&end| Message::read_all(&bytes[..end]).is_some());
        assert_eq!(whole.collect::<Vec<_>>(), [8, 24]);
    }
}
