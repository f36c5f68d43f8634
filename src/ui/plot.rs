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

/// The stretch of ditch from the middle of a plot out through one side, `half` wide each way.
pub(crate) fn arm(plot: Rect, side: Direction, half: i32) -> Rect {
    let (hub, reach) = (plot.middle(2 * half, 2 * half), plot.w / 2 + half);
    match side {
        Direction::Up => Rect { y: plot.y, h: reach, ..hub },
        Direction::Down => Rect { h: reach, ..hub },
        Direction::Left => Rect { x: plot.x, w: reach, ..hub },
        Direction::Right => Rect { w: reach, ..hub },
    }
}

pub(crate) fn arms(plot: Rect, piece: Piece, half: i32) -> impl Iterator<Item = (Direction, Rect)> {
    Direction::ALL
        .into_iter()
        .filter(move |&side| piece.opens(side))
        .map(move |side| (side, arm(plot, side, half)))
}

/// Dry earth is pale and wet earth dark, while their ditches are the other way round.
pub(crate) fn earth(art: &mut Canvas, plot: Rect, is_wet: bool) {
    let [ground, ridge, clod] =
        if is_wet { [Ink::Soil, Ink::Soil, Ink::Earth] } else { [Ink::Tan, Ink::Sand, Ink::Clay] };
    art.fill(plot, if is_wet { ground } else { clod });
    art.fill(Rect { w: plot.w - 1, h: plot.h - 1, ..plot }, ridge);
    art.fill(plot.inset(1), ground);
    for speck in 0..plot.w / 3 {
        let chance = noise(plot.x + speck, plot.y) as i32;
        let at = plot.corner().moved(2 + chance % (plot.w - 5), 2 + chance / 64 % (plot.h - 4));
        art.fill(
            Rect::new(at.x, at.y, 1 + speck % 2, 1),
            if speck % 4 == 0 { ridge } else { clod },
        );
    }
}

/// The stones that line a pinned piece. Its ditch goes on top.
pub(crate) fn stonework(art: &mut Canvas, plot: Rect, piece: Piece) {
    let half = half_bed(plot);
    for (_, arm) in arms(plot, piece, half + 5) {
        art.fill(arm, Ink::Dusk);
    }
    for (side, arm) in arms(plot, piece, half + 4) {
        art.fill(arm, Ink::Grey);
        art.stipple(arm, Ink::Slate, |x, y| {
            (if side.offset().0 == 0 { x - plot.x } else { y - plot.y }) % 5 == 0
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
        let (left, top) =
            (i32::from(side != Direction::Left), if side == Direction::Up { 0 } else { half / 2 });
        art.fill(Rect::new(arm.x + left, arm.y + top, arm.w - left, arm.h - top), bed);
    }
}

/// A ditch that ends in the middle of its plot, with the spade still in it.
pub(crate) fn stub(art: &mut Canvas, plot: Rect, sides: u8) {
    let Some(side) = Direction::ALL.into_iter().find(|side| side.bit() == sides) else { return };
    let (half, middle) = (half_bed(plot), plot.centre());
    art.fill(arm(plot, side, half + 1), Ink::Clay);
    art.fill(arm(plot, side, half), Ink::Soil);
    art.fill(Rect::around(middle.moved(0, -4), 2, 8), Ink::Earth);
    art.fill(Rect::around(middle.moved(0, -8), 4, 1), Ink::Earth);
    art.fill(Rect::around(middle, 4, 4), Ink::Grey);
}

/// Streaks of foam in a stretch of water, which move one pixel along `flow` with each `phase`.
pub(crate) fn ripples(art: &mut Canvas, water: Rect, flow: Direction, phase: i32) {
    let (down, right) = flow.offset();
    art.stipple(water, Ink::Foam, |x, y| {
        let (along, lane) =
            if down == 0 { (x * right, y - water.y) } else { (y * down, x - water.x) };
        lane % 3 == 0 && lane > 0 && (along - phase + 2 * lane).rem_euclid(10) < 2
    });
}

/// A sprite in each corner that the ditch leaves free. `sprite` chooses it by the corner's number.
pub(crate) fn corners(art: &mut Canvas, plot: Rect, sprite: impl Fn(usize) -> Option<Sprite>) {
    for (corner, offset) in [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().enumerate() {
        if let Some(sprite) = sprite(corner) {
            art.icon(sprite, spot(plot, offset), 1);
        }
    }
}

/// A sprite beside each closed side, between the corners, where a plot is large enough.
pub(crate) fn sides(art: &mut Canvas, plot: Rect, piece: Piece, sprite: Sprite) {
    for side in Direction::ALL.into_iter().filter(|&side| !piece.opens(side) && plot.w >= 22) {
        art.icon(sprite, spot(plot, side.offset()), 1);
    }
}

/// The middle of the ground that lies some way from a plot's ditch.
fn spot(plot: Rect, (down, right): (i32, i32)) -> Point {
    let reach = (plot.w / 2 + half_bed(plot) + 2) / 2;
    plot.centre().moved(right * reach - i32::from(right < 0), down * reach - i32::from(down < 0))
}

/// A piece by itself, at twice its art, as in the queue.
pub(crate) fn piece_picture(canvas: &mut Canvas, rect: Rect, piece: Piece) {
    let mut art = Canvas::new(rect.w / 2, rect.h / 2, Ink::Tan);
    let plot = art.rect();
    ditch(&mut art, plot, piece, false);
    canvas.paste(&art, rect.corner(), 2, rect);
}
