//! Lays out the title screen: what waits for the player, and then the games' cards. Those stand
//! side by side, or one under another on an upright screen.

use crate::base::geometry::Rect;
use crate::base::grid::Size;
use crate::content::deal::Game;
use crate::ui::button::{BUTTON_HEIGHT, Button, GAP};
use crate::ui::context::Context;
use crate::ui::display::Shape;
use crate::ui::layout::{
    RAIL_WIDTH, STACKED_HEIGHT, filling_a_row, grid_cell, in_a_column, in_a_row,
};
use crate::ui::lettering::{Align, LINE_PITCH};

/// On a larger screen, the title takes this much of the middle.
const MAX_SIZE: [i32; 2] = [880, 560];
/// The height of a button with two lines, for a mouse.
const TWO_LINES: i32 = 44;
const PROGRESS_HEIGHT: i32 = 24;

pub(super) struct Card {
    pub(super) game: Game,
    pub(super) frame: Rect,
    pub(super) picture: Rect,
    pub(super) name: Rect,
    pub(super) name_scale: i32,
    pub(super) blurb: Rect,
    pub(super) progress: Rect,
    /// The area for the buttons of the game's modes, under the card or at its right.
    pub(super) modes: Rect,
}

pub(super) struct Layout {
    pub(super) logo: Rect,
    pub(super) lead: Rect,
    /// The places of today's maze, today's canal and the streak.
    pub(super) today: [Rect; 3],
    pub(super) cards: Vec<Card>,
    pub(super) footer: Vec<Button>,
}

impl Layout {
    pub(super) fn new(footer: Vec<Button>, context: Context) -> Self {
        match context.shape() {
            Shape::Upright => Self::upright(footer, context),
            Shape::Wide => Self::wide(footer, context),
            Shape::Sideways => Self::sideways(footer, context),
        }
    }

    fn upright(footer: Vec<Button>, context: Context) -> Self {
        let inside = context.screen.inset(6);
        let height = context.button_size(TWO_LINES).max(TWO_LINES);
        let foot_height = context.button_size(STACKED_HEIGHT);
        let lead = inside.band(44, height);
        let today = lead.moved(0, height + GAP);
        let room = inside.band(0, inside.h - foot_height - 6).below(today.bottom() + 6 - inside.y);
        let card = |(index, game)| upright_card(game, grid_cell(room, Size::new(3, 1), index, 6));
        Self {
            logo: context.screen.band(0, 48).middle(context.screen.w.min(400), 48),
            lead,
            today: [0, 1, 2].map(|column| today.column(column, 3, GAP)),
            cards: Game::ALL.into_iter().enumerate().map(card).collect(),
            footer: filling_a_row(inside.below(inside.h - foot_height), footer),
        }
    }

    fn wide(footer: Vec<Button>, context: Context) -> Self {
        let screen = context.screen;
        let area = screen.middle(screen.w.min(MAX_SIZE[0]), screen.h.min(MAX_SIZE[1]));
        let room = Rect::new(area.x + 8, area.y + 76, area.w - 16, area.h - 116);
        let footer = in_a_row(area.band(area.h - 32, BUTTON_HEIGHT + 2), Align::Centre, footer);
        Self::lying(area.band(6, 62), room, [TWO_LINES, 28], footer)
    }

    fn sideways(mut footer: Vec<Button>, context: Context) -> Self {
        let inside = context.screen.inset(4);
        let button = context.touch_size;
        let right = footer.split_off(footer.len().div_ceil(2));
        let rail = |x: i32, buttons| {
            in_a_column(
                Rect { w: RAIL_WIDTH, ..inside.indented(x) },
                Align::Centre,
                button,
                buttons,
            )
        };
        let footer = [rail(0, footer), rail(inside.w - RAIL_WIDTH, right)].concat();
        let width = (inside.w - 2 * RAIL_WIDTH - 12).min(MAX_SIZE[0]);
        let area = inside.middle(width, inside.h.min(MAX_SIZE[1]));
        // The logo is drawn small where it has less than 480 pixels.
        let logo = area.band(0, 44).middle(400, 44);
        Self::lying(logo, area.below(48), [button.max(TWO_LINES), button], footer)
    }

    /// `heights` are those of the leading row, and of the buttons under the cards.
    fn lying(logo: Rect, room: Rect, heights: [i32; 2], footer: Vec<Button>) -> Self {
        let [lead_height, button] = heights;
        let row = room.band(0, lead_height);
        let lead = Rect { w: row.w * 2 / 5, ..row };
        let today = row.indented(lead.w + 8);
        let cards = room.below(lead_height + 8);
        let card = |(game, column)| lying_card(game, cards.column(column, 3, 8), button);
        Self {
            logo,
            lead,
            today: [0, 1, 2].map(|column| today.column(column, 3, GAP)),
            cards: Game::ALL.into_iter().zip(0..).map(card).collect(),
            footer,
        }
    }
}

fn lying_card(game: Game, room: Rect, button: i32) -> Card {
    let frame = room.band(0, room.h - button - GAP);
    let inside = frame.inset(8);
    let picture = inside.band(0, inside.h - 74 - PROGRESS_HEIGHT);
    Card {
        game,
        frame,
        picture,
        name: frame.inset(4).band(picture.h + 6, 36),
        name_scale: 2,
        blurb: inside.band(picture.h + 38, 2 * LINE_PITCH),
        progress: inside.below(inside.h - PROGRESS_HEIGHT),
        modes: room.below(frame.h + GAP),
    }
}

fn upright_card(game: Game, room: Rect) -> Card {
    const MODES_WIDTH: i32 = 84;
    const WORDS_WIDTH: i32 = 136;
    let frame = Rect { w: room.w - MODES_WIDTH - GAP, ..room };
    let inside = frame.inset(8);
    let width = (inside.w - WORDS_WIDTH - 4).min(200);
    let words = inside.indented(width + 4);
    let words = words.middle(words.w, 20 + 3 * LINE_PITCH + PROGRESS_HEIGHT);
    Card {
        game,
        frame,
        picture: Rect { w: width, ..inside }.middle(width, inside.h.min(204)),
        name: words.band(0, 20),
        name_scale: 1,
        blurb: words.band(20, 3 * LINE_PITCH),
        progress: words.below(words.h - PROGRESS_HEIGHT),
        modes: room.indented(frame.w + GAP),
    }
}
