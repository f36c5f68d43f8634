//! Turns the pointer's presses and motions into clicks, drags and zooms.

use crate::app::{App, Input};
use crate::base::geometry::{Drag, Point, Rect};
use crate::ui::animations::Millis;

const DOUBLE_CLICK: Millis = 350;
/// How far a hand slips between the two halves.
const SLIP: i32 = 4;

/// A touchpad sends a stream of small turns of the wheel.
const ZOOM_AGAIN: Millis = 120;

/// A press that may become a drag.
struct Grip {
    /// Where the press was, or where the drag has come to.
    at: Point,
    /// Within which it is still a click. `None` once it is a drag.
    zone: Option<Rect>,
}

#[derive(Default)]
pub(super) struct Mouse {
    /// The last click that counted: where, when, and the button that it met.
    last: Option<(Point, Millis, Option<Rect>)>,
    grip: Option<Grip>,
    zoom_rests_until: Millis,
}

impl Mouse {
    /// A click counts at once, unless it may become a drag.
    pub(super) fn press(&mut self, app: &App, point: Point, now: Millis) -> Option<Input> {
        if !self.is_meant(app, point, now) {
            return None;
        }
        self.grip = app.click_zone(point).map(|zone| Grip { at: point, zone: Some(zone) });
        Some(if self.grip.is_some() { Input::Point(point) } else { Input::Click(point) })
    }

    pub(super) fn motion(&mut self, app: &App, to: Point) -> Option<Input> {
        // A release outside the window may never be reported.
        self.grip.take_if(|_| !app.context().screen.inset(2).contains(to));
        let Some(grip) = &mut self.grip else { return Some(Input::Point(to)) };
        if grip.zone.is_some_and(|zone| zone.contains(to)) {
            return None;
        }
        let from = std::mem::replace(&mut grip.at, to);
        Some(Input::Drag(Drag { from, to, is_first: grip.zone.take().is_some() }))
    }

    pub(super) fn release(&mut self) -> Option<Input> {
        self.grip.take().filter(|grip| grip.zone.is_some()).map(|grip| Input::Click(grip.at))
    }

    pub(super) fn wheel(&mut self, up: f32, point: Point, now: Millis) -> Option<Input> {
        if up == 0.0 || now < self.zoom_rests_until {
            return None;
        }
        self.zoom_rests_until = now + ZOOM_AGAIN;
        Some(Input::Zoom(up.signum() as i32, point))
    }

    /// The second half of a double click must not press what the first has put under the pointer.
    /// Quick clicks on one button, or on the board, all count.
    pub(super) fn is_meant(&mut self, app: &App, point: Point, now: Millis) -> bool {
        let button = app.button_at(point).map(|button| button.rect);
        let is_echo = self.last.is_some_and(|(place, time, met)| {
            let is_near = Rect::around(place, 2 * SLIP, 2 * SLIP).contains(point);
            is_near && now < time + DOUBLE_CLICK && met != button
        });
        if !is_echo {
            self.last = Some((point, now, button));
        }
        !is_echo
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Input;
    use crate::app::driver::Driver;
    use crate::base::text::Lang;

    #[test]
    fn a_double_click_on_the_canal_card_spends_no_coins_but_two_on_a_skill_do() {
        let (mut driver, mut mouse) = (Driver::new(Lang::En), Mouse::default());
        let card_then_discard = Point::new(480, 200);
        let counted = [0, 150, 1000, 1150].map(|now| {
            let is_meant = mouse.is_meant(&driver.app, card_then_discard, now);
            if is_meant {
                driver.input(Input::Click(card_then_discard));
            }
            is_meant
        });
        assert_eq!(counted, [true, false, true, true]);
    }
}
