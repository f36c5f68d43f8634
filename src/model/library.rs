//! The player's own levels, and the bin of those that were deleted.
//!
//! A level is the text of a file, kept under the stem of that file's name. The name is only a
//! label. What tells one level from another is its text, and in play the board that the text makes.

use crate::content::credit::{MAX_NAME, one_line};
use crate::content::deal::Game;
use crate::content::draft::Draft;
use crate::content::{fingerprint, pack};
use percent_encoding::{percent_decode_str, percent_encode_byte};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// Past this many levels in the bin, the one that was deleted first is gone for good.
pub(crate) const MAX_DELETED: usize = 200;
/// Windows keeps these names for devices, also with a number after them or with any extension.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LevelFile {
    Text(String),
    /// A file that is no text, or cannot be read. The game can only move it, and tells it from
    /// others of its kind by this mark.
    Unreadable(String),
}

/// Where a level's file is kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Location {
    Listed(String),
    /// In the bin, under its old stem. A level that was deleted later has a higher number.
    Deleted(u64, String),
}

#[derive(Clone)]
pub(crate) struct OwnLevel {
    pub(crate) file: LevelFile,
    /// The draft, with the game and the fingerprint of its board. It is read when first needed.
    reading: OnceCell<Option<(Draft, (Game, u32))>>,
}

impl OwnLevel {
    pub(crate) fn text(&self) -> Option<&str> {
        match &self.file {
            LevelFile::Text(text) => Some(text),
            LevelFile::Unreadable(_) => None,
        }
    }

    /// Returns `None` for a file that cannot be read without a question to the player.
    pub(crate) fn draft(&self) -> Option<&Draft> {
        self.reading().map(|(draft, _)| draft)
    }

    pub(crate) fn fingerprint(&self) -> Option<(Game, u32)> {
        self.reading().map(|&(_, fingerprint)| fingerprint)
    }

    fn reading(&self) -> Option<&(Draft, (Game, u32))> {
        let read = || {
            let text = self.text()?;
            let sent = || pack::read_one(text).map(|(draft, _)| draft);
            // The editor's own file may lack its digits, so only its own reader can be asked first.
            let draft =
                Draft::read_saved_draft(text).or_else(sent).or_else(|| Draft::read(text))?;
            let fingerprint = (draft.game(), fingerprint::of_board(&draft.board()));
            Some((draft, fingerprint))
        };
        self.reading.get_or_init(read).as_ref()
    }
}

/// A stem, in a form that sorts "Pond 9" before "pond 10".
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct SortKey {
    /// The stem in lower case, without the number at its end.
    words: String,
    number: Option<u32>,
    stem: String,
}

impl SortKey {
    fn of(stem: &str) -> Self {
        let (words, number) = split_number(stem);
        Self { words: words.to_lowercase(), number, stem: stem.into() }
    }
}

fn split_number(name: &str) -> (&str, Option<u32>) {
    match name.rsplit_once(' ') {
        Some((words, digits))
            if digits.len() < 10 && digits.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            (words, digits.parse().ok())
        }
        _ => (name, None),
    }
}

