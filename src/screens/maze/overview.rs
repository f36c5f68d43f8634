//! Draws a whole maze with a route, at whatever size fits, for dialogs and for `solve --png`.

use super::board::{MazePainter, draw_schematic};
use super::view::Zoom;
use super::view::{MazeView, TILE};
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use crate::content::levels::Level;
use crate::content::levels::maze::maze_of;
use crate::rules::maze::{Maze, Walk};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

/// A maze with more cells on a side is exported as a schematic, without its art.
const MAX_ART_CELLS: i32 = 128;
/// The side of a cell in an exported schematic, in pixels.
const SCHEMATIC_CELL: i32 = 3;

pub(crate) fn overview(canvas: &mut Canvas, room: Rect, maze: &Maze, route: &[Direction]) {
    let size = maze.tiles.size();
    let view = MazeView::new(
        size,
        room,
        Zoom::largest_integer_fit(size, room).unwrap_or(Zoom::showing_all(size, room)),
        Point::default(),
    );
    draw_in(canvas, view, maze, route);
}

/// Draws a maze at its start, with a route over it and no animation.
pub(crate) fn draw_in(canvas: &mut Canvas, view: MazeView, maze: &Maze, route: &[Direction]) {
    let stops = Walk::new(maze).stops(maze, route);
    if view.zoom.is_schematic() {
        draw_schematic(canvas, view, maze, &[(&stops, Ink::DeepWater)], &maze.digits, maze.start);
    } else {
        let mut painter = MazePainter::new(maze, &[], view.visible);
        painter.draw_route(&stops, Ink::DeepWater);
        for &digit in &maze.digits {
            painter.draw_digit(digit, false);
        }
        painter.draw_smiley(MazeView::centre_of(maze.start), Sprite::FaceSmile, None);
        view.show(canvas, &painter.art);
    }
}

pub(super) fn thumbnail(canvas: &mut Canvas, room: Rect, level: &Level) {
    canvas.fill(room, Ink::Dusk);
    overview(canvas, room, &maze_of(level), &[]);
}

pub(crate) fn route_picture(maze: &Maze, route: &[Direction]) -> Canvas {
    let size = maze.tiles.size();
    let side = if size.rows.max(size.cols) <= MAX_ART_CELLS { 2 * TILE } else { SCHEMATIC_CELL };
    let mut canvas = Canvas::new(size.cols * side, size.rows * side, Ink::Black);
    let room = canvas.rect();
    overview(&mut canvas, room, maze, route);
    canvas
}
