//! Lays out Harvest: the field, the side panel and the buttons.

use super::HarvestScreen;
use super::view::HarvestView;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Cell;
use crate::model::control::Place;
use crate::screens::play::bars::Bars;
use crate::screens::play::undo::attempt_buttons;
use crate::screens::screen::Screen;
use crate::ui::button::Button;
use crate::ui::context::Context;
use crate::ui::layout::MIN_TOUCH_SIZE;

pub(super) struct Layout {
    pub(super) bars: Bars,
    pub(super) view: HarvestView,
    /// The panel with the level's title and its legend or insight. The result card covers it.
    pub(super) panel: Rect,
    pub(super) buttons: Vec<Button>,
}

impl Layout {
    pub(super) fn new(game: &HarvestScreen, context: Context) -> Self {
        let bars = Bars::new(context.screen);
        let Bars { stage, panel, .. } = bars;
        let controls = game.controls(context);
        let mut buttons = attempt_buttons(&controls, &bars, context);
        let words = if game.level().is_some() {
            224
        } else {
            28 + 26 * game.field().digits.len().div_ceil(6) as i32
        };
        let panel = if bars.is_upright {
            panel
        } else {
            panel.band(0, words + if game.shows_loss(context) { 40 } else { 0 })
        };
        if let Some(rescue) = context.buttons(&controls, Place::Panel).pop() {
            let inside = panel.inset(10);
            let height = if bars.is_upright { MIN_TOUCH_SIZE } else { 30 };
            buttons.push(rescue.at(inside.below(inside.h - height)));
        }
        Self {
            bars,
            view: HarvestView::new(game.field(), bars.beside_the_panel(), stage),
            panel,
            buttons,
        }
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<Cell> {
        let is_on_field = self.bars.stage.contains(point) && !self.bars.panel.contains(point);
        is_on_field.then(|| self.view.cell_at(point))
    }
}
