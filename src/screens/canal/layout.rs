//! Lays out Classic Canal: the queue, the field, the skills and the buttons.

use super::CanalScreen;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::model::action::Action;
use crate::model::control::Place;
use crate::rules::canal::classic::SIZE;
use crate::screens::field::view::FieldView;
use crate::screens::play::bars::Bars;
use crate::screens::screen::{GameScreen, Screen};
use crate::ui::button::{Button, Look};
use crate::ui::context::Context;
use crate::ui::display::Shape;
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
        let bars = Bars::new(context);
        let piece_side = if bars.is_upright() { 44 } else { 60 };
        let queue_width = piece_side + 16;
        let margin = if bars.is_upright() { 1 } else { 6 };
        let field = FieldView::on_stage(&bars, bars.panel, SIZE, queue_width + 2 * margin);
        let height = 4 * (piece_side + 8) + 34;
        let top = (field.rect.bottom() - height).max(bars.stage.y + 2);
        let queue = Rect::new(field.rect.x - queue_width - margin, top, queue_width, height);

        let controls = game.controls(context);
        let footer = context.buttons(&controls, Place::Footer);
        let mut on_panel: Vec<Button> =
            context.buttons(&controls, Place::Panel).into_iter().map(with_price).collect();
        let mut skills = bars.panel;
        // An upright card takes the place of the message, so that it hides nothing of the field.
        let card = if bars.is_upright() {
            Rect { h: bars.message.bottom() - skills.y, ..skills }
        } else {
            bars.card
        };
        if game.is_over() {
            on_panel = bars.card_buttons(card, context.buttons(&controls, Place::Card));
        } else if bars.is_upright() {
            let room = bars.panel.inset(10).below(24);
            for (index, button) in on_panel.iter_mut().enumerate() {
                button.rect = grid_cell(room, Size::new(2, 2), index, 6);
            }
        } else {
            let (heading, pitch) =
                if bars.shape == Shape::Wide { (26, 40) } else { (46, bars.button + 6) };
            skills.h = heading + 12 + pitch * on_panel.len() as i32;
            for (button, row) in on_panel.iter_mut().zip(0..) {
                button.rect = bars.panel.inset(8).band(heading + pitch * row, pitch - 6);
            }
        }
        let buttons = [bars.buttons(footer, Align::Centre, context), on_panel].concat();
        let card = game.is_over().then_some(card);
        Self { bars, field, queue, piece_side, skills, card, buttons }
    }
}

fn with_price(button: Button) -> Button {
    match button.action {
        Action::Skill(skill) => button.with_look(Look::Priced(skill.price())),
        _ => button,
    }
}
