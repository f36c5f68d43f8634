//! Where the queue, the field and the skills stand.

use super::{CanalScreen, skill_name};
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::model::action::Action;
use crate::rules::canal::classic::{Move, SIZE, Skill};
use crate::screens::field::view::FieldView;
use crate::screens::play::bars::Bars;
use crate::screens::play::card::at_the_foot;
use crate::screens::screen::GameScreen;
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
    /// Takes the skills' place when the round is over.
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

        let coach = context.button(Action::Hint, Text::Coach).enabled_if(!game.is_over());
        let next = context.button(Action::Confirm, Text::Next).bright_if(true);
        let fill = context.button(Action::FillRest, Text::FillRest).bright_if(true);
        let (mut footer, mut skills) = (vec![coach], bars.panel);
        let on_panel = match (game.is_over(), bars.is_upright) {
            (true, true) => {
                footer = vec![next];
                Vec::new()
            }
            (true, false) => at_the_foot(bars.panel, vec![next]),
            (false, true) => {
                if game.offers_fill() {
                    footer.push(fill);
                }
                let room = bars.panel.inset(10).below(24);
                let place = |(index, button): (usize, Button)| {
                    button.at(grid_cell(room, Size::new(2, 2), index, 6))
                };
                skill_buttons(game, context).into_iter().enumerate().map(place).collect()
            }
            (false, false) => {
                let mut column = skill_buttons(game, context);
                if game.offers_fill() {
                    column.push(fill);
                }
                skills.h = 38 + 40 * column.len() as i32;
                let place = |(button, row): (Button, i32)| {
                    button.at(bars.panel.inset(8).band(26 + 40 * row, 34))
                };
                column.into_iter().zip(0..).map(place).collect()
            }
        };
        let buttons = [bars.buttons(footer, Align::Centre, context), on_panel].concat();
        let card = game.is_over().then_some(bars.panel);
        Self { bars, field, queue, piece_side, skills, card, buttons }
    }
}

fn skill_buttons(game: &CanalScreen, context: Context) -> Vec<Button> {
    let way_out = game.rules.field.is_lost().then_some(Move::Use(Skill::Restart));
    let advised = game.advice.map(|advice| advice.next_move).or(way_out);
    let button = |skill: Skill| {
        context
            .button(Action::Skill(skill), skill_name(skill))
            .looking(Look::Priced(skill.price()))
            .enabled_if(game.rules.can_pay(skill))
            .bright_if(advised == Some(Move::Use(skill)))
    };
    Skill::ALL.map(button).into()
}
