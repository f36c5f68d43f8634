//! Renders the icon and the manual's pictures.

use super::Outcome;
use crate::app::Input;
use crate::app::driver::Driver;
use crate::app::view::View;
use crate::base::geometry::WIDE;
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game, Seed};
use crate::model::key::Key;
use crate::ui::animations::Millis;
use crate::ui::icon::icon;
use crate::ui::palette::palette;
use std::fs::{self, File};

const FRAME: Millis = 50;
/// One past the palette: a pixel that is as in the frame before.
const UNCHANGED: u8 = 31;

pub(super) fn run() -> Outcome {
    fs::write("assets/icon.png", icon(256).png(&palette(false))?)?;
    for (lang, path) in [(Lang::En, "docs/play.gif"), (Lang::Zh, "docs/play.zh.gif")] {
        let mut colours = palette(false).to_vec();
        colours.resize(usize::from(UNCHANGED) + 1, [0; 3]);
        let mut gif = gif::Encoder::new(
            File::create(path)?,
            WIDE.w as u16,
            WIDE.h as u16,
            colours.as_flattened(),
        )?;
        gif.set_repeat(gif::Repeat::Infinite)?;
        let mut film =
            Film { driver: Driver::new(lang), view: View::new(), gif, now: 0, shown: Vec::new() };
        for number in [4, 6] {
            film.play(Game::Harvest, Deal::Level(&Game::Harvest.levels()[number - 1]), 350)?;
        }
        film.play(Game::Maze, Deal::Level(&Game::Maze.levels()[21]), 130)?;
        film.play(Game::Canal, Deal::Classic { seed: Seed(3), round: 1 }, 200)?;
    }
    Ok(())
}

struct Film {
    driver: Driver,
    view: View,
    gif: gif::Encoder<File>,
    now: Millis,
    shown: Vec<u8>,
}

impl Film {
    /// A rehearsal finds the moves, so that the film shows them without the hints.
    fn play(&mut self, game: Game, deal: Deal, pace: Millis) -> Outcome {
        let mut rehearsal = Driver::dealt(self.driver.app.lang, game, deal);
        self.driver = Driver::dealt(self.driver.app.lang, game, deal);
        self.roll(700)?;
        while !rehearsal.app.shows_result() {
            for key in rehearsal.follow_hint() {
                self.view.observe(&self.driver.input(Input::Key(key)).events, self.now);
                if game != Game::Canal || !matches!(key, Key::Arrow(_)) {
                    self.roll(pace)?;
                }
            }
        }
        self.roll(if game == Game::Canal { 3500 } else { 1500 })
    }

    fn roll(&mut self, duration: Millis) -> Outcome {
        for _ in 0..duration / FRAME {
            self.view.draw(&self.driver.app, self.now);
            self.now += FRAME;
            let before = std::mem::replace(&mut self.shown, self.view.canvas.indices());
            let pixel = |(at, &ink): (usize, &u8)| {
                if before.get(at) == Some(&ink) { UNCHANGED } else { ink }
            };
            let pixels: Vec<u8> = self.shown.iter().enumerate().map(pixel).collect();
            let frame = gif::Frame::from_indexed_pixels(
                WIDE.w as u16,
                WIDE.h as u16,
                pixels,
                Some(UNCHANGED),
            );
            self.gif.write_frame(&gif::Frame {
                delay: FRAME as u16 / 10,
                dispose: gif::DisposalMethod::Keep,
                ..frame
            })?;
        }
        Ok(())
    }
}
