//! Lays out Harvest: the field, the strip under it and the buttons.

use super::HarvestScreen;
use super::view::HarvestView;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Cell;
use crate::model::control::Place;
use crate::screens::play::bars::Bars;
use crate::screens::play::undo::attempt_buttons;
use crate::screens::screen::{GameScreen, Screen};
use crate::ui::button::Button;
use crate::ui::context::Context;

/// The strip has at most one button, at its right end.
pub(super) const STRIP_BUTTON_WIDTH: i32 = 170;

pub(super) struct Layout {
    pub(super) bars: Bars,
    pub(super) view: HarvestView,
    /// The strip at the foot of the stage, with the level's title and its legend or insight.
    pub(super) strip: Rect,
    /// The place of the result card, while it is shown.
    pub(super) card: Option<Rect>,
    pub(super) buttons: Vec<Button>,
}

impl Layout {
    pub(super) fn new(game: &HarvestScreen, context: Context) -> Self {
        let bars = Bars::new(context);
        let stage = bars.stage;
        let height = match (bars.is_upright(), game.level()) {
            (true, Some(_)) => 84,
            (true, None) => 60,
            (false, _) => 42,
        };
        let strip = stage.below(stage.h - height);
        let controls = game.controls(context);
        let mut buttons = attempt_buttons(&controls, &bars, context);
        if let Some(button) = context.buttons(&controls, Place::Panel).pop() {
            let height = context.button_size(30);
            let row = Rect { w: stage.w - 6, ..stage.below(stage.h - height - 6).band(0, height) };
            buttons.push(button.at(row.indented(row.w - STRIP_BUTTON_WIDTH)));
        }
        let view = HarvestView::new(game.field(), stage.band(0, stage.h - height), stage);
        Self { bars, view, strip, card: game.shows_result().then_some(bars.card), buttons }
    }

    /// Returns a view of the field in the space that the result card leaves.
    pub(super) fn view_beside_the_card(&self, game: &HarvestScreen) -> HarvestView {
        HarvestView::new(game.field(), self.bars.beside(self.bars.card), self.bars.stage)
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<Cell> {
        let is_on_field = self.bars.stage.contains(point) && !self.strip.contains(point);
        is_on_field.then(|| self.view.cell_at(point))
    }
}
