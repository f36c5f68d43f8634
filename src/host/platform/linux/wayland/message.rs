//! A Wayland message: its object, its size in bytes above its opcode, and its arguments, all in words.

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

    /// `None` if the last one is cut short.
    pub(super) fn read_all(mut bytes: &[u8]) -> Option<Vec<Self>> {
        let mut messages = Vec::new();
        while !bytes.is_empty() {
            let &[object, header] = words(bytes.get(..8)?).first_chunk()?;
            let (message, rest) = bytes.split_at_checked((header as usize >> 16).max(8))?;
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

/// A string as an argument: its length, and its bytes, ended by a zero and padded to whole words.
pub(super) fn text(text: &str) -> Vec<u32> {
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
