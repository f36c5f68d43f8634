//! Draws what never moves in Harvest: the meadow, the hedges, the earth, wheels and inlets.

use super::view::HarvestView;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Direction, Size};
use crate::rules::harvest::field::{Ground, HarvestLevel};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::plot::{arm, ripples};
use crate::ui::sprite::Sprite;
use crate::ui::widgets::noise;

pub(super) fn draw(field: &HarvestLevel, view: HarvestView, ripple: i32) -> Canvas {
    let [width, height] = view.art_size();
    let mut art = Canvas::new(width, height, Ink::Leaf);
    for tuft in 0..art.width * art.height / 260 {
        let at = Point::new(noise(tuft, 0) as i32 % art.width, noise(tuft, 1) as i32 % art.height);
        art.icon(if tuft % 6 == 0 { Sprite::Flower } else { Sprite::Grass }, at, 1);
    }
    let Size { rows, cols } = field.ground.size();
    let with_border =
        || Size::new(rows + 2, cols + 2).cells().map(|cell| Cell::new(cell.row - 1, cell.col - 1));
    let is_open = |cell| field.ground(cell).is_open();
    for cell in with_border().filter(|&cell| !is_open(cell)) {
        let mut around = Size::new(3, 3)
            .cells()
            .map(|near| Cell::new(cell.row + near.row - 1, cell.col + near.col - 1));
        if around.any(is_open) {
            art.rounded(view.plot(cell), 2, Ink::Forest);
            art.icon(Sprite::Bush, view.plot(cell).centre(), 1);
        }
    }
    for cell in with_border() {
        match field.ground(cell) {
            Ground::Wall => {}
            Ground::Inlet(direction) => draw_inlet(&mut art, view.plot(cell), direction, ripple),
            ground => {
                draw_earth(&mut art, view.plot(cell), cell, !is_open(cell.beside(Direction::Up)));
                if let Some(sprite) = flat_sprite(ground) {
                    art.icon(sprite, view.plot(cell).centre(), 1);
                }
            }
        }
    }
    if let Some(home) = field.home {
        art.frame(view.plot(home).inset(1), 1, Ink::DeepWater);
        art.icon(Sprite::Home, view.plot(home).centre(), 1);
    }
    art
}

/// What lies flat on the earth of a cell. A grown weed and a shut gate are drawn over it.
fn flat_sprite(ground: Ground) -> Option<Sprite> {
    match ground {
        Ground::Wheel => Some(Sprite::Wheel),
        Ground::Weed => Some(Sprite::Weed),
        Ground::Gate => Some(Sprite::GateOpen),
        Ground::Wall | Ground::Floor | Ground::Inlet(_) | Ground::Stone(_) => None,
    }
}

/// Draws a cell of bare earth. `is_shaded` adds the shadow of whatever stands above it.
pub(super) fn draw_earth(art: &mut Canvas, plot: Rect, cell: Cell, is_shaded: bool) {
    art.fill(plot, Ink::Tan);
    art.fill(Rect { w: plot.w - 1, h: plot.h - 1, ..plot }, Ink::Sand);
    for speck in 0..4 {
        let random = noise(cell.row * 16 + cell.col, speck) as i32;
        art.fill(
            Rect::new(
                plot.x + 2 + random % (plot.w - 5),
                plot.y + 3 + random / 64 % (plot.h - 5),
                1 + speck % 2,
                1,
            ),
            Ink::Tan,
        );
    }
    if is_shaded {
        art.fill(plot.band(0, 2), Ink::Clay);
    }
}

/// Draws an inlet as a spring in a stone basin with one mouth.
fn draw_inlet(art: &mut Canvas, plot: Rect, direction: Direction, ripple: i32) {
    art.rounded(plot, 1, Ink::Black);
    art.rounded(plot.inset(1), 1, Ink::Slate);
    art.fill(plot.inset(2).band(0, 1), Ink::Grey);
    art.fill(arm(plot, direction, 5), Ink::Black);
    art.fill(arm(plot, direction, 4), Ink::DeepWater);
    let (down, right) = direction.offset();
    let running = arm(plot, direction, 4).moved(4 * right, 4 * down).intersection(plot);
    art.fill(running, Ink::Water);
    ripples(art, running, direction, ripple);
}
