//! Texts that show for a few seconds and then go.

use crate::app::App;
use crate::base::geometry::{Rect, SCREEN};
use crate::model::event::Event;
use crate::screens::play::bars::Bars;
use crate::ui::animations::Millis;
use crate::ui::canvas::Canvas;
use crate::ui::font;
use crate::ui::lettering::Align;
use crate::ui::palette::Ink;

const NOTICE_FOR: Millis = 2500;
const ACHIEVEMENT_FOR: Millis = 4000;
const WARNING_FOR: Millis = 8000;

struct Toast {
    text: String,
    end: Millis,
}

#[derive(Default)]
pub(super) struct Toasts {
    /// The answer to the last input. The next move ends it.
    notice: Option<Toast>,
    /// At the top, one under another. They stay their time whatever the player does.
    banners: Vec<Toast>,
}

impl Toasts {
    pub(super) fn start(&mut self, events: &[Event], now: Millis) {
        let toast = |text: &String, lasts| Toast { text: text.clone(), end: now + lasts };
        self.notice.take_if(|_| !events.is_empty());
        for event in events {
            match event {
                Event::Notice(text) => self.notice = Some(toast(text, NOTICE_FOR)),
                Event::Achieved(text) => self.banners.push(toast(text, ACHIEVEMENT_FOR)),
                Event::Warning(text) => self.banners.push(toast(text, WARNING_FOR)),
                _ => {}
            }
        }
    }

    pub(super) fn next_end(&self) -> Option<Millis> {
        self.banners.iter().chain(&self.notice).map(|toast| toast.end).min()
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, app: &App, now: Millis) {
        self.notice.take_if(|toast| now >= toast.end);
        self.banners.retain(|toast| now < toast.end);
        let bars = Bars::new(SCREEN);
        // Only a game has a message line. There, banners keep clear of the bar and the inlet.
        let (on_line, on_top, top, align) = match app.focus() {
            None => (&self.notice, &None, bars.status.bottom() + 5, Align::Left),
            Some(_) => (&None, &self.notice, 3, Align::Centre),
        };
        if let Some(toast) = on_line {
            canvas.fill(bars.message, Ink::Black);
            draw_pill(canvas, &toast.text, bars.message, Align::Centre);
        }
        for (toast, row) in self.banners.iter().chain(on_top).zip(0..) {
            draw_pill(canvas, &toast.text, Rect { y: top + 22 * row, ..bars.message }, align);
        }
    }
}

fn draw_pill(canvas: &mut Canvas, text: &str, room: Rect, align: Align) {
    let w = room.w.min(font::width(text) + 16);
    let pill = Rect { x: align.start(room, w), w, ..room };
    canvas.rounded(pill.inset(-2), 2, Ink::Black);
    canvas.rounded(pill, 2, Ink::Yellow);
    canvas.write(text, pill, Ink::Black.pen().centred());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notice_outlasts_the_events_that_come_with_it_but_not_the_next_move() {
        let mut toasts = Toasts::default();
        toasts.start(&[Event::Notice("Sound off".into()), Event::VolumeChanged], 0);
        toasts.start(&[], 10);
        assert_eq!(toasts.next_end(), Some(NOTICE_FOR));
        toasts.start(&[Event::Lifted], 20);
        assert_eq!(toasts.next_end(), None);
    }
}
