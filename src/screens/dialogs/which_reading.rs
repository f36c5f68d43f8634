//! Asks how an ambiguous file is meant, with a picture of each reading.

use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::content::read::question::Choice;
use crate::content::read::{Cause, ReadError, Source};
use crate::model::action::Action;
use crate::model::event::StateLine;
use crate::screens::maze::overview::overview;
use crate::screens::screen::{Dialog, DrawState, Effect};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::display::Shape;
use crate::ui::layout::grid_cell;
use crate::ui::sprite::Sprite;

pub(crate) struct ReadingDialog {
    pub(crate) name: Option<String>,
    pub(crate) error: ReadError,
    pub(crate) choices: Vec<Choice>,
}

impl ReadingDialog {
    /// Returns the place of one reading's picture, and that of its button.
    fn places(&self, frame: &DialogFrame, index: usize, context: Context) -> (Rect, Rect) {
        let grid = match (self.choices.len(), frame.is_upright()) {
            (3.., _) => Size::new(2, 2),
            (count, true) => Size::new(count as i32, 1),
            (count, false) => Size::new(1, count as i32),
        };
        let room = grid_cell(frame.body, grid, index, 12);
        let button = context.button_size(28);
        (room.band(0, room.h - button - 6), room.below(room.h - button))
    }
}

impl Dialog for ReadingDialog {
    fn name(&self) -> &'static str {
        if self.error.cause == Cause::WhichWall { "wall" } else { "reading" }
    }

    fn describe(&self, context: Context) -> Description {
        let heading = if self.error.cause == Cause::WhichWall {
            Text::WhichWall
        } else {
            Text::ReadingDialog
        };
        Description::new(context.translate(heading))
    }

    fn frame(&self, context: Context) -> DialogFrame {
        let is_tall = self.choices.len() > 2 || context.shape() == Shape::Upright;
        DialogFrame::new(context, 576, if is_tall { 490 } else { 292 })
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let button = |(index, choice): (usize, &Choice)| {
            let mut button = context.button(Action::Reading(index), choice.label);
            // The label follows the name of its key, which is also the wall's digit. A touch screen
            // and a screen reader name no keys, so the digit is added for them.
            let mut label = button.label.clone();
            if choice.label == Text::WallIs {
                label = format!("{index} {label}");
            }
            let picture = match &choice.maze {
                Some(maze) => {
                    let Size { rows, cols } = maze.tiles.size();
                    context.format(Text::ReadingPicture, &[&rows, &cols, &maze.digits.len()])
                }
                None => context.translate(Text::NoMaze),
            };
            let name = context.lang.labelled(&label, &picture);
            if context.is_touch {
                button.label = label;
            }
            button.named(name).at(self.places(frame, index, context).1)
        };
        frame.with_close(self.choices.iter().enumerate().map(button).collect(), context)
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, context: Context, _: DrawState) {
        for (index, choice) in self.choices.iter().enumerate() {
            let room = self.places(frame, index, context).0;
            match &choice.maze {
                Some(maze) => overview(canvas, room, maze, &[]),
                None => canvas.icon(Sprite::Cross, room.centre(), 4),
            }
        }
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        let Action::Reading(index) = action else { return Vec::new() };
        let Choice { bytes, options, .. } = &self.choices[index];
        vec![
            Effect::Close,
            Effect::Open(Source { name: self.name.clone(), bytes: bytes.clone() }, options.clone()),
        ]
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn report(&self, line: &mut StateLine, _context: Context) {
        if self.error.cause != Cause::WhichWall {
            line.set("refusal", self.error.cli_message());
        }
    }
}
