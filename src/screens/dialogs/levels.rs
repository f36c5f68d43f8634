//! The list of a game's levels. It shows a chapter at a time, with each level's picture and stars.

use super::picker_heading;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::content::chapters::{CHAPTERS_IN_AN_ACT, Chapter};
use crate::content::deal::{Deal, Game, Mode};
use crate::content::levels::Level;
use crate::model::action::Action;
use crate::screens::games::about;
use crate::screens::play::card::draw_star_sums;
use crate::screens::screen::{Dialog, Effect};
use crate::ui::button::{Button, GAP, Look};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{panel, stars};
use std::ops::Range;

const LIST_WIDTH: i32 = 144;

pub(crate) struct Levels {
    game: Game,
    chapters: Vec<Chapter>,
    /// The level that has the focus at first: the one in progress, or else the first unsolved one.
    suggested: Option<Deal>,
    page: usize,
}

impl Levels {
    pub(crate) fn new(game: Game, suggested: Option<Deal>) -> Self {
        let page =
            if let Some(Deal::Level(level)) = suggested { game.chapter_of(level) } else { 0 };
        Self { game, chapters: game.chapters(), suggested, page }
    }

    /// The chapters that have a tab. Harvest shows one act at a time.
    fn pages(&self) -> Range<usize> {
        if self.game != Game::Harvest {
            return 0..self.chapters.len();
        }
        let first = self.page - self.page % CHAPTERS_IN_AN_ACT;
        first..first + CHAPTERS_IN_AN_ACT
    }

    /// Returns each level of the chapter on show, with its card's place and whether it is unlocked.
    fn cards(&self, frame: &DialogFrame, context: Context) -> Vec<(&'static Level, Rect, bool)> {
        let levels = self.chapters[self.page].levels;
        let (room, columns) = if frame.is_upright() {
            (frame.under_tabs().below(20), 2)
        } else {
            (
                frame.body.indented(self.list_grid(frame, context).cols * (LIST_WIDTH + GAP) + 4),
                if levels.len() > 4 { 3 } else { 2 },
            )
        };
        let grid = Size::new((levels.len() as i32 + columns - 1) / columns, columns);
        let card = |(index, level): (usize, &'static Level)| {
            let is_unlocked = self.suggested == Some(Deal::Level(level))
                || context.records.stars(self.game).is_open(level, self.game.levels());
            (level, grid_cell(room, grid, index, GAP), is_unlocked)
        };
        levels.iter().enumerate().map(card).collect()
    }

    /// The rows and columns of the list of chapters, where that stands beside the levels.
    fn list_grid(&self, frame: &DialogFrame, context: Context) -> Size {
        let count = self.pages().len() as i32;
        if count * tab_pitch(context) - GAP <= frame.body.h {
            Size::new(count, 1)
        } else {
            Size::new((count + 1) / 2, 2)
        }
    }

    /// Makes the button that opens a chapter.
    fn tab(&self, page: usize, frame: &DialogFrame, context: Context) -> Button {
        let chapter = self.chapters[page];
        let place = page - self.pages().start;
        let stars = context.records.stars(self.game);
        let button = if frame.is_upright() {
            Button::new((page + 1).to_string(), Action::ShowPage(page)).at({
                let row = frame.body.band(0, frame.body.h - frame.under_tabs().h - 6);
                let count = self.pages().len() as i32;
                row.column(place as i32, count, frame.gap_for(count, row))
            })
        } else {
            let done = chapter.levels.iter().filter(|level| stars.is_solved(level)).count();
            let grid = self.list_grid(frame, context);
            let list = Rect {
                w: grid.cols * (LIST_WIDTH + GAP) - GAP,
                ..frame.body.band(0, grid.rows * tab_pitch(context) - GAP)
            };
            Button::new(context.translate(chapter.name), Action::ShowPage(page))
                .at(grid_cell(list, grid, place, GAP))
                .with_look(Look::Row(format!("{done}/{}", chapter.levels.len())))
        };
        button.bright_if(page == self.page)
    }

    fn draw_card(
        &self,
        canvas: &mut Canvas,
        (level, card, is_unlocked): (&'static Level, Rect, bool),
        context: Context,
    ) {
        let about = about(self.game);
        let inside = card.inset(5);
        let number = level.number.to_string();
        let words_height = if about.level_title.is_some() { 40 } else { 22 };
        let picture = inside.band(0, inside.h - words_height);
        let words = inside.below(inside.h - words_height).inset(2);
        panel(canvas, card);
        (about.thumbnail)(canvas, picture, level);
        let ink = if is_unlocked { Ink::Cream } else { Ink::Slate };
        let last_line = words.below(words.h - 18);
        if let Some(title) = about.level_title {
            canvas.write(title(level, context.lang), words.band(1, 18), ink.pen());
        }
        canvas.write(&number, last_line, if is_unlocked { Ink::Grey } else { Ink::Slate }.pen());
        if is_unlocked {
            stars(
                canvas,
                last_line.indented(last_line.w - 40).centre(),
                context.records.stars(self.game).of(Deal::Level(level)),
                1,
            );
        } else {
            canvas.shade(picture);
            canvas.icon(Sprite::Lock, picture.centre(), 2);
        }
    }
}

fn tab_pitch(context: Context) -> i32 {
    context.button_size(36) + GAP
}

impl Dialog for Levels {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn heading(&self, context: Context) -> String {
        picker_heading(self.game, Mode::Level, context.lang)
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::whole(context).widened_for(self.pages().len() as i32, context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let mut buttons = Vec::new();
        for (level, card, is_unlocked) in self.cards(frame, context) {
            let button =
                Button::new(level.number.to_string(), Action::Start(self.game, Deal::Level(level)));
            buttons.push(
                button
                    .at(card)
                    .with_look(Look::Card)
                    .enabled_if(is_unlocked)
                    .default_if(self.suggested == Some(Deal::Level(level))),
            );
        }
        buttons.extend(self.pages().map(|page| self.tab(page, frame, context)));
        let mut foot = Vec::new();
        if self.game == Game::Harvest {
            let (page, name) = match self.pages().start {
                0 => (CHAPTERS_IN_AN_ACT, Text::SecondAct),
                _ => (0, Text::FirstAct),
            };
            foot.push(context.button(Action::GoToPage(page), name));
        }
        if context.records.finale(self.game).is_some() {
            foot.push(context.button(Action::Ending(self.game), Text::Ending));
        }
        foot.push(context.button(Action::Back, Text::Close));
        buttons.extend(frame.footer_buttons(foot));
        buttons
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        for card in self.cards(frame, context) {
            self.draw_card(canvas, card, context);
        }
        if frame.is_upright() {
            canvas.write(
                &context.translate(self.chapters[self.page].name),
                frame.under_tabs().band(-2, 20),
                Ink::Cream.pen().centred(),
            );
        }
        if self.game != Game::Harvest && context.records.finale(self.game).is_none() {
            frame.draw_footnote(canvas, &context.translate(Text::LevelsTip));
        }
        draw_star_sums(canvas, frame.heading, self.game, context);
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        if let Action::ShowPage(page) | Action::GoToPage(page) = action {
            self.page = page;
        }
        Vec::new()
    }
}
