//! Where the field, its panel and its buttons stand.

use super::HarvestScreen;
use super::view::View;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Cell;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::screens::play::bars::Bars;
use crate::screens::play::undo::attempt_buttons;
use crate::ui::button::Button;
use crate::ui::context::Context;
use crate::ui::layout::FINGER;

pub(super) struct Layout {
    pub(super) bars: Bars,
    pub(super) view: View,
    /// The level's name and what is to be said of it. The result covers it.
    pub(super) panel: Rect,
    pub(super) buttons: Vec<Button>,
}

impl Layout {
    pub(super) fn new(game: &HarvestScreen, context: Context) -> Self {
        let bars = Bars::new(context.screen);
        let Bars { stage, panel, .. } = bars;
        let watch = context.button(Action::Debrief, Text::Watch).enabled_if(game.par().is_some());
        let mut buttons = attempt_buttons(
            &game.round.attempt,
            &bars,
            Some(watch),
            game.says_lost(context),
            context,
        );
        let words = if game.level().is_some() {
            224
        } else {
            28 + 26 * game.field().digits.len().div_ceil(6) as i32
        };
        let panel = if bars.is_upright {
            panel
        } else {
            panel.band(0, words + if game.says_lost(context) { 40 } else { 0 })
        };
        if game.says_lost(context) {
            let (inside, height) = (panel.inset(10), if bars.is_upright { FINGER } else { 30 });
            buttons.push(
                context
                    .button(Action::Rescue, Text::Rescue)
                    .bright_if(true)
                    .at(inside.below(inside.h - height)),
            );
        }
        Self { bars, view: View::new(game.field(), bars.beside_the_panel(), stage), panel, buttons }
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<Cell> {
        (self.bars.stage.contains(point) && !self.bars.panel.contains(point))
            .then(|| self.view.cell_at(point))
    }
}
