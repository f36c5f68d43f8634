//! Harvest's demo on the title screen. It has a field of its own, so that it gives no level away.

use super::board::HarvestPainter;
use super::steps::{events_of, positions};
use super::view::HarvestView;
use crate::base::geometry::Rect;
use crate::base::grid::Direction;
use crate::base::job::run_to_end;
use crate::content::harvest_file::read_level;
use crate::rules::harvest::field::HarvestLevel;
use crate::rules::harvest::position::Position;
use crate::rules::harvest::solve::solve;
use crate::screens::about::Demo;
use crate::ui::animations::{Animations, Millis};
use crate::ui::canvas::Canvas;

const FIELD: &str = include_str!("../../../assets/art/harvest-title.txt");

struct HarvestDemo {
    field: HarvestLevel,
    route: Vec<Direction>,
    positions: Vec<Position>,
    step: usize,
    animations: Animations,
}

pub(super) fn for_round(_round: u32) -> Box<dyn Demo> {
    let field = read_level(FIELD).expect("the golden frames show it");
    let route = run_to_end(async |meter| solve(&field, meter).await).route(&field, field.start);
    Box::new(HarvestDemo {
        positions: positions(&field, &route),
        field,
        route,
        step: 0,
        animations: Animations::default(),
    })
}

impl Demo for HarvestDemo {
    fn advance(&mut self, progress: f32, now: Millis, is_still: bool) {
        self.animations.set_time(now);
        // The demo stops before the last digit, so that the final picture still has one.
        while self.step < (progress * (self.route.len() - 1) as f32) as usize {
            if !is_still {
                self.animations.start(&events_of(
                    &self.field,
                    &self.positions[self.step],
                    self.route[self.step],
                ));
            }
            self.step += 1;
        }
    }

    fn draw(&self, canvas: &mut Canvas, picture: Rect, progress: f32) {
        let view = HarvestView::new(&self.field, picture, picture);
        HarvestPainter::new(
            &self.field,
            &self.positions[self.step],
            view,
            &self.animations,
            (progress * 40.0) as i32,
        )
        .draw(canvas);
    }
}
