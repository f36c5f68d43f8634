//! Lays out a month of days, for the calendar and for the records.

use crate::base::date::Date;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::ui::button::{BUTTON_HEIGHT, Button, GAP};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::layout::{MIN_TOUCH_SIZE, grid_cell, is_upright};
use crate::ui::palette::Ink;

/// A month, which is stored as the date of its first day.
#[derive(Clone, Copy)]
pub(super) struct Month(Date);

impl Month {
    pub(super) fn of(date: Date) -> Self {
        Self(Date { day: 1, ..date })
    }

    /// Returns the next month for `Action::NextPage`, and the previous month for any other action.
    pub(super) fn after_paging(self, action: Action) -> Option<Self> {
        let days = if action == Action::NextPage { self.0.days_in_month() as i32 } else { -1 };
        self.0.plus(days).map(Self::of)
    }

    /// Makes the buttons for the previous and the next month. A future month cannot be opened.
    pub(super) fn paging_buttons(self, room: Rect, context: Context) -> Vec<Button> {
        let button = |(label, action, column): (&str, Action, i32)| {
            let has_begun = self.after_paging(action).is_some_and(|month| month.0 <= context.today);
            Button::new(label.into(), action)
                .at(rows(room, context)[0].column(column, 7, GAP))
                .enabled_if(has_begun)
        };
        [("<", Action::PreviousPage, 0), (">", Action::NextPage, 6)].map(button).into()
    }

    /// Returns each day of the month with its place in the grid.
    pub(super) fn days(self, room: Rect, context: Context) -> impl Iterator<Item = (Date, Rect)> {
        let first = self.0;
        let room = rows(room, context)[2];
        (1..=first.days_in_month()).map(move |day| {
            (
                Date { day, ..first },
                grid_cell(room, Size::new(6, 7), (first.weekday() + day - 1) as usize, GAP),
            )
        })
    }

    pub(super) fn draw_headings(self, canvas: &mut Canvas, room: Rect, context: Context) {
        let [month, weekdays, _] = rows(room, context);
        let names = context.translate(Text::Months);
        let name = names.split(' ').nth(self.0.month as usize - 1).unwrap_or_default();
        canvas.write(
            &context.format(Text::Month, &[&self.0.year, &name]),
            month,
            Ink::Cream.pen().centred(),
        );
        for (name, column) in context.translate(Text::Weekdays).split(' ').zip(0..) {
            canvas.write(name, weekdays.column(column, 7, GAP), Ink::Grey.pen().centred());
        }
    }
}

/// Splits `room` into the row for the month's name, the row for the weekdays and the grid of days.
fn rows(room: Rect, context: Context) -> [Rect; 3] {
    let height = if is_upright(context.screen) { MIN_TOUCH_SIZE } else { BUTTON_HEIGHT };
    [room.band(0, height), room.band(height + 5, 18), room.band(height + 26, 6 * 47 - GAP)]
}
