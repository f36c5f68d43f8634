//! Draws what never moves in Harvest: the meadow and its landmark, the hedges, the earth, wheels and inlets.

use super::place::Place;
use super::view::HarvestView;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Direction, Size};
use crate::rules::harvest::field::{Ground, HarvestLevel};
use crate::rules::harvest::position::Position;
use crate::ui::canvas::Canvas;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;
use crate::ui::plot::{arm, ripples};
use crate::ui::sprite::Sprite;
use crate::ui::widgets::noise;

pub(super) fn draw(field: &HarvestLevel, view: HarvestView, place: &Place, ripple: i32) -> Canvas {
    let [width, height] = view.art_size();
    let mut art = Canvas::new(width, height, place.meadow);
    draw_meadow(&mut art, place);
    let Size { rows, cols } = field.ground.size();
    let with_border =
        || Size::new(rows + 2, cols + 2).cells().map(|cell| Cell::new(cell.row - 1, cell.col - 1));
    let is_open = |cell| field.ground(cell).is_open();
    for cell in with_border().filter(|&cell| !is_open(cell)) {
        let mut around = Size::new(3, 3)
            .cells()
            .map(|near| Cell::new(cell.row + near.row - 1, cell.col + near.col - 1));
        if around.any(is_open) {
            art.rounded(view.plot(cell), 2, place.hedge[0]);
            place.draw_foliage(&mut art, Sprite::Bush, view.plot(cell).centre());
        }
    }
    for cell in with_border() {
        match field.ground(cell) {
            Ground::Wall => {}
            Ground::Inlet(direction) => draw_inlet(&mut art, view.plot(cell), direction, ripple),
            ground => {
                let is_shaded = !is_open(cell.beside(Direction::Up));
                draw_earth(&mut art, view.plot(cell), cell, place, is_shaded);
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

pub(super) fn draw_meadow(art: &mut Canvas, place: &Place) {
    for tuft in 0..art.width * art.height / 260 {
        let at = Point::new(noise(tuft, 0) as i32 % art.width, noise(tuft, 1) as i32 % art.height);
        if tuft % 4 == 0 {
            art.icon(place.plants, at, 1);
        } else {
            place.draw_foliage(art, Sprite::Grass, at);
        }
    }
}

/// Stands the place's landmark beside the field: in the meadow if there is room, else on the hedge.
pub(super) fn draw_landmark(
    art: &mut Canvas,
    field: &HarvestLevel,
    view: HarvestView,
    place: &Place,
) {
    const MARGIN: i32 = 3;
    let Size { rows, cols } = field.ground.size();
    let in_use: Vec<Cell> = field.ground.cells_where(|ground| !ground.is_plain_wall()).collect();
    let clearance = |cell: Cell| {
        let distance = |used: &Cell| (used.row - cell.row).abs().max((used.col - cell.col).abs());
        in_use.iter().map(distance).min().unwrap_or(0)
    };
    // Right beside the field, a landmark would pass for a part of the puzzle.
    let is_beside_the_field =
        |cell: Cell| Direction::ALL.iter().any(|&way| field.ground(cell.beside(way)).is_open());
    let around = Size::new(rows + 2 * MARGIN, cols + 2 * MARGIN).cells();
    let best = around
        .map(|cell| Cell::new(cell.row - MARGIN, cell.col - MARGIN))
        .filter(|&cell| view.shows_whole(cell) && clearance(cell) > 0)
        .min_by_key(|&cell| {
            (clearance(cell) != 2, is_beside_the_field(cell), (cell.row - rows / 3).abs())
        });
    if let Some(cell) = best {
        art.icon(place.landmark, view.plot(cell).centre(), 1);
    }
}

/// Turns the bare cells of a finished level into beds of its crop, out to `reach` steps from the smiley.
pub(super) fn draw_bloom(
    art: &mut Canvas,
    field: &HarvestLevel,
    view: HarvestView,
    place: &Place,
    at: &Position,
    reach: f32,
) {
    let from = at.player();
    for cell in field.ground.cells_where(|ground| ground == Ground::Floor) {
        let age = reach - ((cell.row - from.row).abs() + (cell.col - from.col).abs()) as f32;
        if age < 0.0 || field.home == Some(cell) || at.loose_at(cell).is_some() {
            continue;
        }
        let plot = view.plot(cell);
        art.fill(plot, Ink::Soil);
        let plant = if age < 2.0 { Sprite::Sprout } else { place.crop };
        for index in 0..4 {
            let bed = grid_cell(plot, Size::new(2, 2), index, 0);
            art.fill(bed.below(bed.h - 1), Ink::Earth);
            art.icon(plant, bed.centre(), 1);
        }
    }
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
pub(super) fn draw_earth(art: &mut Canvas, plot: Rect, cell: Cell, place: &Place, is_shaded: bool) {
    art.fill(plot, place.mark_ink);
    art.fill(Rect { w: plot.w - 1, h: plot.h - 1, ..plot }, place.ground);
    let random = noise(cell.row, cell.col) as i32;
    let at = plot.corner().moved(5 + random % (plot.w - 10), 5 + random / 64 % (plot.h - 10));
    art.icon_in(place.marks, at, |_| Some(place.mark_ink));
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
