//! The dialog that holds what the title screen has no room for.

use crate::base::grid::Size;
use crate::base::text::Text;
use crate::content::deal::{Game, Mode};
use crate::model::action::Action;
use crate::screens::screen::Dialog;
use crate::ui::button::{Button, GAP};
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::layout::grid_cell;

const GRID: Size = Size::new(5, 2);

pub(crate) struct More;

impl Dialog for More {
    fn name(&self) -> &'static str {
        "more"
    }

    fn opener(&self) -> Option<Action> {
        Some(Action::More)
    }

    fn describe(&self, context: Context) -> Description {
        Description::new(context.translate(Text::More))
    }

    fn frame(&self, context: Context) -> DialogFrame {
        DialogFrame::for_list(context, 400, GRID.rows, GAP, 0)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let mut choices = vec![
            (Action::Choose(Game::Maze, Mode::Daily), Text::MazeCalendar),
            (Action::Choose(Game::Canal, Mode::Daily), Text::CanalCalendar),
            (Action::Choose(Game::Maze, Mode::Random), Text::RandomMaze),
            (Action::Choose(Game::Canal, Mode::Random), Text::RandomCanal),
            (Action::Edit, Text::Editor),
            (Action::Settings, Text::Settings),
            (Action::Open, Text::Open),
            (Action::Paste, Text::Paste),
        ];
        if context.host.can_quit {
            choices.push((Action::Quit, Text::Quit));
        }
        let room = frame.body.below(4);
        let place = |(index, (action, label))| {
            context.button(action, label).at(grid_cell(room, GRID, index, GAP))
        };
        frame.with_close(choices.into_iter().enumerate().map(place).collect(), context)
    }

    fn gives_way(&self) -> bool {
        true
    }
}
