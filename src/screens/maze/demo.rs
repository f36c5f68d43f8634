//! The maze's demo on the title screen, in which the smiley walks the best route.

use super::board::{MazePainter, point_along};
use super::view::TILE;
use crate::base::geometry::Rect;
use crate::base::grid::Cell;
use crate::rules::maze::solve::solve;
use crate::rules::maze::{Maze, Walk, classic};
use crate::screens::about::Demo;
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

const SEED: u64 = 126;

struct MazeDemo {
    maze: Maze,
    /// The cells on which the steps of the best route end, beginning with the start.
    stops: Vec<Cell>,
}

pub(super) fn for_round(round: u32) -> Box<dyn Demo> {
    let maze = classic::maze(SEED, round);
    let walk = Walk::new(&maze);
    let route = solve(&maze, &walk).map(|best| best.route).unwrap_or_default();
    Box::new(MazeDemo { stops: walk.stops(&maze, &route), maze })
}

impl Demo for MazeDemo {
    fn draw(&self, canvas: &mut Canvas, picture: Rect, progress: f32) {
        let (at, passed) = point_along(&self.stops, progress);
        let size = self.maze.tiles.size();
        // A picture smaller than the maze follows the smiley.
        let corners =
            Rect::new(0, 0, size.cols * TILE - picture.w + 1, size.rows * TILE - picture.h + 1);
        let camera = corners.clamp(at.moved(-picture.w / 2, -picture.h / 2));
        let mut painter =
            MazePainter::new(&self.maze, &[], Rect { x: camera.x, y: camera.y, ..picture });
        let walked = &self.stops[..=passed];
        painter.draw_route(walked, Ink::DeepWater);
        for &digit in &self.maze.digits {
            painter.draw_digit(digit, walked.contains(&digit.cell));
        }
        let facing = self.stops.get(passed + 1).and_then(|&next| walked[passed].toward(next));
        painter.draw_smiley(
            at,
            if facing.is_some() { Sprite::FaceSmile } else { Sprite::FaceJoy },
            facing,
        );
        canvas.paste(&painter.art, picture.corner(), 1, picture);
    }
}
