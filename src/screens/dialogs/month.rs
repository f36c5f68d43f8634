//! Lays out a month of days, for the calendar and for the records.

use crate::base::date::Date;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::ui::button::{BUTTON_HEIGHT, Button, GAP};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::display::Shape;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;

/// The width of the column for a month's name and buttons, on a sideways screen.
const SIDE_WIDTH: i32 = 190;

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
    pub(super) fn paging_buttons(self, layout: &MonthLayout, context: Context) -> Vec<Button> {
        let button = |(label, action, index): (&str, Action, usize)| {
            let has_begun = self.after_paging(action).is_some_and(|month| month.0 <= context.today);
            Button::new(label.into(), action).at(layout.paging[index]).enabled_if(has_begun)
        };
        [("<", Action::PreviousPage, 0), (">", Action::NextPage, 1)].map(button).into()
    }

    /// Returns each day of the month with its place in the grid.
    pub(super) fn days(self, layout: &MonthLayout) -> impl Iterator<Item = (Date, Rect)> {
        let first = self.0;
        (1..=first.days_in_month()).map(move |day| {
            (
                Date { day, ..first },
                grid_cell(
                    layout.days,
                    Size::new(6, 7),
                    (first.weekday() + day - 1) as usize,
                    layout.gap,
                ),
            )
        })
    }

    pub(super) fn draw_headings(self, canvas: &mut Canvas, layout: &MonthLayout, context: Context) {
        let names = context.translate(Text::Months);
        let name = names.split(' ').nth(self.0.month as usize - 1).unwrap_or_default();
        canvas.write(
            &context.format(Text::Month, &[&self.0.year, &name]),
            layout.name,
            Ink::Cream.pen().centred(),
        );
        for (name, column) in context.translate(Text::Weekdays).split(' ').zip(0..) {
            canvas.write(
                name,
                layout.weekdays.column(column, 7, layout.gap),
                Ink::Grey.pen().centred(),
            );
        }
    }
}

/// Where the parts of a month lie in a dialog.
pub(super) struct MonthLayout {
    name: Rect,
    paging: [Rect; 2],
    weekdays: Rect,
    days: Rect,
    gap: i32,
    /// The room that is left for the dialog's own words.
    pub(super) note: Rect,
}

impl MonthLayout {
    /// The height of a month with a note of one line.
    pub(super) fn height(context: Context) -> i32 {
        context.button_size(BUTTON_HEIGHT) + 26 + 6 * day_pitch(context) + 20
    }

    pub(super) fn new(frame: &DialogFrame, room: Rect, context: Context) -> Self {
        let button = context.button_size(BUTTON_HEIGHT);
        if frame.shape == Shape::Sideways {
            // Six weeks take all of the height, so the rest stands at their left.
            let side = Rect { w: SIDE_WIDTH, ..room };
            let days = room.indented(SIDE_WIDTH + 10);
            return Self {
                name: side.band(4, 24),
                paging: [0, 1].map(|column| side.band(32, button).column(column, 2, GAP)),
                weekdays: frame.heading.indented(SIDE_WIDTH + 10),
                days,
                gap: ((days.h - 6 * button) / 5).clamp(0, GAP),
                note: side.below(button + 44),
            };
        }
        let gap = frame.gap_for(7, room);
        let name = room.band(0, button);
        let days = room.band(button + 26, 6 * day_pitch(context) - GAP);
        Self {
            name,
            paging: [0, 6].map(|column| name.column(column, 7, gap)),
            weekdays: room.band(button + 5, 18),
            days,
            gap,
            note: room.below(days.bottom() + 2 - room.y),
        }
    }
}

fn day_pitch(context: Context) -> i32 {
    context.button_size(0).max(43) + GAP
}
