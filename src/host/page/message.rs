//! What the page's script tells the game, and what the game replies, both as JSON.

use crate::ui::animations::Millis;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub(super) struct Message {
    pub(super) now: Millis,
    /// Year, month and day.
    pub(super) today: [u32; 3],
    /// All that the browser holds of the save: at the start, and once another tab has changed it.
    pub(super) stored: Option<BTreeMap<String, String>>,
    pub(super) event: PageEvent,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PageEvent {
    Start(Setting),
    /// The time that the last reply asked for has passed.
    Tick,
    KeyDown(KeyDown),
    KeyUp(String),
    Pointer(Pointer),
    Wheel(f32, [i32; 2]),
    Resize(f32, f32),
    Paste(String),
    /// What stood after `#` in the address.
    Fragment(String),
    /// All of the name that is being typed.
    Typed(String),
    /// Its size. Its first bytes come with the message.
    FileOffered(u64),
    /// Its name, or `None` if it cannot be read. Its bytes come with the message.
    File(Option<String>),
    NotCopied,
    /// The parts of the last `store` that were refused.
    Stored(Vec<String>),
    FullScreen(bool),
    Watched(bool),
}

#[derive(Deserialize)]
pub(super) struct Setting {
    /// 64 random bits, in decimal.
    pub(super) chance: String,
    pub(super) languages: Vec<String>,
    pub(super) is_touch: bool,
    pub(super) address: String,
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
    /// `None` is the mouse.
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
    /// Whether a key was the game's, and so is not the browser's.
    pub(super) is_used: bool,
    pub(super) wake_in: Option<Millis>,
    pub(super) frame: Option<Frame>,
    pub(super) sound: Option<Samples>,
    /// Parts of the save. `None` is one that is gone.
    pub(super) store: Option<BTreeMap<String, Option<String>>>,
    /// A file's name and text.
    pub(super) download: Option<(String, String)>,
    /// The text, and what to ask if the browser has no clipboard.
    pub(super) copy: Option<(String, String)>,
    /// What to ask, likewise.
    pub(super) paste: Option<String>,
    pub(super) choose_file: bool,
    /// Whether the file that was offered is wanted.
    pub(super) read_file: bool,
    pub(super) full_screen: Option<bool>,
    /// The name, while one is being typed.
    pub(super) typing: Option<String>,
    /// With its language.
    pub(super) title: (String, &'static str),
    pub(super) trace: Vec<String>,
}

/// The rows that have changed, as red, green, blue and alpha.
#[derive(Serialize)]
pub(super) struct Frame {
    pub(super) pixels: Span,
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) top: usize,
}

#[derive(Serialize)]
pub(super) struct Samples {
    pub(super) samples: Span,
    pub(super) rate: u32,
}

/// A place in our memory, which holds until the next message.
#[derive(Serialize)]
pub(super) struct Span {
    at: usize,
    length: usize,
}

impl Span {
    pub(super) fn of<T>(values: &[T]) -> Self {
        Self { at: values.as_ptr().expose_provenance(), length: values.len() }
    }
}
