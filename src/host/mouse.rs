//! Turns the pointer's presses and motions into clicks, drags and zooms.

use crate::app::{App, Input};
use crate::base::geometry::{Drag, Point, Rect};
use crate::ui::animations::Millis;

const DOUBLE_CLICK_TIME: Millis = 350;
/// The pointer may move this many pixels between the two halves of a double click.
const DOUBLE_CLICK_DISTANCE: i32 = 4;

/// The wheel zooms no more often than this, because a touchpad sends a stream of small turns.
const ZOOM_INTERVAL: Millis = 120;

/// A press that may become a drag.
struct HeldButton {
    /// Where the press was, or where the drag has come to.
    at: Point,
    /// While the pointer stays in this zone, the press is a click. It is `None` once it is a drag.
    zone: Option<Rect>,
}

#[derive(Clone, Copy)]
struct Click {
    point: Point,
    time: Millis,
    /// The game's button that was under the pointer, if there was one.
    button: Option<Rect>,
}

#[derive(Default)]
pub(super) struct Mouse {
    last_accepted: Option<Click>,
    held: Option<HeldButton>,
    next_zoom_at: Millis,
}

impl Mouse {
    /// A click counts at once, unless it may become a drag.
    pub(super) fn press(&mut self, app: &App, point: Point, now: Millis) -> Option<Input> {
        if !self.accepts_click(app, point, now) {
            return None;
        }
        self.held = app.click_zone(point).map(|zone| HeldButton { at: point, zone: Some(zone) });
        Some(if self.held.is_some() { Input::Point(point) } else { Input::Click(point) })
    }

    pub(super) fn motion(&mut self, app: &App, to: Point) -> Option<Input> {
        // A release outside the window may never be reported.
        if !app.context().screen.inset(2).contains(to) {
            self.held = None;
        }
        let Some(held) = &mut self.held else { return Some(Input::Point(to)) };
        if held.zone.is_some_and(|zone| zone.contains(to)) {
            return None;
        }
        let from = std::mem::replace(&mut held.at, to);
        let is_first = held.zone.is_some();
        held.zone = None;
        Some(Input::Drag(Drag { from, to, is_first }))
    }

    pub(super) fn release(&mut self) -> Option<Input> {
        let held = self.held.take()?;
        let is_click = held.zone.is_some();
        is_click.then_some(Input::Click(held.at))
    }

    pub(super) fn wheel(&mut self, up: f32, point: Point, now: Millis) -> Option<Input> {
        if up == 0.0 || now < self.next_zoom_at {
            return None;
        }
        self.next_zoom_at = now + ZOOM_INTERVAL;
        Some(Input::Zoom(up.signum() as i32, point))
    }

    /// The second half of a double click must not press what the first has put under the pointer.
    /// Quick clicks on one button, or on the board, all count.
    pub(super) fn accepts_click(&mut self, app: &App, point: Point, now: Millis) -> bool {
        let button = app.button_at(point).map(|button| button.rect);
        if let Some(last) = self.last_accepted {
            let side = 2 * DOUBLE_CLICK_DISTANCE;
            let is_near = Rect::around(last.point, side, side).contains(point);
            if is_near && now < last.time + DOUBLE_CLICK_TIME && last.button != button {
                return false;
            }
        }
        self.last_accepted = Some(Click { point, time: now, button });
        true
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
        let mut driver = Driver::new(Lang::En);
        let mut mouse = Mouse::default();
        let card_then_discard = Point::new(480, 200);
        let counted = [0, 150, 1000, 1150].map(|now| {
            let is_accepted = mouse.accepts_click(&driver.app, card_then_discard, now);
            if is_accepted {
                driver.input(Input::Click(card_then_discard));
            }
            is_accepted
        });
        assert_eq!(counted, [true, false, true, true]);
    }
}
