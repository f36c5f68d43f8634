//! Lays out the title screen. The games' cards stand side by side, or one under another on an
//! upright screen.

use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::content::deal::{Game, Mode};
use crate::model::action::Action;
use crate::model::settings::LastModes;
use crate::screens::games::about;
use crate::ui::button::{BUTTON_HEIGHT, Button, GAP, Look};
use crate::ui::context::Context;
use crate::ui::display::Shape;
use crate::ui::layout::RAIL_WIDTH;
use crate::ui::layout::STACKED_HEIGHT;
use crate::ui::layout::in_a_column;
use crate::ui::layout::{grid_cell, in_a_row};
use crate::ui::lettering::{Align, LINE_PITCH};

/// On a larger screen, the title takes this much of the middle.
const MAX_SIZE: [i32; 2] = [880, 540];

pub(super) struct Card {
    pub(super) game: Game,
    pub(super) frame: Rect,
    pub(super) picture: Rect,
    pub(super) name: Rect,
    pub(super) name_scale: i32,
    pub(super) blurb: Rect,
    /// The area under the card for the buttons of the game's modes.
    modes: Rect,
}

pub(super) struct Layout {
    pub(super) logo: Rect,
    pub(super) cards: Vec<Card>,
    /// The picture that is labelled "Start here", until any game has been played.
    pub(super) start_here: Option<Rect>,
    pub(super) buttons: Vec<Button>,
}

impl Layout {
    pub(super) fn new(
        last_modes: &LastModes,
        unplayed: &[Game],
        footer: Vec<Button>,
        context: Context,
    ) -> Self {
        let (logo, cards, footer) = match context.shape() {
            Shape::Upright => upright(footer, context),
            Shape::Wide => wide(footer, context),
            Shape::Sideways => sideways(footer, context),
        };

        // Until a game has been played, its key opens Classic and its card opens level 1.
        let starts_at_level_one = |game: Game| unplayed.contains(&game) && game.has(Mode::Classic);
        let mut buttons = Vec::new();
        for card in &cards {
            let action = if starts_at_level_one(card.game) {
                Action::Resume(card.game, Mode::Level)
            } else {
                Action::Enter(card.game)
            };
            buttons.push(
                context.button(action, about(card.game).name).at(card.frame).with_look(Look::Card),
            );
        }
        for card in &cards {
            let modes = card.game.modes();
            let leads_to =
                if starts_at_level_one(card.game) { Mode::Level } else { last_modes.of(card.game) };
            let rows = if context.shape() == Shape::Upright || modes.len() == 1 { 1 } else { 2 };
            let grid = Size::new(rows, modes.len() as i32 / rows);
            for (index, &mode) in modes.iter().enumerate() {
                let has_key = starts_at_level_one(card.game) && mode == Mode::Classic;
                let key = if has_key { context.key(Action::Enter(card.game)) } else { None };
                let button =
                    Button::new(context.translate(mode.name()), Action::Choose(card.game, mode))
                        .with_key(key);
                // The mode that the card opens is highlighted. Expert is reached through Daily.
                let is_bright =
                    mode == leads_to || (mode == Mode::Daily && leads_to == Mode::Expert);
                buttons
                    .push(button.at(grid_cell(card.modes, grid, index, GAP)).bright_if(is_bright));
            }
        }
        buttons.extend(footer);
        let start_here = (unplayed.len() == cards.len()).then_some(cards[0].picture);
        Self { logo, cards, start_here, buttons }
    }
}

/// The place of the logo, the cards, and the buttons that are not a game's.
type Parts = (Rect, Vec<Card>, Vec<Button>);

fn upright(footer: Vec<Button>, context: Context) -> Parts {
    let inside = context.screen.inset(6);
    let footer_height = 2 * context.button_size(STACKED_HEIGHT) + GAP;
    let foot = inside.below(inside.h - footer_height);
    let mut buttons = Vec::new();
    for (index, row) in footer.chunks(4).enumerate() {
        let band = grid_cell(foot, Size::new(2, 1), index, GAP);
        for (button, column) in row.iter().zip(0..) {
            buttons.push(button.clone().stacked().at(band.column(column, row.len() as i32, GAP)));
        }
    }
    let room = inside.band(56, inside.h - 62 - footer_height);
    let card = |(index, game)| {
        upright_card(game, grid_cell(room, Size::new(3, 1), index, 6), context.button_size(28))
    };
    (context.screen.band(4, 54), Game::ALL.into_iter().enumerate().map(card).collect(), buttons)
}

fn wide(footer: Vec<Button>, context: Context) -> Parts {
    let screen = context.screen;
    let area = screen.middle(screen.w.min(MAX_SIZE[0]), screen.h.min(MAX_SIZE[1]));
    let room = Rect::new(area.x + 8, area.y + 88, area.w - 16, area.h - 138);
    let foot = area.band(area.h - 36, BUTTON_HEIGHT + 2);
    (area.band(14, 64), side_by_side(room, 28), in_a_row(foot, Align::Centre, footer))
}

fn sideways(mut footer: Vec<Button>, context: Context) -> Parts {
    let screen = context.screen;
    let inside = screen.inset(4);
    let button = context.touch_size;
    let right = footer.split_off(footer.len().div_ceil(2));
    let mut buttons = in_a_column(Rect { w: RAIL_WIDTH, ..inside }, Align::Centre, button, footer);
    buttons.extend(in_a_column(
        inside.indented(inside.w - RAIL_WIDTH),
        Align::Centre,
        button,
        right,
    ));
    let area =
        inside.middle((inside.w - 2 * RAIL_WIDTH - 12).min(MAX_SIZE[0]), inside.h.min(MAX_SIZE[1]));
    // The logo is drawn small where it has less than 480 pixels.
    (area.band(0, 50).middle(400, 50), side_by_side(area.below(54), button), buttons)
}

fn side_by_side(room: Rect, button: i32) -> Vec<Card> {
    let card = |(game, column)| {
        let room = room.column(column, Game::ALL.len() as i32, 8);
        let frame = room.band(0, room.h - 2 * (button + GAP));
        let inside = frame.inset(8);
        let picture = inside.band(0, inside.h - 82);
        Card {
            game,
            frame,
            picture,
            name: frame.inset(4).band(picture.h + 8, 36),
            name_scale: 2,
            blurb: inside.band(picture.h + 44, 2 * LINE_PITCH),
            modes: room.below(frame.h + GAP),
        }
    };
    Game::ALL.into_iter().zip(0..).map(card).collect()
}

fn upright_card(game: Game, room: Rect, button: i32) -> Card {
    let frame = room.band(0, room.h - button - GAP);
    let inside = frame.inset(8);
    let words = inside.indented(164).middle(inside.w - 168, 3 * LINE_PITCH + 22);
    Card {
        game,
        frame,
        picture: Rect { w: 160, ..inside }.middle(160, inside.h.min(204)),
        name: words.band(0, 22),
        name_scale: 1,
        blurb: words.below(22),
        modes: room.below(room.h - button),
    }
}
