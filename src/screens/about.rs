//! What the title and the dialogs know of a game.

use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::ui::animations::Millis;
use crate::ui::canvas::Canvas;

pub(crate) struct About {
    pub(crate) name: Text,
    pub(crate) blurb: Text,
    /// Of the three sizes of a random deal.
    pub(crate) size_names: [Text; 3],
    /// Takes the number of the round to show.
    pub(crate) demo: fn(u32) -> Box<dyn Demo>,
}

/// A game that plays itself on its card of the title screen.
pub(crate) trait Demo {
    /// Plays on until a share of the round, from 0 to 1, is done.
    fn advance(&mut self, _progress: f32, _now: Millis, _is_still: bool) {}

    fn draw(&self, canvas: &mut Canvas, picture: Rect, progress: f32);
}
