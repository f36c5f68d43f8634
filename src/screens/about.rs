//! What the title and the dialogs know of a game.

use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::content::levels::Level;
use crate::model::records::{HelpSplit, Records};
use crate::ui::animations::Millis;
use crate::ui::canvas::Canvas;

pub(crate) struct About {
    pub(crate) name: Text,
    pub(crate) blurb: Text,
    /// Of the three sizes of a random deal.
    pub(crate) size_names: &'static [Text],
    /// Its table in the records: each row's label, and its figures alone and helped.
    pub(crate) records: fn(&Records) -> Vec<RecordRow>,
    /// Takes the number of the round to show.
    pub(crate) demo: fn(u32) -> Box<dyn Demo>,
    /// Draws a level small, for the level screen.
    pub(crate) thumbnail: fn(&mut Canvas, Rect, &Level),
    pub(crate) level_title: Option<fn(&Level, Lang) -> &'static str>,
}

pub(crate) type RecordRow = (Text, [String; 2]);

pub(crate) fn record_row(label: Text, counts: HelpSplit) -> RecordRow {
    (label, [counts.alone.to_string(), counts.helped.to_string()])
}

/// A page of pictures and words about some rules.
pub(crate) struct HelpPage {
    pub(crate) title: Text,
    pub(crate) draw: fn(&mut Canvas, Rect, Lang),
}

/// Parts a page into a picture of some size and the words beside it, or on a narrow page under it.
pub(crate) fn picture_and_words(page: Rect, width: i32, height: i32, gap: i32) -> (Rect, Rect) {
    let band = page.band(4, height);
    if page.w > page.h {
        (Rect { w: width, ..band }, page.indented(width + gap))
    } else {
        (band.middle(width, height), page.below(height + 8))
    }
}

/// A game that plays itself on its card of the title screen.
pub(crate) trait Demo {
    /// Plays on until a share of the round, from 0 to 1, is done.
    fn advance(&mut self, _progress: f32, _now: Millis, _is_still: bool) {}

    fn draw(&self, canvas: &mut Canvas, picture: Rect, progress: f32);
}
