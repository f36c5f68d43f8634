//! A level's name and its author, which travel with it in files and codes.

/// A name has at most this many characters. At four bytes each, every file system allows that.
pub(crate) const MAX_NAME: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Credit {
    pub(crate) name: Option<String>,
    pub(crate) author: Option<String>,
}

impl Credit {
    /// Makes a credit from words that a stranger has written. An empty one counts as not given.
    pub(crate) fn new(name: &str, author: &str) -> Self {
        let tidy = |text: &str| {
            let line = one_line(text.trim());
            (!line.trim().is_empty()).then(|| line.trim().to_owned())
        };
        Self { name: tidy(name), author: tidy(author) }
    }

    /// This credit, with what it lacks taken from another.
    pub(crate) fn or(self, other: Self) -> Self {
        Self { name: self.name.or(other.name), author: self.author.or(other.author) }
    }

    pub(crate) fn named(name: Option<String>) -> Self {
        Self { name, author: None }
    }
}

/// As much of a text as a name can hold.
pub(crate) fn one_line(text: &str) -> String {
    let printable = text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
    printable.take(MAX_NAME).collect()
}
