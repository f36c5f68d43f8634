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
use crate::screens::dialogs::month::MonthLayout;
use crate::screens::games::about;
use crate::screens::screen::{Dialog, Effect};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use std::cmp::Ordering;

const ROW_HEIGHT: i32 = 21;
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
    /// An index into [`PAGES`]. A wide screen shows the first two pages together.
    page: usize,
    month: Month,
}

impl RecordsDialog {
    pub(crate) fn new(today: Date) -> Self {
        Self { page: RECORDS_PAGE, month: Month::of(today) }
    }

    fn shown_page(&self, frame: &DialogFrame) -> usize {
        if self.page == ACHIEVEMENTS_PAGE && !frame.is_upright() { RECORDS_PAGE } else { self.page }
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
                let best = mode
                    .on(date)
                    .map(|deal| context.records.stars(game).of(deal))
                    .unwrap_or_default();
                let spot =
                    grid_cell(place.below(16).middle(30, 26), Size::new(2, 2), index, 0).centre();
                if best.best() > 0 {
                    canvas.icon(
                        if best.alone > 0 { Sprite::Star } else { Sprite::StarHelped },
                        spot,
                        1,
                    );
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

    fn heading(&self, context: Context) -> String {
        context.translate(Text::Records)
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_pages(context).widened_for(7, context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let tab = |(page, name)| {
            Button::new(context.translate(name), Action::ShowPage(page))
                .bright_if(page == self.shown_page(frame))
        };
        let tabs = PAGES
            .into_iter()
            .enumerate()
            .filter(|&(page, _)| frame.is_upright() || page != ACHIEVEMENTS_PAGE)
            .map(tab);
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
        if self.page == DAILIES_PAGE {
            return self.draw_dailies(canvas, frame, context);
        }
        let mut rest = frame.under_tabs();
        if !frame.is_upright() {
            let left = draw_table(canvas, rest.column(0, 2, 28), Game::Maze, context);
            draw_table(canvas, rest.column(1, 2, 28), Game::Canal, context);
            rest = rest.below(draw_table(canvas, left, Game::Harvest, context).y - rest.y);
        } else if self.page == RECORDS_PAGE {
            for game in Game::ALL {
                rest = draw_table(canvas, rest, game, context);
            }
            return;
        }
        draw_achievements(canvas, rest, frame.is_upright(), context.records, context.lang);
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::ShowPage(page) => self.page = page,
            _ => self.month = self.month.after_paging(action).unwrap_or(self.month),
        }
        Vec::new()
    }
}

/// Draws one game's records. Returns the room left below.
fn draw_table(canvas: &mut Canvas, table: Rect, game: Game, context: Context) -> Rect {
    let rows = (about(game).records)(context.records);
    let rest = table.below(ROW_HEIGHT * (1 + rows.len() as i32) + 8);
    let heading =
        (about(game).name, [Text::Alone, Text::WithHints].map(|text| context.translate(text)));
    for ((label, figures), row) in [heading].into_iter().chain(rows).zip(0..) {
        let line = table.band(ROW_HEIGHT * row, ROW_HEIGHT);
        let [label_ink, figure_ink] =
            if row == 0 { [Ink::Yellow, Ink::Grey] } else { [Ink::Grey, Ink::Cream] };
        canvas.write(
            &context.translate(label),
            Rect { w: line.w - 2 * FIGURE_WIDTH, ..line },
            label_ink.pen(),
        );
        for (figure, from_right) in figures.iter().zip([2, 1]) {
            canvas.write(
                figure,
                Rect { w: FIGURE_WIDTH, ..line.indented(line.w - from_right * FIGURE_WIDTH) },
                figure_ink.pen().right(),
            );
        }
    }
    rest
}

fn draw_achievements(
    canvas: &mut Canvas,
    room: Rect,
    is_upright: bool,
    records: &Records,
    lang: Lang,
) {
    canvas.fill(room.band(0, 1), Ink::Dusk);
    canvas.write(&Text::Achievements.translate(lang), room.band(6, ROW_HEIGHT), Ink::Yellow.pen());
    for (achievement, place) in Achievement::ALL.into_iter().zip(0..) {
        let (name, how) = achievement.texts();
        let cell = if is_upright {
            room.band(30 + place * ((room.h - 30) / 8).min(51), 40)
        } else {
            room.band(28 + place / 2 * 42, 40).column(place % 2, 2, 28)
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
