//! The dialogs that keep a round from being lost by accident.

use crate::base::text::Text;
use crate::content::deal::deal_name;
use crate::content::deal::{Deal, Game, Mode};
use crate::model::action::Action;
use crate::screens::dialogs::draw_remark;
use crate::screens::dialogs::picker_heading;
use crate::screens::games::RoundScreen;
use crate::screens::screen::{Dialog, DrawState, Effect};
use crate::ui::button::{Button, Look};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::sprite::Sprite;

/// Asks before an action that would take the place of a round in progress.
pub(crate) struct DropQuestion(pub(crate) Action);

impl Dialog for DropQuestion {
    fn name(&self) -> &'static str {
        "drop_round"
    }

    fn describe(&self, context: Context) -> Description {
        Description::of_remark(
            context.translate(Text::RoundInProgress),
            context.translate(Text::DropQuestion),
        )
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_remark(context)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let drop = Button::new(context.translate(Text::DropIt), Action::DropRound);
        frame.footer_buttons([drop, context.button(Action::Back, Text::Keep).default_if(true)])
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        frame: &DialogFrame,
        _context: Context,
        draw_state: DrawState,
    ) {
        draw_remark(canvas, frame.body, Sprite::FaceWince, draw_state.description);
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        if action == Action::DropRound {
            vec![Effect::Close, Effect::Confirmed(self.0)]
        } else {
            Vec::new()
        }
    }
}

/// The dialog has room for this many runs. Each that is finished makes room for another.
const MAX_RUNS: usize = 4;

/// Lets the player choose a run of Classic, when an import has brought a second one.
pub(crate) struct RunsDialog {
    game: Game,
    /// The deal of each run and its count of moves. The current run comes first.
    runs: Vec<(Deal, usize)>,
}

impl RunsDialog {
    pub(crate) fn new(game: Game, runs: impl Iterator<Item = RoundScreen>) -> Self {
        let runs = runs.take(MAX_RUNS).map(|run| (run.deal(), run.round_progress().moves));
        Self { game, runs: runs.collect() }
    }
}

impl Dialog for RunsDialog {
    fn name(&self) -> &'static str {
        "runs"
    }

    fn describe(&self, context: Context) -> Description {
        Description::new(picker_heading(self.game, Mode::Classic, context.lang))
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_list(context, 296, 4, 12, 0)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let mut buttons = Vec::new();
        for (&(deal, moves), index) in self.runs.iter().zip(0..) {
            let Deal::Classic { seed, .. } = deal else { continue };
            let button = Button::new(
                deal_name(self.game, deal, context.lang),
                Action::ChooseRun(self.game, seed),
            );
            let look = Look::Row(context.format(Text::MovesMade, &[&moves]));
            buttons
                .push(button.with_look(look).at(frame.list_row(index, 12)).default_if(index == 0));
        }
        frame.with_close(buttons, context)
    }
}
