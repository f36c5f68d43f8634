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
use crate::ui::layout::{MIN_TOUCH_SIZE, grid_cell, in_a_row, is_upright};
use crate::ui::lettering::{Align, LINE_PITCH};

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
        let screen = context.screen;
        let games = Game::ALL.into_iter().enumerate();
        let (logo, cards, footer): (Rect, Vec<Card>, Vec<Button>) = if is_upright(screen) {
            let inside = screen.inset(6);
            let footer_height = 2 * MIN_TOUCH_SIZE + GAP;
            let room = inside.band(64, inside.h - 74 - footer_height);
            let foot = inside.below(inside.h - footer_height);
            let rows = footer.chunks(4).enumerate().flat_map(|(row, buttons)| {
                let row = grid_cell(foot, Size::new(2, 1), row, GAP);
                let count = buttons.len() as i32;
                buttons.iter().zip(0..).map(move |(button, index)| {
                    button.clone().stacked().at(row.column(index, count, GAP))
                })
            });
            let cards = games.map(|(index, game)| {
                upright_card(game, grid_cell(room, Size::new(Game::ALL.len() as i32, 1), index, 6))
            });
            (screen.band(6, 56), cards.collect(), rows.collect())
        } else {
            let room = Rect::new(8, 88, screen.w - 16, 342);
            let foot = screen.band(screen.h - 36, BUTTON_HEIGHT + 2);
            let cards = games.map(|(index, game)| {
                wide_card(game, room.column(index as i32, Game::ALL.len() as i32, 8))
            });
            (screen.band(14, 64), cards.collect(), in_a_row(foot, Align::Centre, footer))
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
            let rows = if is_upright(screen) || modes.len() == 1 { 1 } else { 2 };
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

fn wide_card(game: Game, room: Rect) -> Card {
    let frame = room.band(0, room.h - 64);
    let inside = frame.inset(8);
    Card {
        game,
        frame,
        picture: inside.band(0, 180),
        name: frame.inset(4).band(188, 36),
        name_scale: 2,
        blurb: inside.band(224, 2 * LINE_PITCH),
        modes: room.below(room.h - 60),
    }
}

fn upright_card(game: Game, room: Rect) -> Card {
    let frame = room.band(0, room.h - MIN_TOUCH_SIZE - GAP);
    let inside = frame.inset(8);
    let words = inside.indented(164).middle(inside.w - 168, 3 * LINE_PITCH + 22);
    Card {
        game,
        frame,
        picture: Rect { w: 160, ..inside }.middle(160, inside.h.min(204)),
        name: words.band(0, 22),
        name_scale: 1,
        blurb: words.below(22),
        modes: room.below(room.h - MIN_TOUCH_SIZE),
    }
}
