//! Draws text on a canvas. Every text is given a box, and the tests prove that it fits.

use super::canvas::Canvas;
use super::font::{self, LINE_HEIGHT};
use super::palette::Ink;
use crate::base::geometry::{Point, Rect};

/// The distance from the top of one line of text to the top of the next.
pub(crate) const LINE_PITCH: i32 = LINE_HEIGHT + 2;

/// The style of a text: its colour, its alignment and its size.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    ink: Ink,
    align: Align,
    scale: i32,
}

impl Ink {
    /// Returns a pen of this colour that writes left-aligned text at the normal size.
    pub(crate) fn pen(self) -> Pen {
        Pen { ink: self, align: Align::Left, scale: 1 }
    }
}

impl Pen {
    pub(crate) fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub(crate) fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub(crate) fn enlarged(self, scale: i32) -> Self {
        Self { scale, ..self }
    }
}

#[cfg(test)]
thread_local! {
    /// The canvas of this size is the screen. Others are art, which is put there later.
    pub(crate) static SCREEN: std::cell::Cell<Rect> = const { std::cell::Cell::new(Rect::new(0, 0, 0, 0)) };
    /// The texts that did not fit their box.
    pub(crate) static OVERFLOWS: std::cell::RefCell<Vec<String>> = Default::default();
    /// Records each line of the top layer with the place of its ink, while a test has set it to `Some`.
    pub(crate) static INKED: std::cell::RefCell<Option<Vec<(String, Rect)>>> = Default::default();
    /// Records every line that is written, while a test has set it to `Some`.
    pub(crate) static WRITTEN: std::cell::RefCell<Option<Vec<String>>> = Default::default();
}

impl Canvas {
    /// Writes one line, centred in the height of its box.
    pub(crate) fn write(&mut self, text: &str, room: Rect, pen: Pen) {
        let scale = pen.scale;
        let width = font::width(text) * pen.scale;
        #[cfg(test)]
        if width > room.w {
            OVERFLOWS.with_borrow_mut(|texts| texts.push(text.into()));
        }
        #[cfg(test)]
        WRITTEN.with_borrow_mut(|lines| {
            if let Some(lines) = lines {
                lines.push(text.into());
            }
        });
        let mut at =
            Point::new(pen.align.start(room, width), room.centre().y - LINE_HEIGHT * scale / 2);
        #[cfg(test)]
        INKED.with_borrow_mut(|lines| {
            if let Some(lines) =
                lines.as_mut().filter(|_| self.rect() == SCREEN.get() && !text.is_empty())
            {
                lines.push((text.into(), Rect::new(at.x, at.y + 3 * scale, width, 10 * scale)));
            }
        });
        for symbol in text.chars() {
            let glyph = font::glyph(symbol);
            for (mut bits, y) in glyph.rows.into_iter().zip(0..) {
                // Each run of set bits in the glyph's row is filled as one rectangle.
                while bits != 0 {
                    let x = bits.leading_zeros();
                    let run = (bits << x).leading_ones();
                    self.fill(
                        Rect::new(
                            at.x + x as i32 * scale,
                            at.y + y * scale,
                            run as i32 * scale,
                            scale,
                        ),
                        pen.ink,
                    );
                    bits &= u16::MAX.unbounded_shr(x + run);
                }
            }
            at.x += glyph.advance * scale;
        }
    }

    /// Writes the first words of a line, and returns the room left to their right.
    pub(crate) fn write_first(&mut self, text: &str, room: Rect, pen: Pen) -> Rect {
        self.write(text, room, pen);
        room.indented(font::width(text) * pen.scale)
    }

    /// Writes a line with a shadow under it, for headings.
    pub(crate) fn write_raised(&mut self, text: &str, room: Rect, pen: Pen, shadow: Ink) {
        self.write(text, room.moved(0, pen.scale), Pen { ink: shadow, ..pen });
        self.write(text, room, pen);
    }

    /// Wraps a text into lines, and centres them in the height of the box.
    pub(crate) fn write_block(&mut self, text: &str, room: Rect, pen: Pen) {
        let height = font::wrap(text, room.w / pen.scale).len() as i32 * LINE_PITCH * pen.scale;
        self.write_wrapped(text, room.below((room.h - height).max(0) / 2), pen);
    }

    /// Wraps a text into lines from the top of the box, and returns the room left below.
    pub(crate) fn write_wrapped(&mut self, text: &str, room: Rect, pen: Pen) -> Rect {
        let lines = font::wrap(text, room.w / pen.scale);
        let pitch = LINE_PITCH * pen.scale;
        let height = lines.len() as i32 * pitch;
        #[cfg(test)]
        if height > room.h {
            OVERFLOWS.with_borrow_mut(|texts| texts.push(text.into()));
        }
        for (line, index) in lines.into_iter().zip(0..) {
            self.write(line, room.band(index * pitch, pitch), pen);
        }
        room.below(height)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// Returns the x at which something of the given width begins, when it is aligned in `room`.
    pub(crate) fn start(self, room: Rect, width: i32) -> i32 {
        match self {
            Self::Left => room.x,
            Self::Centre => room.x + (room.w - width) / 2,
            Self::Right => room.right() - width,
        }
    }
}