/// Makes a name safe for a file on any system. What could mean anything there is written as in a URL.
fn stem_of(name: &str) -> String {
    let before_dot = name.split('.').next().unwrap_or_default();
    let first_word =
        before_dot.trim_end_matches(|symbol: char| symbol.is_numeric() || symbol == ' ');
    let is_device = DEVICES.contains(&first_word.to_lowercase().as_str());
    let mut stem = String::new();
    for (index, symbol) in name.char_indices() {
        let is_unsafe_start = index == 0 && (is_device || symbol == '.');
        if is_unsafe_start || r#"/\:*?"<>|%"#.contains(symbol) {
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

#[derive(Clone, Default)]
pub(crate) struct Library {
    levels: BTreeMap<SortKey, OwnLevel>,
    bin: BTreeMap<(u64, String), LevelFile>,
    /// The stems that the player has put in an order. It is saved apart from the files.
    pub(crate) order: Vec<String>,
    /// The locations whose files are out of date.
    changed: BTreeSet<Location>,
}

impl Library {
    pub(crate) fn new(files: impl IntoIterator<Item = (Location, LevelFile)>) -> Self {
        let mut library = Self::default();
        for (location, file) in files {
            library.set(location, Some(file));
        }
        library.changed.clear();
        library
    }

    /// Each level with its stem, in the player's order, and then in that of their names.
    pub(crate) fn in_order(&self) -> impl ExactSizeIterator<Item = (&str, &OwnLevel)> {
        let mut levels: Vec<_> =
            self.levels.iter().map(|(key, level)| (key.stem.as_str(), level)).collect();
        let places: HashMap<&str, usize> = self.order.iter().map(String::as_str).zip(0..).collect();
        if !places.is_empty() {
            levels.sort_by_cached_key(|(stem, _)| places.get(stem).copied().unwrap_or(usize::MAX));
        }
        levels.into_iter()
    }

    /// Exchanges two levels, given by their places in the list.
    pub(crate) fn swap(&mut self, first: usize, second: usize) {
        self.order = self.in_order().map(|(stem, _)| stem.into()).collect();
        if first.max(second) < self.order.len() {
            self.order.swap(first, second);
        }
    }

    pub(crate) fn level(&self, stem: &str) -> Option<&OwnLevel> {
        self.levels.get(&SortKey::of(stem))
    }

    /// The stem of a level that passes a test. If several do, the one called `name` is preferred.
    pub(crate) fn find(
        &self,
        name: Option<&str>,
        test: impl Fn(&OwnLevel) -> bool,
    ) -> Option<&str> {
        let found = self.in_order().filter(|(_, level)| test(level));
        let stems: Vec<&str> = found.map(|(stem, _)| stem).collect();
        let named = stems.iter().find(|stem| Some(name_of(stem).as_str()) == name);
        named.or(stems.first()).copied()
    }

    /// Every file, in the list and in the bin.
    pub(crate) fn files(&self) -> BTreeMap<Location, LevelFile> {
        let listed = self
            .in_order()
            .map(|(stem, level)| (Location::Listed(stem.into()), level.file.clone()));
        let deleted = self
            .bin
            .iter()
            .map(|((number, stem), file)| (Location::Deleted(*number, stem.clone()), file.clone()));
        listed.chain(deleted).collect()
    }

    fn file_at(&self, location: &Location) -> Option<&LevelFile> {
        match location {
            Location::Listed(stem) => self.level(stem).map(|level| &level.file),
            Location::Deleted(number, stem) => self.bin.get(&(*number, stem.clone())),
        }
    }

    /// Puts a file in a location or takes it away, and returns the file that was there.
    fn set(&mut self, location: Location, file: Option<LevelFile>) -> Option<LevelFile> {
        if self.file_at(&location) == file.as_ref() {
            return file;
        }
        self.changed.insert(location.clone());
        match (location, file) {
            (Location::Listed(stem), Some(file)) => {
                let level = OwnLevel { file, reading: OnceCell::new() };
                self.levels.insert(SortKey::of(&stem), level).map(|old| old.file)
            }
            (Location::Listed(stem), None) => {
                self.levels.remove(&SortKey::of(&stem)).map(|old| old.file)
            }
            (Location::Deleted(number, stem), Some(file)) => self.bin.insert((number, stem), file),
            (Location::Deleted(number, stem), None) => self.bin.remove(&(number, stem)),
        }
    }

    pub(crate) fn write(&mut self, stem: &str, text: String) {
        self.set(Location::Listed(stem.into()), Some(LevelFile::Text(text)));
    }

    /// Adds a level under a name that is free, and returns its stem.
    pub(crate) fn add(&mut self, name: &str, file: LevelFile) -> String {
        let stem = self.free_stem(name);
        self.set(Location::Listed(stem.clone()), Some(file));
        stem
    }

    /// The stem of a name, or of that name with the next number if it is taken.
    /// Capitals make no difference, since some file systems do not tell them apart.
    fn free_stem(&self, name: &str) -> String {
        let name = one_line(name.trim());
        let wanted = SortKey::of(&stem_of(name.trim()));
        let first_alike = SortKey { stem: String::new(), ..wanted.clone() };
        let is_alike = |key: &SortKey| key.words == wanted.words && key.number == wanted.number;
        let is_taken =
            self.levels.range(first_alike..).next().is_some_and(|(key, _)| is_alike(key));
        if !is_taken && !wanted.stem.is_empty() {
            return wanted.stem;
        }
        let words: String = split_number(name.trim()).0.chars().take(MAX_NAME - 5).collect();
        let words = if words.is_empty() { "#".into() } else { stem_of(&words) };
        let after_all =
            SortKey { words: words.to_lowercase(), number: Some(u32::MAX), stem: String::new() };
        let last = self.levels.range(..&after_all).next_back().map(|(key, _)| key);
        let highest = last.filter(|key| key.words == after_all.words).and_then(|key| key.number);
        format!("{words} {}", highest.unwrap_or(1) + 1)
    }

    /// Returns the level's new stem. An empty name changes nothing.
    pub(crate) fn rename(&mut self, stem: &str, name: &str) -> Option<String> {
        if name.trim().is_empty() {
            return None;
        }
        let file = self.set(Location::Listed(stem.into()), None)?;
        let new_stem = self.add(name, file);
        if let Some(listed) = self.order.iter_mut().find(|listed| *listed == stem) {
            listed.clone_from(&new_stem);
        }
        Some(new_stem)
    }

    pub(crate) fn delete(&mut self, stem: &str) {
        let Some(file) = self.set(Location::Listed(stem.into()), None) else { return };
        let latest = self.bin.keys().next_back().map_or(0, |&(number, _)| number);
        self.set(Location::Deleted(latest.saturating_add(1), stem.into()), Some(file));
        if self.bin.len() > MAX_DELETED
            && let Some((number, stem)) = self.bin.keys().next().cloned()
        {
            self.set(Location::Deleted(number, stem), None);
        }
    }

    pub(crate) fn can_restore(&self) -> bool {
        !self.bin.is_empty()
    }

    /// Brings back the level that was deleted last, and returns its stem.
    pub(crate) fn restore(&mut self) -> Option<String> {
        let (number, stem) = self.bin.keys().next_back()?.clone();
        let file = self.set(Location::Deleted(number, stem.clone()), None)?;
        Some(self.add(&name_of(&stem), file))
    }

    /// Adds the levels of another save that this one lacks, whatever either calls them.
    pub(crate) fn merge(&mut self, theirs: &Self) {
        // Two levels with one text are both kept, so ours are counted and not only looked for.
        let mut unmatched: HashMap<LevelFile, usize> = HashMap::new();
        for (_, level) in self.in_order() {
            *unmatched.entry(level.file.clone()).or_default() += 1;
        }
        for (stem, level) in theirs.in_order().filter(|(_, level)| level.text().is_some()) {
            match unmatched.get_mut(&level.file) {
                Some(count @ 1..) => *count -= 1,
                _ => _ = self.add(&name_of(stem), level.file.clone()),
            }
        }
    }

    /// Repeats here what `edited` has changed since it was `base`. This library has changed since
    /// then too, and where both have written to one file, both versions are kept.
    pub(crate) fn reapply(&mut self, base: &Self, edited: &Self) {
        let old_files = base.files();
        let new_files = edited.files();
        for (location, old) in &old_files {
            if !new_files.contains_key(location) && self.file_at(location) == Some(old) {
                self.set(location.clone(), None);
            }
        }
        let mut displaced = Vec::new();
        for (location, new) in new_files {
            let (old, theirs) = (old_files.get(&location), self.file_at(&location));
            if old == Some(&new) || theirs == Some(&new) {
                continue;
            }
            if theirs.is_none() || theirs == old {
                self.set(location, Some(new));
            } else {
                displaced.push((location, new));
            }
        }
        for (location, file) in displaced {
            match location {
                Location::Listed(stem) => _ = self.add(&name_of(&stem), file),
                Location::Deleted(_, stem) => {
                    let stem = self.add(&name_of(&stem), file);
                    self.delete(&stem);
                }
            }
        }
    }

    /// Each location that has changed since the last call, with its file or with `None` if that is gone.
    pub(crate) fn take_changes(&mut self) -> Vec<(Location, Option<LevelFile>)> {
        let with_file = |location: Location| {
            let file = self.file_at(&location).cloned();
            (location, file)
        };
        let changes = self.changed.iter().cloned().map(with_file).collect();
        self.changed.clear();
        changes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(text: &str) -> LevelFile {
        LevelFile::Text(text.into())
    }

    fn library_of(levels: &[(&str, &str)]) -> Library {
        Library::new(levels.iter().map(|&(stem, file)| (Location::Listed(stem.into()), text(file))))
    }

    fn listed(library: &Library) -> Vec<(&str, &str)> {
        library.in_order().map(|(stem, level)| (stem, level.text().unwrap())).collect()
    }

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
            assert_eq!(Library::default().add(name, text("")), stem);
            assert_eq!(name_of(stem), name);
        }
        assert_eq!(Library::default().add("a\0\nb", text("")), "a  b");
    }

    #[test]
    fn no_level_takes_the_place_of_another() {
        let mut library = Library::default();
        let stems =
            ["Pond", "pond", "Pond 2", "Pond 9", "Pond"].map(|name| library.add(name, text(name)));
        assert_eq!(stems, ["Pond", "pond 2", "Pond 3", "Pond 9", "Pond 10"]);
        assert!(library.in_order().map(|(stem, _)| stem).eq(&stems));
        library.delete("Pond");
        assert_eq!(library.add("Pond", text("new")), "Pond");
        assert_eq!(library.restore().as_deref(), Some("Pond 11"));
    }

    #[test]
    fn exchanging_two_different_levels_of_one_name_settles_at_two() {
        let mut home = library_of(&[("Pond", "a")]);
        let mut away = library_of(&[("Pond", "b")]);
        for _ in 0..4 {
            home.merge(&away);
            away.merge(&home);
        }
        assert_eq!(listed(&home), [("Pond", "a"), ("Pond 2", "b")]);
        assert_eq!(listed(&away), [("Pond", "b"), ("Pond 2", "a")]);
    }

    #[test]
    fn a_level_that_two_copies_have_changed_is_kept_in_both_versions() {
        let base = library_of(&[("Lake", "l"), ("Mere", "m"), ("Pond", "p")]);
        let ours = library_of(&[("Pond", "ours")]);
        let mut theirs = library_of(&[("Lake", "l"), ("Mere", "theirs"), ("Pond", "theirs")]);
        theirs.reapply(&base, &ours);
        assert_eq!(listed(&theirs), [("Mere", "theirs"), ("Pond", "theirs"), ("Pond 2", "ours")]);
    }

    #[test]
    fn a_full_bin_lets_go_of_the_level_that_was_deleted_first() {
        let mut library = Library::default();
        for number in 0..=MAX_DELETED {
            let stem = library.add("Pond", text(&number.to_string()));
            library.delete(&stem);
        }
        while library.restore().is_some() {}
        assert_eq!(library.in_order().len(), MAX_DELETED);
        assert!(listed(&library).iter().all(|&(_, text)| text != "0"));
    }
}
