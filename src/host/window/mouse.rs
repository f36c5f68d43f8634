//! Keeps the second half of a double click from pressing whatever the first has put under the pointer.

use crate::app::App;
use crate::base::geometry::{Point, Rect};
use crate::ui::animations::Millis;

const DOUBLE_CLICK: Millis = 350;
/// How far a hand slips between the two halves.
const SLIP: i32 = 4;

#[derive(Default)]
pub(super) struct Mouse {
    /// The last click that counted: where, when, and the button that it met.
    last: Option<(Point, Millis, Option<Rect>)>,
}

impl Mouse {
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
