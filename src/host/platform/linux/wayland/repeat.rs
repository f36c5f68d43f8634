//! Repeats a held key, which Wayland leaves to each program.
//!
//! miniquad hangs for good if its timer runs out in the frame in which the key goes up.
//! So it is told that keys do not repeat, and the repeats reach it as events.

use super::message::Message;
use std::time::{Duration, Instant};

const ENTER: u16 = 1;
const LEAVE: u16 = 2;
pub(super) const KEY: u16 = 3;
const REPEAT_INFO: u16 = 5;
const RELEASED: u32 = 0;
const PRESSED: u32 = 1;
const REPEATED: u32 = 2;

#[derive(Default)]
pub(super) struct Repeater {
    delay: Duration,
    /// The time between two repeats. It is `None` if the desktop wants no repeats.
    interval: Option<Duration>,
    held: Option<Held>,
}

struct Held {
    key: u32,
    repeat: Message,
    due: Instant,
}

impl Repeater {
    /// Follows an event of the keyboard, and sets the repeat rate that miniquad is told to 0.
    pub(super) fn rewrite(&mut self, event: &mut Message, now: Instant) {
        match (event.opcode, event.arguments.as_slice()) {
            (REPEAT_INFO, &[per_second, delay]) => {
                self.delay = Duration::from_millis(delay.into());
                self.interval = Duration::from_secs(1).checked_div(per_second);
                event.arguments[0] = 0;
            }
            (KEY, &[serial, time, key, PRESSED]) if self.interval.is_some() => {
                let repeat = Message::new(event.object, KEY, [serial, time, key, REPEATED]);
                self.held = Some(Held { key, repeat, due: now + self.delay });
            }
            (KEY, &[_, _, key, RELEASED]) => {
                self.held.take_if(|held| held.key == key);
            }
            // A keyboard that replaces another begins with ENTER, and may have missed a release.
            (ENTER | LEAVE, _) => self.held = None,
            _ => {}
        }
    }

    pub(super) fn next_due(&self) -> Option<Instant> {
        self.held.as_ref().map(|held| held.due)
    }

    pub(super) fn take_due(&mut self, now: Instant) -> Option<Message> {
        let mut held = self.held.take_if(|held| held.due <= now)?;
        held.due = now + self.interval?;
        let repeat = held.repeat.clone();
        self.held = Some(held);
        Some(repeat)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(key: u32, state: u32) -> Message {
        Message::new(9, KEY, [0, 0, key, state])
    }

    fn holding_key_44(per_second: u32, now: Instant) -> Repeater {
        let mut repeater = Repeater::default();
        let mut repeat_info = Message::new(9, REPEAT_INFO, [per_second, 600]);
        repeater.rewrite(&mut repeat_info, now);
        assert_eq!(repeat_info.arguments, [0, 600]);
        repeater.rewrite(&mut key(44, PRESSED), now);
        repeater
    }

    #[test]
    fn a_held_key_repeats_at_the_desktops_pace() {
        let start = Instant::now();
        let repeats_at = |per_second| {
            let mut repeater = holding_key_44(per_second, start);
            let is_due = |&millis: &u64| {
                repeater.take_due(start + Duration::from_millis(millis)) == Some(key(44, REPEATED))
            };
            (0..700).filter(is_due).collect::<Vec<_>>()
        };
        assert_eq!(repeats_at(25), [600, 640, 680]);
        assert!(repeats_at(0).is_empty());
    }

    #[test]
    fn repeating_ends_with_the_key_or_the_focus_but_not_with_another_key() {
        let now = Instant::now();
        let leave = Message::new(9, LEAVE, [0, 3]);
        for (mut event, goes_on) in
            [(key(45, RELEASED), true), (key(44, RELEASED), false), (leave, false)]
        {
            let mut repeater = holding_key_44(25, now);
            repeater.rewrite(&mut event, now);
            assert_eq!(repeater.next_due().is_some(), goes_on, "{event:?}");
        }
    }
}
