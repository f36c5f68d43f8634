//! Lays out a canal puzzle: the field, the tray and the piece in hand.

use super::PuzzleScreen;
use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::model::action::Action;
use crate::model::control::Place;
use crate::rules::canal::Piece;
use crate::screens::field::view::FieldView;
use crate::screens::play::bars::Bars;
use crate::screens::play::undo::attempt_buttons;
use crate::screens::screen::{GameScreen, Screen};
use crate::ui::button::{Button, GAP, Look};
use crate::ui::context::Context;
use crate::ui::layout::{STACKED_HEIGHT, grid_cell, in_a_column};
use crate::ui::lettering::Align;

const HAND_WIDTH: i32 = 76;
/// The width of the checkpoint's buttons on an upright screen, where they take room from the field.
const UPRIGHT_FLAG_WIDTH: i32 = 62;

pub(super) struct Layout {
    pub(super) bars: Bars,
    pub(super) field: FieldView,
    /// The panel that shows the piece in hand. An upright screen has no room for it, and marks the
    /// piece only in the tray.
    pub(super) hand: Option<Rect>,
    pub(super) tray: Rect,
    /// The result card, which takes the place of the tray when the puzzle is solved.
    pub(super) card: Option<Rect>,
    pub(super) buttons: Vec<Button>,
}

impl Layout {
    pub(super) fn new(game: &PuzzleScreen, context: Context) -> Self {
        let bars = Bars::new(context);
        let field = FieldView::on_stage(&bars, bars.panel, game.field().size(), left_margin(&bars));
        let controls = game.controls(context);
        let mut buttons = attempt_buttons(&controls, &bars, context);
        let slots = tray_slots(game, &bars);
        let tray = match slots.last() {
            Some(slot) if !bars.is_upright() => {
                bars.panel.band(0, slot.rect.bottom() + 8 - bars.panel.y)
            }
            _ => bars.panel,
        };
        if !game.is_over() {
            buttons.extend(slots);
        }
        let hand_height = if context.is_touch { 106 } else { 150 };
        let hand = if bars.is_upright() {
            None
        } else {
            Some(Rect::new(field.rect.x - HAND_WIDTH - 8, field.rect.y, HAND_WIDTH, hand_height))
        };
        let column = checkpoint_column(&bars, field, hand);
        let height = context.button_size(STACKED_HEIGHT);
        buttons.extend(in_a_column(
            column,
            Align::Right,
            height,
            context.buttons(&controls, Place::Panel),
        ));
        Self { bars, field, hand, tray, card: game.shows_result().then_some(bars.card), buttons }
    }

    /// Returns a view of the field in the space that the result card leaves.
    pub(super) fn field_beside_the_card(&self, game: &PuzzleScreen) -> FieldView {
        FieldView::on_stage(
            &self.bars,
            self.bars.card,
            game.field().size(),
            // The checkpoint's buttons have gone by now.
            if self.bars.is_upright() { 6 } else { left_margin(&self.bars) },
        )
    }
}

fn left_margin(bars: &Bars) -> i32 {
    if bars.is_upright() { UPRIGHT_FLAG_WIDTH.max(bars.button) + 6 } else { HAND_WIDTH + 12 }
}

/// The room left of the field, at whose foot the checkpoint's buttons stand.
fn checkpoint_column(bars: &Bars, field: FieldView, hand: Option<Rect>) -> Rect {
    let Rect { x, y, h, .. } = field.rect;
    match hand {
        // Beside a low field, the buttons must still clear the piece in hand.
        Some(hand) => {
            Rect { h: h.max(hand.h + 2 * (bars.button.max(STACKED_HEIGHT) + GAP) + 28), ..hand }
        }
        None => {
            let width = UPRIGHT_FLAG_WIDTH.max(bars.button);
            Rect::new(x - width - GAP, y, width, h)
        }
    }
}

/// Makes a button for each kind of piece in the tray. The kinds that the puzzle began with keep
/// their places even when they run out, so that the player knows where to find them.
fn tray_slots(game: &PuzzleScreen, bars: &Bars) -> Vec<Button> {
    let puzzle = game.puzzle();
    let field = game.field();
    let slot = |(piece, place): (Piece, i32)| {
        let rect = if bars.is_upright() {
            grid_cell(bars.panel.inset(8), Size::new(2, 6), place as usize, GAP)
        } else {
            bars.panel.inset(6).band(28 + place / 3 * 72, 68).column(place % 3, 3, GAP - 1)
        };
        let count = puzzle.remaining(piece, field);
        let button = Button::new(String::new(), Action::Pick(piece));
        Button { is_on: Some(game.held() == Some(piece)), ..button }
            .at(rect)
            .with_look(Look::Piece(piece, count))
            .enabled_if(count > 0)
    };
    let (own, others): (Vec<Piece>, Vec<Piece>) =
        Piece::all().partition(|&piece| puzzle.remaining(piece, &puzzle.given) > 0);
    // Digging can make a kind of piece that the tray never had. Such kinds come last.
    let overdrawn = others.into_iter().filter(|&piece| puzzle.remaining(piece, field) < 0);
    own.into_iter().chain(overdrawn).zip(0..).map(slot).collect()
}
