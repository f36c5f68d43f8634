use super::present::Viewport;
use crate::app::Input;
use crate::app::driver::Driver;
use crate::app::tests::monkey::{Monkey, check_invariants};
use crate::app::view::View;
use crate::base::text::Lang;
use crate::ui::lettering::OVERFLOWS;
use macroquad::math::vec2;

/// The variable `MONKEY_INPUTS` sets the number of inputs, and `MONKEY_SEED` chooses other ones.
#[test]
fn random_inputs_and_resizes_on_every_screen_break_nothing() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let mut monkey = Monkey::new(setting("MONKEY_SEED", 1));
    let mut driver = Driver::new(Lang::En);
    let mut view = View::new();
    let mut window = vec2(640.0, 480.0);
    let mut now = 0;
    for _ in 0..setting("MONKEY_INPUTS", 12_000) {
        let rng = &mut monkey.rng;
        if rng.chance(1, 200) {
            let most = rng.pick(&[2, 700, 8000]);
            window = vec2(rng.below(most) as f32, rng.below(most) as f32);
            driver.input(Input::Resize(Viewport::within(window).screen));
        }
        // The point may lie on the bars beside the picture, or just outside the window.
        let [x, y] = [window.x, window.y].map(|side| rng.below(side as usize + 20) as f32 - 10.0);
        let point = Viewport::within(window).point_at(x, y);
        let input = match rng.below(10) {
            0 => rng.pick(&[Input::Click as fn(_) -> _, Input::Point])(point),
            _ => monkey.next(&driver.app, &driver.events),
        };
        view.observe(&driver.input(input).events, now);
        now += monkey.rng.pick(&[0, 5, 16, 50, 400]);
        view.draw(&driver.app, now);
        check_invariants(&driver.app);
        assert_eq!(OVERFLOWS.take(), [""; 0]);
        driver.app.is_quitting = false;
    }
}
