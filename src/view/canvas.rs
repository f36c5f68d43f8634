//! A picture in memory, and the shapes that can be drawn on it. All drawing is clipped.

use super::palette::{Ink, Palette, shadows};
use super::sprite::{Sprite, sprite};
use crate::geometry::{Point, Rect};

#[derive(Clone)]
pub(crate) struct Canvas {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) pixels: Vec<Ink>,
}

impl Canvas {
    pub(crate) fn new(width: i32, height: i32, ink: Ink) -> Self {
        Self { width, height, pixels: vec![ink; (width * height) as usize] }
    }

    pub(super) fn rect(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    fn rows(&mut self, rect: Rect) -> impl Iterator<Item = &mut [Ink]> {
        let rect = rect.overlap(self.rect());
        let rows = self.pixels.chunks_mut(self.width as usize).skip(rect.y as usize);
        rows.take(if rect.w > 0 { rect.h as usize } else { 0 })
            .map(move |row| &mut row[rect.x as usize..rect.right() as usize])
    }

    pub(super) fn fill(&mut self, rect: Rect, ink: Ink) {
        self.rows(rect).for_each(|row| row.fill(ink));
    }

    /// Fills the points that pass a test.
    pub(super) fn stipple(&mut self, rect: Rect, ink: Ink, test: impl Fn(i32, i32) -> bool) {
        let rect = rect.overlap(self.rect());
        for (row, y) in self.rows(rect).zip(rect.y..) {
            row.iter_mut()
                .zip(rect.x..)
                .filter(|&(_, x)| test(x, y))
                .for_each(|(pixel, _)| *pixel = ink);
        }
    }

    /// A rectangle with its corners nicked by `radius`.
    pub(super) fn rounded(&mut self, rect: Rect, radius: i32, ink: Ink) {
        self.fill(Rect::new(rect.x + radius, rect.y, rect.w - 2 * radius, rect.h), ink);
        self.fill(rect.band(radius, rect.h - 2 * radius), ink);
    }

    pub(super) fn frame(&mut self, rect: Rect, thickness: i32, ink: Ink) {
        self.fill(rect.band(0, thickness), ink);
        self.fill(rect.band(rect.h - thickness, thickness), ink);
        self.fill(Rect { w: thickness, ..rect }, ink);
        self.fill(rect.indented(rect.w - thickness), ink);
    }

    /// The smallest rectangle that holds both points: a line, if they are level or plumb.
    pub(super) fn span(&mut self, a: Point, b: Point, ink: Ink) {
        self.fill(
            Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1),
            ink,
        );
    }

    pub(super) fn shade(&mut self, rect: Rect) {
        let shadows = shadows();
        self.rows(rect)
            .for_each(|row| row.iter_mut().for_each(|pixel| *pixel = shadows[*pixel as usize]));
    }

    /// A sprite, pixel for pixel, with its top left corner at a point.
    pub(super) fn stamp(&mut self, sprite: &Sprite, at: Point) {
        let seen = Rect::new(at.x, at.y, sprite.width, sprite.height).overlap(self.rect());
        let source = sprite.pixels.chunks(sprite.width as usize).skip((seen.y - at.y) as usize);
        for (row, source) in self.rows(seen).zip(source) {
            for (pixel, ink) in row.iter_mut().zip(&source[(seen.x - at.x) as usize..]) {
                *pixel = ink.unwrap_or(*pixel);
            }
        }
    }

    /// A sprite by name, enlarged, with its middle at a point.
    pub(super) fn icon(&mut self, name: &str, centre: Point, scale: i32) {
        let sprite = sprite(name);
        let corner = Rect::around(centre, sprite.width * scale, sprite.height * scale).corner();
        if scale == 1 {
            return self.stamp(sprite, corner);
        }
        for (ink, index) in sprite.pixels.iter().zip(0..) {
            let at = corner.moved(index % sprite.width * scale, index / sprite.width * scale);
            ink.iter().for_each(|&ink| self.fill(Rect::new(at.x, at.y, scale, scale), ink));
        }
    }

    /// Another picture, enlarged, with its top left corner at a point. Only `within` changes.
    pub(super) fn paste(&mut self, art: &Self, at: Point, scale: i32, within: Rect) {
        let seen = Rect::new(at.x, at.y, art.width * scale, art.height * scale)
            .overlap(within)
            .overlap(self.rect());
        let mut widened = vec![Ink::Black; (art.width * scale) as usize];
        for (row, y) in self.rows(seen).zip(seen.y - at.y..) {
            if y % scale == 0 || y == seen.y - at.y {
                let source = &art.pixels[(y / scale * art.width) as usize..][..art.width as usize];
                for phase in 0..scale as usize {
                    widened[phase..]
                        .iter_mut()
                        .step_by(scale as usize)
                        .zip(source)
                        .for_each(|(pixel, &ink)| *pixel = ink);
                }
            }
            row.copy_from_slice(&widened[(seen.x - at.x) as usize..][..row.len()]);
        }
    }

    /// It has no early way out, which lets the compiler compare many pixels at once.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        self.pixels
            .iter()
            .zip(&other.pixels)
            .fold(true, |is_same, (ours, theirs)| is_same & (ours == theirs))
    }

    /// Red, green, blue and alpha of each pixel.
    pub(crate) fn write_rgba(&self, palette: &Palette, rgba: &mut [[u8; 4]]) {
        let colours = palette.map(|[red, green, blue]| [red, green, blue, u8::MAX]);
        rgba.iter_mut()
            .zip(&self.pixels)
            .for_each(|(colour, &ink)| *colour = colours[ink as usize]);
    }

    pub(crate) fn png(&self, palette: &Palette) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.as_flattened());
        encoder.set_compression(png::Compression::Default);
        encoder.set_filter(png::FilterType::NoFilter);
        encoder.write_header()?.write_image_data(&self.indices())?;
        Ok(bytes)
    }

    /// Each pixel's place in the palette.
    pub(crate) fn indices(&self) -> Vec<u8> {
        self.pixels.iter().map(|&ink| ink as u8).collect()
    }
}
