//! The title screen: the round that waits, today's dailies, and a card with a live picture of each game.

pub(crate) mod demos;
mod draw;
mod layout;

use super::about::About;
use super::games::about;
use super::screen::DrawState;
use crate::base::grid::Size;
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, Mode, deal_name};
use crate::model::action::{Action, Setting};
use crate::model::control::{Control, Place, menu_controls};
use crate::model::streak::streaks;
use crate::ui::button::{Button, GAP, Look};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::display::Shape;
use crate::ui::layout::grid_cell;
use demos::Demos;
use layout::{Card, Layout};

pub(crate) struct Title {
    /// The games that have never been played. Their cards lead to a first level.
    pub(crate) unplayed: Vec<Game>,
    pub(crate) waiting: Option<Waiting>,
}

/// The round to which Continue leads.
#[derive(Clone, Copy)]
pub(crate) struct Waiting {
    pub(crate) game: Game,
    pub(crate) mode: Mode,
    /// Without a deal, it is the latest round of its mode.
    pub(crate) deal: Option<Deal>,
}

impl Waiting {
    fn action(self) -> Action {
        match self.deal {
            Some(deal) => Action::Start(self.game, deal),
            None => Action::Resume(self.game, self.mode),
        }
    }

    fn name(self, context: Context) -> String {
        let round = match (self.game, self.deal) {
            (Game::Harvest, Some(Deal::Level(level))) => {
                self.game.place_in_chapter(level, context.lang)
            }
            (Game::Harvest, _) => context.translate(Text::OwnLevel),
            (_, Some(deal)) => deal_name(self.game, deal, context.lang),
            (_, None) => context.translate(self.mode.name()),
        };
        context.format(Text::PickerTitle, &[&context.translate(about(self.game).name), &round])
    }
}

pub(crate) fn controls(context: Context) -> Vec<Control> {
    let button = |action: Action, label| action.with_button(label, Place::Footer);
    let mut controls = menu_controls();
    controls.extend(Game::ALL.map(|game| Action::Enter(game).with_label(about(game).name)));
    controls.extend([
        button(Action::Help, Text::Help),
        button(Action::Records, Text::Records),
        button(Action::Change(Setting::Language), Text::OtherLanguage).in_help_as(Text::Language),
        button(Action::More, Text::More),
        // The buttons of these are behind More.
        Action::Edit.with_label(Text::Editor),
        Action::Settings.with_label(Text::Settings),
        Action::Open.with_label(Text::Open),
        Action::Paste.with_label(Text::KeyPaste),
    ]);
    if context.host.can_quit {
        controls.push(Action::Back.with_label(Text::Quit));
    }
    controls
}

fn layout(context: Context) -> Layout {
    Layout::new(context.buttons(&controls(context), Place::Footer), context)
}

pub(crate) fn draw(canvas: &mut Canvas, demos: &Demos, context: Context, draw_state: DrawState) {
    draw::draw(canvas, &layout(context), demos, context, draw_state);
}

impl Title {
    pub(crate) fn buttons(&self, context: Context) -> Vec<Button> {
        let layout = layout(context);
        let mut buttons = vec![self.lead(context).at(layout.lead).bright_if(true)];
        let dailies = [(Game::Maze, Text::TodaysMaze), (Game::Canal, Text::TodaysCanal)];
        for ((game, label), place) in dailies.into_iter().zip(layout.today) {
            let deal = Deal::Daily(context.today);
            let best = context.records.stars(game).of(deal);
            let look = Look::Day(best, context.is_begun(game, deal));
            buttons.push(context.button(Action::Today(game), label).at(place).with_look(look));
        }
        let (streak, _) = streaks(context.records, context.today);
        let days = Look::Captioned(context.format(Text::DaysInARow, &[&streak]));
        buttons.push(
            context.button(Action::Streak, Text::StreakName).at(layout.today[2]).with_look(days),
        );
        for card in &layout.cards {
            let action = if self.starts_at_level_one(card.game) {
                Action::Resume(card.game, Mode::Level)
            } else {
                Action::Enter(card.game)
            };
            let button = context.button(action, about(card.game).name);
            buttons.push(button.at(card.frame).with_look(Look::Card));
        }
        for card in &layout.cards {
            buttons.extend(self.mode_buttons(card, context));
        }
        [buttons, layout.footer].concat()
    }

    /// The first button: Continue, or with nothing to continue, a first level.
    fn lead(&self, context: Context) -> Button {
        let is_newcomer = self.unplayed.len() == Game::ALL.len();
        let label = if is_newcomer { Text::StartHere } else { Text::GoOn };
        let unsolved = Game::ALL.into_iter().find_map(|game| {
            let stars = context.records.stars(game);
            Some((game, game.levels().iter().find(|level| !stars.is_solved(level))?))
        });
        let waiting = self.waiting.unwrap_or(match unsolved {
            Some((game, level)) => {
                Waiting { game, mode: Mode::Level, deal: Some(Deal::Level(level)) }
            }
            None => Waiting { game: Game::Maze, mode: Mode::Classic, deal: None },
        });
        context.button(waiting.action(), label).with_look(Look::Captioned(waiting.name(context)))
    }

    /// Until a game has been played, its key opens Classic and its card opens level 1.
    fn starts_at_level_one(&self, game: Game) -> bool {
        self.unplayed.contains(&game) && game.has(Mode::Classic)
    }

    fn mode_buttons(&self, card: &Card, context: Context) -> Vec<Button> {
        let game = card.game;
        let choose = |mode, label| {
            let name = context
                .lang
                .labelled(&context.translate(about(game).name), &context.translate(label));
            context.button(Action::Choose(game, mode), label).named(name)
        };
        if !game.has(Mode::Classic) {
            return vec![choose(Mode::Level, Text::TheValley).at(card.modes)];
        }
        let key = context.key(Action::Enter(game)).filter(|_| self.starts_at_level_one(game));
        let grid =
            if context.shape() == Shape::Upright { Size::new(2, 1) } else { Size::new(1, 2) };
        vec![
            choose(Mode::Classic, Text::Classic)
                .with_key(key)
                .at(grid_cell(card.modes, grid, 0, GAP)),
            choose(Mode::Level, Text::Levels).at(grid_cell(card.modes, grid, 1, GAP)),
        ]
    }

    pub(crate) fn describe(&self, context: Context) -> Description {
        let mut description = Description::new(context.translate(Text::Title));
        for game in Game::ALL {
            let About { name, blurb, .. } = *about(game);
            let reading =
                context.lang.labelled(&context.translate(name), &context.translate(blurb));
            description.add_phrase(blurb, context).read_as(reading);
            description.add_level_progress(game, context);
        }
        description
    }
}
