//! What a host must know of the screen to tell one gesture from another.

use super::App;
use crate::base::geometry::Rect;
use crate::base::grid::Cell;
use crate::content::deal::{Deal, Game, Mode};
use crate::model::action::Action;
use crate::ui::button::Button;

/// What the player is looking at. A gesture that began in one situation means nothing in another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Situation {
    framebuffer: Rect,
    screen: Option<(Game, Mode)>,
    deal: Option<Deal>,
    dialog: Option<&'static str>,
}

impl App {
    pub(crate) fn situation(&self) -> Situation {
        Situation {
            framebuffer: self.framebuffer,
            screen: self.screen().map(|screen| (screen.game(), screen.mode())),
            deal: self.round().map(|round| round.deal()),
            dialog: self.dialog().map(|dialog| dialog.name()),
        }
    }

    /// The smiley's cell and that cell's place on the screen, while the smiley can walk.
    pub(crate) fn smiley(&self) -> Option<(Cell, Rect)> {
        let round = self
            .round()
            .filter(|round| !round.is_over() && !self.is_in_menu() && !self.is_reading())?;
        round.smiley(self.context())
    }

    /// The button that leads to a dialog's next or previous page: an arrow, or else a tab.
    pub(crate) fn page_button(&self, is_forward: bool) -> Option<Button> {
        self.dialog()?;
        let mut buttons = self.buttons();
        let is_the_arrow = |button: &&Button| match button.action {
            Action::NextPage => is_forward,
            Action::PreviousPage => !is_forward,
            Action::GoToPage(_) => button.label == if is_forward { ">" } else { "<" },
            _ => false,
        };
        if let Some(arrow) = buttons.iter().find(is_the_arrow) {
            return arrow.is_enabled.then(|| arrow.clone());
        }
        buttons.retain(|button| matches!(button.action, Action::ShowPage(_)));
        let open = buttons.iter().position(|tab| tab.is_bright)?;
        let wanted = if is_forward { open + 1 } else { open.checked_sub(1)? };
        buttons.get(wanted).cloned()
    }
}
