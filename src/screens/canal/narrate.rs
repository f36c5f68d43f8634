//! Classic Canal in words: what was laid, what comes next, and whether that is safe at the cursor.

use super::CanalScreen;
use super::layout::Layout;
use crate::base::geometry::Rect;
use crate::base::grid::{Cell, Size};
use crate::base::text::{Lang, Text};
use crate::model::event::Event;
use crate::rules::canal::classic::Skill;
use crate::screens::field::narrate::{plot_name, sides_in_words, watering, work_left};
use crate::screens::narrator::{Deed, Narrator};
use crate::screens::screen::GameScreen;
use crate::ui::context::Context;
use crate::ui::naming::piece_name;

impl CanalScreen {
    pub(super) fn queue_in_words(&self, lang: Lang) -> String {
        let [next, later @ ..] = self.rules.queue.map(|piece| piece_name(piece, lang));
        Text::Queue.translate_with(lang, &[&next, &lang.long_list(later.into())])
    }

    fn warning(&self, lang: Lang) -> Option<String> {
        (!self.cells_at_risk().is_empty()).then(|| Text::WouldLose.translate(lang))
    }
}

impl Narrator for CanalScreen {
    fn board_size(&self) -> Size {
        self.rules.field.size()
    }

    fn here(&self) -> Cell {
        self.cursor
    }

    fn cell_rect(&self, cell: Cell, context: Context) -> Rect {
        Layout::new(self, context).field.cell_rect(cell)
    }

    fn cell_name(&self, cell: Cell, lang: Lang) -> String {
        let field = &self.rules.field;
        let fate = if field.cut_off().contains(&cell) {
            Text::CutOff.translate(lang)
        } else {
            String::new()
        };
        lang.list(&[plot_name(field, cell, false, lang), fate])
    }

    fn news(&self, deed: &Deed, lang: Lang) -> Vec<String> {
        let Deed { events, .. } = *deed;
        let mut news = Vec::new();
        if events.contains(&Event::Lost) && !self.is_over() {
            news.push(Text::RoundIsLost.translate_with(lang, &[&Skill::Restart.price()]));
        }
        if events.contains(&Event::Laid(self.cursor)) {
            news.push(Text::LaidPiece.translate_with(lang, &[&self.cell_name(self.cursor, lang)]));
        }
        news.extend(watering(&self.rules.field, events, lang));
        let has_paid = events.contains(&Event::Spent);
        if (has_paid || events.contains(&Event::QueueMoved)) && !self.is_over() {
            news.push(Text::NextIs.translate_with(lang, &[&piece_name(self.rules.queue[0], lang)]));
        }
        if has_paid {
            news.push(
                lang.labelled(&Text::CoinsName.translate(lang), &self.rules.coins.to_string()),
            );
            news.extend(self.warning(lang));
        }
        news
    }

    fn whereabouts(&self, lang: Lang) -> Vec<String> {
        let mut sentences = Vec::from_iter(self.warning(lang));
        sentences.push(self.cell_name(self.cursor, lang));
        sentences.extend(sides_in_words(&self.rules.field, self.cursor, lang));
        sentences.push(lang.place(self.cursor));
        sentences
    }

    fn inventory(&self, lang: Lang) -> Vec<String> {
        let mut sentences = vec![self.queue_in_words(lang)];
        sentences.extend(work_left(&self.rules.field, self.cursor, lang));
        sentences
    }
}
