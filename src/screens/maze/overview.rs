//! A whole maze with a route drawn in, at whatever size fits: for dialogs and for `solve --png`.

use super::board::Board;
use super::view::{MazeView, TILE};
use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Direction};
use crate::content::levels::Level;
use crate::content::levels::maze::maze_of;
use crate::rules::maze::{Maze, Tile, Walk};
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
    let place: Box<dyn Fn(Cell) -> Point> = if let Some(view) = MazeView::fitted(size, room) {
        let mut board = Board::new(maze, &[], Rect::new(0, 0, size.cols * TILE, size.rows * TILE));
        for (stops, ink) in parts {
            board.route(stops, ink);
        }
        for &digit in maze.digits.iter() {
            board.digit(digit, false);
        }
        board.smiley(MazeView::centre_of(maze.start), Sprite::FaceSmile, None);
        canvas.paste(&board.art, view.rect.corner(), view.scale, room);
        Box::new(move |cell| view.on_screen(MazeView::centre_of(cell)))
    } else {
        Box::new(plan(canvas, room, maze, parts))
    };
    if let Some(&cell) = lost_at.and_then(|step| stops.get(step)) {
        canvas.icon(Sprite::Cross, place(cell), 1);
    }
}

pub(super) fn thumbnail(canvas: &mut Canvas, room: Rect, level: &Level) {
    canvas.fill(room, Ink::Dusk);
    overview(canvas, room, &maze_of(level), &[], None);
}

/// Plain blocks and lines. Returns where it put each cell.
fn plan(
    canvas: &mut Canvas,
    room: Rect,
    maze: &Maze,
    parts: [(&[Cell], Ink); 2],
) -> impl Fn(Cell) -> Point + use<> {
    let size = maze.tiles.size();
    let exact = (room.w as f32 / size.cols as f32).min(room.h as f32 / size.rows as f32);
    let side = if exact >= 1.0 { exact.floor() } else { exact };
    let rect = room.middle((size.cols as f32 * side) as i32, (size.rows as f32 * side) as i32);
    let cell_at = |x: i32, y: i32| {
        Cell::new(((y - rect.y) as f32 / side) as i32, ((x - rect.x) as f32 / side) as i32)
    };
    canvas.fill(rect, Ink::Sand);
    canvas.stipple(rect, Ink::Dusk, |x, y| maze.tile(cell_at(x, y)) == Tile::Wall);
    let place = move |cell: Cell| {
        rect.corner()
            .moved(((cell.col as f32 + 0.5) * side) as i32, ((cell.row as f32 + 0.5) * side) as i32)
    };
    for (stops, ink) in parts {
        for step in stops.windows(2) {
            canvas.span(place(step[0]), place(step[1]), ink);
        }
    }
    let marks =
        maze.digits.iter().map(|digit| (digit.cell, Ink::Red)).chain([(maze.start, Ink::Yellow)]);
    for (cell, ink) in marks {
        canvas.fill(Rect::around(place(cell), 7, 7), Ink::Black);
        canvas.fill(Rect::around(place(cell), 5, 5), ink);
    }
    place
}

pub(crate) fn route_picture(maze: &Maze, route: &[Direction]) -> Canvas {
    let size = maze.tiles.size();
    let side = if size.rows.max(size.cols) <= MAX_ART_CELLS { 2 * TILE } else { PLAN_CELL };
    let mut canvas = Canvas::new(size.cols * side, size.rows * side, Ink::Black);
    let room = canvas.rect();
    overview(&mut canvas, room, maze, route, None);
    canvas
}
