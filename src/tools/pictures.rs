//! Renders the icons and the README's animations.

use super::Outcome;
use crate::app::Input;
use crate::app::driver::Driver;
use crate::app::scenes::having_solved;
use crate::app::view::View;
use crate::base::geometry::WIDE;
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::model::action::Action;
use crate::model::key::Key;
use crate::ui::animations::Millis;
use crate::ui::palette::palette;
use crate::ui::widgets::icon;
use std::fs::{self, File};

const ICONS: [(i32, &str); 3] =
    [(256, "assets/icon.png"), (192, "web/site/icon-192.png"), (512, "web/site/icon-512.png")];
const FRAME_DURATION: Millis = 50;
/// The GIF's transparent colour, which the palette does not use. It marks a pixel that is the same
/// as in the frame before.
const UNCHANGED: u8 = 31;

pub(super) fn run() -> Outcome {
    for (side, path) in ICONS {
        fs::write(path, icon(side).png(&palette(false))?)?;
    }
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
        let mut recorder = Recorder {
            driver: Driver::new(lang),
            view: View::new(),
            gif,
            now: 0,
            last_frame: Vec::new(),
        };
        for number in [4, 11, 22] {
            let level = Game::Harvest.level(number).ok_or("no such level")?;
            recorder.play(
                Game::Harvest,
                Deal::Level(level),
                if number < 20 { 400 } else { 200 },
            )?;
        }
        recorder.visit_the_valley()?;
        recorder.play(Game::Maze, Deal::Level(&Game::Maze.levels()[21]), 130)?;
        recorder.play(Game::Canal, Deal::Classic { seed: Seed(3), round: 1 }, 200)?;
    }
    Ok(())
}

/// Plays the game without a window, and writes what it draws to a GIF.
struct Recorder {
    driver: Driver,
    view: View,
    gif: gif::Encoder<File>,
    now: Millis,
    last_frame: Vec<u8>,
}

impl Recorder {
    /// Records one round. A second copy of the game follows the hints to find the keys, so that the
    /// recording shows the moves without the hints.
    fn play(&mut self, game: Game, deal: Deal, time_per_key: Millis) -> Outcome {
        let mut rehearsal = Driver::dealt(self.driver.app.lang, game, deal);
        self.driver = Driver::dealt(self.driver.app.lang, game, deal);
        self.view.observe(&self.driver.events, self.now);
        self.record(700)?;
        while !rehearsal.app.shows_result() {
            for key in rehearsal.follow_hint() {
                self.view.observe(&self.driver.input(Input::Key(key)).events, self.now);
                // The canal's cursor jumps to its cell, since walking there would be dull to watch.
                if game != Game::Canal || !matches!(key, Key::Arrow(_)) {
                    self.record(time_per_key)?;
                }
            }
        }
        self.record(if game == Game::Canal { 3500 } else { 1500 })
    }

    /// Shows the valley of a player who is half way, as its fields come into bloom.
    fn visit_the_valley(&mut self) -> Outcome {
        self.driver = having_solved(self.driver.app.lang, 39);
        self.driver.press(Action::Choose(Game::Harvest, Mode::Level));
        self.view.observe(&self.driver.events, self.now);
        self.record(2400)?;
        for key in ["up", "right", "right", "up"] {
            self.view.observe(&self.driver.keys(key).events, self.now);
            self.record(450)?;
        }
        Ok(())
    }

    /// Lets some time pass, and writes its frames.
    fn record(&mut self, duration: Millis) -> Outcome {
        for _ in 0..duration / FRAME_DURATION {
            self.view.draw(&self.driver.app, self.now);
            self.now += FRAME_DURATION;
            let before = std::mem::replace(&mut self.last_frame, self.view.canvas.indices());
            let pixel = |(at, &ink): (usize, &u8)| {
                if before.get(at) == Some(&ink) { UNCHANGED } else { ink }
            };
            let pixels: Vec<u8> = self.last_frame.iter().enumerate().map(pixel).collect();
            let frame = gif::Frame::from_indexed_pixels(
                WIDE.w as u16,
                WIDE.h as u16,
                pixels,
                Some(UNCHANGED),
            );
            self.gif.write_frame(&gif::Frame {
                delay: FRAME_DURATION as u16 / 10,
                dispose: gif::DisposalMethod::Keep,
                ..frame
            })?;
        }
        Ok(())
    }
}
