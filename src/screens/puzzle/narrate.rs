//! A canal puzzle in words: its cells with the player's marks, each stroke, and the tray.

use super::PuzzleScreen;
use super::layout::Layout;
use crate::base::geometry::Rect;
use crate::base::grid::{Cell, Direction, Size};
use crate::base::text::{Lang, Text};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::history::Entry;
use crate::rules::canal::Piece;
use crate::rules::canal::puzzle::Move;
use crate::rules::canal::puzzle::work::Stroke;
use crate::screens::field::narrate::{plot_name, sides_in_words, watering, work_left};
use crate::screens::narrator::{Deed, Narrator};
use crate::screens::screen::GameScreen;
use crate::ui::context::Context;
use crate::ui::naming::tray_entry;

fn cell_of(stroke: Stroke) -> Cell {
    let (Stroke::Tray(Move::Lay(cell, _) | Move::Lift(cell))
    | Stroke::Dig(cell, _)
    | Stroke::Fence(cell, _)
    | Stroke::Lock(cell)) = stroke;
    cell
}

impl PuzzleScreen {
    /// The stroke at an index of the history. It may be one that was undone.
    fn stroke(&self, index: usize) -> Option<Stroke> {
        match *self.attempt.history.entries().get(index)? {
            Entry::Move(stroke) => Some(stroke),
            Entry::Restart => None,
        }
    }

    fn latest_stroke(&self) -> Option<Stroke> {
        self.stroke(self.attempt.history.done().checked_sub(1)?)
    }

    fn stroke_in_words(&self, stroke: Stroke, lang: Lang) -> Vec<String> {
        let name = self.cell_name(cell_of(stroke), lang);
        let hand = if self.is_over() { String::new() } else { self.hand_in_words(lang) };
        match stroke {
            Stroke::Tray(Move::Lay(..)) => {
                vec![Text::LaidPiece.translate_with(lang, &[&name]), hand]
            }
            Stroke::Tray(Move::Lift(_)) => vec![Text::LiftedPiece.translate(lang), hand],
            Stroke::Dig(cell, way) => {
                let is_open = self.position().sides(cell) & way.bit() != 0;
                let deed = if is_open { Text::Dug } else { Text::FilledIn };
                vec![
                    deed.translate_with(lang, &[&lang.way(way)]),
                    Text::LeftBehind.translate_with(lang, &[&name]),
                    Text::NowHere.translate_with(lang, &[&self.cell_name(self.cursor, lang)]),
                ]
            }
            Stroke::Fence(cell, way) if self.position().fences[cell] & way.bit() == 0 => {
                vec![Text::MarkRemoved.translate_with(lang, &[&Text::Fence.translate(lang)]), name]
            }
            Stroke::Lock(cell) if !self.position().locks[cell] => {
                vec![Text::MarkRemoved.translate_with(lang, &[&Text::Lock.translate(lang)]), name]
            }
            Stroke::Fence(..) | Stroke::Lock(_) => vec![name],
        }
    }
}

impl Narrator for PuzzleScreen {
    fn board_size(&self) -> Size {
        self.field().size()
    }

    fn here(&self) -> Cell {
        self.cursor
    }

    fn cell_rect(&self, cell: Cell, context: Context) -> Rect {
        Layout::new(self, context).field.cell_rect(cell)
    }

    fn cell_name(&self, cell: Cell, lang: Lang) -> String {
        let work = self.position();
        let mut parts = vec![plot_name(&work.field, cell, !self.puzzle().is_editable(cell), lang)];
        for (text, sides) in
            [(Text::HalfDug, work.stubs[cell]), (Text::FencedSides, work.fences[cell])]
        {
            if sides != 0 {
                parts.push(text.translate_with(lang, &[&lang.ways(sides)]));
            }
        }
        if work.locks[cell] {
            parts.push(Text::LockedPiece.translate(lang));
        }
        if self.changed_since_checkpoint().contains(&cell) {
            parts.push(Text::ChangedSinceFlag.translate(lang));
        }
        lang.list(&parts)
    }

    fn news(&self, deed: &Deed, lang: Lang) -> Vec<String> {
        let Deed { action, events } = *deed;
        let has_rewound = events.contains(&Event::SceneChanged);
        let as_it_is_now = |stroke: Stroke| {
            let cell = cell_of(stroke);
            lang.labelled(&lang.place(cell), &self.cell_name(cell, lang))
        };
        match action {
            Some(Action::Pick(_) | Action::NextPiece | Action::PreviousPiece) => {
                vec![self.hand_in_words(lang)]
            }
            Some(Action::Undo | Action::UndoStride) if has_rewound => {
                Vec::from_iter(self.stroke(self.attempt.history.done()).map(as_it_is_now))
            }
            Some(Action::Redo | Action::RedoStride) if has_rewound => {
                Vec::from_iter(self.latest_stroke().map(as_it_is_now))
            }
            // Following a ditch that cannot be closed makes a sound, but no stroke.
            Some(Action::Run(_)) if events == [Event::Lifted] => {
                vec![Text::AlreadyJoined.translate(lang)]
            }
            _ => {
                let has_stroke =
                    events.iter().any(|event| matches!(event, Event::Laid(_) | Event::Lifted));
                let stroke = self.latest_stroke().filter(|_| has_stroke);
                let told = stroke.into_iter().flat_map(|stroke| self.stroke_in_words(stroke, lang));
                told.chain(watering(self.field(), events, lang)).collect()
            }
        }
    }

    fn whereabouts(&self, lang: Lang) -> Vec<String> {
        let mut sentences = vec![self.cell_name(self.cursor, lang)];
        sentences.extend(sides_in_words(self.field(), self.cursor, lang));
        sentences.push(lang.place(self.cursor));
        sentences
    }

    fn inventory(&self, lang: Lang) -> Vec<String> {
        let entry = |piece: Piece| {
            let count = self.puzzle().remaining(piece, self.field());
            (count != 0).then(|| tray_entry(piece, count, lang))
        };
        let mut sentences = vec![self.hand_in_words(lang)];
        let unmet = |(cell, side): (Cell, Direction)| {
            lang.list(&[lang.place(cell), Text::Unmet.translate_with(lang, &[&lang.way(side)])])
        };
        sentences.push(lang.long_list(self.field().dead_openings().map(unmet).collect()));
        let tray = lang.long_list(Piece::all().filter_map(entry).collect());
        if !tray.is_empty() {
            sentences.push(lang.labelled(&Text::Tray.translate(lang), &tray));
        }
        sentences.extend(work_left(self.field(), self.cursor, lang));
        sentences
    }
}
