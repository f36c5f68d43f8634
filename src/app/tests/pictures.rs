use super::shapes::{PHONE, SIDEWAYS_PHONE};
use crate::app::scenes::scenes;
use crate::base::text::Lang;
use crate::ui::display::Display;
use crate::ui::palette::{luminance, palette};
use std::path::Path;

fn pixels_of(png: &[u8]) -> Vec<u8> {
    let mut decoder = png::Decoder::new(png);
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn golden_frames() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let mut changed = Vec::new();
    let window = Display { size: [640.0, 480.0], pixel_ratio: 1.0, is_touch: false };
    for (display, folder) in [
        (window, folder.clone()),
        (PHONE, folder.join("upright")),
        (SIDEWAYS_PHONE, folder.join("sideways")),
    ] {
        for (mut scene, tag) in Lang::ALL.into_iter().flat_map(|lang| {
            scenes(lang).into_iter().map(move |scene| (scene.on_display(display), lang.tag()))
        }) {
            scene.draw();
            let (path, png) = (
                folder.join(format!("{}.{tag}.png", scene.name)),
                scene.view.canvas.png(&palette(false)).unwrap(),
            );
            if std::env::var_os("RENEW").is_some() {
                std::fs::write(path, png).unwrap();
            } else if std::fs::read(&path)
                .ok()
                .is_none_or(|golden| pixels_of(&golden) != pixels_of(&png))
            {
                changed.push(path);
            }
        }
    }
    assert!(
        changed.is_empty(),
        "if these are meant to change, run `RENEW=1 cargo test golden`: {changed:#?}"
    );
}

#[test]
fn every_screen_is_still_after_ten_seconds() {
    for mut scene in scenes(Lang::En) {
        // The worst moment for an input is just before the title's round ends.
        scene.view.observe(&[], 5600);
        let mut now = 5600;
        while let Some(soon) = {
            scene.view.draw(&scene.driver.app, now);
            scene.view.next_change(&scene.driver.app)
        } {
            now += soon.max(400);
            assert!(now < 5600 + 10_000, "{} still moves", scene.name);
        }
    }
}

#[test]
fn with_reduced_motion_nothing_moves() {
    for mut scene in scenes(Lang::En) {
        scene.driver.app.progress.settings.reduced_motion = true;
        let [first, later] = [0, 1000].map(|now| {
            scene.view.draw(&scene.driver.app, now);
            scene.view.canvas.clone()
        });
        assert_eq!(first.changed_rows(&later), None, "{}", scene.name);
    }
}

#[test]
fn what_must_be_told_apart_differs_in_brightness_in_both_palettes() {
    use crate::ui::palette::Ink::*;
    let pairs = [
        (Tan, Soil),
        (Water, Soil),
        (Sand, Slate),
        (Cream, Red),
        (Cream, Dusk),
        (Grey, Night),
        (Sand, DeepWater),
        (Tan, Red),
    ];
    for palette in [false, true].map(palette) {
        for &(light, dark) in pairs.iter() {
            assert!(
                luminance(&palette, light) > 2.0 * luminance(&palette, dark),
                "{light:?} on {dark:?}"
            );
        }
    }
}
