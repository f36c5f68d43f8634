//! What the title screen and the dialogs need to know about each game.

use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::content::levels::Level;
use crate::model::counts::HelpSplit;
use crate::model::records::Records;
use crate::ui::animations::Millis;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;

/// The facts and functions by which screens that serve every game can show this one.
pub(crate) struct About {
    pub(crate) name: Text,
    /// The line that describes the game on its card of the title screen.
    pub(crate) blurb: Text,
    /// The names of the sizes of a random deal, in the order of `Game::sizes`.
    pub(crate) size_names: &'static [Text],
    /// Makes the game's table for the records dialog. A row with nothing to show is `None`.
    pub(crate) records: fn(&Records) -> Vec<Option<RecordRow>>,
    /// Makes the title screen's demo. The argument is the number of the round to show.
    pub(crate) demo: fn(u32) -> Box<dyn Demo>,
    /// For the list of levels. Harvest has none, since its levels are picked on a map.
    pub(crate) thumbnail: Option<Thumbnail>,
}

/// Draws a small picture of a level.
pub(crate) type Thumbnail = fn(&mut Canvas, Rect, &Level);

/// A row of the records: its label, then its figures without hints and with hints.
pub(crate) type RecordRow = (Text, [String; 2]);

/// A figure of 0 is left blank, and a row of two such is left out.
pub(crate) fn record_row(label: Text, counts: HelpSplit) -> Option<RecordRow> {
    let figure = |count: u32| if count == 0 { String::new() } else { count.to_string() };
    (counts.best() > 0).then(|| (label, [figure(counts.alone), figure(counts.helped)]))
}

/// A page of the help, which explains one set of rules in pictures and words.
pub(crate) struct HelpPage {
    pub(crate) title: Text,
    /// Adds its words to the help's description. The first passage sums the game up.
    pub(crate) describe: fn(&mut Description, Context),
    pub(crate) draw: fn(&mut Canvas, Rect, &Description),
}

/// Splits a page into a picture of the given size and the room for its words. The words go beside
/// the picture, or under it on a narrow page.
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
    /// Plays on until `progress`, a fraction from 0 to 1, of the round is done. With `is_still` it
    /// starts no animation.
    fn advance(&mut self, _progress: f32, _now: Millis, _is_still: bool) {}

    fn draw(&self, canvas: &mut Canvas, picture: Rect, progress: f32);
}
