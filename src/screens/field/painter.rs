//! Draws a canal's field in its meadow, with the river that feeds it and the marks over it.

use super::view::FieldView;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Direction, Grid};
use crate::rules::canal::{Field, Piece, Plot, Water};
use crate::ui::animations::{Animation, Animations, burst};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::plot::{
    arm, arms, corners, ditch, earth, half_bed, ripples, sides, stonework, stub,
};
use crate::ui::sprite::Sprite;
use crate::ui::widgets::noise;

const CROPS: [Sprite; 3] = [Sprite::Cabbage, Sprite::Corn, Sprite::Berries];
const DRY_DECORATIONS: [Sprite; 3] = [Sprite::Tuft, Sprite::Crack, Sprite::Stones];

/// Draws one frame of a field. Set the public fields for the marks that are wanted, and then call
/// [`Self::draw`].
pub(crate) struct CanalPainter<'a> {
    field: &'a Field,
    water: Water,
    animations: &'a Animations,
    ripple: i32,
    /// A preview of the piece that would be laid, and its cell.
    pub(crate) preview: Option<(Cell, Piece)>,
    /// The cells that can no longer get water.
    pub(crate) cut_off: Vec<Cell>,
    /// The cells that would be cut off if the previewed piece were laid.
    pub(crate) at_risk: Vec<Cell>,
    /// The field that a puzzle began with, whose pieces cannot be lifted.
    pub(crate) given: Option<&'a Field>,
    /// The open side of each half-dug cell of a puzzle.
    pub(crate) stubs: Option<&'a Grid<u8>>,
}

/// The picture before it is enlarged, with the field's place and the side of a cell in its pixels.
struct Surface {
    art: Canvas,
    field: Rect,
    side: i32,
}

impl Surface {
    fn plot(&self, cell: Cell) -> Rect {
        Rect::new(
            self.field.x + cell.col * self.side,
            self.field.y + cell.row * self.side,
            self.side,
            self.side,
        )
    }
}

impl<'a> CanalPainter<'a> {
    pub(crate) fn new(field: &'a Field, animations: &'a Animations, ripple: i32) -> Self {
        let water = field.water();
        Self {
            field,
            water,
            animations,
            ripple,
            preview: None,
            cut_off: Vec::new(),
            at_risk: Vec::new(),
            given: None,
            stubs: None,
        }
    }

    /// Fills `room` with the meadow, and puts the field where `view` says.
    pub(crate) fn draw(&self, canvas: &mut Canvas, view: FieldView, room: Rect) {
        let FieldView { rect, side, scale } = view;
        let to_art = |pixels: i32| (pixels + scale - 1) / scale;
        let field = Rect::new(
            to_art(rect.x - room.x),
            to_art(rect.y - room.y),
            rect.w / scale,
            rect.h / scale,
        );
        let art = Canvas::new(to_art(room.w) + 1, to_art(room.h) + 1, Ink::Leaf);
        let mut surface = Surface { art, field, side };
        self.draw_meadow(&mut surface, (25 + scale) / scale - 1);
        for cell in self.field.size().cells() {
            self.draw_plot(&mut surface, cell);
        }
        self.draw_openings(&mut surface);
        draw_hatching(&mut surface, &self.at_risk, 15);
        draw_hatching(&mut surface, &self.cut_off, 6);
        self.draw_preview(&mut surface);
        for (kind, progress) in self.animations.iter() {
            if let Animation::Dust(cell) = *kind {
                let centre = surface.plot(cell).centre();
                burst(&mut surface.art, centre, side * 3 / 4, progress, Ink::Cream);
            }
        }
        canvas.paste(
            &surface.art,
            rect.corner().moved(-field.x * scale, -field.y * scale),
            scale,
            room,
        );
    }

    /// Returns how many cells look wet in this frame, and how many need water in all.
    pub(crate) fn wet_and_total(&self) -> (usize, usize) {
        let wet = self.field.size().cells().filter_map(|cell| self.growth(cell)).count();
        (wet, self.field.soil().count())
    }

    /// Returns how far a cell's crops have grown, from 0 to 1, or `None` while the cell looks dry.
    fn growth(&self, cell: Cell) -> Option<f32> {
        self.water[cell]?;
        let growth = self.animations.progress(&Animation::Sprout(cell)).unwrap_or(1.0);
        // The progress is negative while the water is still on its way to the cell.
        if growth >= 0.0 { Some(growth) } else { None }
    }

    fn draw_meadow(&self, surface: &mut Surface, river_width: i32) {
        let inlet = surface.plot(self.field.inlet);
        let art = &mut surface.art;
        for tuft in 0..art.width * art.height / 300 {
            let at =
                Point::new(noise(tuft, 0) as i32 % art.width, noise(tuft, 1) as i32 % art.height);
            art.icon(if tuft % 7 == 0 { Sprite::Flower } else { Sprite::Grass }, at, 1);
        }
        let river = art.rect().band(0, river_width);
        art.fill(surface.field.inset(-1), Ink::Earth);
        art.fill(surface.field.band(surface.field.h + 1, 1), Ink::Forest);
        art.fill(river.band(river.h, 1), Ink::Forest);
        art.fill(river, Ink::Water);
        art.fill(river.band(0, 2), Ink::DeepWater);
        ripples(art, river, Direction::Right, self.ripple);

        let bed = arm(inlet, Direction::Up, half_bed(inlet));
        let feeder = Rect { y: river.h, h: inlet.y - river.h, ..bed };
        art.fill(Rect { x: feeder.x - 1, w: feeder.w + 2, ..feeder }, Ink::Earth);
        art.fill(feeder, Ink::Water);
        ripples(art, feeder, Direction::Down, self.ripple);
        for post in [feeder.x - 4, feeder.right()] {
            art.fill(Rect::new(post, inlet.y - 5, 4, 5), Ink::Black);
            art.fill(Rect::new(post + 1, inlet.y - 4, 2, 3), Ink::Grey);
        }
    }

