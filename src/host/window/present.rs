//! Shows the framebuffer as one texture, as large as the window allows and with sharp pixels.

use crate::base::geometry::{Point, Rect};
use crate::host::changed_rows::ChangedRows;
use crate::ui::display::Display;
use crate::ui::display::Fit;
use macroquad::color::WHITE;
use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::window::{dpi_scale, screen_size};
use macroquad::miniquad::{FilterMode, ShaderSource, UniformDesc, UniformType};
use macroquad::texture::{DrawTextureParams, Image, Texture2D, draw_texture_ex};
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

/// This shader is for whole scales. macroquad's own would also tint and blend, which is slow where
/// OpenGL runs in software.
const PLAIN_SHADER: &str = "#version 100
precision highp float;
varying highp vec2 uv;
uniform sampler2D Texture;
void main() {
    gl_FragColor = texture2D(Texture, uv);
}";

/// This shader is for all other scales. It blends only across the one screen pixel in which two of
/// the game's pixels meet.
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

/// Where the picture lies in the window, in the monitor's own pixels.
#[derive(Clone, Copy)]
pub(super) struct Viewport {
    /// The framebuffer that suits the window's shape.
    pub(super) screen: Rect,
    corner: Vec2,
    scale: f32,
}

impl Viewport {
    pub(super) fn current() -> Self {
        Self::within(screen_size().into())
    }

    pub(super) fn within(window: Vec2) -> Self {
        let Fit { screen, scale, .. } =
            Display { size: window.into(), pixel_ratio: 1.0, is_touch: false }.fit();
        let picture = vec2(screen.w as f32, screen.h as f32);
        Self { screen, corner: ((window - picture * scale) / 2.0).floor(), scale }
    }

    /// The pixel of the framebuffer that lies under a point of the window.
    pub(super) fn point_at(self, x: f32, y: f32) -> Point {
        let point = ((vec2(x, y) - self.corner) / self.scale).floor();
        Point::new(point.x as i32, point.y as i32)
    }
}

pub(super) struct Presenter {
    texture: Texture2D,
    /// The rows that are being uploaded. The buffer is kept to spare an allocation in each frame.
    band: Image,
    // Each shader is compiled when it is first needed. If that fails, macroquad's own stands in.
    plain: LazyCell<Option<Material>>,
    sharp: LazyCell<Option<Material>>,
}

impl Presenter {
    pub(super) fn new() -> Self {
        Self {
            texture: Texture2D::empty(),
            band: Image::empty(),
            plain: LazyCell::new(|| compile(PLAIN_SHADER)),
            sharp: LazyCell::new(|| compile(SHARP_SHADER)),
        }
    }

    pub(super) fn upload(&mut self, rows: &ChangedRows) {
        let [width, height] = rows.picture_size;
        if self.texture.size() != vec2(width as f32, height as f32) {
            self.texture = Texture2D::from_rgba8(width as u16, height as u16, rows.rgba);
            return;
        }
        self.band.width = width as u16;
        self.band.height = rows.height as u16;
        rows.rgba.clone_into(&mut self.band.bytes);
        self.texture.update_part(&self.band, 0, rows.top, width, rows.height);
    }

    pub(super) fn draw(&self) {
        let Viewport { corner, scale, .. } = Viewport::current();
        let (material, filter) = if scale.fract() == 0.0 {
            (&*self.plain, FilterMode::Nearest)
        } else {
            (&*self.sharp, FilterMode::Linear)
        };
        self.texture.set_filter(filter);
        if let Some(material) = material {
            material.set_uniform("Scale", scale.max(1.0));
            material.set_uniform("Size", self.texture.size());
            gl_use_material(material);
        }
        // macroquad draws in points, of which a dense screen has fewer than pixels.
        let corner = corner / dpi_scale();
        let size = self.texture.size() * scale / dpi_scale();
        let params = DrawTextureParams { dest_size: Some(size), ..DrawTextureParams::default() };
        draw_texture_ex(&self.texture, corner.x, corner.y, WHITE, params);
        gl_use_default_material();
    }
}

fn compile(fragment: &str) -> Option<Material> {
    let uniforms = vec![
        UniformDesc::new("Scale", UniformType::Float1),
        UniformDesc::new("Size", UniformType::Float2),
    ];
    let params = MaterialParams { uniforms, ..MaterialParams::default() };
    load_material(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment }, params).ok()
}
