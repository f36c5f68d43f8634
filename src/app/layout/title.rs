//! The title screen.

use super::{BUTTON_HEIGHT, Button, GAP, Look, in_a_row};
use crate::app::{App, Command};
use crate::base::geometry::Rect;
use crate::base::text::Text;
use crate::content::deal::{Game, Mode};
use crate::model::key::Key;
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
    let lang = app.lang;
    let column = |rect: Rect, game: Game| rect.column(game as i32, 2, 12);
    let card = |game: Game| {
        let button = Button::new(name(game).translate(lang), Command::Enter(game));
        button
            .with_key(Key::Char(['1', '2'][game as usize]))
            .at(column(CARDS, game))
            .looking(Look::Card(game))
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
            Button::new(text.translate(lang), Command::Choose(game, mode))
                .at(column(MODES, game).column(index, 4, GAP))
                .bright_if(app.progress.modes[game as usize] == mode)
        })
    };
    let footer = [
        Button::for_key(Key::Char('h'), Text::Help, lang),
        Button::new(Text::Records.translate(lang), Command::ShowRecords).with_key(Key::Char('r')),
        Button::for_key(Key::Char('o'), Text::Settings, lang),
        Button::for_key(Key::Char('l'), Text::LanguageName, lang.next()),
        Button::for_key(Key::Paste, Text::Paste, lang),
        Button::for_key(Key::Esc, Text::Quit, lang),
    ];
    let cards_and_modes =
        Game::ALL.map(card).into_iter().chain(Game::ALL.into_iter().flat_map(modes));
    cards_and_modes.chain(in_a_row(FOOTER, Align::Centre, footer)).collect()
}