    fn draw_plot(&self, surface: &mut Surface, cell: Cell) {
        let plot = surface.plot(cell);
        let art = &mut surface.art;
        let growth = self.growth(cell);
        let random = |corner: usize| noise(cell.row * 8 + cell.col, corner as i32);
        earth(art, plot, growth.is_some());
        if growth.is_none() {
            corners(art, plot, |corner| DRY_DECORATIONS.get(random(corner) % 12).copied());
        }
        let piece = match self.field.plots[cell] {
            Plot::Empty => return stub(art, plot, self.stubs.map_or(0, |stubs| stubs[cell])),
            Plot::Rock => return art.icon(Sprite::Rock, plot.centre(), 1),
            Plot::Canal(piece) => piece,
        };
        if self.given.is_some_and(|given| given.plots[cell] != Plot::Empty) {
            stonework(art, plot, piece);
        } else if let Some(growth) = growth.filter(|&growth| growth > 0.2) {
            let crop = if growth < 0.7 { Sprite::Sprout } else { CROPS[random(4) % CROPS.len()] };
            corners(art, plot, |_| Some(crop));
            sides(art, plot, piece, crop);
        }
        ditch(art, plot, piece, growth.is_some());
        if growth.is_some() {
            self.draw_current(art, plot, cell, piece);
        }
    }

    /// Draws the ripples in a wet piece, which run away from the inlet.
    fn draw_current(&self, art: &mut Canvas, plot: Rect, cell: Cell, piece: Piece) {
        let half = half_bed(plot);
        for (side, arm) in arms(plot, piece, half) {
            let is_upstream = match self.water.get(cell.beside(side)).flatten() {
                Some(depth) => Some(depth) < self.water[cell],
                None => (cell, side) == (self.field.inlet, Direction::Up),
            };
            let (down, right) = side.offset();
            let outer = arm.intersection(arm.moved(right * 2 * half, down * 2 * half));
            ripples(art, outer, if is_upstream { side.opposite() } else { side }, self.ripple);
        }
    }

    /// Draws the water that spills off the field's edge. In a puzzle it also marks every opening
    /// that meets no other.
    fn draw_openings(&self, surface: &mut Surface) {
        for (cell, side) in self.field.dead_openings() {
            let plot = surface.plot(cell);
            let (down, right) = side.offset();
            let out = |pixels: i32| {
                plot.centre().moved(right * (plot.w / 2 + pixels), down * (plot.w / 2 + pixels))
            };
            let across = |wide: i32, deep: i32, at| {
                if down == 0 { Rect::around(at, deep, wide) } else { Rect::around(at, wide, deep) }
            };
            let bed = 2 * half_bed(plot);
            if !self.field.size().contains(cell.beside(side)) && self.growth(cell).is_some() {
                surface.art.rounded(across(bed + 6, 4, out(3)), 1, Ink::DeepWater);
                surface.art.fill(across(bed, 4, out(2)), Ink::Water);
                surface.art.fill_where(across(bed + 4, 4, out(3)), Ink::Foam, |x, y| {
                    noise(x + self.ripple, y).is_multiple_of(4)
                });
            }
            if self.given.is_some() {
                surface.art.fill(across(bed + 4, 4, out(-2)), Ink::Cream);
                surface.art.fill(across(bed + 2, 2, out(-2)), Ink::Red);
            }
        }
    }

    /// Draws the previewed piece, and a preview of the water in each ditch that it would fill.
    fn draw_preview(&self, surface: &mut Surface) {
        let Some((cell, piece)) = self.preview else { return };
        let plot = surface.plot(cell);
        let after = self.field.with(cell, piece);
        let half = half_bed(plot);
        let chequer = |x: i32, y: i32| (x + y) % 2 == 0;
        for (_, arm) in arms(plot, piece, half + 1) {
            surface.art.fill(arm, Ink::Cream);
        }
        for (_, arm) in arms(plot, piece, half) {
            surface.art.fill(arm, Ink::Clay);
        }
        for (_, arm) in arms(plot, piece, half) {
            surface.art.fill_where(arm, Ink::Soil, chequer);
        }
        for wet in after.wet_cells().into_iter().filter(|&wet| self.water[wet].is_none()) {
            let plot = surface.plot(wet);
            if let Some(piece) = after.plots[wet].piece() {
                for (_, arm) in arms(plot, piece, half) {
                    surface.art.fill_where(arm, Ink::Water, chequer);
                }
            }
            surface.art.icon(Sprite::Drop, plot.centre(), 1);
        }
    }
}

/// Draws stripes over some cells, and one outline round them all.
fn draw_hatching(surface: &mut Surface, cells: &[Cell], pitch: i32) {
    for &cell in cells {
        let plot = surface.plot(cell);
        surface.art.fill_where(plot, Ink::Red, |x, y| (x + y) % pitch == 0);
        let rims = [
            plot.band(0, 2),
            plot.band(plot.h - 2, 2),
            Rect { w: 2, ..plot },
            plot.indented(plot.w - 2),
        ];
        for (side, rim) in Direction::ALL.into_iter().zip(rims) {
            if !cells.contains(&cell.beside(side)) {
                surface.art.fill(rim, Ink::Red);
            }
        }
    }
}
