//! Helpers from which each screen makes its layout.

use super::button::{Button, GAP};
use super::lettering::Align;
use crate::base::geometry::Rect;
use crate::base::grid::Size;

/// Sets buttons side by side, each at its own width.
pub(crate) fn in_a_row(
    room: Rect,
    align: Align,
    buttons: impl IntoIterator<Item = Button>,
) -> Vec<Button> {
    let mut buttons: Vec<Button> = buttons.into_iter().collect();
    // No button is narrower than it is high, so a row that is high enough for a finger has only
    // buttons that are wide enough too.
    for button in &mut buttons {
        button.rect.w = button.rect.w.max(room.h);
    }
    let mut x = align.start(room, row_width(&buttons));
    for button in &mut buttons {
        button.rect = Rect { x, w: button.rect.w, ..room };
        x += button.rect.w + GAP;
    }
    buttons
}

/// The width of some buttons side by side, with the gaps between them.
fn row_width(buttons: &[Button]) -> i32 {
    buttons.iter().map(|button| button.rect.w + GAP).sum::<i32>() - GAP
}

/// The height of a button that has its key above its label.
pub(crate) const STACKED_HEIGHT: i32 = 41;
/// The width of a column of buttons at the side of a sideways screen.
pub(crate) const RAIL_WIDTH: i32 = 92;

/// Sets buttons one under another. `Align::Left` puts them at the top, and `Align::Right` at the foot.
pub(crate) fn in_a_column(
    room: Rect,
    align: Align,
    height: i32,
    buttons: impl IntoIterator<Item = Button>,
) -> Vec<Button> {
    let buttons: Vec<Button> = buttons.into_iter().collect();
    let total = buttons.len() as i32 * (height + GAP) - GAP;
    let top = align.start(Rect::new(0, 0, room.h, 0), total);
    let place = |(button, row): (Button, i32)| {
        button.stacked().at(room.band(top + row * (height + GAP), height))
    };
    buttons.into_iter().zip(0..).map(place).collect()
}

/// Spreads buttons over a whole row. If they are too wide for that, keys go above their labels.
pub(crate) fn filling_a_row(room: Rect, buttons: impl IntoIterator<Item = Button>) -> Vec<Button> {
    let mut buttons: Vec<Button> = buttons.into_iter().collect();
    if row_width(&buttons) > room.w {
        buttons = buttons.into_iter().map(Button::stacked).collect();
    }
    for button in &mut buttons {
        button.rect.w = button.rect.w.max(room.h);
    }
    let share = (room.w - row_width(&buttons)) / buttons.len().max(1) as i32;
    for button in &mut buttons {
        button.rect.w += share;
    }
    in_a_row(room, Align::Centre, buttons)
}

/// Divides `room` into a grid with `gap` between its cells, and returns the cell at `index` in
/// reading order.
pub(crate) fn grid_cell(room: Rect, size: Size, index: usize, gap: i32) -> Rect {
    let cell = size.cell(index);
    let pitch = (room.h + gap) / size.rows;
    room.band(cell.row * pitch, pitch - gap).column(cell.col, size.cols, gap)
}
