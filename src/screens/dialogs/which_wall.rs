//! Asks which number of a number grid is the wall, with a picture of each reading.

use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::content::read::{WallNumber, read};
use crate::content::source::Source;
use crate::model::action::Action;
use crate::rules::maze::Maze;
use crate::screens::maze::overview::overview;
use crate::screens::screen::{Dialog, Effect};
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::dialog_frame::DialogFrame;
use crate::ui::layout::{FINGER, grid_cell};
use crate::ui::sprite::Sprite;

pub(crate) struct WhichWall {
    source: Source,
    /// The maze that each of [`WallNumber::BOTH`] gives, where it gives one.
    readings: [Option<Maze>; 2],
}

impl WhichWall {
    pub(crate) fn new(source: Source) -> Self {
        Self { readings: WallNumber::BOTH.map(|wall| read(&source.bytes, Some(wall)).ok()), source }
    }
}

/// Where the picture of one reading goes, and its button.
fn places(frame: &DialogFrame, index: usize) -> (Rect, Rect) {
    let (grid, button) =
        if frame.is_upright { (Size::new(2, 1), FINGER) } else { (Size::new(1, 2), 28) };
    let room = grid_cell(frame.body, grid, index, 12);
    (room.band(0, room.h - button - 6), room.below(room.h - button))
}

impl Dialog for WhichWall {
    fn name(&self) -> &'static str {
        "wall"
    }

    fn heading(&self, context: Context) -> String {
        context.translate(Text::WhichWall)
    }

    fn frame(&self, screen: Rect) -> DialogFrame {
        DialogFrame::new(screen, (600, 380), 600)
    }

    fn buttons(&self, frame: &DialogFrame, context: Context) -> Vec<Button> {
        let button = |(index, wall)| {
            context.button(Action::Wall(wall), Text::WallIs).at(places(frame, index).1)
        };
        frame.with_close(WallNumber::BOTH.into_iter().enumerate().map(button).collect(), context)
    }

    fn draw(&self, canvas: &mut Canvas, frame: &DialogFrame, _context: Context) {
        for (index, reading) in self.readings.iter().enumerate() {
            let room = places(frame, index).0;
            match reading {
                Some(maze) => overview(canvas, room, maze, &[], None),
                None => canvas.icon(Sprite::Cross, room.centre(), 4),
            }
        }
    }

    fn update(&mut self, action: Action) -> Vec<Effect> {
        let Action::Wall(wall) = action else { return Vec::new() };
        vec![Effect::Close, Effect::Open(self.source.clone(), Some(wall))]
    }

    fn gives_way(&self) -> bool {
        true
    }
}
