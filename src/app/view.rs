//! Draws the game into a framebuffer of our own. It is told the time, and reads no clock.

use super::App;
use crate::base::geometry::WIDE;
use crate::model::event::Event;
use crate::screens::dialogs::messages::draw_farewell;
use crate::screens::play::bars::Bars;
use crate::screens::screen::DrawState;
use crate::screens::title::{self, demos::Demos};
use crate::ui::animations::{Animation, Animations, Millis};
use crate::ui::button_looks::draw_buttons;
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::toasts::Toasts;

/// The time between two frames of an animation, of the title's games, and of rippling water.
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
    /// Whether anyone may be looking. If nobody is, the water and the title's games stand still.
    pub(crate) is_watched: bool,
}

impl View {
    /// A picture that changes less often than this is not an animation.
    pub(crate) const SLOWEST_FRAME: Millis = DEMO_FRAME;

    pub(crate) fn new() -> Self {
        Self {
            canvas: Canvas::new(WIDE.w, WIDE.h, Ink::Black),
            animations: Animations::default(),
            demo: Demos::default(),
            toasts: Toasts::default(),
            last_input: 0,
            is_watched: true,
        }
    }

    /// Starts the animations and notices for the events of one input.
    pub(crate) fn observe(&mut self, events: &[Event], now: Millis) {
        self.last_input = now;
        self.animations.set_time(now);
        self.animations.start(events);
        self.toasts.start(events, now);
    }

    pub(crate) fn has_notices(&self) -> bool {
        self.toasts.next_end().is_some()
    }

    /// Takes the notices off the screen, when what they say has turned out to be untrue.
    pub(crate) fn forget_notices(&mut self) {
        self.toasts = Toasts::default();
    }

    /// How soon the picture that was last drawn changes by itself. `None` is never.
    pub(crate) fn next_change(&self, app: &App) -> Option<Millis> {
        let now = self.animations.now;
        let is_lively =
            self.is_watched && app.dialog().is_none() && !app.progress.settings.reduced_motion;
        let has_ripples = app.screen().is_some_and(|screen| screen.kind().has_ripples);
        let next_frame = if !self.animations.is_idle() {
            Some(FRAME)
        } else if is_lively && app.shows_title() && self.demo.is_running(now, self.last_input) {
            Some(DEMO_FRAME)
        } else if is_lively && has_ripples && now < self.last_input + RIPPLES_FOR {
            Some(RIPPLE - now % RIPPLE)
        } else {
            None
        };
        let next_notice_gone = self.toasts.next_end().map(|end| end - now);
        [next_frame, next_notice_gone].into_iter().flatten().min()
    }

    pub(crate) fn draw(&mut self, app: &App, now: Millis) {
        let is_still = app.progress.settings.reduced_motion;
        self.animations.set_time(now);
        if is_still {
            self.animations.stop();
        }
        if !app.is_celebrating {
            self.animations.cut_short(&Animation::ChapterEnds);
        }
        let context = app.context();
        if self.canvas.rect() != context.screen {
            self.canvas = Canvas::new(context.screen.w, context.screen.h, Ink::Black);
        }
        self.canvas.fill(context.screen, Ink::Black);
        let dialog = app.dialog().map(|dialog| (dialog, dialog.frame(context)));
        if dialog.is_none_or(|(_, frame)| !frame.is_whole(context.screen)) {
            self.draw_screen(app, now, is_still);
        }
        if let Some(((dialog, frame), description)) = dialog.zip(app.describe_dialog().as_ref()) {
            let ripple = self.ripple(now, is_still);
            let draw_state =
                DrawState { description, animations: &self.animations, ripple, lit: app.lit() };
            frame.draw(&mut self.canvas, description);
            dialog.draw(&mut self.canvas, &frame, context, draw_state);
            draw_buttons(&mut self.canvas, &description.buttons, draw_state.lit);
        }
        if let Some(words) = app.farewell() {
            draw_farewell(&mut self.canvas, &words, context);
        }
        // Notices keep clear of a dialog's heading, of the bar above a game, and of Continue on the title.
        let (message, area) = match dialog {
            Some((_, frame)) if frame.rect.y > 60 => (None, context.screen.inset(6)),
            Some((_, frame)) => (None, frame.body.inset(2)),
            None if app.shows_title() => (None, context.screen.inset(6)),
            None => {
                let bars = Bars::new(context);
                (Some(bars.message), bars.stage.inset(6))
            }
        };
        self.toasts.draw(&mut self.canvas, message, area, now);
    }

    fn ripple(&self, now: Millis, is_still: bool) -> i32 {
        if is_still { 0 } else { (now.min(self.last_input + RIPPLES_FOR) / RIPPLE) as i32 }
    }

    fn draw_screen(&mut self, app: &App, now: Millis, is_still: bool) {
        let context = app.context();
        let draw_state = DrawState {
            description: &app.describe_screen(),
            animations: &self.animations,
            ripple: self.ripple(now, is_still),
            lit: app.lit().filter(|_| app.dialog().is_none()),
        };
        if let Some(screen) = app.screen() {
            screen.draw(&mut self.canvas, context, draw_state);
            let bars = Bars::new(context);
            bars.draw_tags(&mut self.canvas, draw_state.description);
            if let Some(cell) = app.reading_cursor {
                let rect = screen.cell_rect(cell, context);
                self.canvas.frame(rect.inset(-3).intersection(bars.stage), 5, Ink::Black);
                self.canvas.frame(rect.inset(-2).intersection(bars.stage), 3, Ink::Cream);
            }
        } else {
            self.demo.advance(now, self.last_input, is_still);
            title::draw(&mut self.canvas, &self.demo, context, draw_state);
        }
    }
}
