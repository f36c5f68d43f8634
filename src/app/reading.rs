//! The three keys that ask about the board: where am I, what is left, and a cursor that only reads.

use super::App;
use crate::base::grid::{Cell, Direction};
use crate::base::text::{Lang, Text};
use crate::content::deal::Mode;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::screens::narrator::Narrator;
use crate::screens::screen::Screen;

pub(super) fn how_to_read(board: &dyn Screen) -> Text {
    let has_corridors = board.is_too_large_to_read() && board.mode() != Mode::Editor;
    if has_corridors { Text::ReadingByCorridors } else { Text::ReadingBegins }
}

/// What the reading cursor says of a cell.
fn read_cell(board: &dyn Narrator, cell: Cell, lang: Lang) -> String {
    lang.sentences(&[board.cell_name(cell, lang), lang.place(cell)])
}

/// Names every cell from one to the board's edge. Neighbours that are alike are named once.
fn read_line(board: &dyn Narrator, from: Cell, direction: Direction, lang: Lang) -> String {
    let cells = std::iter::successors(Some(from), |&cell| board.next_to_read(cell, direction));
    let names: Vec<String> = cells.map(|cell| board.cell_name(cell, lang)).collect();
    let stretch = |alike: &[String]| match alike {
        [name] => name.clone(),
        _ => Text::Times.translate_with(lang, &[&alike[0], &alike.len()]),
    };
    let mut sentences =
        vec![Text::LineFrom.translate_with(lang, &[&lang.place(from), &lang.way(direction)])];
    sentences.extend(names.chunk_by(|a, b| a == b).map(stretch));
    lang.sentences(&sentences)
}

impl App {
    pub(crate) fn is_reading(&self) -> bool {
        self.reading_cursor.is_some()
    }

    pub(super) fn tell_where(&mut self) {
        let Some(screen) = self.screen() else { return };
        let sentences = [screen.whereabouts(self.lang), screen.options(self.lang)].concat();
        self.events.push(Event::Advice(self.lang.sentences(&sentences)));
    }

    pub(super) fn tell_what_is_left(&mut self) {
        let Some(screen) = self.screen() else { return };
        let mut sentences = screen.inventory(self.lang);
        let description = self.describe_screen();
        for status in description.passages.iter().filter(|passage| passage.is_status()) {
            let words = status.reading(self.lang);
            if !sentences.contains(&words) {
                sentences.push(words);
            }
        }
        self.events.push(Event::Advice(self.lang.sentences(&sentences)));
    }

    pub(super) fn toggle_reading(&mut self) {
        if self.reading_cursor.take().is_some() {
            return self.notify(Text::ReadingEnds);
        }
        let Some(screen) = self.screen() else { return };
        let here = screen.here();
        let sentences =
            [self.context().translate(how_to_read(screen)), read_cell(screen, here, self.lang)];
        self.reading_cursor = Some(here);
        self.events.push(Event::Advice(self.lang.sentences(&sentences)));
    }

    /// Returns whether the reading cursor has taken an action. Any that it leaves ends the reading.
    pub(super) fn take_for_reading(&mut self, action: Action) -> bool {
        let Some((screen, cell)) = self.screen().zip(self.reading_cursor) else { return false };
        let lang = self.lang;
        // Another window may have changed the board under the cursor.
        let cell = if screen.board_size().contains(cell) { cell } else { screen.here() };
        let (cell, words) = match action {
            Action::Run(way) if !screen.is_too_large_to_read() => {
                (cell, read_line(screen, cell, way, lang))
            }
            Action::Move(way) | Action::Run(way) => match screen.next_to_read(cell, way) {
                Some(next) => (next, read_cell(screen, next, lang)),
                None => (cell, Text::NothingThatWay.translate_with(lang, &[&lang.way(way)])),
            },
            // Space must not lay a piece under the game's own cursor, which may be far away.
            Action::Back | Action::Confirm | Action::Primary => {
                self.toggle_reading();
                return true;
            }
            _ => {
                self.reading_cursor = None;
                return false;
            }
        };
        self.reading_cursor = Some(cell);
        self.events.push(Event::Advice(words));
        true
    }
}
