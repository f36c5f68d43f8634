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

/// The least height and width of a button on an upright screen, where a finger may press it.
pub(crate) const MIN_TOUCH_SIZE: i32 = 41;

pub(crate) fn is_upright(screen: Rect) -> bool {
    screen.h > screen.w
}

/// Spreads buttons over a whole row. If they are too wide for that, keys go above their labels.
pub(crate) fn filling_a_row(room: Rect, buttons: impl IntoIterator<Item = Button>) -> Vec<Button> {
    let mut buttons: Vec<Button> = buttons.into_iter().collect();
    if row_width(&buttons) > room.w {
        buttons = buttons.into_iter().map(Button::stacked).collect();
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
