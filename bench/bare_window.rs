//! The baseline for the benchmark: a macroquad window that redraws one texture every frame.
//! Each key press changes the picture.

use macroquad::prelude::*;

fn conf() -> Conf {
    Conf { window_width: 640, window_height: 480, high_dpi: true, ..Conf::default() }
}

#[macroquad::main(conf)]
async fn main() {
    let mut image = Image::gen_image_color(640, 480, DARKBLUE);
    let texture = Texture2D::from_image(&image);
    texture.set_filter(FilterMode::Nearest);
    let mut is_lit = false;
    loop {
        is_lit ^= get_last_key_pressed().is_some();
        image.get_image_data_mut()[..640 * 24].fill(if is_lit { YELLOW } else { RED }.into());
        texture.update(&image);
        draw_texture(&texture, 0.0, 0.0, WHITE);
        next_frame().await;
    }
}
