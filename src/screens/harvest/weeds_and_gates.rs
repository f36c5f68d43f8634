//! Draws the ground that water changes: weeds and gates.

use super::view::HarvestView;
use crate::base::geometry::Rect;
use crate::base::grid::{Cell, Direction};
use crate::rules::harvest::field::{Ground, HarvestLevel, Streams};
use crate::rules::harvest::position::Position;
use crate::ui::animations::{Animation, Animations, burst, ease_out};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

pub(super) struct WeedsAndGates<'a> {
    pub(super) field: &'a HarvestLevel,
    pub(super) at: &'a Position,
    pub(super) water: &'a Streams,
    pub(super) view: HarvestView,
    pub(super) animations: &'a Animations,
    pub(super) ripple: i32,
}

impl WeedsAndGates<'_> {
    /// Draws each grown weed and the bars of each shut gate, as high as they stand in this frame.
    pub(super) fn draw_barriers(&self, art: &mut Canvas) {
        for cell in self.field.ground.size().cells() {
            let plot = self.view.plot(cell);
            match self.field.ground(cell) {
                Ground::Weed if self.at.is_grown(cell) => {
                    let growth = self.animations.progress(&Animation::Grow(cell));
                    let height = growth.map_or(1.0, |progress| ease_out(2.0 * progress));
                    draw_rising(art, Sprite::WeedGrown, plot, height);
                    if let Some(progress) = growth.filter(|&progress| progress >= 0.0) {
                        burst(art, plot.centre(), plot.w, progress, Ink::Forest);
                    }
                }
                Ground::Gate => draw_rising(art, Sprite::GateShut, plot, self.bar_height(cell)),
                Ground::Weed
                | Ground::Wall
                | Ground::Floor
                | Ground::Wheel
                | Ground::Inlet(_)
                | Ground::Stone(_) => {}
            }
        }
    }

    /// How far a gate's bars stand out of the ground, from 0 to 1.
    fn bar_height(&self, cell: Cell) -> f32 {
        let moved = self.animations.progress(&Animation::GateMoves(cell)).map_or(1.0, ease_out);
        if self.field.is_barred(self.at, self.water, cell) { moved } else { 1.0 - moved }
    }

    /// Marks the corners of each weed or gate that the smiley or a piece hides, to show that it is
    /// there and whether water runs against it.
    pub(super) fn draw_corners(&self, art: &mut Canvas) {
        for cell in self.field.ground.size().cells().filter(|&cell| !self.at.is_bare(cell)) {
            let plot = self.view.plot(cell);
            let is_watered = self.water.reaches(cell);
            match self.field.ground(cell) {
                Ground::Weed if is_watered => {
                    let sway = self.ripple / 3 % 2;
                    draw_in_corners(art, Sprite::WeedShoot, plot.inset(-2 - sway));
                }
                Ground::Weed => draw_in_corners(art, Sprite::WeedTip, plot.inset(-1)),
                Ground::Gate if is_watered => draw_in_corners(art, Sprite::GatePostWet, plot),
                Ground::Gate => draw_in_corners(art, Sprite::GatePostDry, plot),
                Ground::Wall
                | Ground::Floor
                | Ground::Wheel
                | Ground::Inlet(_)
                | Ground::Stone(_) => {}
            }
        }
    }
}

/// Draws a sprite that comes up out of the ground, with `height` of it showing, from 0 to 1.
fn draw_rising(art: &mut Canvas, sprite: Sprite, plot: Rect, height: f32) {
    let picture = sprite.picture();
    let place = plot.middle(picture.width, picture.height);
    let sunk = picture.height - (height * picture.height as f32) as i32;
    for y in 0..picture.height - sunk {
        for x in 0..picture.width {
            if let Some(ink) = picture.pixel(x, y) {
                art.fill(Rect::new(place.x + x, place.y + sunk + y, 1, 1), ink);
            }
        }
    }
}

/// Draws a sprite in the upper left corner of `rect`, and turned to match in the other three.
/// The sprite must be square, with an odd side.
fn draw_in_corners(art: &mut Canvas, sprite: Sprite, rect: Rect) {
    let near = sprite.picture().width / 2;
    let far = rect.w - 1 - near;
    let corners = [
        (near, near, Direction::Up),
        (far, near, Direction::Right),
        (far, far, Direction::Down),
        (near, far, Direction::Left),
    ];
    for (x, y, way) in corners {
        art.icon_toward(sprite, rect.corner().moved(x, y), way, 1);
    }
}
