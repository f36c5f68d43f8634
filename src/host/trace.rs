//! Leads the smiley along the path that a finger or the mouse draws from it.

use crate::app::{App, Input};
use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Direction};
use crate::model::key::Key;

/// The path is read in pieces of this many pixels. A shorter piece would show a hand's tremor.
const PIECE: i32 = 5;
/// Cells that are smaller than this many pixels cannot be aimed at.
const MIN_SIDE: i32 = 6;
/// A pointer that is more cells than this from the smiley has left it behind a wall.
const MAX_LEAD: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Trace {
    /// The cell on which the trace began, and its place then. All cells are measured from that
    /// place, because a large maze scrolls under the pointer.
    first: (Cell, Rect),
    /// The two ends of the piece of the path that is being followed.
    piece: (Point, Point),
    pointer: Point,
    /// The last step that was asked for. If the smiley is still on that cell, the step has failed.
    last_step: Option<(Cell, Direction)>,
}

/// How far the second point lies from the first in a direction.
pub(super) fn along(direction: Direction, from: Point, to: Point) -> i32 {
    let (down, right) = direction.offset();
    down * (to.y - from.y) + right * (to.x - from.x)
}

pub(super) fn direction_from(from: Point, to: Point) -> Direction {
    let farthest = Direction::ALL.into_iter().max_by_key(|&way| along(way, from, to));
    farthest.unwrap_or(Direction::Up)
}

pub(super) fn distance(from: Point, to: Point) -> i32 {
    f32::hypot((to.x - from.x) as f32, (to.y - from.y) as f32).round() as i32
}

impl Trace {
    /// Returns `None` unless the point is on the smiley's cell, or within `reach` of its middle.
    pub(super) fn begin(app: &App, at: Point, reach: i32) -> Option<Self> {
        let (cell, rect) = app.smiley()?;
        let is_on_smiley = rect.contains(at) || distance(rect.centre(), at) <= reach;
        let trace = Self { first: (cell, rect), piece: (at, at), pointer: at, last_step: None };
        (is_on_smiley && rect.w >= MIN_SIDE && app.is_on_board(at)).then_some(trace)
    }

    pub(super) fn move_to(&mut self, pointer: Point) {
        self.pointer = pointer;
    }

    pub(super) fn has_stepped(&self) -> bool {
        self.last_step.is_some()
    }

    /// Returns the next step of the path so far. The app must take it before the next call.
    pub(super) fn next_step(&mut self, app: &App) -> Option<Input> {
        let (smiley, _) = app.smiley()?;
        loop {
            if let Some(direction) = self.step_for_piece(app, smiley) {
                self.last_step = Some((smiley, direction));
                return Some(Input::Key(Key::Arrow(direction)));
            }
            let end = self.piece.1;
            let rest = distance(end, self.pointer);
            if rest < PIECE {
                return None;
            }
            self.piece = (end, end.lerp(self.pointer, PIECE as f32 / rest as f32));
        }
    }

    fn step_for_piece(&self, app: &App, smiley: Cell) -> Option<Direction> {
        let (first, rect) = self.first;
        let side = rect.w;
        let middle =
            rect.centre().moved((smiley.col - first.col) * side, (smiley.row - first.row) * side);
        let (from, to) = self.piece;
        let lead = |way: Direction| along(way, middle, to);
        if Direction::ALL.into_iter().any(|way| lead(way) > MAX_LEAD * side) {
            return None;
        }
        // The smiley steps only the way that the pointer is going. Otherwise it would turn back
        // after a slide over ice, which takes it past the pointer.
        let heading = direction_from(from, to);
        let is_in_next_cell = from != to && lead(heading) > side / 2 + side / 8;
        if !is_in_next_cell {
            return None;
        }
        // A pointer that has cut a corner is in the next row or column, which the smiley joins first.
        let is_across = |way: &Direction| *way != heading && *way != heading.opposite();
        let aside = Direction::ALL.into_iter().filter(is_across).find(|&way| lead(way) > side / 2);
        let step = match aside {
            // A step that pushes a piece is taken only when the pointer is in line with it.
            None => heading,
            Some(aside) => [heading, aside].into_iter().find(|&way| !app.is_blocked(way))?,
        };
        let would_repeat_or_undo = self.last_step.is_some_and(|(cell, last)| {
            let has_failed = cell == smiley && last == step;
            has_failed || (step != heading && step == last.opposite())
        });
        (!would_repeat_or_undo).then_some(step)
    }
}
