//! Where everything is on the screen. Drawing and clicking both ask here, so they agree.

mod boards;
pub(crate) mod dialogs;
pub(crate) mod play;
pub(crate) mod title;

use super::{App, Command};
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use crate::base::text::{Lang, Text};
use crate::content::deal::Game;
use crate::model::key::Key;
use crate::model::records::Split;
use crate::rules::canal::Piece;
use crate::rules::canal::classic::Skill;
use crate::ui::font;
use crate::ui::lettering::Align;
use crate::ui::widgets::{PADDING, key_cap_width};
pub(crate) use boards::{FieldView, MazeView, TILE};

pub(crate) const BUTTON_HEIGHT: i32 = 22;
const GAP: i32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    /// Words only.
    Link,
    Card(Game),
    /// A level or a day, with its best stars.
    Tile(Split),
    Skill(Skill),
    /// With how many the tray has.
    Piece(Piece, u8),
    /// A label on the left and a value on the right.
    Row(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Button {
    pub(crate) rect: Rect,
    pub(crate) label: String,
    /// The key that does the same, shown on the button.
    pub(crate) key: Option<Key>,
    pub(crate) command: Command,
    pub(crate) look: Look,
    pub(crate) is_enabled: bool,
    /// For the main way on, what the game advises, or the tab that is open.
    pub(crate) is_bright: bool,
    /// Whether it has the focus when its dialog opens.
    pub(super) is_default: bool,
}

impl Button {
    fn new(label: String, command: Command) -> Self {
        let rect = Rect::new(0, 0, font::width(&label) + 2 * PADDING, BUTTON_HEIGHT);
        Self {
            rect,
            label,
            key: None,
            command,
            look: Look::Plain,
            is_enabled: true,
            is_bright: false,
            is_default: false,
        }
    }

    /// A button that presses a key.
    fn for_key(key: Key, text: Text, lang: Lang) -> Self {
        Self::new(text.translate(lang), Command::Press(key)).with_key(key)
    }

    fn with_key(self, key: Key) -> Self {
        let rect = Rect { w: self.rect.w + key_cap_width(&key.name()) + GAP, ..self.rect };
        Self { rect, key: Some(key), ..self }
    }

    fn at(self, rect: Rect) -> Self {
        Self { rect, ..self }
    }

    fn looking(self, look: Look) -> Self {
        Self { look, ..self }
    }

    fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    fn bright_if(self, is_bright: bool) -> Self {
        Self { is_bright, ..self }
    }

    fn default_if(self, is_default: bool) -> Self {
        Self { is_default, ..self }
    }
}

/// Sets buttons side by side, each at its own width.
fn in_a_row(room: Rect, align: Align, buttons: impl IntoIterator<Item = Button>) -> Vec<Button> {
    let mut buttons: Vec<Button> = buttons.into_iter().collect();
    let mut x =
        align.start(room, buttons.iter().map(|button| button.rect.w + GAP).sum::<i32>() - GAP);
    for button in &mut buttons {
        button.rect = Rect { x, w: button.rect.w, ..room };
        x += button.rect.w + GAP;
    }
    buttons
}

/// The buttons of the screen itself, under any dialog.
pub(crate) fn screen_buttons(app: &App) -> Vec<Button> {
    app.play().map_or_else(|| title::buttons(app), |play| play::buttons(app, play))
}

/// The buttons that can be pressed now.
pub(crate) fn buttons(app: &App) -> Vec<Button> {
    app.dialog().map_or_else(|| screen_buttons(app), |dialog| dialogs::buttons(app, dialog))
}

/// A skill that cannot be paid for can still be clicked, to be told its price.
pub(crate) fn button_at(buttons: &[Button], point: Point) -> Option<usize> {
    let can_click = |button: &Button| button.is_enabled || matches!(button.look, Look::Skill(_));
    buttons.iter().position(|button| button.rect.contains(point) && can_click(button))
}

/// The button to which an arrow moves the focus: the nearest that way, and best one in line.
pub(super) fn button_toward(
    buttons: &[Button],
    from: usize,
    direction: Direction,
) -> Option<usize> {
    let (from, (down, right)) = (buttons.get(from)?.rect, direction.offset());
    let cost = |to: Rect| {
        let gap_across = (to.x - from.right()).max(from.x - to.right());
        let gap_down = (to.y - from.bottom()).max(from.y - to.bottom());
        let (ahead, aside) =
            if down == 0 { (gap_across, gap_down) } else { (gap_down, gap_across) };
        let (across, below) = (to.centre().x - from.centre().x, to.centre().y - from.centre().y);
        let is_that_way = ahead >= 0 && across * right + below * down > 0;
        is_that_way.then_some((ahead + 8 * (aside + GAP).max(0), to.x))
    };
    let enabled = buttons.iter().enumerate().filter(|(_, button)| button.is_enabled);
    enabled
        .filter_map(|(index, button)| Some((cost(button.rect)?, index)))
        .min()
        .map(|(_, index)| index)
}
