//! The picture and the sound, in buffers that the page's script reads.

use super::message::{Frame, Samples, Span};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Palette;
use crate::ui::sound::{Mixer, RATE, Sound};

#[derive(Default)]
pub(super) struct Output {
    shown: Option<(Canvas, Palette)>,
    pixels: Vec<[u8; 4]>,
    samples: Vec<f32>,
}

impl Output {
    /// `None` if nothing has changed.
    pub(super) fn frame(&mut self, canvas: &Canvas, palette: Palette) -> Option<Frame> {
        let rows = match &self.shown {
            Some((shown, its_palette))
                if *its_palette == palette && shown.rect() == canvas.rect() =>
            {
                canvas.changed_rows(shown)?
            }
            _ => 0..canvas.height as usize,
        };
        self.pixels.resize(canvas.width as usize * rows.len(), [0; 4]);
        canvas.write_rgba(&palette, rows.start, &mut self.pixels);
        self.shown = Some((canvas.clone(), palette));
        Some(Frame {
            pixels: Span::of(self.pixels.as_flattened()),
            width: canvas.width,
            height: canvas.height,
            top: rows.start,
        })
    }

    /// The sounds of one input, mixed.
    pub(super) fn sound(&mut self, sounds: Vec<Sound>, loudness: u8) -> Option<Samples> {
        let (mut mixer, mut block) = (Mixer::default(), [0; 512]);
        sounds.into_iter().filter(|_| loudness > 0).for_each(|sound| mixer.play(sound, loudness));
        self.samples.clear();
        while !mixer.is_silent() {
            mixer.fill(&mut block);
            self.samples.extend(block.map(|sample| f32::from(sample) / f32::from(i16::MAX)));
        }
        (!self.samples.is_empty()).then(|| Samples { samples: Span::of(&self.samples), rate: RATE })
    }
}
