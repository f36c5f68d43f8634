//! Texts that show for a few seconds and then go.

use super::animations::Millis;
use super::canvas::Canvas;
use super::font;
use super::lettering::{Align, LINE_PITCH};
use super::palette::Ink;
use crate::base::geometry::Rect;
use crate::model::event::Event;

const NOTICE_FOR: Millis = 2500;
const ACHIEVEMENT_FOR: Millis = 4000;
const WARNING_FOR: Millis = 8000;

struct Toast {
    text: String,
    end: Millis,
}

#[derive(Default)]
pub(crate) struct Toasts {
    /// The answer to the last input. The next move ends it.
    notice: Option<Toast>,
    /// At the top, one under another. They stay their time whatever the player does.
    banners: Vec<Toast>,
    warnings: Vec<Toast>,
}

impl Toasts {
    pub(crate) fn start(&mut self, events: &[Event], now: Millis) {
        let toast = |text: &String, lasts| Toast { text: text.clone(), end: now + lasts };
        self.notice.take_if(|_| !events.is_empty());
        for event in events {
            match event {
                Event::Notice(text) | Event::NoEffectReason(text) => {
                    self.notice = Some(toast(text, NOTICE_FOR))
                }
                Event::Achieved(text) => self.banners.push(toast(text, ACHIEVEMENT_FOR)),
                Event::Advice(text) | Event::Read { statement: text, is_inferred: true } => {
                    self.banners = vec![toast(text, WARNING_FOR)]
                }
                Event::Warning(text) => self.warnings.push(toast(text, WARNING_FOR)),
                Event::SavingAgain => self.warnings.clear(),
                _ => {}
            }
        }
    }

    pub(crate) fn next_end(&self) -> Option<Millis> {
        self.banners.iter().chain(&self.warnings).chain(&self.notice).map(|toast| toast.end).min()
    }

    /// Only a game has a `message` line. There, banners begin at `top` and keep clear of the inlet.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        message: Option<Rect>,
        top: i32,
        now: Millis,
    ) {
        self.notice.take_if(|toast| now >= toast.end);
        self.banners.retain(|toast| now < toast.end);
        self.warnings.retain(|toast| now < toast.end);
        let mut banners: Vec<&Toast> = self.warnings.iter().chain(&self.banners).collect();
        match (&self.notice, message) {
            (Some(toast), Some(line)) => {
                canvas.fill(line, Ink::Black);
                draw_pill(
                    canvas,
                    &toast.text,
                    line.middle(line.w, pill_height(&toast.text, line.w)),
                    Align::Centre,
                );
            }
            (notice, _) => banners.extend(notice),
        }
        let mut room = Rect::new(6, top, canvas.width - 12, 0);
        for toast in banners {
            room.h = pill_height(&toast.text, room.w);
            draw_pill(
                canvas,
                &toast.text,
                room,
                if message.is_some() { Align::Left } else { Align::Centre },
            );
            room.y += room.h + 4;
        }
    }
}

fn pill_height(text: &str, width: i32) -> i32 {
    font::wrap(text, width).len() as i32 * LINE_PITCH
}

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
        assert_eq!(toasts.next_end(), Some(NOTICE_FOR));
        toasts.start(&[Event::Lifted], 20);
        assert_eq!(toasts.next_end(), None);
    }
}
