//! Helpers from which each screen makes its layout.

use super::button::{Button, GAP};
use super::lettering::Align;
use crate::base::geometry::Rect;

/// Sets buttons side by side, each at its own width.
pub(crate) fn in_a_row(
    room: Rect,
    align: Align,
    buttons: impl IntoIterator<Item = Button>,
) -> Vec<Button> {
    let mut buttons: Vec<Button> = buttons.into_iter().collect();
    let mut x =
        align.start(room, buttons.iter().map(|button| button.rect.w + GAP).sum::<i32>() - GAP);
    for button in &mut buttons {
        button.rect = Rect { x, w: button.rect.w, ..room };
        x += button.rect.w + GAP;
    }
    buttons
}
