//! One plot of the field as pixel art: its earth, its ditch and what grows beside it.

use super::canvas::Canvas;
use super::palette::Ink;
use super::sprite::Sprite;
use super::widgets::noise;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use crate::rules::canal::Piece;

/// Half the width of a ditch's bed in a plot.
pub(crate) fn half_bed(plot: Rect) -> i32 {
    (plot.w + 2) / 8
}

/// The rectangle of a ditch from the middle of a plot out through one side. `half` is half its
/// width.
pub(crate) fn arm(plot: Rect, side: Direction, half: i32) -> Rect {
    let hub = plot.middle(2 * half, 2 * half);
    let length = plot.w / 2 + half;
    match side {
        Direction::Up => Rect { y: plot.y, h: length, ..hub },
        Direction::Down => Rect { h: length, ..hub },
        Direction::Left => Rect { x: plot.x, w: length, ..hub },
        Direction::Right => Rect { w: length, ..hub },
    }
}

/// The [`arm`] of each open side of a piece.
pub(crate) fn arms(plot: Rect, piece: Piece, half: i32) -> impl Iterator<Item = (Direction, Rect)> {
    Direction::ALL
        .into_iter()
        .filter(move |&side| piece.opens(side))
        .map(move |side| (side, arm(plot, side, half)))
}

/// Draws a plot's ground. Dry earth is pale and wet earth dark, while their ditches are the other
/// way round, so that a ditch always stands out.
pub(crate) fn earth(art: &mut Canvas, plot: Rect, is_wet: bool) {
    let [ground, ridge, clod] =
        if is_wet { [Ink::Soil, Ink::Soil, Ink::Earth] } else { [Ink::Tan, Ink::Sand, Ink::Clay] };
    art.fill(plot, if is_wet { ground } else { clod });
    art.fill(Rect { w: plot.w - 1, h: plot.h - 1, ..plot }, ridge);
    art.fill(plot.inset(1), ground);
    for speck in 0..plot.w / 3 {
        let random = noise(plot.x + speck, plot.y) as i32;
        let at = plot.corner().moved(2 + random % (plot.w - 5), 2 + random / 64 % (plot.h - 4));
        art.fill(
            Rect::new(at.x, at.y, 1 + speck % 2, 1),
            if speck % 4 == 0 { ridge } else { clod },
        );
    }
}

/// Draws the stones that line a pinned piece. Its ditch must be drawn afterwards.
pub(crate) fn stonework(art: &mut Canvas, plot: Rect, piece: Piece) {
    let half = half_bed(plot);
    for (_, arm) in arms(plot, piece, half + 5) {
        art.fill(arm, Ink::Dusk);
    }
    for (side, arm) in arms(plot, piece, half + 4) {
        art.fill(arm, Ink::Grey);
        // The joints between the stones lie across the ditch.
        let is_horizontal = matches!(side, Direction::Left | Direction::Right);
        art.fill_where(arm, Ink::Slate, |x, y| {
            let along = if is_horizontal { x - plot.x } else { y - plot.y };
            along % 5 == 0
        });
    }
}

pub(crate) fn ditch(art: &mut Canvas, plot: Rect, piece: Piece, is_wet: bool) {
    let half = half_bed(plot);
    let [bank, shadow, bed] = if is_wet {
        [Ink::Earth, Ink::DeepWater, Ink::Water]
    } else {
        [Ink::Clay, Ink::Earth, Ink::Soil]
    };
    for (_, arm) in arms(plot, piece, half + 1) {
        art.fill(arm, bank);
    }
    for (_, arm) in arms(plot, piece, half) {
        art.fill(arm, shadow);
    }
    for (side, arm) in arms(plot, piece, half) {
        // The upper and left banks shade the bed, except where the ditch runs on through them.
        let left = if side == Direction::Left { 0 } else { 1 };
        let top = if side == Direction::Up { 0 } else { half / 2 };
        art.fill(Rect::new(arm.x + left, arm.y + top, arm.w - left, arm.h - top), bed);
    }
}

/// Draws a ditch that ends in the middle of its plot, with a spade in it. It draws nothing unless
/// `sides` is exactly one side.
pub(crate) fn stub(art: &mut Canvas, plot: Rect, sides: u8) {
    let Some(side) = Direction::ALL.into_iter().find(|side| side.bit() == sides) else { return };
    let half = half_bed(plot);
    let middle = plot.centre();
    art.fill(arm(plot, side, half + 1), Ink::Clay);
    art.fill(arm(plot, side, half), Ink::Soil);
    // These are the spade's shaft, handle and blade.
    art.fill(Rect::around(middle.moved(0, -4), 2, 8), Ink::Earth);
    art.fill(Rect::around(middle.moved(0, -8), 4, 1), Ink::Earth);
    art.fill(Rect::around(middle, 4, 4), Ink::Grey);
}

/// Draws streaks of foam on a stretch of water. They move one pixel along `flow` as `phase` grows
/// by one.
pub(crate) fn ripples(art: &mut Canvas, water: Rect, flow: Direction, phase: i32) {
    let (down, right) = flow.offset();
    art.fill_where(water, Ink::Foam, |x, y| {
        let (along, lane) =
            if down == 0 { (x * right, y - water.y) } else { (y * down, x - water.x) };
        lane % 3 == 0 && lane > 0 && (along - phase + 2 * lane).rem_euclid(10) < 2
    });
}

/// Draws a sprite in each corner of a plot. `sprite` chooses it, or none, by the corner's number
/// from 0 to 3.
pub(crate) fn corners(art: &mut Canvas, plot: Rect, sprite: impl Fn(usize) -> Option<Sprite>) {
    for (corner, offset) in [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().enumerate() {
        if let Some(sprite) = sprite(corner) {
            art.icon(sprite, beside_ditch(plot, offset), 1);
        }
    }
}

/// Draws a sprite on each closed side of a piece, between the corners, if the plot has room.
pub(crate) fn sides(art: &mut Canvas, plot: Rect, piece: Piece, sprite: Sprite) {
    const MIN_PLOT_WIDTH: i32 = 22;
    if plot.w < MIN_PLOT_WIDTH {
        return;
    }
    for side in Direction::ALL.into_iter().filter(|&side| !piece.opens(side)) {
        art.icon(sprite, beside_ditch(plot, side.offset()), 1);
    }
}

/// The point halfway between the ditch and the plot's edge, in a straight or diagonal direction.
fn beside_ditch(plot: Rect, (down, right): (i32, i32)) -> Point {
    let distance = (plot.w / 2 + half_bed(plot) + 2) / 2;
    plot.centre()
        .moved(right * distance - i32::from(right < 0), down * distance - i32::from(down < 0))
}

/// Draws a dry piece by itself at double scale, as the queue and the tray show it.
pub(crate) fn piece_picture(canvas: &mut Canvas, rect: Rect, piece: Piece) {
    let mut art = Canvas::new(rect.w / 2, rect.h / 2, Ink::Tan);
    let plot = art.rect();
    ditch(&mut art, plot, piece, false);
    canvas.paste(&art, rect.corner(), 2, rect);
}
