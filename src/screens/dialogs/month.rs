//! Lays out a month of days, for the calendar and for the records.

use crate::base::date::Date;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::ui::button::{BUTTON_HEIGHT, Button, GAP};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::{Description, Role};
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
        let button = |(sign, name, action, index): (&str, Text, Action, usize)| {
            let has_begun = self.after_paging(action).is_some_and(|month| month.0 <= context.today);
            context.sign_button(sign, action, name).at(layout.paging[index]).enabled_if(has_begun)
        };
        [
            ("<", Text::PreviousMonth, Action::PreviousPage, 0),
            (">", Text::NextMonth, Action::NextPage, 1),
        ]
        .map(button)
        .into()
    }

    pub(super) fn dates(self) -> impl Iterator<Item = Date> {
        (1..=self.0.days_in_month()).map(move |day| Date { day, ..self.0 })
    }

    /// Returns each day of the month with its place in the grid.
    pub(super) fn days(self, layout: &MonthLayout) -> impl Iterator<Item = (Date, Rect)> {
        let indices = self.0.weekday() as usize..;
        self.dates()
            .zip(indices.map(|index| grid_cell(layout.days, Size::new(6, 7), index, layout.gap)))
    }

    fn name(self, context: Context) -> String {
        let names = context.translate(Text::Months);
        names.split(' ').nth(self.0.month as usize - 1).unwrap_or_default().into()
    }

    pub(super) fn name_of_day(self, date: Date, context: Context) -> String {
        context.format(Text::DateName, &[&date.year, &self.name(context), &date.day])
    }

    pub(super) fn describe(self, description: &mut Description, context: Context) {
        description.announce(
            Role::Title,
            context.format(Text::Month, &[&self.0.year, &self.name(context)]),
        );
        // Each day is named in full, so the heads of the columns are not read.
        description.add_phrase(Text::Weekdays, context).read_as(String::new());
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
    pub(super) fn draw_headings(&self, canvas: &mut Canvas, description: &Description) {
        canvas.write(description.words(Role::Title), self.name, Ink::Cream.pen().centred());
        for (name, column) in description.phrase(Text::Weekdays).split(' ').zip(0..) {
            canvas.write(
                name,
                self.weekdays.column(column, 7, self.gap),
                Ink::Grey.pen().centred(),
            );
        }
    }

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
