//! Marks on the edge of a scrolling maze, toward the digits out of view.

use super::board::digit_plate;
use crate::app::Round;
use crate::app::layout::MazeView;
use crate::geometry::{Point, Rect};
use crate::grid::Direction;
use crate::maze::Digit;
use crate::ranking::ranking;
use crate::view::canvas::Canvas;
use crate::view::palette::Ink;

/// Only the nearest digits out of view get a pointer, so that the edge stays readable.
const MOST_POINTERS: usize = 9;

pub(super) fn draw(canvas: &mut Canvas, round: &Round, view: MazeView, smiley: Point) {
    let place = |digit: &Digit| view.on_screen(MazeView::centre_of(digit.cell));
    let smiley = view.on_screen(smiley);
    let hidden: Vec<&Digit> =
        round.walk.digits.iter().filter(|digit| !view.rect.contains(place(digit))).collect();
    let distance =
        |digit: &&Digit| place(digit).x.abs_diff(smiley.x) + place(digit).y.abs_diff(smiley.y);
    for digit in ranking(hidden.iter().map(distance))
        .into_iter()
        .take(MOST_POINTERS)
        .rev()
        .map(|index| hidden[index])
    {
        let (target, room) = (place(digit), view.rect.inset(22));
        let (edge, from) = (room.nearest(target), room.nearest(smiley));
        let share = |to: i32, edge: i32, from: i32| {
            if to == edge { 1.0 } else { (edge - from) as f32 / (to - from) as f32 }
        };
        let (across, down) = (share(target.x, edge.x, from.x), share(target.y, edge.y, from.y));
        let way = match across < down {
            true if target.x < edge.x => Direction::Left,
            true => Direction::Right,
            false if target.y < edge.y => Direction::Up,
            false => Direction::Down,
        };
        let (at, (rows, cols)) = (from.toward(target, across.min(down)), way.offset());
        let name = ["pointer-up", "pointer-down", "pointer-left", "pointer-right"][way as usize];
        canvas.icon(name, at.moved(cols * 11, rows * 11), 2);
        canvas.rounded(Rect::around(at, 18, 18), 2, Ink::Cream);
        digit_plate(canvas, &round.maze, *digit, at, false);
    }
}
