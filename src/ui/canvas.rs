//! A picture in memory, and the shapes that can be drawn on it. All drawing is clipped.

use super::palette::{Ink, Palette, shadows};
use super::sprite::Sprite;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use std::ops::Range;

/// The largest factor by which [`Canvas::paste`] can enlarge a picture.
const MAX_SCALE: usize = 16;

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

    pub(crate) fn rect(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    /// The point must lie on the canvas.
    pub(crate) fn pixel(&self, at: Point) -> Ink {
        self.pixels[(at.y * self.width + at.x) as usize]
    }

    /// The rows of pixels inside a rectangle, clipped to the canvas.
    fn rows(&mut self, rect: Rect) -> impl Iterator<Item = &mut [Ink]> {
        let rect = rect.intersection(self.rect());
        let rows = self.pixels.chunks_mut(self.width as usize).skip(rect.y as usize);
        rows.take(if rect.w > 0 { rect.h as usize } else { 0 })
            .map(move |row| &mut row[rect.x as usize..rect.right() as usize])
    }

    pub(crate) fn fill(&mut self, rect: Rect, ink: Ink) {
        // Text and sprites are thousands of tiny fills, for which `rows` would be too slow.
        let visible = rect.intersection(self.rect());
        if visible.w > 0 {
            for y in visible.y..visible.bottom() {
                self.pixels[(y * self.width + visible.x) as usize..][..visible.w as usize]
                    .fill(ink);
            }
        }
    }

    /// Fills those pixels of a rectangle whose x and y pass a test.
    pub(crate) fn fill_where(&mut self, rect: Rect, ink: Ink, test: impl Fn(i32, i32) -> bool) {
        let rect = rect.intersection(self.rect());
        for (row, y) in self.rows(rect).zip(rect.y..) {
            for (pixel, _) in row.iter_mut().zip(rect.x..).filter(|&(_, x)| test(x, y)) {
                *pixel = ink;
            }
        }
    }

    /// Fills a rectangle, except for a square of `radius` pixels at each corner.
    pub(crate) fn rounded(&mut self, rect: Rect, radius: i32, ink: Ink) {
        self.fill(Rect::new(rect.x + radius, rect.y, rect.w - 2 * radius, rect.h), ink);
        self.fill(rect.band(radius, rect.h - 2 * radius), ink);
    }

    /// Draws a border just inside a rectangle.
    pub(crate) fn frame(&mut self, rect: Rect, thickness: i32, ink: Ink) {
        self.fill(rect.band(0, thickness), ink);
        self.fill(rect.band(rect.h - thickness, thickness), ink);
        self.fill(Rect { w: thickness, ..rect }, ink);
        self.fill(rect.indented(rect.w - thickness), ink);
    }

    /// Fills the smallest rectangle that holds both points. If they share an x or a y, that is a
    /// line.
    pub(crate) fn span(&mut self, a: Point, b: Point, ink: Ink) {
        self.fill(
            Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs() + 1, (a.y - b.y).abs() + 1),
            ink,
        );
    }

    /// Darkens a rectangle, by replacing each colour with its shadow.
    pub(crate) fn shade(&mut self, rect: Rect) {
        let shadows = shadows();
        for row in self.rows(rect) {
            let (fours, rest) = row.as_chunks_mut::<4>();
            for four in fours.iter_mut() {
                *four = look_up(&shadows, *four);
            }
            for pixel in rest.iter_mut() {
                *pixel = shadows[*pixel as usize];
            }
        }
    }

    /// Darkens all of the canvas except a rectangle.
    pub(crate) fn shade_around(&mut self, hole: Rect) {
        let whole = self.rect();
        let beside = whole.band(hole.y, hole.h);
        self.shade(whole.band(0, hole.y));
        self.shade(whole.below(hole.bottom()));
        self.shade(Rect { w: hole.x, ..beside });
        self.shade(beside.indented(hole.right()));
    }

    /// Draws a sprite at its own size, with its top left corner at a point.
    pub(crate) fn draw_sprite(&mut self, sprite: Sprite, at: Point) {
        let picture = sprite.picture();
        let visible =
            Rect::new(at.x, at.y, picture.width, picture.height).intersection(self.rect());
        if visible.w == 0 {
            return;
        }
        for y in visible.y..visible.bottom() {
            let first = ((y - at.y) * picture.width + visible.x - at.x) as usize;
            let length = visible.w as usize;
            let row = &mut self.pixels[(y * self.width + visible.x) as usize..][..length];
            match &picture.opaque_pixels {
                Some(opaque_pixels) => row.copy_from_slice(&opaque_pixels[first..][..length]),
                None => {
                    for (pixel, ink) in row.iter_mut().zip(&picture.pixels[first..]) {
                        *pixel = ink.unwrap_or(*pixel);
                    }
                }
            }
        }
    }

    /// Draws a sprite enlarged by `scale`, with its centre at a point.
    pub(crate) fn icon(&mut self, sprite: Sprite, centre: Point, scale: i32) {
        let picture = sprite.picture();
        let corner = Rect::around(centre, picture.width * scale, picture.height * scale).corner();
        if scale == 1 {
            return self.draw_sprite(sprite, corner);
        }
        for (ink, index) in picture.pixels.iter().zip(0..) {
            let at = corner.moved(index % picture.width * scale, index / picture.width * scale);
            if let Some(ink) = *ink {
                self.fill(Rect::new(at.x, at.y, scale, scale), ink);
            }
        }
    }

    /// Draws a sprite at its own size about a point, in other colours. `recolour` gives each of its
    /// inks a new one, or none to leave that ink out.
    pub(crate) fn icon_in(
        &mut self,
        sprite: Sprite,
        centre: Point,
        recolour: impl Fn(Ink) -> Option<Ink>,
    ) {
        let picture = sprite.picture();
        let place = Rect::around(centre, picture.width, picture.height);
        let visible = place.intersection(self.rect());
        for (row, y) in self.rows(visible).zip(visible.y - place.y..) {
            let inks = &picture.pixels[(y * picture.width + visible.x - place.x) as usize..];
            for (pixel, ink) in row.iter_mut().zip(inks) {
                *pixel = ink.and_then(&recolour).unwrap_or(*pixel);
            }
        }
    }

    /// Like [`Self::icon`], but rotates the sprite to point in a direction. The sprite must be
    /// square, and point up in its sheet.
    pub(crate) fn icon_toward(
        &mut self,
        sprite: Sprite,
        centre: Point,
        way: Direction,
        scale: i32,
    ) {
        let picture = sprite.picture();
        let (down, right) = way.offset();
        for (ink, index) in picture.pixels.iter().zip(0..) {
            // The pixel's offset from the sprite's centre, to its right and toward its tip.
            let across = index % picture.width - picture.width / 2;
            let ahead = picture.height / 2 - index / picture.width;
            let at = centre.moved(
                (ahead * right - across * down) * scale,
                (ahead * down + across * right) * scale,
            );
            if let Some(ink) = *ink {
                self.fill(Rect::new(at.x, at.y, scale, scale), ink);
            }
        }
    }

    /// Draws another canvas enlarged by `scale`, with its top left corner at a point, clipped to
    /// `within`.
    pub(crate) fn paste(&mut self, art: &Self, at: Point, scale: i32, within: Rect) {
        let visible = Rect::new(at.x, at.y, art.width * scale, art.height * scale)
            .intersection(within)
            .intersection(self.rect());
        let mut widened = vec![Ink::Black; (art.width * scale) as usize + MAX_SCALE];
        for (row, y) in self.rows(visible).zip(visible.y - at.y..) {
            // Each row of the art is widened once, and then copied `scale` times.
            if y % scale == 0 || y == visible.y - at.y {
                widen(
                    &art.pixels[(y / scale * art.width) as usize..][..art.width as usize],
                    scale as usize,
                    &mut widened,
                );
            }
            row.copy_from_slice(&widened[(visible.x - at.x) as usize..][..row.len()]);
        }
    }

    /// Draws another canvas stretched to fill a rectangle, by a factor that need not be whole.
    pub(crate) fn stretch(&mut self, art: &Self, over: Rect) {
        self.resample(art, over, |x| x * art.width / over.w, |y| y * art.height / over.h);
    }

    /// Fills a rectangle with the top left of another canvas, at `screen` pixels for each `source`.
    pub(crate) fn paste_scaled(&mut self, art: &Self, over: Rect, screen: i32, source: i32) {
        self.resample(art, over, |x| x * source / screen, |y| y * source / screen);
    }

    /// Fills a rectangle from the columns and rows of `art` that two functions choose.
    fn resample(
        &mut self,
        art: &Self,
        over: Rect,
        column_at: impl Fn(i32) -> i32,
        row_at: impl Fn(i32) -> i32,
    ) {
        let visible = over.intersection(self.rect());
        let columns: Vec<usize> =
            (visible.x..visible.right()).map(|x| column_at(x - over.x) as usize).collect();
        for (row, y) in self.rows(visible).zip(visible.y - over.y..) {
            let source = &art.pixels[(row_at(y) * art.width) as usize..];
            for (pixel, &column) in row.iter_mut().zip(&columns) {
                *pixel = source[column];
            }
        }
    }

    /// The range from the first to the last row in which two canvases of one size differ, or `None`
    /// if they are the same.
    pub(crate) fn changed_rows(&self, other: &Self) -> Option<Range<usize>> {
        let width = self.width as usize;
        let differs = |&row: &usize| {
            !are_equal(&self.pixels[row * width..][..width], &other.pixels[row * width..][..width])
        };
        let mut rows = 0..self.height as usize;
        let first = rows.find(differs)?;
        Some(first..rows.rfind(differs).unwrap_or(first) + 1)
    }

    /// Converts pixels to red, green, blue and alpha, from `first_row` on until `rgba` is full.
    pub(crate) fn write_rgba(&self, palette: &Palette, first_row: usize, rgba: &mut [[u8; 4]]) {
        let colours = palette.map(|[red, green, blue]| [red, green, blue, u8::MAX]);
        let (fours, rest) =
            self.pixels[first_row * self.width as usize..][..rgba.len()].as_chunks();
        let (rgba_fours, rgba_rest) = rgba.as_chunks_mut();
        for (rgba, &inks) in rgba_fours.iter_mut().zip(fours) {
            *rgba = look_up(&colours, inks);
        }
        for (rgba, &ink) in rgba_rest.iter_mut().zip(rest) {
            *rgba = colours[ink as usize];
        }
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

    /// Each pixel's index in the palette.
    pub(crate) fn indices(&self) -> Vec<u8> {
        self.pixels.iter().map(|&ink| ink as u8).collect()
    }
}

