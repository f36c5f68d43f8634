//! The player's own levels. Each is the text of a file, under the stem of that file's name.

use crate::content::draft::Draft;
use percent_encoding::{percent_decode_str, percent_encode_byte};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

/// In characters. Four bytes for each are within what every file system allows.
pub(crate) const MAX_NAME: usize = 40;
/// Windows keeps these for devices, also with a number after them or with any extension.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Clone)]
pub(crate) struct OwnLevel {
    pub(crate) text: String,
    draft: OnceCell<Option<Draft>>,
}

impl OwnLevel {
    fn new(text: String) -> Self {
        Self { text, draft: OnceCell::new() }
    }

    /// `None` for a file of the player's that cannot be read without a question.
    pub(crate) fn draft(&self) -> Option<&Draft> {
        self.draft.get_or_init(|| Draft::read(&self.text)).as_ref()
    }
}

#[derive(Clone, Default)]
pub(crate) struct Library {
    levels: BTreeMap<String, OwnLevel>,
    /// Each with its name, the latest last.
    deleted: Vec<(String, String)>,
    /// The stems whose files are out of date.
    changed: BTreeSet<String>,
}

/// A name that is safe for a file on any system: what could mean anything there is written as in a URL.
fn stem_of(name: &str) -> String {
    let first_word = name
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end_matches(|symbol: char| symbol.is_numeric() || symbol == ' ');
    let is_device = DEVICES.contains(&&*first_word.to_lowercase());
    let mut stem = String::new();
    for (place, symbol) in name.char_indices() {
        if r#"/\:*?"<>|%"#.contains(symbol) || place == 0 && (is_device || symbol == '.') {
            stem += percent_encode_byte(symbol as u8);
        } else {
            stem.push(symbol);
        }
    }
    stem
}

pub(crate) fn name_of(stem: &str) -> String {
    one_line(&percent_decode_str(stem).decode_utf8_lossy())
}

/// As much of a text as a name can hold.
pub(crate) fn one_line(text: &str) -> String {
    text.chars()
        .map(|symbol| if symbol.is_control() { ' ' } else { symbol })
        .take(MAX_NAME)
        .collect()
}

impl Library {
    /// By stem.
    pub(crate) fn new(files: impl IntoIterator<Item = (String, String)>) -> Self {
        Self {
            levels: files.into_iter().map(|(stem, text)| (stem, OwnLevel::new(text))).collect(),
            ..Self::default()
        }
    }

    /// By their names, with 10 after 9.
    pub(crate) fn in_order(&self) -> Vec<(&str, &OwnLevel)> {
        let mut levels: Vec<_> = self.levels.iter().map(|(stem, level)| (&**stem, level)).collect();
        levels.sort_by_cached_key(|(stem, _)| {
            (
                stem.trim_end_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ' ')
                    .to_lowercase(),
                stem.len(),
            )
        });
        levels
    }

    /// Returns its stem. A level that is there already, under that name or a numbered one, is not added again.
    pub(crate) fn add(&mut self, name: &str, text: String) -> String {
        let beginning: String = name.trim().chars().take(MAX_NAME / 2).collect();
        let same = self
            .levels
            .iter()
            .find(|(stem, level)| level.text == text && name_of(stem).starts_with(&beginning));
        let stem = same.map_or_else(|| self.free_stem(name), |(stem, _)| stem.clone());
        self.write(&stem, text);
        stem
    }

    /// Some systems do not tell capitals from small letters.
    fn free_stem(&self, name: &str) -> String {
        let name = one_line(name.trim());
        let numbered = (2..).map(|number| {
            format!("{} {number}", name.chars().take(MAX_NAME - 5).collect::<String>())
        });
        let mut stems =
            std::iter::once(name.clone()).chain(numbered).map(|name| stem_of(name.trim()));
        let is_editable = |stem: &String| {
            !stem.is_empty()
                && self.levels.keys().all(|other| other.to_lowercase() != stem.to_lowercase())
        };
        stems.find(is_editable).unwrap_or_default()
    }

    pub(crate) fn write(&mut self, stem: &str, text: String) {
        if self.levels.get(stem).is_none_or(|level| level.text != text) {
            self.levels.insert(stem.into(), OwnLevel::new(text));
            self.changed.insert(stem.into());
        }
    }

    fn take(&mut self, stem: &str) -> Option<String> {
        self.changed.insert(stem.into());
        Some(self.levels.remove(stem)?.text)
    }

    /// Returns its new stem. An empty name changes nothing.
    pub(crate) fn rename(&mut self, stem: &str, name: &str) -> Option<String> {
        let text = self.take(Some(stem).filter(|_| !name.trim().is_empty())?)?;
        let stem = self.free_stem(name);
        self.write(&stem, text);
        Some(stem)
    }

    pub(crate) fn delete(&mut self, stem: &str) {
        let text = self.take(stem);
        self.deleted.extend(text.map(|text| (name_of(stem), text)));
    }

    pub(crate) fn can_restore(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// Brings back the one that was deleted last, and returns its stem.
    pub(crate) fn restore(&mut self) -> Option<String> {
        let (name, text) = self.deleted.pop()?;
        let stem = self.free_stem(&name);
        self.write(&stem, text);
        Some(stem)
    }

    /// Where both have a level of one name, and they differ, both stay.
    pub(crate) fn merge(&mut self, theirs: Self) {
        for (stem, level) in theirs.levels {
            self.add(&name_of(&stem), level.text);
        }
    }

    /// Leaves only the levels whose changes have not been taken.
    pub(crate) fn forget_unchanged(&mut self) {
        self.levels.retain(|stem, _| self.changed.contains(stem));
    }

    /// Each stem with its new text, or with `None` if the level is gone.
    pub(crate) fn take_changes(&mut self) -> Vec<(String, Option<String>)> {
        let text = |stem: &String| self.levels.get(stem).map(|level| level.text.clone());
        std::mem::take(&mut self.changed)
            .into_iter()
            .map(|stem| (stem.clone(), text(&stem)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_choose_a_path_and_comes_back_as_it_was() {
        for (name, stem) in [
            ("../save", "%2E.%2Fsave"),
            (r"C:\x?", "C%3A%5Cx%3F"),
            ("nul", "%6Eul"),
            ("COM1.a", "%43OM1.a"),
            ("100%41", "100%2541"),
            ("水渠 ü🙂", "水渠 ü🙂"),
        ] {
            assert_eq!(
                (&*Library::default().add(name, String::new()), &*name_of(stem)),
                (stem, name)
            );
        }
        assert_eq!(Library::default().add("a\0\nb", String::new()), "a  b");
    }

    #[test]
    fn no_level_takes_the_place_of_another() {
        let mut library = Library::default();
        let stems = [("Pond", "1"), ("pond", "2"), ("Pond", "1"), ("Pond", "3")]
            .map(|(name, text)| library.add(name, text.into()));
        assert_eq!(stems, ["Pond", "pond 2", "Pond", "Pond 3"]);
        library.delete("Pond");
        assert_eq!(
            (&*library.add("Pond", "4".into()), library.restore()),
            ("Pond", Some("Pond 4".into()))
        );
    }
}
