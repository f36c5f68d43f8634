//! The list of the maze's or the canal's levels. It shows a chapter at a time, with each level's picture and stars.

use super::picker_heading;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::content::chapters::Chapter;
use crate::content::deal::{Deal, Game, Mode, deal_name};
use crate::content::levels::Level;
use crate::model::action::Action;
use crate::screens::about::Thumbnail;
use crate::screens::play::card::draw_star_sums;
use crate::screens::screen::{Dialog, DrawState, Effect};
use crate::ui::button::{Button, GAP, Look};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::layout::grid_cell;
use crate::ui::naming::stars_name;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{panel, stars};

const LIST_WIDTH: i32 = 144;

pub(crate) struct Levels {
    game: Game,
    thumbnail: Thumbnail,
    chapters: Vec<Chapter>,
    /// The level that has the focus at first: the one in progress, or else the first unsolved one.
    suggested: Option<Deal>,
    page: usize,
}

impl Levels {
    pub(crate) fn new(game: Game, thumbnail: Thumbnail, suggested: Option<Deal>) -> Self {
        let page =
            if let Some(Deal::Level(level)) = suggested { game.chapter_of(level) } else { 0 };
        Self { game, thumbnail, chapters: game.chapters(), suggested, page }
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
        let count = self.chapters.len() as i32;
        if count * tab_pitch(context) - GAP <= frame.body.h {
            Size::new(count, 1)
        } else {
            Size::new((count + 1) / 2, 2)
        }
    }

    /// Makes the button that opens a chapter.
    fn tab(&self, page: usize, frame: &DialogFrame, context: Context) -> Button {
        let chapter = self.chapters[page];
        let stars = context.records.stars(self.game);
        let button = if frame.is_upright() {
            Button::new((page + 1).to_string(), Action::ShowPage(page))
                .named(context.translate(chapter.name))
                .at({
                    let row = frame.body.band(0, frame.body.h - frame.under_tabs().h - 6);
                    let count = self.chapters.len() as i32;
                    row.column(page as i32, count, frame.gap_for(count, row))
                })
        } else {
            let done = chapter.levels.iter().filter(|level| stars.is_solved(level)).count();
            let grid = self.list_grid(frame, context);
            let list = Rect {
                w: grid.cols * (LIST_WIDTH + GAP) - GAP,
                ..frame.body.band(0, grid.rows * tab_pitch(context) - GAP)
            };
            Button::new(context.translate(chapter.name), Action::ShowPage(page))
                .at(grid_cell(list, grid, page, GAP))
                .with_look(Look::Row(format!("{done}/{}", chapter.levels.len())))
        };
        button.chosen_if(page == self.page)
    }

    fn draw_card(
        &self,
        canvas: &mut Canvas,
        (level, card, is_unlocked): (&'static Level, Rect, bool),
        context: Context,
    ) {
        let inside = card.inset(5);
        let number = level.number.to_string();
        let words_height = 22;
        let picture = inside.band(0, inside.h - words_height);
        let words = inside.below(inside.h - words_height).inset(2);
        panel(canvas, card);
        (self.thumbnail)(canvas, picture, level);
        let last_line = words.below(words.h - 18);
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

    fn opener(&self) -> Option<Action> {
        Some(Action::Choose(self.game, Mode::Level))
    }

    fn describe(&self, context: Context) -> Description {
        let mut description =
            Description::new(picker_heading(self.game, Mode::Level, context.lang));
        description.add_star_sums(self.game, context);
        description.announce(Role::Title, context.translate(self.chapters[self.page].name));
        if context.records.finale(self.game).is_none() {
            description.add(Role::Note, context.translate(Text::LevelsTip));
        }
        description
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::whole(context).widened_for(self.chapters.len() as i32, context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let mut buttons = Vec::new();
        for (level, card, is_unlocked) in self.cards(frame, context) {
            let button =
                Button::new(level.number.to_string(), Action::Start(self.game, Deal::Level(level)));
            let (deal, lang) = (Deal::Level(level), context.lang);
            let state = if is_unlocked {
                stars_name(context.records.stars(self.game).of(deal), lang)
            } else {
                context.translate(Text::IsLocked)
            };
            buttons.push(
                button
                    .named(lang.labelled(&deal_name(self.game, deal, lang), &state))
                    .at(card)
                    .with_look(Look::Card)
                    .enabled_if(is_unlocked)
                    .default_if(self.suggested == Some(Deal::Level(level))),
            );
        }
        buttons.extend((0..self.chapters.len()).map(|page| self.tab(page, frame, context)));
        let mut foot = Vec::new();
        if context.records.finale(self.game).is_some() {
            foot.push(context.button(Action::Ending(self.game), Text::Ending));
        }
        foot.push(context.button(Action::Back, Text::Close));
        buttons.extend(frame.footer_buttons(foot));
        buttons
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        context: Context,
        draw_state: DrawState,
    ) {
        let description = draw_state.description;
        for card in self.cards(frame, context) {
            self.draw_card(canvas, card, context);
        }
        if frame.is_upright() {
            canvas.write(
                description.words(Role::Title),
                frame.under_tabs().band(-2, 20),
                Ink::Cream.pen().centred(),
            );
        }
        frame.draw_footnote(canvas, description.words(Role::Note));
        draw_star_sums(canvas, frame.heading, description);
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        if let Action::ShowPage(page) = action {
            self.page = page;
        }
        Vec::new()
    }
}