/// Compares two rows four pixels at a time, which is faster than `==` in a build for size.
fn are_equal(ours: &[Ink], theirs: &[Ink]) -> bool {
    let word = |&[a, b, c, d]: &[Ink; 4]| u32::from_le_bytes([a as u8, b as u8, c as u8, d as u8]);
    let (our_fours, our_rest) = ours.as_chunks();
    let (their_fours, their_rest) = theirs.as_chunks();
    our_fours.iter().zip(their_fours).all(|(a, b)| word(a) == word(b)) && our_rest == their_rest
}

/// Looks up four pixels in a table at once, since a build for size unrolls no loop by itself.
#[inline(always)]
fn look_up<T: Copy, const INKS: usize>(table: &[T; INKS], [a, b, c, d]: [Ink; 4]) -> [T; 4] {
    [table[a as usize], table[b as usize], table[c as usize], table[d as usize]]
}

/// Writes each pixel of `source` `scale` times. `widened` needs [`MAX_SCALE`] pixels to spare.
fn widen(source: &[Ink], scale: usize, widened: &mut [Ink]) {
    match scale {
        1 => widened[..source.len()].copy_from_slice(source),
        2 => {
            let (pairs, _) = widened.as_chunks_mut();
            for (pair, &ink) in pairs.iter_mut().zip(source) {
                *pair = [ink; 2];
            }
        }
        _ => {
            // A fill of fixed length is faster, and the next pixel overwrites the excess.
            for (x, &ink) in source.iter().enumerate() {
                widened[x * scale..][..MAX_SCALE].fill(ink);
            }
        }
    }
}
