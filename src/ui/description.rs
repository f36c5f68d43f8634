//! All that a screen or a dialog says. Its drawing takes every word from here, and so does a screen
//! reader, so that the two cannot drift apart.

use super::button::Button;
use super::context::Context;
use super::palette::Ink;
use crate::base::text::{Lang, Text};
use crate::content::deal::Game;

pub(crate) struct Description {
    pub(crate) heading: String,
    /// The status and the texts, in the order in which they are read.
    pub(crate) passages: Vec<Passage>,
    /// The app fills these in from the screen's layout.
    pub(crate) buttons: Vec<Button>,
    /// The parts of a picture that answer a click, though they are drawn as no button.
    pub(crate) hotspots: Vec<Button>,
}

/// What a passage is for. Drawing finds its words by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A label and a value in the status bar, such as the steps.
    Figure,
    /// A label and a value that its screen places itself, such as the coins.
    Count,
    /// A mark in the corner of the stage, such as "with hints".
    Tag,
    /// The line under the board, or the one remark of a dialog.
    Message,
    /// The name of what is in hand: a level, a chapter, a month or a brush.
    Title,
    /// Smaller words that go with the title.
    Byline,
    /// A remark beside the main text.
    Note,
    /// The place in a series, beside a dialog's heading: a page, or a step.
    Counter,
    /// The heading of a result.
    Verdict,
    /// One line of a result or of a list.
    Entry,
    /// The keys that do one thing. Its parts are the label, and then each key.
    Keys,
    /// One row of a game's table in the records.
    RowOf(Game),
    /// How many of a game's levels are solved.
    ProgressOf(Game),
    /// A text that is always the same.
    Phrase(Text),
    /// What a picture shows. These words are read and not drawn.
    Picture,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Passage {
    pub(crate) role: Role,
    /// Its words, in the pieces that are drawn apart. There is at least one.
    pub(crate) parts: Vec<String>,
    pub(crate) ink: Ink,
    /// Whether it is spoken unasked, whenever it is new.
    pub(crate) is_announced: bool,
    /// The words to read, where the parts mean little without their icons or their column.
    reading: Option<String>,
}

impl Description {
    pub(crate) fn new(heading: String) -> Self {
        Self { heading, passages: Vec::new(), buttons: Vec::new(), hotspots: Vec::new() }
    }

    /// Describes a dialog that only makes one remark.
    pub(crate) fn of_remark(heading: String, remark: String) -> Self {
        let mut description = Self::new(heading);
        description.announce(Role::Message, remark);
        description
    }

    pub(crate) fn add(&mut self, role: Role, words: String) -> &mut Passage {
        let parts = vec![words];
        self.passages.push(Passage {
            role,
            parts,
            ink: Ink::Cream,
            is_announced: false,
            reading: None,
        });
        self.passages.last_mut().expect("one has just been added")
    }

    pub(crate) fn announce(&mut self, role: Role, words: String) -> &mut Passage {
        let passage = self.add(role, words);
        passage.is_announced = true;
        passage
    }

    pub(crate) fn add_phrase(&mut self, text: Text, context: Context) -> &mut Passage {
        self.add(Role::Phrase(text), context.translate(text))
    }

    pub(crate) fn all(&self, role: Role) -> impl Iterator<Item = &Passage> {
        self.passages.iter().filter(move |passage| passage.role == role)
    }

    pub(crate) fn find(&self, role: Role) -> Option<&Passage> {
        self.all(role).next()
    }

    /// The words of the first passage that has a role. Without one, there is nothing to draw.
    pub(crate) fn words(&self, role: Role) -> &str {
        self.find(role).map_or("", Passage::words)
    }

    pub(crate) fn phrase(&self, text: Text) -> &str {
        self.words(Role::Phrase(text))
    }
}

impl Passage {
    /// Adds a part, such as the value after a label.
    pub(crate) fn then(&mut self, part: impl ToString) -> &mut Self {
        self.parts.push(part.to_string());
        self
    }

    pub(crate) fn in_ink(&mut self, ink: Ink) -> &mut Self {
        self.ink = ink;
        self
    }

    pub(crate) fn read_as(&mut self, words: String) -> &mut Self {
        self.reading = Some(words);
        self
    }

    pub(crate) fn words(&self) -> &str {
        self.part(0)
    }

    pub(crate) fn part(&self, index: usize) -> &str {
        self.parts.get(index).map_or("", String::as_str)
    }

    pub(crate) fn is_status(&self) -> bool {
        matches!(self.role, Role::Figure | Role::Count | Role::Tag)
    }

    /// The passage as a screen reader gets it: its first part, and then a list of the others.
    pub(crate) fn reading(&self, lang: Lang) -> String {
        match (&self.reading, &self.parts[..]) {
            (Some(reading), _) => reading.clone(),
            (None, [label, values @ ..]) if !values.is_empty() => {
                lang.labelled(label, &lang.list(values))
            }
            (None, _) => self.words().into(),
        }
    }
}
