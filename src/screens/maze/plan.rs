//! A maze in plain blocks and lines, for sizes at which its art would be lost.

use super::view::{MazeView, TILE};
use crate::base::geometry::Rect;
use crate::base::grid::Cell;
use crate::rules::maze::{Digit, Maze, Tile};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;

/// Draws a maze in plain blocks and lines, for zooms at which its art could not be made out.
pub(crate) fn draw(
    canvas: &mut Canvas,
    view: MazeView,
    maze: &Maze,
    routes: &[(&[Cell], Ink)],
    digits: &[Digit],
    player: Cell,
) {
    let mut art = Canvas::new(view.rect.w.max(1), view.rect.h.max(1), Ink::Sand);
    let corner = view.rect.corner();
    let columns: Vec<i32> =
        (0..art.width).map(|x| view.in_art(corner.moved(x, 0)).x / TILE).collect();
    for (pixels, y) in art.pixels.chunks_mut(columns.len()).zip(0..) {
        let row = view.in_art(corner.moved(0, y)).y / TILE;
        for (pixel, &col) in pixels.iter_mut().zip(&columns) {
            *pixel = match maze.tile(Cell::new(row, col)) {
                Tile::Wall => Ink::Dusk,
                Tile::Floor => Ink::Sand,
                Tile::Ice => Ink::Foam,
                Tile::Door(_) => Ink::Water,
                Tile::Bridge => Ink::Soil,
            };
        }
    }
    let place = |cell| view.on_screen(MazeView::centre_of(cell)).moved(-corner.x, -corner.y);
    for &(stops, ink) in routes {
        for step in stops.windows(2) {
            art.span(place(step[0]), place(step[1]), ink);
        }
    }
    for (cell, ink) in
        digits.iter().map(|digit| (digit.cell, Ink::Red)).chain([(player, Ink::Yellow)])
    {
        art.fill(Rect::around(place(cell), 7, 7), Ink::Black);
        art.fill(Rect::around(place(cell), 5, 5), ink);
    }
    canvas.paste(&art, corner, 1, view.rect);
}
