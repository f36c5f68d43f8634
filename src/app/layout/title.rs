//! The title screen.

use crate::app::App;
use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::content::deal::{Game, Mode};
use crate::model::action::Action;
use crate::model::settings::Setting;
use crate::ui::button::{BUTTON_HEIGHT, Button, GAP, Look};
use crate::ui::context::Context;
use crate::ui::layout::in_a_row;
use crate::ui::lettering::Align;

pub(crate) const LOGO: Rect = Rect::new(0, 14, 640, 64);
const CARDS: Rect = Rect::new(10, 92, 620, 290);
const MODES: Rect = CARDS.band(CARDS.h + 6, 28);
const FOOTER: Rect = Rect::new(10, 444, 620, BUTTON_HEIGHT + 2);

pub(crate) fn name(game: Game) -> Text {
    [Text::Maze, Text::Canal][game as usize]
}

/// The cards come first, in the order of [`Game::ALL`].
pub(super) fn buttons(app: &App) -> Vec<Button> {
    let (lang, context) = (app.lang, app.context());
    let column = |rect: Rect, game: Game| rect.column(game as i32, 2, 12);
    let card = |game: Game| {
        let button = context.button(Action::Enter(game), name(game));
        button.at(column(CARDS, game)).looking(Look::Card(game))
    };
    let modes = |game: Game| {
        let choices = [
            (Text::Classic, Mode::Classic),
            (Text::Levels, Mode::Level),
            (Text::Daily, Mode::Daily),
            (Text::Random, Mode::Random),
        ];
        choices.into_iter().zip(0..).map(move |((text, mode), index)| {
            // The bright one is where the card leads.
            Button::new(text.translate(lang), Action::Choose(game, mode))
                .at(column(MODES, game).column(index, 4, GAP))
                .bright_if(app.progress.modes[game as usize] == mode)
        })
    };
    let footer = [
        context.button(Action::Help, Text::Help),
        context.button(Action::Records, Text::Records),
        context.button(Action::Settings, Text::Settings),
        Context { lang: lang.next(), ..context }
            .button(Action::Change(Setting::Language), Text::LanguageName),
        context.button(Action::Paste, Text::Paste),
        context.button(Action::Back, Text::Quit),
    ];
    let cards_and_modes =
        Game::ALL.map(card).into_iter().chain(Game::ALL.into_iter().flat_map(modes));
    cards_and_modes.chain(in_a_row(FOOTER, Align::Centre, footer)).collect()
}
