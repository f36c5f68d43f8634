//! A draft in words, which are those of its game.

use super::EditorScreen;
use super::layout::Layout;
use crate::base::geometry::Rect;
use crate::base::grid::{Cell, Size};
use crate::base::text::{Lang, Text};
use crate::content::draft::DraftBoard;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::rules::maze::Walk;
use crate::screens::harvest::narrate::FieldWords;
use crate::screens::maze::narrate::MazeWords;
use crate::screens::narrator::{Deed, Narrator};
use crate::ui::context::Context;

impl Narrator for EditorScreen {
    fn board_size(&self) -> Size {
        self.size()
    }

    fn here(&self) -> Cell {
        self.cursor
    }

    fn cell_rect(&self, cell: Cell, context: Context) -> Rect {
        Layout::new(self, context).draft_view.cell_rect(cell)
    }

    fn cell_name(&self, cell: Cell, lang: Lang) -> String {
        match &*self.board {
            DraftBoard::Maze(maze) => {
                MazeWords { maze, walk: &Walk::new(maze), lang }.cell_name(cell)
            }
            DraftBoard::Harvest(field) => {
                FieldWords::new(field, &field.start, lang).cell_name(cell)
            }
        }
    }

    fn news(&self, deed: &Deed, lang: Lang) -> Vec<String> {
        if !deed.events.iter().any(|event| matches!(event, Event::Laid(_) | Event::Lifted)) {
            return Vec::new();
        }
        let is_painting =
            matches!(deed.action, None | Some(Action::Primary | Action::Lift | Action::Run(_)));
        if is_painting && self.tool.is_none() {
            return vec![self.cell_name(self.cursor, lang)];
        }
        vec![Text::BoardSize.translate_with(lang, &[&self.size().rows, &self.size().cols])]
    }

    fn whereabouts(&self, lang: Lang) -> Vec<String> {
        vec![self.cell_name(self.cursor, lang), lang.place(self.cursor)]
    }

    fn inventory(&self, lang: Lang) -> Vec<String> {
        match &*self.board {
            DraftBoard::Maze(maze) => {
                MazeWords { maze, walk: &Walk::new(maze), lang }.inventory(self.cursor)
            }
            DraftBoard::Harvest(field) => {
                FieldWords::new(field, &field.start, lang).inventory(self.cursor)
            }
        }
    }
}
