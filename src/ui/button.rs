//! Buttons as plain values, and how the pointer and the arrow keys find one. `button_looks` draws
//! them.

use super::font;
use super::widgets::{PADDING, key_cap_width};
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use crate::model::action::Action;
use crate::model::counts::HelpSplit;
use crate::model::key::Key;
use crate::rules::canal::Piece;

pub(crate) const BUTTON_HEIGHT: i32 = 22;

/// The space between neighbouring buttons.
pub(crate) const GAP: i32 = 4;

const MIN_STACKED_WIDTH: i32 = 44;
/// When an arrow moves the focus, a pixel to the side counts as this many pixels ahead.
const SIDEWAYS_PENALTY: i32 = 8;

/// How a button is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// A box with the key and the label side by side.
    Plain,
    /// A box with the key above the label, for a crowded row.
    Stacked,
    /// The label alone, with no box.
    Link,
    /// An area that its screen draws. The button adds only the focus ring.
    Card,
    /// A day of the calendar, with the best stars earned on it, and whether it is begun.
    Day(HelpSplit, bool),
    /// The label, with this second line under it.
    Captioned(String),
    /// A skill, with its price in coins.
    Priced(u32),
    /// A piece, with how many the tray has left. The count is negative if too many were dug.
    Piece(Piece, i8),
    /// A label on the left, and these stars on the right.
    Starred(HelpSplit),
    /// A label on the left, and this value on the right.
    Row(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Button {
    pub(crate) rect: Rect,
    pub(crate) label: String,
    /// What a screen reader calls it, where the label is a sign or says too little.
    pub(crate) name: Option<String>,
    /// The key that does the same, shown on the button.
    pub(crate) key: Option<Key>,
    pub(crate) action: Action,
    pub(crate) look: Look,
    pub(crate) is_enabled: bool,
    /// Whether the button is highlighted, as the main choice, the advised move or the open tab.
    pub(crate) is_bright: bool,
    /// Whether it is on, if it is a switch, a tab or one choice among several.
    pub(crate) is_on: Option<bool>,
    /// Whether it has the focus when its dialog opens.
    pub(crate) is_default: bool,
}

impl Button {
    pub(crate) fn new(label: String, action: Action) -> Self {
        let rect = Rect::new(0, 0, font::width(&label) + 2 * PADDING, BUTTON_HEIGHT);
        Self {
            rect,
            label,
            name: None,
            key: None,
            action,
            look: Look::Plain,
            is_enabled: true,
            is_bright: false,
            is_on: None,
            is_default: false,
        }
    }

    /// Shows a key on the button, and widens it to make room.
    pub(crate) fn with_key(self, key: Option<Key>) -> Self {
        let cap = key.map_or(0, |key| key_cap_width(&key.name()) + GAP);
        Self { rect: Rect { w: self.rect.w + cap, ..self.rect }, key, ..self }
    }

    /// Narrows the button by putting its key above its label.
    pub(crate) fn stacked(self) -> Self {
        let cap = self.key.map_or(0, |key| key_cap_width(&key.name()));
        let w = cap.max(font::width(&self.label)) + 2 * GAP;
        Self {
            rect: Rect { w: w.max(MIN_STACKED_WIDTH), ..self.rect },
            look: Look::Stacked,
            ..self
        }
    }

    /// Whether a click at a point presses the button. A skill that the player cannot afford is
    /// disabled but still takes clicks, so that the game can say its price.
    pub(crate) fn is_hit(&self, point: Point) -> bool {
        self.rect.contains(point) && (self.is_enabled || matches!(self.look, Look::Priced(_)))
    }

    pub(crate) fn at(self, rect: Rect) -> Self {
        Self { rect, ..self }
    }

    pub(crate) fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub(crate) fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(crate) fn bright_if(self, is_bright: bool) -> Self {
        Self { is_bright, ..self }
    }

    /// Highlights it as the open tab, or as the choice that is in force.
    pub(crate) fn chosen_if(self, is_chosen: bool) -> Self {
        Self { is_bright: is_chosen, is_on: Some(is_chosen), ..self }
    }

    pub(crate) fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(crate) fn default_if(self, is_default: bool) -> Self {
        Self { is_default, ..self }
    }
}

/// The button to which an arrow moves the focus: the nearest in that direction, with a strong
/// preference for those in line. The leftmost wins a tie.
pub(crate) fn button_toward(
    buttons: &[Button],
    from: Rect,
    direction: Direction,
) -> Option<&Button> {
    let (down, right) = direction.offset();
    let cost = |to: Rect| {
        let gap_across = (to.x - from.right()).max(from.x - to.right());
        let gap_down = (to.y - from.bottom()).max(from.y - to.bottom());
        let (ahead, aside) =
            if down == 0 { (gap_across, gap_down) } else { (gap_down, gap_across) };
        let across = to.centre().x - from.centre().x;
        let below = to.centre().y - from.centre().y;
        let is_that_way = ahead >= 0 && across * right + below * down > 0;
        is_that_way.then_some(ahead + SIDEWAYS_PENALTY * (aside + GAP).max(0))
    };
    let reachable =
        buttons.iter().filter(|button| button.is_enabled && cost(button.rect).is_some());
    reachable.min_by_key(|button| (cost(button.rect), button.rect.x))
}
