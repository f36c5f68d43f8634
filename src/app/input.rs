//! What goes into the game, the same for the window and `--headless`.

use crate::base::geometry::{Drag, Point, Rect};
use crate::content::read::Cause;
use crate::content::source::Source;
use crate::model::key::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    Point(Point),
    Click(Point),
    /// Or a long touch.
    RightClick(Point),
    Drag(Drag),
    /// The same with two fingers.
    Pan(Drag),
    /// By so many steps, inward, about a point.
    Zoom(i32, Point),
    Pasted(String),
    /// As it was typed, for a dialog that takes text.
    Typed(String),
    /// A file that was dropped or chosen, or why it was not read.
    File(Result<Source, Cause>),
    /// The system's dialog gave none, or there is no such dialog.
    NoFile,
    /// The clipboard has not taken what was copied.
    NotCopied,
    /// The file that was written, or why none was.
    Exported(Result<String, String>),
    /// The framebuffer that the window now calls for.
    Resize(Rect),
    /// Time has passed for something that plays by itself.
    Beat,
    CloseWindow,
}

impl Input {
    /// Whether it may change what is saved. Only such an input has a state line.
    pub(crate) fn is_move(&self) -> bool {
        !matches!(self, Self::Point(_) | Self::Pan(_) | Self::Resize(_) | Self::Beat)
    }
}
