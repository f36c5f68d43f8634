//! The dialog in which the player picks the size of a random deal.

use super::picker_heading;
use crate::base::text::Text;
use crate::content::deal::{Game, Mode};
use crate::model::action::Action;
use crate::screens::games::about;
use crate::screens::screen::Dialog;
use crate::ui::button::{Button, Look};
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::dialog_frame::DialogFrame;

pub(crate) struct SizeDialog {
    pub(crate) game: Game,
    /// Whether there is an unfinished random round, which Continue would resume.
    pub(crate) has_round_waiting: bool,
}

impl Dialog for SizeDialog {
    fn name(&self) -> &'static str {
        "sizes"
    }

    fn opener(&self) -> Option<Action> {
        Some(Action::Choose(self.game, Mode::Random))
    }

    fn describe(&self, context: Context) -> Description {
        Description::new(picker_heading(self.game, Mode::Random, context.lang))
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_list(context, 296, 4, 12, 0)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let mut buttons = Vec::new();
        for (&name, &size) in about(self.game).size_names.iter().zip(self.game.sizes()) {
            buttons.push(
                Button::new(context.translate(name), Action::StartRandom(self.game, size))
                    .with_look(Look::Row(format!("{}x{}", size.rows, size.cols))),
            );
        }
        let resume =
            Button::new(context.translate(Text::Continue), Action::Resume(self.game, Mode::Random));
        buttons.push(resume.enabled_if(self.has_round_waiting).default_if(self.has_round_waiting));
        for (button, index) in buttons.iter_mut().zip(0..) {
            button.rect = frame.list_row(index, 12);
        }
        frame.with_close(buttons, context)
    }
}
