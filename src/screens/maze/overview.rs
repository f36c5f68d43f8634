//! A whole maze with a route drawn in, at whatever size fits: for dialogs and for `solve --png`.

use super::board::Board;
use super::plan;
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

/// A larger maze is exported as a plan, without its art.
const MAX_ART_CELLS: i32 = 128;
const PLAN_CELL: i32 = 3;

/// `lost_at` is the step from which the route is drawn as too long.
pub(crate) fn overview(
    canvas: &mut Canvas,
    room: Rect,
    maze: &Maze,
    route: &[Direction],
    lost_at: Option<usize>,
) {
    let stops = Walk::new(maze).stops(maze, route);
    let turn = lost_at.map_or(stops.len(), |step| step.min(stops.len())) - 1;
    let parts = [(&stops[turn..], Ink::Red), (&stops[..=turn], Ink::DeepWater)];
    let size = maze.tiles.size();
    let view = MazeView::new(
        size,
        room,
        Zoom::whole_times(size, room).unwrap_or(Zoom::showing_all(size, room)),
        Point::default(),
    );
    if view.zoom.is_plan() {
        plan::draw(canvas, view, maze, &parts, &maze.digits, maze.start);
    } else {
        let mut board = Board::new(maze, &[], view.seen);
        for (stops, ink) in parts {
            board.route(stops, ink);
        }
        for &digit in &maze.digits {
            board.digit(digit, false);
        }
        board.smiley(MazeView::centre_of(maze.start), Sprite::FaceSmile, None);
        view.show(canvas, &board.art);
    }
    if let Some(&cell) = lost_at.and_then(|step| stops.get(step)) {
        canvas.icon(Sprite::Cross, view.on_screen(MazeView::centre_of(cell)), 1);
    }
}

pub(super) fn thumbnail(canvas: &mut Canvas, room: Rect, level: &Level) {
    canvas.fill(room, Ink::Dusk);
    overview(canvas, room, &maze_of(level), &[], None);
}

pub(crate) fn route_picture(maze: &Maze, route: &[Direction]) -> Canvas {
    let size = maze.tiles.size();
    let side = if size.rows.max(size.cols) <= MAX_ART_CELLS { 2 * TILE } else { PLAN_CELL };
    let mut canvas = Canvas::new(size.cols * side, size.rows * side, Ink::Black);
    let room = canvas.rect();
    overview(&mut canvas, room, maze, route, None);
    canvas
}
