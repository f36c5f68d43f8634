//! The dialog that shows the records, the achievements and the dailies that have been done.

use super::month::Month;
use crate::base::date::Date;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::{Lang, Text};
use crate::content::deal::{Game, Mode};
use crate::model::action::Action;
use crate::model::records::{Achievement, Earned, Records};
use crate::model::streak::streaks;
use crate::screens::about::RecordRow;
use crate::screens::dialogs::month::MonthLayout;
use crate::screens::games::about;
use crate::screens::play::card::draw_level_progress;
use crate::screens::screen::{Dialog, Effect};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::{begun_mark, small_stars};
use std::cmp::Ordering;

const ROW_HEIGHT: i32 = 19;
const FIGURE_WIDTH: i32 = 80;

const PAGES: [Text; 3] = [Text::Records, Text::Achievements, Text::DailiesDone];
const RECORDS_PAGE: usize = 0;
const ACHIEVEMENTS_PAGE: usize = 1;
const DAILIES_PAGE: usize = 2;
/// The dailies that can each earn a star on a day of the calendar, in the order of their stars.
const DAILIES: [(Game, Mode); 4] = [
    (Game::Maze, Mode::Daily),
    (Game::Canal, Mode::Daily),
    (Game::Maze, Mode::Expert),
    (Game::Canal, Mode::Expert),
];

pub(crate) struct RecordsDialog {
    /// An index into [`PAGES`].
    page: usize,
    month: Month,
}

impl RecordsDialog {
    pub(crate) fn new(today: Date) -> Self {
        Self { page: RECORDS_PAGE, month: Month::of(today) }
    }

    pub(crate) fn at_the_dailies(today: Date) -> Self {
        Self { page: DAILIES_PAGE, ..Self::new(today) }
    }

    fn draw_dailies(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        let layout = MonthLayout::new(frame, frame.under_tabs(), context);
        let month = self.month;
        month.draw_headings(canvas, &layout, context);
        for (date, place) in month.days(&layout) {
            let background = match date.cmp(&context.today) {
                Ordering::Less => Ink::Dusk,
                Ordering::Equal => Ink::DeepWater,
                Ordering::Greater => Ink::Night,
            };
            canvas.rounded(place, 1, background);
            canvas.write(&date.day.to_string(), place.band(0, 17), Ink::Grey.pen().centred());
            for (index, (game, mode)) in DAILIES.into_iter().enumerate() {
                let Some(deal) = mode.on(date) else { continue };
                let best = context.records.stars(game).of(deal);
                let spots = place.below(17).middle(place.w.min(48), 20);
                let spot = grid_cell(spots, Size::new(2, 2), index, 0).centre();
                if best.best() > 0 {
                    small_stars(canvas, spot, best);
                } else if context.is_begun(game, deal) {
                    begun_mark(canvas, spot);
                }
            }
        }
        let (current, longest) = streaks(context.records, context.today);
        let streak = context.format(Text::Streak, &[&current, &longest]);
        let below = canvas.write_wrapped(&streak, layout.note, Ink::Yellow.pen().centred());
        canvas.write_wrapped(
            &context.translate(Text::CalendarKey),
            below,
            Ink::Grey.pen().centred(),
        );
    }
}

impl Dialog for RecordsDialog {
    fn name(&self) -> &'static str {
        "records"
    }

    fn opener(&self) -> Option<Action> {
        Some(Action::Records)
    }

    fn heading(&self, context: Context) -> String {
        context.translate(Text::Records)
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_pages(context).widened_for(7, context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let tab = |(page, name)| {
            Button::new(context.translate(name), Action::ShowPage(page))
                .bright_if(page == self.page)
        };
        let tabs = PAGES.into_iter().enumerate().map(tab);
        let mut buttons = frame.with_close(Vec::new(), context);
        buttons[0].is_default = true;
        buttons.extend(frame.tabs(tabs));
        if self.page == DAILIES_PAGE {
            buttons.extend(
                self.month
                    .paging_buttons(&MonthLayout::new(frame, frame.under_tabs(), context), context),
            );
        }
        buttons
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        let mut rest = frame.under_tabs();
        match self.page {
            DAILIES_PAGE => self.draw_dailies(canvas, frame, context),
            ACHIEVEMENTS_PAGE => {
                draw_achievements(canvas, rest, frame.is_upright(), context.records, context.lang)
            }
            _ if frame.is_upright() => {
                for game in Game::ALL {
                    rest = draw_game(canvas, rest, game, context);
                }
            }
            _ => {
                let left = draw_game(canvas, rest.column(0, 2, 28), Game::Maze, context);
                let right = draw_game(canvas, rest.column(1, 2, 28), Game::Canal, context);
                draw_game(
                    canvas,
                    rest.below(left.y.max(right.y) + 8 - rest.y),
                    Game::Harvest,
                    context,
                );
            }
        }
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::ShowPage(page) => self.page = page,
            _ => self.month = self.month.after_paging(action).unwrap_or(self.month),
        }
        Vec::new()
    }
}

