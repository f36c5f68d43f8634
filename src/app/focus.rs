//! The buttons that can be pressed now, and the keyboard's focus among them.

use super::App;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use crate::model::action::Action;
use crate::ui::button::{Button, button_toward};

impl App {
    /// Whether the title screen or a dialog is on top. Only there does a button have the focus,
    /// because in a game or the editor the arrows move the player or the cursor.
    pub(crate) fn is_in_menu(&self) -> bool {
        self.shows_title() || self.dialog().is_some()
    }

    pub(crate) fn buttons(&self) -> Vec<Button> {
        let context = self.context();
        match (self.dialog(), self.screen()) {
            (Some(dialog), _) => dialog.buttons(&dialog.frame(context), context),
            (None, Some(screen)) => screen.buttons(context),
            (None, None) => self.title().buttons(context),
        }
    }

    pub(crate) fn button_at(&self, point: Point) -> Option<Button> {
        self.buttons().into_iter().find(|button| button.is_hit(point))
    }

    /// Whether a point lies on the screen of a game or the editor, and on none of its buttons.
    pub(crate) fn is_on_board(&self, point: Point) -> bool {
        !self.is_in_menu() && self.button_at(point).is_none()
    }

    /// How far the pointer may stray from a press that is still a click.
    /// Returns `None` if no drag can begin at that point.
    pub(crate) fn click_zone(&self, point: Point) -> Option<Rect> {
        self.screen().filter(|_| self.is_on_board(point))?.click_zone(point, self.context())
    }

    /// Whether a finger that sets off from a point moves the smiley.
    pub(crate) fn takes_swipe(&self, point: Point) -> bool {
        self.is_on_board(point) && self.screen().is_some_and(|screen| screen.kind().takes_swipes)
    }

    /// The button that has the focus. If that one is gone or disabled, the default button has it.
    pub(crate) fn focused(&self) -> Option<Button> {
        if !self.is_in_menu() {
            return None;
        }
        let mut buttons = self.buttons();
        buttons.retain(|button| button.is_enabled);
        let chosen = buttons.iter().find(|button| Some(button.action) == self.focus);
        let default = buttons.iter().find(|button| button.is_default);
        chosen.or(default).or(buttons.first()).cloned()
    }

    /// The area of the button to highlight: the one with the focus, or else the one under the pointer.
    pub(crate) fn lit(&self) -> Option<Rect> {
        self.focused().or_else(|| self.button_at(self.pointer?)).map(|button| button.rect)
    }

    /// Whether a held arrow must not repeat in this direction. In a game, repeating would walk the
    /// smiley into a wall or move a Harvest piece; in a menu, it would flip a setting to and fro.
    pub(crate) fn is_blocked(&self, direction: Direction) -> bool {
        if self.is_in_menu() {
            self.adjustment(direction).is_some_and(|action| !matches!(action, Action::Visit(_)))
        } else {
            !self.is_reading() && self.round().is_some_and(|round| round.is_blocked(direction))
        }
    }

    /// What an arrow does in a dialog instead of moving the focus, such as changing the focused
    /// setting. `None` means that it moves the focus.
    fn adjustment(&self, direction: Direction) -> Option<Action> {
        self.dialog()?.adjust(self.focused()?.action, direction, self.context())
    }

    pub(super) fn act_in_menu(&mut self, action: Action) {
        match action {
            Action::Move(direction) | Action::Run(direction) => self.move_focus(direction),
            Action::Confirm | Action::Primary => {
                if let Some(button) = self.focused() {
                    self.focus = Some(button.action);
                    self.dispatch(button.action);
                }
            }
            Action::Back if self.dialog().is_some() => self.close_dialog(),
            // Esc on the title screen quits, except in the web page, which has nothing to quit.
            Action::Back => self.is_quitting = self.host.can_quit,
            _ => {
                if let Action::Visit(_) = action {
                    // Enter must play the field, wherever the pointer has left the focus.
                    self.focus = None;
                }
                if let Some((dialog, _)) = self.dialogs.last_mut() {
                    let effects = dialog.update(action);
                    self.apply_effects(effects);
                }
            }
        }
    }

    fn move_focus(&mut self, direction: Direction) {
        if let Some(action) = self.adjustment(direction) {
            return self.dispatch(action);
        }
        let buttons = self.buttons();
        let Some(next) =
            self.focused().and_then(|from| button_toward(&buttons, from.rect, direction))
        else {
            return;
        };
        // When the focus enters a row of tabs, it goes to the open tab, which is the bright one.
        // Landing on the nearest tab would turn the page unasked.
        let is_tab = |button: &Button| matches!(button.action, Action::ShowPage(_));
        let is_arriving = is_tab(next) && !self.focused().is_some_and(|from| is_tab(&from));
        let open_tab = buttons.iter().find(|button| is_tab(button) && button.is_bright);
        let next = if is_arriving { open_tab.unwrap_or(next) } else { next };
        self.focus = Some(next.action);
        // A tab opens as soon as it has the focus.
        if let Action::ShowPage(_) = next.action {
            self.dispatch(next.action);
        }
    }
}
