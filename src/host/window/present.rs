//! Shows the framebuffer as one texture, as large as the window allows and with sharp pixels.

use crate::base::geometry::{Point, Rect, screen_for};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Palette;
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{
    Bindings, BufferLayout, BufferSource, BufferType, BufferUsage, FilterMode, MipmapFilterMode,
    PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderError, ShaderMeta, ShaderSource,
    UniformBlockLayout, UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
    window,
};

/// One triangle that covers the viewport.
const CORNERS: [f32; 6] = [0.0, 0.0, 2.0, 0.0, 0.0, 2.0];

const VERTEX_SHADER: &str = "#version 100
attribute vec2 corner;
varying highp vec2 uv;
void main() {
    gl_Position = vec4(2.0 * corner.x - 1.0, 1.0 - 2.0 * corner.y, 0, 1);
    uv = corner;
}";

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
        Self::within(window::screen_size().into())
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
    gl: Box<dyn RenderingBackend>,
    bindings: Bindings,
    /// The rows last uploaded.
    band: Vec<[u8; 4]>,
    /// What the texture holds.
    shown: Option<(Canvas, Palette)>,
    /// For whole scales and for the others. Each is compiled when it is first needed.
    pipelines: [Option<Pipeline>; 2],
}

impl Presenter {
    pub(super) fn new() -> Self {
        let mut gl = window::new_rendering_backend();
        let (corners, indices) =
            (BufferSource::slice(&CORNERS), BufferSource::slice(&[0u16, 1, 2]));
        let bindings = Bindings {
            vertex_buffers: vec![gl.new_buffer(
                BufferType::VertexBuffer,
                BufferUsage::Immutable,
                corners,
            )],
            index_buffer: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices),
            images: vec![gl.new_texture_from_rgba8(1, 1, &[0; 4])],
        };
        Self { gl, bindings, band: Vec::new(), shown: None, pipelines: [None; 2] }
    }

    /// Uploads the rows that have changed, and tells whether any had.
    pub(super) fn update(&mut self, canvas: &Canvas, palette: Palette) -> bool {
        let texture = self.bindings.images[0];
        if self.gl.texture_size(texture).0 as i32 != canvas.width {
            self.gl.texture_resize(texture, canvas.width as u32, canvas.height as u32, None);
            self.shown = None;
        }
        let rows = match &self.shown {
            Some((shown, its_palette)) if *its_palette == palette => canvas.changed_rows(shown),
            _ => Some(0..canvas.height as usize),
        };
        let Some(rows) = rows else { return false };
        self.band.resize(canvas.width as usize * rows.len(), [0; 4]);
        canvas.write_rgba(&palette, rows.start, &mut self.band);
        self.gl.texture_update_part(
            texture,
            0,
            rows.start as i32,
            canvas.width,
            rows.len() as i32,
            self.band.as_flattened(),
        );
        let (shown, its_palette) = self.shown.get_or_insert_with(|| (canvas.clone(), palette));
        shown.pixels.copy_from_slice(&canvas.pixels);
        *its_palette = palette;
        true
    }

    pub(super) fn draw(&mut self) -> Result<(), ShaderError> {
        let Viewport { screen, corner, scale } = Viewport::current();
        let is_whole = scale.fract() == 0.0;
        let (shader, filter) = if is_whole {
            (PLAIN_SHADER, FilterMode::Nearest)
        } else {
            (SHARP_SHADER, FilterMode::Linear)
        };
        let (gl, compiled) = (&mut *self.gl, &mut self.pipelines[usize::from(is_whole)]);
        let pipeline = match compiled {
            Some(pipeline) => pipeline,
            None => compiled.insert(compile(gl, shader)?),
        };
        let size = vec2(screen.w as f32, screen.h as f32);
        let shown = (size * scale).round();
        let from_bottom = window::screen_size().1 - corner.y - shown.y;
        gl.texture_set_filter(self.bindings.images[0], filter, MipmapFilterMode::None);
        gl.begin_default_pass(PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
        gl.apply_pipeline(pipeline);
        gl.apply_viewport(corner.x as i32, from_bottom as i32, shown.x as i32, shown.y as i32);
        gl.apply_bindings(&self.bindings);
        gl.apply_uniforms(UniformsSource::table(&[scale.max(1.0), size.x, size.y]));
        gl.draw(0, 3, 1);
        gl.end_render_pass();
        gl.commit_frame();
        Ok(())
    }
}

fn compile(gl: &mut dyn RenderingBackend, fragment: &str) -> Result<Pipeline, ShaderError> {
    let uniforms = vec![
        UniformDesc::new("Scale", UniformType::Float1),
        UniformDesc::new("Size", UniformType::Float2),
    ];
    let meta =
        ShaderMeta { images: vec!["Texture".into()], uniforms: UniformBlockLayout { uniforms } };
    let shader = gl.new_shader(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment }, meta)?;
    let corner = VertexAttribute::new("corner", VertexFormat::Float2);
    Ok(gl.new_pipeline(&[BufferLayout::default()], &[corner], shader, PipelineParams::default()))
}
