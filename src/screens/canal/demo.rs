//! The canal's demo on the title screen, in which the coach plays a round.

use crate::base::geometry::Rect;
use crate::rules::canal::classic::{Classic, Move, PieceSource, SIZE};
use crate::rules::canal::coach::{Effort, advise};
use crate::screens::about::Demo;
use crate::screens::field::painter::CanalPainter;
use crate::screens::field::state::watering_events;
use crate::screens::field::view::FieldView;
use crate::ui::animations::{Animations, Millis};
use crate::ui::canvas::Canvas;

/// This seed was chosen because its canal gets water early.
const SEED: u64 = 126;
/// The first picture already has ditches and crops in it.
const LAID_AT_FIRST: usize = 14;
/// The indices of the cells on which the coach lays the first pieces of round 1. That round is in
/// the program's first frame, which should not wait for the coach to search.
const FIRST_OPENING: [usize; LAID_AT_FIRST] = [30, 5, 29, 4, 19, 6, 3, 28, 17, 2, 32, 31, 11, 1];
/// The height that is kept free for the river above the field.
const RIVER_HEIGHT: i32 = 18;

struct CanalDemo {
    rules: Classic,
    animations: Animations,
}

pub(super) fn for_round(round: u32) -> Box<dyn Demo> {
    let mut rules = Classic::new(PieceSource::new(SEED, round), 0);
    if round == 1 {
        for index in FIRST_OPENING {
            rules.apply(Move::Lay(SIZE.cell(index))).expect("the stored opening is legal");
        }
    }
    Box::new(CanalDemo { rules, animations: Animations::default() })
}

fn coach_move(rules: &Classic) -> Option<Move> {
    advise(&rules.field, rules.queue, rules.coins, Effort::Glance).map(|advice| advice.next_move)
}

impl Demo for CanalDemo {
    fn advance(&mut self, progress: f32, now: Millis, is_still: bool) {
        self.animations.set_time(now);
        let still_empty = ((1.0 - progress) * (SIZE.area() - LAID_AT_FIRST) as f32).ceil() as usize;
        let water = self.rules.field.water();
        while self.rules.field.empty_cells().count() > still_empty {
            let Some(next_move) = coach_move(&self.rules) else { break };
            if self.rules.apply(next_move).is_err() {
                break;
            }
        }
        if !is_still && progress > 0.0 {
            self.animations.start(&watering_events(&water, &self.rules.field));
        }
    }

    fn draw(&self, canvas: &mut Canvas, picture: Rect, progress: f32) {
        let room = picture.below(RIVER_HEIGHT);
        let side = ((room.w.min(room.h) - 4) / SIZE.rows).clamp(20, 30) / 2 * 2;
        let view = FieldView {
            rect: room
                .band(0, room.h.max(SIZE.rows * side))
                .middle(SIZE.cols * side, SIZE.rows * side),
            side,
            scale: 1,
        };
        CanalPainter::new(&self.rules.field, &self.animations, (progress * 40.0) as i32)
            .draw(canvas, view, picture);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_opening_is_what_the_coach_plays() {
        let mut rules = Classic::new(PieceSource::new(SEED, 1), 0);
        let mut opening = Vec::new();
        for _ in 0..LAID_AT_FIRST {
            let Some(Move::Lay(cell)) = coach_move(&rules) else {
                panic!("the coach lays no piece after {opening:?}");
            };
            rules.apply(Move::Lay(cell)).unwrap();
            opening.push(SIZE.index(cell));
        }
        assert_eq!(opening, FIRST_OPENING);
    }
}
