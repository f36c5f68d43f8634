//! Texts that show for a few seconds and then go.

use super::animations::Millis;
use super::canvas::Canvas;
use super::font;
use super::lettering::{Align, LINE_PITCH};
use super::palette::Ink;
use crate::base::geometry::Rect;
use crate::model::event::Event;

const NOTICE_DURATION: Millis = 2500;
const ACHIEVEMENT_DURATION: Millis = 4000;
const WARNING_DURATION: Millis = 8000;

struct Toast {
    text: String,
    end: Millis,
}

#[derive(Default)]
pub(crate) struct Toasts {
    /// A short answer to the last input, such as "Sound off". Any later event dismisses it.
    notice: Option<Toast>,
    /// Achievements, and advice: messages that take longer to read than a notice. Banners are stacked
    /// at the top of the screen and outlast later moves, but new advice replaces all of them.
    banners: Vec<Toast>,
    /// Warnings about saving. They show above the banners, and go early if saving works again.
    warnings: Vec<Toast>,
}

impl Toasts {
    /// Shows the toasts for the events of one input.
    pub(crate) fn start(&mut self, events: &[Event], now: Millis) {
        let toast = |text: &String, duration| Toast { text: text.clone(), end: now + duration };
        if !events.is_empty() {
            self.notice = None;
        }
        for event in events {
            match event {
                Event::Notice(text) | Event::NoEffectReason(text) => {
                    self.notice = Some(toast(text, NOTICE_DURATION))
                }
                Event::Achieved(text) => self.banners.push(toast(text, ACHIEVEMENT_DURATION)),
                Event::Advice(text) | Event::Read { statement: text, is_inferred: true } => {
                    self.banners = vec![toast(text, WARNING_DURATION)]
                }
                Event::Warning(text) => self.warnings.push(toast(text, WARNING_DURATION)),
                Event::SavingAgain => self.warnings.clear(),
                _ => {}
            }
        }
    }

    /// The time at which the next toast ends, when the screen must be drawn again.
    pub(crate) fn next_end(&self) -> Option<Millis> {
        self.banners.iter().chain(&self.warnings).chain(&self.notice).map(|toast| toast.end).min()
    }

    /// Drops the toasts that have ended, and draws the rest. Banners are stacked from the top of `area`.
    ///
    /// `message` is the line that a game's screen keeps for messages. If there is one, the notice
    /// goes on it, and banners keep to the left so as not to hide the inlet, where water enters at
    /// the top of a canal. Without one, the notice is one more banner.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        message: Option<Rect>,
        area: Rect,
        now: Millis,
    ) {
        self.notice.take_if(|toast| now >= toast.end);
        self.banners.retain(|toast| now < toast.end);
        self.warnings.retain(|toast| now < toast.end);
        let mut banners: Vec<&Toast> = self.warnings.iter().chain(&self.banners).collect();
        if let Some(notice) = &self.notice {
            if let Some(line) = message {
                canvas.fill(line, Ink::Black);
                let room = line.middle(line.w, pill_height(&notice.text, line.w));
                draw_pill(canvas, &notice.text, room, Align::Centre);
            } else {
                banners.push(notice);
            }
        }
        let align = if message.is_some() { Align::Left } else { Align::Centre };
        let mut room = area;
        for toast in banners {
            room.h = pill_height(&toast.text, room.w);
            draw_pill(canvas, &toast.text, room, align);
            room.y += room.h + 4;
        }
    }
}

fn pill_height(text: &str, width: i32) -> i32 {
    font::wrap(text, width).len() as i32 * LINE_PITCH
}

/// Draws a text on a rounded yellow box that is no wider than it needs to be.
fn draw_pill(canvas: &mut Canvas, text: &str, room: Rect, align: Align) {
    let w = room.w.min(font::width(text) + 16);
    let pill = Rect { x: align.start(room, w), w, ..room };
    canvas.rounded(pill.inset(-2), 2, Ink::Black);
    canvas.rounded(pill, 2, Ink::Yellow);
    canvas.write_block(text, pill, Ink::Black.pen().centred());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notice_outlasts_the_events_that_come_with_it_but_not_the_next_move() {
        let mut toasts = Toasts::default();
        toasts.start(&[Event::Notice("Sound off".into()), Event::VolumeChanged], 0);
        toasts.start(&[], 10);
        assert_eq!(toasts.next_end(), Some(NOTICE_DURATION));
        toasts.start(&[Event::Lifted], 20);
        assert_eq!(toasts.next_end(), None);
    }
}
