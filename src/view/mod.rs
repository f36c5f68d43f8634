//! Draws the game into a framebuffer of our own. It is told the time, and reads no clock.

mod dialogs;
#[cfg(any(test, feature = "tools"))]
pub(crate) mod scenes;
#[cfg(test)]
mod tests;
mod toasts;

use crate::app::{App, layout};
use crate::base::geometry::SCREEN;
use crate::base::text::Text;
use crate::model::event::Event;
use crate::screens::games::Screen;
use crate::screens::screen::Moment;
use crate::screens::title::demos::Demos;
use crate::ui::animations::{Animations, Millis};
use crate::ui::button_looks::draw_buttons;
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::smiley;
use toasts::Toasts;

const FRAME: Millis = 16;
const DEMO_FRAME: Millis = 33;
const RIPPLE: Millis = 160;
/// Water stops rippling this long after the last input, so that an idle window costs nothing.
const RIPPLES_FOR: Millis = 5000;

pub(crate) struct View {
    pub(crate) canvas: Canvas,
    animations: Animations,
    demo: Demos,
    toasts: Toasts,
    last_input: Millis,
    /// Whether anyone may be looking. If not, only what a move began goes on moving.
    pub(crate) is_watched: bool,
}

impl View {
    /// A picture that changes less often than this is not an animation.
    pub(crate) const SLOWEST_FRAME: Millis = DEMO_FRAME;

    pub(crate) fn new() -> Self {
        Self {
            canvas: Canvas::new(SCREEN.w, SCREEN.h, Ink::Black),
            animations: Animations::default(),
            demo: Demos::default(),
            toasts: Toasts::default(),
            last_input: 0,
            is_watched: true,
        }
    }

    /// Takes note of one input, by what it brought about.
    pub(crate) fn observe(&mut self, events: &[Event], now: Millis) {
        self.last_input = now;
        self.animations.set_time(now);
        self.animations.start(events);
        self.toasts.start(events, now);
    }

    /// How soon the picture that was last drawn changes by itself. `None` is never.
    pub(crate) fn next_change(&self, app: &App) -> Option<Millis> {
        let now = self.animations.now;
        let is_lively =
            self.is_watched && app.dialog().is_none() && !app.progress.settings.reduced_motion;
        let pace = match app.screen() {
            _ if !self.animations.is_idle() => Some(FRAME),
            None if is_lively && self.demo.is_running(now, self.last_input) => Some(DEMO_FRAME),
            Some(Screen::Canal(_) | Screen::Puzzle(_))
                if is_lively && now < self.last_input + RIPPLES_FOR =>
            {
                Some(RIPPLE - now % RIPPLE)
            }
            _ => None,
        };
        self.toasts.next_end().map(|end| end - now).into_iter().chain(pace).min()
    }

    pub(crate) fn draw(&mut self, app: &App, now: Millis) {
        let is_still = app.progress.settings.reduced_motion;
        self.animations.set_time(now);
        if is_still {
            self.animations.stop();
        }
        self.canvas.fill(SCREEN, Ink::Black);
        if app
            .dialog()
            .is_none_or(|dialog| layout::dialogs::frame(dialog) != layout::dialogs::WHOLE_PAGE)
        {
            self.draw_screen(app, now, is_still);
        }
        if let Some(dialog) = app.dialog() {
            self.canvas.shade_around(layout::dialogs::frame(dialog).inset(2));
            dialogs::draw(&mut self.canvas, app, dialog);
            draw_buttons(&mut self.canvas, &layout::buttons(app), app.lit());
        }
        self.toasts.draw(&mut self.canvas, app, now);
        if app.is_quitting {
            draw_farewell(&mut self.canvas, app);
        }
    }

    fn draw_screen(&mut self, app: &App, now: Millis, is_still: bool) {
        let ripple =
            if is_still { 0 } else { (now.min(self.last_input + RIPPLES_FOR) / RIPPLE) as i32 };
        let (canvas, animations) = (&mut self.canvas, &self.animations);
        let lit = app.lit().filter(|_| app.dialog().is_none());
        if let Some(screen) = app.screen() {
            let pointer = app.pointer.filter(|_| app.dialog().is_none());
            return screen.draw(canvas, app.context(), Moment { animations, ripple, lit, pointer });
        }
        self.demo.advance(now, self.last_input, is_still);
        app.title().draw(canvas, &self.demo, app.context(), lit);
    }
}

fn draw_farewell(canvas: &mut Canvas, app: &App) {
    let panel = SCREEN.middle(440, 150);
    canvas.shade_around(panel.inset(2));
    crate::ui::widgets::panel(canvas, panel);
    smiley(canvas, panel.band(20, 60).centre(), Sprite::FaceJoy, None, 5);
    canvas.write(
        &Text::Farewell.translate(app.lang),
        panel.inset(8).band(88, 32),
        Ink::Yellow.pen().centred().enlarged(2),
    );
}
