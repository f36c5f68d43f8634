//! A button as a value, and finding one by the pointer or the arrows.

use super::font;
use super::widgets::{PADDING, key_cap_width};
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use crate::model::action::Action;
use crate::model::key::Key;
use crate::model::records::HelpSplit;
use crate::rules::canal::Piece;

pub(crate) const BUTTON_HEIGHT: i32 = 22;

pub(crate) const GAP: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    /// With its key above its label.
    Stacked,
    /// Words only.
    Link,
    Card,

    /// With its best stars.
    Day(HelpSplit),
    /// With its price in coins.
    Priced(u32),
    /// With how many the tray has, or below 0 how many too many are dug.
    Piece(Piece, i8),
    /// A label on the left and a value on the right.
    Row(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Button {
    pub(crate) rect: Rect,
    pub(crate) label: String,
    /// The key that does the same, shown on the button.
    pub(crate) key: Option<Key>,
    pub(crate) action: Action,
    pub(crate) look: Look,
    pub(crate) is_enabled: bool,
    /// For the main way on, what the game advises, or the tab that is open.
    pub(crate) is_bright: bool,
    /// Whether it has the focus when its dialog opens.
    pub(crate) is_default: bool,
}

impl Button {
    pub(crate) fn new(label: String, action: Action) -> Self {
        let rect = Rect::new(0, 0, font::width(&label) + 2 * PADDING, BUTTON_HEIGHT);
        Self {
            rect,
            label,
            key: None,
            action,
            look: Look::Plain,
            is_enabled: true,
            is_bright: false,
            is_default: false,
        }
    }

    pub(crate) fn with_key(self, key: Option<Key>) -> Self {
        let cap = key.map_or(0, |key| key_cap_width(&key.name()) + GAP);
        Self { rect: Rect { w: self.rect.w + cap, ..self.rect }, key, ..self }
    }

    pub(crate) fn stacked(self) -> Self {
        let cap = self.key.map_or(0, |key| key_cap_width(&key.name()));
        let w = cap.max(font::width(&self.label)) + 2 * GAP;
        Self { rect: Rect { w: w.max(44), ..self.rect }, look: Look::Stacked, ..self }
    }

    /// A skill that cannot be paid for can still be clicked, to be told its price.
    pub(crate) fn is_hit(&self, point: Point) -> bool {
        self.rect.contains(point) && (self.is_enabled || matches!(self.look, Look::Priced(_)))
    }

    pub(crate) fn at(self, rect: Rect) -> Self {
        Self { rect, ..self }
    }

    pub(crate) fn looking(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub(crate) fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(crate) fn bright_if(self, is_bright: bool) -> Self {
        Self { is_bright, ..self }
    }

    pub(crate) fn default_if(self, is_default: bool) -> Self {
        Self { is_default, ..self }
    }
}

/// The button to which an arrow moves the focus: the nearest that way, and best one in line.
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
        let (across, below) = (to.centre().x - from.centre().x, to.centre().y - from.centre().y);
        let is_that_way = ahead >= 0 && across * right + below * down > 0;
        is_that_way.then_some((ahead + 8 * (aside + GAP).max(0), to.x))
    };
    let reachable =
        buttons.iter().filter(|button| button.is_enabled && cost(button.rect).is_some());
    reachable.min_by_key(|button| cost(button.rect))
}
