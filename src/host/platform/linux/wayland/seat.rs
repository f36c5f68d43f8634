//! Tracks the keyboards, pointers and touch screens that miniquad has asked the compositor for.
//!
//! Whenever a seat's capabilities change, as when a mouse is plugged in, miniquad asks for each
//! device again and never releases the old one. Both would then report each key and click, so the
//! events of a replaced device are dropped.

use super::message::{Message, string_argument};

const BIND: u16 = 0;
const GET_POINTER: u16 = 0;
const GET_KEYBOARD: u16 = 1;
const GET_TOUCH: u16 = 2;
const KEYMAP: u16 = 0;

struct Device {
    object: u32,
    seat: u32,
    /// The opcode of the request that made the device, which tells what kind it is.
    made_by: u16,
    is_replaced: bool,
}

#[derive(Default)]
pub(super) struct Seats {
    objects: Vec<u32>,
    devices: Vec<Device>,
}

impl Seats {
    pub(super) fn observe(&mut self, request: &Message) {
        match (request.opcode, request.arguments.as_slice()) {
            (BIND, [_name, interface @ .., _version, seat])
                if interface == string_argument("wl_seat") =>
            {
                self.objects.push(*seat);
            }
            (GET_POINTER | GET_KEYBOARD | GET_TOUCH, &[object])
                if self.objects.contains(&request.object) =>
            {
                self.add_device(object, request.object, request.opcode);
            }
            _ => {}
        }
    }

    fn add_device(&mut self, object: u32, seat: u32, made_by: u16) {
        for old in &mut self.devices {
            if old.seat == seat && old.made_by == made_by {
                old.is_replaced = true;
            }
        }
        self.devices.push(Device { object, seat, made_by, is_replaced: false });
    }

    fn sender_of(&self, event: &Message) -> Option<&Device> {
        self.devices.iter().find(|device| device.object == event.object)
    }

    pub(super) fn is_from_keyboard(&self, event: &Message) -> bool {
        self.sender_of(event).is_some_and(|device| device.made_by == GET_KEYBOARD)
    }

    /// Whether an event comes from a replaced device, and so must be dropped.
    pub(super) fn is_duplicate(&self, event: &Message) -> bool {
        // A keymap must pass, or the next message that takes a file descriptor would get this one's.
        let is_keymap = self.is_from_keyboard(event) && event.opcode == KEYMAP;
        !is_keymap && self.sender_of(event).is_some_and(|device| device.is_replaced)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_newest_device_of_each_kind_on_each_seat_is_heard() {
        let mut seats = Seats::default();
        for seat in [5, 6] {
            seats.observe(&Message::new(
                2,
                BIND,
                [vec![1], string_argument("wl_seat"), vec![4, seat]].concat(),
            ));
        }
        let requests = [
            (5, GET_KEYBOARD, 10),
            (5, GET_POINTER, 11),
            (5, GET_KEYBOARD, 12),
            (5, GET_POINTER, 13),
            (6, GET_KEYBOARD, 14),
        ];
        for (seat, opcode, device) in requests {
            seats.observe(&Message::new(seat, opcode, [device]));
        }
        let dropped = |opcode| -> Vec<u32> {
            (10..15)
                .filter(|&device| seats.is_duplicate(&Message::new(device, opcode, [])))
                .collect()
        };
        assert_eq!(dropped(3), [10, 11]);
        assert_eq!(dropped(KEYMAP), [11]);
    }
}