/// Draws what the player has done in one game, and leaves out what they have not. Returns the room
/// left below.
fn draw_game(canvas: &mut Canvas, room: Rect, game: Game, context: Context) -> Rect {
    let name = context.translate(about(game).name);
    canvas.write(&name, room.band(0, ROW_HEIGHT), Ink::Yellow.pen());
    let rows: Vec<RecordRow> =
        (about(game).records)(context.records).into_iter().flatten().collect();
    if rows.is_empty() {
        let line = room.band(ROW_HEIGHT, ROW_HEIGHT);
        canvas.write(&context.translate(Text::NotPlayedYet), line, Ink::Grey.pen());
        return room.below(2 * ROW_HEIGHT + 8);
    }
    let figures = |canvas: &mut Canvas, line: Rect, [alone, helped]: &[String; 2], ink: Ink| {
        let columns = line.indented(line.w - 2 * FIGURE_WIDTH);
        canvas.write(alone, columns.column(0, 2, 0), ink.pen().right());
        canvas.write(helped, columns.column(1, 2, 0), Ink::Foam.pen().right());
    };
    let has_helped = rows.iter().any(|(_, [_, helped])| !helped.is_empty());
    if has_helped {
        let headings = [Text::Alone, Text::WithHints].map(|text| context.translate(text));
        figures(canvas, room.band(0, ROW_HEIGHT), &headings, Ink::Grey);
    }
    draw_level_progress(canvas, room.band(ROW_HEIGHT, 28), game, context);
    let mut rest = room.below(ROW_HEIGHT + 32);
    for (label, values) in rows {
        let line = rest.band(0, ROW_HEIGHT);
        canvas.write(
            &context.translate(label),
            Rect { w: line.w - 2 * FIGURE_WIDTH, ..line },
            Ink::Grey.pen(),
        );
        // Without a column for hints, the figures move to the right edge.
        let shift = if has_helped { 0 } else { FIGURE_WIDTH };
        figures(canvas, line.moved(shift, 0), &values, Ink::Cream);
        rest = rest.below(ROW_HEIGHT);
    }
    rest.below(6)
}

fn draw_achievements(
    canvas: &mut Canvas,
    room: Rect,
    is_upright: bool,
    records: &Records,
    lang: Lang,
) {
    for (achievement, place) in Achievement::ALL.into_iter().zip(0..) {
        let (name, how) = achievement.texts();
        let cell = if is_upright {
            room.band(place * (room.h / 8).min(54), 40)
        } else {
            room.band(16 + place / 2 * 64, 40).column(place % 2, 2, 28)
        };
        let (star, ink, note) = match records.earned(achievement) {
            Earned::No => (Sprite::StarEmpty, Ink::Grey, String::new()),
            Earned::Helped => (Sprite::StarHelped, Ink::Cream, Text::Helped.translate(lang)),
            Earned::Alone => (Sprite::Star, Ink::Cream, String::new()),
        };
        canvas.icon(star, cell.corner().moved(14, 20), 2);
        let rest = canvas.write_first(
            &name.translate(lang),
            cell.indented(36).band(0, ROW_HEIGHT),
            ink.pen(),
        );
        canvas.write(&note, rest.indented(8), Ink::Foam.pen());
        canvas.write(
            &how.translate(lang),
            cell.indented(36).band(ROW_HEIGHT - 1, ROW_HEIGHT),
            Ink::Grey.pen(),
        );
    }
}
