//! What goes into the game, the same for the window and `--headless`.

use crate::base::geometry::{Point, Rect};
use crate::content::source::Source;
use crate::model::key::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    Point(Point),
    Click(Point),
    Pasted(String),
    /// A dropped file. `None` is one that could not be read.
    File(Option<Source>),
    /// The clipboard has not taken what was copied.
    NotCopied,
    /// The file that was written, or why none was.
    Exported(Result<String, String>),
    /// The framebuffer that the window now calls for.
    Resize(Rect),
    CloseWindow,
}
