//! Shows the framebuffer as one texture, as large as the window allows and with sharp pixels.

use crate::base::geometry::{Point, Rect, WIDE, screen_for};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Palette;
use macroquad::miniquad::window::{dpi_scale, screen_size};
use macroquad::prelude::*;
use std::cell::LazyCell;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
varying highp vec2 uv;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    uv = texcoord;
}";

/// macroquad's own would also tint and blend, which is slow where OpenGL runs in software.
const PLAIN_SHADER: &str = "#version 100
precision highp float;
varying highp vec2 uv;
uniform sampler2D Texture;
void main() {
    gl_FragColor = texture2D(Texture, uv);
}";

/// Blends only across the one screen pixel in which two of ours meet.
const SHARP_SHADER: &str = "#version 100
precision highp float;
varying highp vec2 uv;
uniform sampler2D Texture;
uniform float Scale;
uniform vec2 Size;
void main() {
    vec2 seam = floor(uv * Size + 0.5);
    gl_FragColor = texture2D(Texture, (seam + clamp((uv * Size - seam) * Scale, -0.5, 0.5)) / Size);
}";

/// Where the picture lies in the window, in the screen's own pixels.
#[derive(Clone, Copy)]
pub(super) struct Viewport {
    pub(super) screen: Rect,
    corner: Vec2,
    scale: f32,
}

impl Viewport {
    pub(super) fn current() -> Self {
        Self::within(screen_size().into())
    }

    pub(super) fn within(window: Vec2) -> Self {
        let screen = screen_for(window.x, window.y);
        let picture = vec2(screen.w as f32, screen.h as f32);
        // A minimised window may have no size at all.
        let scale = (window.max(Vec2::ONE) / picture).min_element();
        Self { screen, corner: ((window - picture * scale) / 2.0).floor(), scale }
    }

    pub(super) fn point_at(self, x: f32, y: f32) -> Point {
        let point = ((vec2(x, y) - self.corner) / self.scale).floor();
        Point::new(point.x as i32, point.y as i32)
    }
}

pub(super) struct Presenter {
    texture: Texture2D,
    /// The rows last uploaded.
    band: Image,
    /// What the texture holds.
    shown: Option<(Canvas, Palette)>,
    /// For whole scales and for the others. Each is compiled when it is first needed.
    plain: LazyCell<Option<Material>>,
    sharp: LazyCell<Option<Material>>,
}

impl Presenter {
    pub(super) fn new() -> Self {
        let band = blank(WIDE);
        Self {
            texture: Texture2D::from_image(&band),
            band,
            shown: None,
            plain: LazyCell::new(|| material(PLAIN_SHADER)),
            sharp: LazyCell::new(|| material(SHARP_SHADER)),
        }
    }

    /// Uploads the rows that have changed, and tells whether any had.
    pub(super) fn update(&mut self, canvas: &Canvas, palette: Palette) -> bool {
        if self.texture.width() as i32 != canvas.width {
            self.band = blank(canvas.rect());
            (self.texture, self.shown) = (Texture2D::from_image(&self.band), None);
        }
        let rows = match &self.shown {
            Some((shown, its_palette)) if *its_palette == palette => canvas.changed_rows(shown),
            _ => Some(0..canvas.height as usize),
        };
        let Some(rows) = rows else { return false };
        let height = rows.len();
        self.band.height = height as u16;
        self.band.bytes.resize(4 * canvas.width as usize * height, 0);
        canvas.write_rgba(&palette, rows.start, self.band.bytes.as_chunks_mut().0);
        self.texture.update_part(&self.band, 0, rows.start as i32, canvas.width, height as i32);
        let (shown, its_palette) = self.shown.get_or_insert_with(|| (canvas.clone(), palette));
        shown.pixels.copy_from_slice(&canvas.pixels);
        *its_palette = palette;
        true
    }

    pub(super) fn draw(&self) {
        let Viewport { corner, scale, .. } = Viewport::current();
        let sharp = if scale.fract() == 0.0 { None } else { self.sharp.as_ref() };
        self.texture.set_filter(if sharp.is_some() {
            FilterMode::Linear
        } else {
            FilterMode::Nearest
        });
        if let Some(material) = sharp.or_else(|| self.plain.as_ref()) {
            material.set_uniform("Scale", scale.max(1.0));
            material.set_uniform("Size", self.texture.size());
            gl_use_material(material);
        }
        // macroquad draws in points.
        let (corner, size) = (corner / dpi_scale(), self.texture.size() * scale / dpi_scale());
        draw_texture_ex(
            &self.texture,
            corner.x,
            corner.y,
            WHITE,
            DrawTextureParams { dest_size: Some(size), ..Default::default() },
        );
        gl_use_default_material();
    }
}

fn blank(screen: Rect) -> Image {
    Image {
        bytes: vec![0; 4 * (screen.w * screen.h) as usize],
        width: screen.w as u16,
        height: screen.h as u16,
    }
}

fn material(fragment: &str) -> Option<Material> {
    let params = MaterialParams {
        uniforms: vec![
            UniformDesc::new("Scale", UniformType::Float1),
            UniformDesc::new("Size", UniformType::Float2),
        ],
        ..Default::default()
    };
    load_material(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment }, params).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::UPRIGHT;

    #[test]
    fn the_picture_fills_the_window_and_clicks_map_back_at_any_size() {
        let viewport = Viewport::within(vec2(1920.0, 1080.0));
        assert_eq!((viewport.corner, viewport.scale), (vec2(240.0, 0.0), 2.25));
        assert_eq!(viewport.point_at(240.0, 0.0), Point::new(0, 0));
        assert_eq!(viewport.point_at(1679.0, 1079.0), Point::new(639, 479));
        let tall = Viewport::within(vec2(720.0, 1400.0));
        assert_eq!((tall.screen, tall.point_at(719.0, 60.0)), (UPRIGHT, Point::new(359, 0)));
        assert!(Viewport::within(Vec2::ZERO).scale > 0.0);
    }
}
