//! What the page's script tells the game, and what the game replies, both as JSON.

use super::mirror::Mirror;
use crate::app::navigation::Bookmark;
use crate::ui::animations::Millis;
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub(super) struct Message {
    pub(super) now: Millis,
    /// The local date, as year, month and day.
    pub(super) today: [u32; 3],
    /// All parts of the save. The script sends them at the start, and after another tab has written.
    pub(super) stored: Option<BTreeMap<String, String>>,
    #[serde(deserialize_with = "event_or_tick")]
    pub(super) event: PageEvent,
}

/// Extensions and autofill make up events that lack some fields. Such an event only passes the time.
fn event_or_tick<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PageEvent, D::Error> {
    let event = serde_json::Value::deserialize(deserializer)?;
    Ok(serde_json::from_value(event).unwrap_or(PageEvent::Tick))
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PageEvent {
    Start(Environment),
    /// The time that the last reply asked for has passed.
    Tick,
    KeyDown(KeyDown),
    KeyUp(String),
    Pointer(Pointer),
    /// A screen reader has pressed what lies at this point.
    Press([i32; 2]),
    /// The browser's focus has come to the button at this point.
    Focus([i32; 2]),
    Wheel(f32, [i32; 2]),
    /// The width and height of the view in CSS pixels, and the device pixels for each of those.
    Resize(f32, f32, f32),
    /// The browser may have dropped the picture, so all its rows are wanted.
    Repaint,
    Paste(String),
    /// The address has a fragment, which is the text after its `#`.
    Fragment(String),
    /// The name that is being typed has changed to this.
    Typed(String),
    /// The name's characters from the first index up to the second are selected.
    Selected(usize, usize),
    /// The player has gone back by one of the entries that the page has added to the history.
    Back,
    /// The page was loaded again. This is the bookmark of its last reply.
    ReturnTo(Bookmark),
    /// The player has chosen a file of this size. Its first bytes come with the message.
    FileOffered(u64),
    /// The file of this name was read, and its bytes come with the message. `None` means it failed.
    File(Option<String>),
    NotCopied,
    NotShared,
    /// The answer to a reply's `persist`.
    Persisted(bool),
    /// The last reply's `store` is written, except for the parts named here.
    Stored(Vec<String>),
    FullScreen(bool),
    /// The page has become visible and focused, or has stopped being so.
    Watched(bool),
}

#[derive(Default, Deserialize)]
pub(super) struct Environment {
    /// 64 random bits, in decimal, since a JSON number would round them.
    pub(super) entropy: String,
    pub(super) languages: Vec<String>,
    pub(super) is_touch: bool,
    pub(super) address: String,
    pub(super) is_framed: bool,
    /// Whether the page is the site's, which a browser can add to the home screen.
    pub(super) is_installable: bool,
    pub(super) is_installed: bool,
    /// Whether a reply has ever had `advised`, in this browser.
    pub(super) was_advised: bool,
    pub(super) can_share: bool,
    pub(super) can_fill_screen: bool,
}

#[derive(Deserialize)]
pub(super) struct KeyDown {
    pub(super) key: String,
    pub(super) code: String,
    pub(super) shift: bool,
    pub(super) ctrl: bool,
    pub(super) alt: bool,
    pub(super) logo: bool,
    pub(super) is_repeat: bool,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Pointer {
    pub(super) phase: Phase,
    /// The browser's number for the finger, or `None` for the mouse.
    pub(super) finger: Option<i64>,
    pub(super) button: i32,
    pub(super) at: [i32; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Default, Serialize)]
pub(super) struct Reply {
    /// Whether the game has used a key or the wheel, so that the browser must not act on it.
    pub(super) is_used: bool,
    /// The script is to send `Tick` after this long.
    pub(super) wake_in: Option<Millis>,
    pub(super) frame: Option<Frame>,
    /// It comes only when it has changed.
    pub(super) mirror: Option<Mirror>,
    /// The words for the live region.
    pub(super) spoken: Vec<String>,
    /// Whether those words answer an input, so that the ones before them are out of date.
    pub(super) is_new_speech: bool,
    pub(super) sound: Option<Samples>,
    /// The parts of the save to write, by name. A part that is `None` is to be removed.
    pub(super) store: Option<BTreeMap<String, Option<String>>>,
    /// Whether to ask the browser never to clear the storage.
    pub(super) persist: bool,
    /// Whether the player has just been told how to keep the progress safe.
    pub(super) advised: bool,
    /// The name and the text of a file to download.
    pub(super) download: Option<(String, String)>,
    /// The text to put on the clipboard.
    pub(super) copy: Option<String>,
    /// The text to hand to the share sheet.
    pub(super) share: Option<String>,
    /// Whether to read the clipboard, and send its text as `Paste`.
    pub(super) paste: bool,
    pub(super) choose_file: bool,
    /// Whether to read the file that was offered, and send it as `File`.
    pub(super) read_file: bool,
    pub(super) full_screen: Option<bool>,
    /// While a name is being typed, this is the name so far.
    pub(super) typing: Option<String>,
    pub(super) place: Place,
    pub(super) texts: Texts,
    /// The state lines for the console.
    pub(super) trace: Vec<String>,
}

/// Where the player is, for the browser's history.
#[derive(Default, Serialize)]
pub(super) struct Place {
    /// How often Back must stay on the page.
    pub(super) depth: usize,
    pub(super) bookmark: Bookmark,
}

/// The texts that the browser shows, and not the game.
#[derive(Default, Serialize)]
pub(super) struct Texts {
    pub(super) lang: &'static str,
    pub(super) title: String,
    /// The label of the field for a level's name.
    pub(super) name: String,
    /// If the browser gives no access to the clipboard, the script asks the player with these.
    pub(super) copy_prompt: String,
    pub(super) paste_prompt: String,
    pub(super) copy: String,
    pub(super) open: String,
    pub(super) close: String,
}

/// The rows that have changed, as red, green, blue and alpha.
#[derive(Serialize)]
pub(super) struct Frame {
    pub(super) pixels: Span,
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) top: i32,
}

#[derive(Serialize)]
pub(super) struct Samples {
    pub(super) samples: Span,
    pub(super) rate: u32,
}

/// A place in the game's memory. The script may read it until it sends the next message.
#[derive(Serialize)]
pub(super) struct Span {
    at: usize,
    pub(super) length: usize,
}

impl Span {
    pub(super) fn of<T>(values: &[T]) -> Self {
        Self { at: values.as_ptr().expose_provenance(), length: values.len() }
    }
}
