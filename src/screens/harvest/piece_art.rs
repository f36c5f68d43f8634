//! One piece of Harvest as pixel art. Each pixel is worked out by itself, so a piece can be turned.

use crate::base::geometry::Rect;
use crate::base::grid::Direction;
use crate::rules::canal::Piece;
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

// A piece is a trough. These are distances from the line along its middle.
/// The channel ends here, and its wall begins.
const CHANNEL: f32 = 4.0;
const WALL: f32 = 6.0;
const OUTLINE: f32 = 7.0;
/// How far a loose piece's shadow falls, which shows that it only stands on the ground.
const SHADOW: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct PieceArt {
    pub(super) piece: Piece,
    pub(super) is_stone: bool,
    /// The direction in which water runs into the piece, and how far across it is, from 0 to 1.
    pub(super) water: Option<(Direction, f32)>,
    pub(super) ripple: i32,
    /// How far the picture is rotated, in quarter turns clockwise.
    pub(super) turn: f32,
}

impl PieceArt {
    pub(super) fn dry(piece: Piece, is_stone: bool) -> Self {
        Self { piece, is_stone, water: None, ripple: 0, turn: 0.0 }
    }

    pub(super) fn draw(self, art: &mut Canvas, plot: Rect) {
        let half = plot.w / 2;
        let (sin, cos) = (self.turn * std::f32::consts::FRAC_PI_2).sin_cos();
        // The corners of a rotated piece stick out of its cell.
        let radius = if self.turn == 0.0 { half } else { half * 3 / 2 };
        for y in -radius..radius {
            for x in -radius..radius {
                let across = x as f32 + 0.5;
                let down = y as f32 + 0.5;
                let own_x = (across * cos + down * sin).floor() as i32;
                let own_y = (down * cos - across * sin).floor() as i32;
                if let Some(ink) = self.ink(own_x, own_y, half) {
                    art.fill(Rect::new(plot.x + half + x, plot.y + half + y, 1, 1), ink);
                }
            }
        }
    }

    /// How far a pixel, counted from the piece's middle, is from the line along the middle of the
    /// trough. That line runs on past the piece's edge.
    fn distance(self, x: i32, y: i32) -> f32 {
        let (x, y) = (x as f32 + 0.5, y as f32 + 0.5);
        let mut nearest = x.hypot(y);
        for side in Direction::ALL.into_iter().filter(|&side| self.piece.opens(side)) {
            let (down, right) = side.offset();
            if x * right as f32 + y * down as f32 > 0.0 {
                nearest = nearest.min(if down == 0 { y.abs() } else { x.abs() });
            }
        }
        nearest
    }

    /// Returns the colour of a pixel, counted from the piece's middle, or `None` if it is
    /// transparent. `half` is half the side of the piece.
    fn ink(self, x: i32, y: i32, half: i32) -> Option<Ink> {
        let from_edge = |at: i32| (half + at).min(half - 1 - at);
        let edge = from_edge(x).min(from_edge(y));
        if edge < 0 {
            return None;
        }
        if let Some(way) = self.piece.pours() {
            return cart_ink(way, x, y);
        }
        let distance = self.distance(x, y);
        if distance < CHANNEL
            && let Some(water) = self.water_ink(x, y, half)
        {
            return Some(water);
        }
        if self.is_stone {
            return Some(stone_ink(x + half, y + half, distance));
        }
        // A loose piece stops short of its cell's edge, so that two never merge, and it has a
        // collar at each mouth.
        let flare = if edge <= 2 { 1.0 } else { 0.0 };
        if edge == 0 {
            None
        } else if distance < CHANNEL {
            Some(if distance < CHANNEL - 1.0 { Ink::Soil } else { Ink::Earth })
        } else if distance < WALL + flare {
            Some(if flare > 0.0 { Ink::Yellow } else { Ink::Orange })
        } else if distance < OUTLINE + flare {
            Some(Ink::Black)
        } else {
            (self.distance(x, y - SHADOW) < OUTLINE).then_some(Ink::Clay)
        }
    }

    /// Returns `None` for a pixel of the channel that the water has not reached.
    fn water_ink(self, x: i32, y: i32, half: i32) -> Option<Ink> {
        let (direction, share) = self.water.filter(|&(_, share)| share > 0.0)?;
        let (down, right) = direction.offset();
        let (along, lane) = if down == 0 { (x * right, y) } else { (y * down, x) };
        let is_foam =
            lane.rem_euclid(4) == 1 && (along - self.ripple + 3 * lane).rem_euclid(12) < 3;
        let is_reached = (along + half) as f32 <= share * (2 * half) as f32;
        is_reached.then_some(if is_foam { Ink::Foam } else { Ink::Water })
    }
}

/// A stone piece is paving that fills its cell, with the channel sunk into it. The pixel is counted
/// from the cell's corner.
fn stone_ink(column: i32, row: i32, distance: f32) -> Ink {
    let is_joint = row % 4 == 3 || (column + row / 4 * 3) % 6 == 0;
    if distance < CHANNEL - 1.0 {
        Ink::Soil
    } else if distance < CHANNEL {
        Ink::Earth
    } else if distance < CHANNEL + 1.0 {
        Ink::Dusk
    } else if is_joint {
        Ink::Slate
    } else {
        Ink::Grey
    }
}

/// Returns the colour of a pixel, counted from the middle, of a cart that pours in a direction.
fn cart_ink(way: Direction, x: i32, y: i32) -> Option<Ink> {
    let (across, along) = match way {
        Direction::Up => (x, y),
        Direction::Down => (x, -1 - y),
        Direction::Left => (y, x),
        Direction::Right => (y, -1 - x),
    };
    let picture = Sprite::Cart.picture();
    // In a cell that is larger than the sprite, the top row repeats, so that the spout reaches the edge.
    picture.pixel(across + picture.width / 2, (along + picture.height / 2).max(0))
}
