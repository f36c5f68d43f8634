//! One piece of Harvest as pixel art. Each pixel is worked out by itself, so a piece can be turned.

use crate::base::geometry::Rect;
use crate::base::grid::Direction;
use crate::rules::canal::Piece;
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

/// Half the width of a channel, which the smiley just fills.
const HALF_CHANNEL: i32 = 5;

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

    /// Whether a pixel, counted from the piece's middle, lies in a channel. Channels are taken to
    /// run on past the piece's edge.
    fn is_channel(self, x: i32, y: i32) -> bool {
        let side = |at: i32, before, after| {
            if at < -HALF_CHANNEL {
                Some(before)
            } else if at >= HALF_CHANNEL {
                Some(after)
            } else {
                None
            }
        };
        match (side(x, Direction::Left, Direction::Right), side(y, Direction::Up, Direction::Down))
        {
            (Some(_), Some(_)) => false,
            (Some(side), None) | (None, Some(side)) => self.piece.opens(side),
            (None, None) => true,
        }
    }

    /// Returns the colour of a pixel, counted from the piece's middle, or `None` if it is
    /// transparent. `half` is half the side of the piece.
    fn ink(self, x: i32, y: i32, half: i32) -> Option<Ink> {
        let from_edge = |at: i32| (half + at).min(half - 1 - at);
        let edges = [from_edge(x), from_edge(y)];
        if edges.iter().any(|&edge| edge < 0) {
            return None;
        }
        if let Some(way) = self.piece.pours() {
            return cart_ink(way, x, y);
        }
        if self.is_channel(x, y) {
            return Some(self.channel_ink(x, y, half));
        }
        let is_rim = [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .iter()
            .any(|(right, down)| self.is_channel(x + right, y + down));
        let row = y + half;
        let column = x + half;
        if self.is_stone {
            // A stone piece is paving, level with the ground.
            let is_joint = row % 4 == 3 || (column + row / 4 * 3) % 6 == 0;
            return Some(if is_rim {
                Ink::Dusk
            } else if is_joint {
                Ink::Slate
            } else {
                Ink::Grey
            });
        }
        // A loose piece is a box, with rounded corners, an outline and a front.
        if edges[0] + edges[1] < 2 {
            None
        } else if is_rim || edges.contains(&0) || edges == [1, 1] {
            Some(Ink::Black)
        } else if y == half - 2 {
            Some(Ink::Soil)
        } else if row == 1 || self.is_channel(x, y - 2) {
            Some(Ink::Yellow)
        } else {
            Some(Ink::Orange)
        }
    }

    fn channel_ink(self, x: i32, y: i32, half: i32) -> Ink {
        // A line at each mouth shows where a loose piece ends.
        let is_sill = !self.is_stone && [x, y].iter().any(|&at| at == -half || at == half - 1);
        let is_under_bank = !self.is_channel(x, y - 2);
        if let Some((direction, share)) = self.water {
            let (down, right) = direction.offset();
            let (along, lane) = if down == 0 { (x * right, y) } else { (y * down, x) };
            if (along + half) as f32 <= share * (2 * half) as f32 && share > 0.0 {
                let is_foam =
                    lane.rem_euclid(4) == 1 && (along - self.ripple + 3 * lane).rem_euclid(12) < 3;
                return if is_sill {
                    Ink::DeepWater
                } else if is_foam {
                    Ink::Foam
                } else {
                    Ink::Water
                };
            }
        }

        if self.is_stone {
            return if is_under_bank { Ink::Soil } else { Ink::Clay };
        }
        // Boards lie across each arm of a loose piece.
        let is_joint = if (-HALF_CHANNEL..HALF_CHANNEL).contains(&x) {
            y.rem_euclid(4) == 2
        } else {
            x.rem_euclid(4) == 2
        };
        if is_sill {
            Ink::Earth
        } else if is_under_bank || is_joint {
            Ink::Clay
        } else {
            Ink::Tan
        }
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
