//! Finds the rows of the picture that differ from the last one shown, so that a host sends no others.

use crate::ui::canvas::Canvas;
use crate::ui::palette::Palette;

/// A band of whole rows of the picture.
pub(crate) struct ChangedRows<'a> {
    /// The width and height of the whole picture. After a change of either, the band is all of it.
    pub(crate) picture_size: [i32; 2],
    pub(crate) top: i32,
    pub(crate) height: i32,
    /// Red, green, blue and alpha of each pixel in the band.
    pub(crate) rgba: &'a [u8],
}

#[derive(Default)]
pub(super) struct LastShown {
    picture: Option<(Canvas, Palette)>,
    rgba: Vec<[u8; 4]>,
}

impl LastShown {
    /// Takes `canvas` as shown from now on. Returns `None` if it looks like the last one.
    pub(super) fn replace(&mut self, canvas: &Canvas, palette: Palette) -> Option<ChangedRows<'_>> {
        let rows = match &mut self.picture {
            Some((old, old_palette)) if *old_palette == palette && old.rect() == canvas.rect() => {
                let rows = canvas.changed_rows(old)?;
                old.pixels.copy_from_slice(&canvas.pixels);
                rows
            }
            _ => {
                self.picture = Some((canvas.clone(), palette));
                0..canvas.height as usize
            }
        };
        self.rgba.resize(canvas.width as usize * rows.len(), [0; 4]);
        canvas.write_rgba(&palette, rows.start, &mut self.rgba);
        Some(ChangedRows {
            picture_size: [canvas.width, canvas.height],
            top: rows.start as i32,
            height: rows.len() as i32,
            rgba: self.rgba.as_flattened(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::Rect;
    use crate::ui::palette::{Ink, palette};

    #[test]
    fn only_changed_rows_are_sent_but_all_after_a_change_of_height_or_palette() {
        let mut shown = LastShown::default();
        let mut send = |canvas: &Canvas, high_contrast| {
            let rows = shown.replace(canvas, palette(high_contrast))?;
            assert_eq!(rows.rgba.len() as i32, 4 * canvas.width * rows.height);
            Some(rows.top..rows.top + rows.height)
        };
        let mut canvas = Canvas::new(16, 8, Ink::Black);
        assert_eq!(send(&canvas, false), Some(0..8));
        assert_eq!(send(&canvas, false), None);
        canvas.fill(Rect::new(3, 2, 1, 3), Ink::Red);
        assert_eq!(send(&canvas, false), Some(2..5));
        assert_eq!(send(&canvas, true), Some(0..8));
        assert_eq!(send(&Canvas::new(16, 12, Ink::Black), true), Some(0..12));
    }
}
