//! A month of dailies.

use super::picker_heading;
use crate::base::date::Date;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::content::deal::{Game, Mode};
use crate::model::action::Action;
use crate::screens::screen::{Dialog, Effect};
use crate::ui::button::{BUTTON_HEIGHT, Button, GAP, Look};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::layout::{FINGER, grid_cell};
use crate::ui::palette::Ink;

const MODES: [Mode; 2] = [Mode::Daily, Mode::Expert];

pub(crate) struct Calendar {
    game: Game,
    mode: Mode,
    /// Of the month that is shown.
    first: Date,
}

impl Calendar {
    pub(crate) fn new(game: Game, mode: Mode, today: Date) -> Self {
        Self { game, mode, first: Date { day: 1, ..today } }
    }

    /// The first day of the month that a turn of the page leads to.
    fn turned(&self, action: Action) -> Option<Date> {
        let days = if action == Action::NextPage { self.first.days_in_month() as i32 } else { -1 };
        self.first.plus(days).map(|date| Date { day: 1, ..date })
    }
}

/// The rows of the month's name and of the weekdays, and the room for the days.
fn rows(frame: &DialogFrame) -> [Rect; 3] {
    let height = if frame.is_upright { FINGER } else { BUTTON_HEIGHT };
    [
        frame.body.band(0, height),
        frame.body.band(height + 5, 18),
        frame.body.band(height + 26, 6 * 47 - GAP),
    ]
}

impl Dialog for Calendar {
    fn name(&self) -> &'static str {
        "calendar"
    }

    fn heading(&self, context: Context) -> String {
        picker_heading(self.game, self.mode, context.lang)
    }

    fn frame(&self, screen: Rect) -> DialogFrame {
        DialogFrame::new(screen, (480, 440), 470)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let [month, _, days] = rows(frame);
        let mut buttons = Vec::new();
        for (label, action, column) in [("<", Action::PreviousPage, 0), (">", Action::NextPage, 6)]
        {
            let has_begun = self.turned(action).is_some_and(|first| first <= context.today);
            buttons.push(
                Button::new(label.into(), action)
                    .at(month.column(column, 7, GAP))
                    .enabled_if(has_begun),
            );
        }
        for day in 1..=self.first.days_in_month() {
            let (date, place) = (Date { day, ..self.first }, self.first.weekday() + day - 1);
            let Some(deal) = self.mode.on(date) else { continue };
            buttons.push(
                Button::new(day.to_string(), Action::Start(self.game, deal))
                    .at(grid_cell(days, Size::new(6, 7), place as usize, GAP))
                    .looking(Look::Day(context.records.stars(self.game).of(deal)))
                    .enabled_if(date <= context.today)
                    .default_if(date == context.today),
            );
        }
        let tab = |(page, mode): (usize, Mode)| {
            Button::new(context.translate(mode.name()), Action::ShowPage(page))
                .stacked()
                .bright_if(mode == self.mode)
        };
        let mut foot: Vec<Button> = MODES.into_iter().enumerate().map(tab).collect();
        foot.push(context.button(Action::Back, Text::Close));
        [buttons, frame.at_the_foot(foot)].concat()
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context) {
        let [month, weekdays, _] = rows(frame);
        let names = context.translate(Text::Months);
        let name = names.split(' ').nth(self.first.month as usize - 1).unwrap_or_default();
        canvas.write(
            &Text::Month.translate_with(context.lang, &[&self.first.year, &name]),
            month,
            Ink::Cream.pen().centred(),
        );
        for (name, column) in context.translate(Text::Weekdays).split(' ').zip(0..) {
            canvas.write(name, weekdays.column(column, 7, GAP), Ink::Grey.pen().centred());
        }
        let tip = if self.mode == Mode::Daily { Text::DailyTip } else { Text::ExpertTip };
        canvas.write(
            &context.translate(tip),
            frame.body.below(frame.body.h - 18),
            Ink::Grey.pen().centred(),
        );
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::ShowPage(page) => self.mode = MODES[page],
            _ => self.first = self.turned(action).unwrap_or(self.first),
        }
        Vec::new()
    }
}
