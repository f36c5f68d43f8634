//! A file as it was handed to the game.

/// A maze file, or pasted text, which has no name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub(crate) name: Option<String>,
    pub(crate) bytes: Vec<u8>,
}
