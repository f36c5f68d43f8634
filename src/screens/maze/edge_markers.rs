//! Draws markers on the edge of a scrolling maze, which point to the smiley and the digits that are
//! out of view.

use super::board::draw_digit_plate;
use super::round::Round;
use super::view::MazeView;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use crate::rules::maze::Digit;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets;

/// Only the nearest digits out of view get a marker, so that the edge stays readable.
const MAX_MARKERS: usize = 9;
const SIDE: i32 = 18;

pub(crate) fn draw(
    canvas: &mut Canvas,
    round: &Round,
    view: MazeView,
    smiley: Point,
    buttons: &[Button],
) {
    let place = |digit: &Digit| view.on_screen(MazeView::centre_of(digit.cell));
    let smiley = view.on_screen(smiley);
    let room = view.rect.inset(22);
    let mut hidden: Vec<&Digit> =
        round.walk().digits.iter().filter(|digit| !view.rect.contains(place(digit))).collect();
    let distance =
        |digit: &&Digit| place(digit).x.abs_diff(smiley.x) + place(digit).y.abs_diff(smiley.y);
    hidden.sort_by_key(distance);
    let mut taken: Vec<Rect> = buttons.iter().map(|button| button.rect).collect();
    let mut draw_marker = |canvas: &mut Canvas, from, target| {
        let (exit, direction) = exit(room, from, target);
        let at = free_place(room, exit, direction, &taken);
        let (down, right) = direction.offset();
        let sprite = match direction {
            Direction::Up => Sprite::PointerUp,
            Direction::Down => Sprite::PointerDown,
            Direction::Left => Sprite::PointerLeft,
            Direction::Right => Sprite::PointerRight,
        };
        canvas.icon(sprite, at.moved(right * 11, down * 11), 2);
        let plate = Rect::around(at, SIDE, SIDE);
        canvas.rounded(plate, 2, Ink::Cream);
        taken.push(plate);
        at
    };
    // Once the player has panned away from the smiley, directions are taken from the view's middle.
    let mut from = smiley;
    if !view.rect.contains(smiley) {
        from = room.centre();
        let at = draw_marker(canvas, from, smiley);
        widgets::smiley(canvas, at, Sprite::FaceSmile, None, 1);
    }
    for digit in hidden.into_iter().take(MAX_MARKERS) {
        let at = draw_marker(canvas, from, place(digit));
        draw_digit_plate(canvas, round.maze(), *digit, at, false);
    }
}

/// Returns where the line toward a target leaves `room`, and through which side.
fn exit(room: Rect, from: Point, target: Point) -> (Point, Direction) {
    let edge = room.clamp(target);
    let from = room.clamp(from);
    let share = |to: i32, edge: i32, from: i32| {
        if to == edge { 1.0 } else { (edge - from) as f32 / (to - from) as f32 }
    };
    let across = share(target.x, edge.x, from.x);
    let down = share(target.y, edge.y, from.y);
    let direction = if across < down {
        if target.x < edge.x { Direction::Left } else { Direction::Right }
    } else if target.y < edge.y {
        Direction::Up
    } else {
        Direction::Down
    };
    (from.lerp(target, across.min(down)), direction)
}

/// Returns the nearest place along the same side that is clear of the buttons and other markers.
fn free_place(room: Rect, wanted: Point, side: Direction, taken: &[Rect]) -> Point {
    let (down, right) = side.clockwise().offset();
    let is_free = |at: &Point| !taken.iter().any(|other| other.inset(-SIDE / 2 - 1).contains(*at));
    let shifts = (0..room.w.max(room.h)).flat_map(|shift| [shift, -shift]);
    shifts
        .map(|shift| room.clamp(wanted.moved(right * shift, down * shift)))
        .find(is_free)
        .unwrap_or(wanted)
}
