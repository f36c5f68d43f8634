//! Lays out Classic Canal: the queue, the field, the skills and the buttons.

use super::CanalScreen;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::model::action::Action;
use crate::model::control::Place;
use crate::rules::canal::classic::SIZE;
use crate::screens::field::view::FieldView;
use crate::screens::play::bars::Bars;
use crate::screens::play::card::stack_on_card;
use crate::screens::screen::{GameScreen, Screen};
use crate::ui::button::{Button, Look};
use crate::ui::context::Context;
use crate::ui::layout::grid_cell;
use crate::ui::lettering::Align;

pub(super) struct Layout {
    pub(super) bars: Bars,
    pub(super) field: FieldView,
    pub(super) queue: Rect,
    /// The side of the next piece's picture. The later ones are a little smaller.
    pub(super) piece_side: i32,
    pub(super) skills: Rect,
    /// The result card, which takes the place of the skills when the round is over.
    pub(super) card: Option<Rect>,
    pub(super) buttons: Vec<Button>,
}

impl Layout {
    pub(super) fn new(game: &CanalScreen, context: Context) -> Self {
        let bars = Bars::new(context.screen);
        let field = FieldView::on_stage(&bars, SIZE, 62);
        let (left, piece_side) = if bars.is_upright { (1, 44) } else { (4, 60) };
        let height = 4 * (piece_side + 8) + 34;
        let queue = Rect::new(left, field.rect.bottom() - height, piece_side + 16, height);

        let controls = game.controls(context);
        let mut footer = context.buttons(&controls, Place::Footer);
        let on_card = context.buttons(&controls, Place::Card);
        let mut on_panel: Vec<Button> =
            context.buttons(&controls, Place::Panel).into_iter().map(with_price).collect();
        let mut skills = bars.panel;
        match (game.is_over(), bars.is_upright) {
            (true, true) => footer = on_card,
            (true, false) => on_panel = stack_on_card(bars.panel, on_card),
            (false, true) => {
                let room = bars.panel.inset(10).below(24);
                for (index, button) in on_panel.iter_mut().enumerate() {
                    button.rect = grid_cell(room, Size::new(2, 2), index, 6);
                }
            }
            (false, false) => {
                skills.h = 38 + 40 * on_panel.len() as i32;
                for (button, row) in on_panel.iter_mut().zip(0..) {
                    button.rect = bars.panel.inset(8).band(26 + 40 * row, 34);
                }
            }
        }
        let buttons = [bars.buttons(footer, Align::Centre, context), on_panel].concat();
        let card = game.is_over().then_some(bars.panel);
        Self { bars, field, queue, piece_side, skills, card, buttons }
    }
}

fn with_price(button: Button) -> Button {
    match button.action {
        Action::Skill(skill) => button.with_look(Look::Priced(skill.price())),
        _ => button,
    }
}
