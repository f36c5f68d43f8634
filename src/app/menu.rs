//! The title screen and the dialogs: what their buttons do, and how keys move among them.

use super::{App, Progress, Source, layout};
use crate::base::date::Date;
use crate::base::grid::Direction;
use crate::base::job::at_once;
use crate::base::text::Text;
use crate::content::deal::{Deal, Game, Mode};
use crate::content::read::ReadError;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::settings::Setting;
use crate::rules::maze::Maze;
use crate::rules::maze::review::step_that_lost_par;
use crate::rules::maze::solve::MAX_EXACT_STOPS;
use crate::screens::games::Screen;
use crate::ui::button::button_toward;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Maze,
    Canal,
    Puzzles,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Help(Page),
    Settings,
    Erase,
    Records,
    Levels(Game),
    /// With a day of the month that is shown.
    Calendar(Game, Date),
    Sizes(Game),
    /// With the step at which par was lost, if it was.
    Debrief(Option<usize>),
    /// Why a maze was not opened. `None` is a file that could not be read at all.
    Refusal(Option<ReadError>),
    /// With the maze that each of [`WallNumber::BOTH`] gives, where it gives one.
    WhichWall(Source, Box<[Option<Maze>; 2]>),
}

impl App {
    fn act_in_menu(&mut self, action: Action) {
        let buttons = layout::buttons(self);
        let focused =
            buttons.get(self.focus).filter(|button| button.is_enabled).map(|button| button.action);
        let loudness = self.progress.settings.loudness();
        match (action, focused) {
            (Action::Move(Direction::Left), Some(Action::Change(Setting::Volume))) => {
                self.set_loudness(loudness.saturating_sub(1));
            }
            (Action::Move(Direction::Right), Some(Action::Change(Setting::Volume))) => {
                self.set_loudness(loudness + 1)
            }
            (Action::Move(Direction::Left | Direction::Right), Some(Action::Change(setting))) => {
                self.change(setting)
            }
            (Action::Move(direction) | Action::Run(direction), _) => {
                self.focus = button_toward(&buttons, self.focus, direction).unwrap_or(self.focus);
                // A tab opens as soon as it has the focus.
                if let Some(Action::ShowPage(page)) =
                    buttons.get(self.focus).map(|button| button.action)
                {
                    self.dispatch(Action::ShowPage(page));
                }
            }
            (Action::Confirm | Action::Primary, Some(action)) => self.dispatch(action),
            _ => {}
        }
    }

    pub(super) fn dispatch(&mut self, action: Action) {
        match action {
            Action::Help => self.toggle_help(),
            Action::Mute => self.toggle_mute(),
            Action::Settings if self.dialog().is_none() => self.show(Dialog::Settings),
            Action::Copy => self.copy(),
            Action::Paste => self.events.push(Event::WantsPaste),
            Action::Title => self.go_to_title(),
            Action::Back if self.dialog().is_some() => drop(self.close_dialog()),
            Action::Back if self.game.is_none() => self.is_quitting = true,
            Action::ChooseDeal => self.show_picker(),
            Action::Debrief => self.show_debrief(),
            Action::Enter(game) => self.resume(game, self.progress.modes.of(game)),
            Action::Resume(game, mode) => self.resume(game, mode),
            Action::Choose(game, mode) => self.choose(game, mode),
            Action::Start(game, deal) => self.resume_or_begin(game, deal),
            Action::StartRandom(game, size) => {
                let seed = self.fresh_seed();
                self.begin(game, Deal::Random { seed, size });
            }
            Action::PreviousPage | Action::NextPage => {
                if let Some(&Dialog::Calendar(game, shown)) = self.dialog() {
                    let days =
                        if action == Action::NextPage { shown.days_in_month() as i32 } else { -1 };
                    self.replace_dialog(Dialog::Calendar(
                        game,
                        Date { day: 1, ..shown }.plus(days).unwrap_or(shown),
                    ));
                }
            }
            Action::ShowPage(page) => {
                self.replace_dialog(Dialog::Help([Page::Maze, Page::Canal, Page::Puzzles][page]))
            }
            Action::Records => self.show(Dialog::Records),
            Action::AskToErase => self.show(Dialog::Erase),
            Action::Erase => {
                self.progress =
                    Progress { settings: self.progress.settings.clone(), ..Progress::default() };
                self.go_to_title();
                self.notify(Text::Erased);
            }
            Action::Change(setting) => self.change(setting),
            Action::PlayAgain => {
                self.close_dialog();
                self.with_screen(|screen, context| screen.update(action, context));
            }

            Action::Wall(wall) => {
                if let Some(Dialog::WhichWall(source, _)) = self.close_dialog() {
                    self.open(source, Some(wall));
                }
            }
            _ if self.focus().is_some() => self.act_in_menu(action),
            _ => self.with_screen(|screen, context| screen.update(action, context)),
        }
    }

    pub(super) fn show(&mut self, dialog: Dialog) {
        // Of these only the newest matters, so that they cannot pile up.
        if let Some(Dialog::Refusal(_) | Dialog::WhichWall(..) | Dialog::Help(_)) = self.dialog()
            && !matches!(dialog, Dialog::Help(_))
        {
            self.close_dialog();
            return self.show(dialog);
        }
        self.dialogs.push((dialog, self.focus));
        self.focus_the_default();
    }

    fn focus_the_default(&mut self) {
        let buttons = layout::buttons(self);
        let default = buttons.iter().position(|button| button.is_default);
        self.focus = default.or(buttons.iter().position(|button| button.is_enabled)).unwrap_or(0);
    }

    fn replace_dialog(&mut self, dialog: Dialog) {
        if let Some((shown, _)) = self.dialogs.last_mut() {
            *shown = dialog;
        }
        if !layout::buttons(self).get(self.focus).is_some_and(|button| button.is_enabled) {
            self.focus_the_default();
        }
    }

    pub(super) fn close_dialog(&mut self) -> Option<Dialog> {
        let (dialog, focus) = self.dialogs.pop()?;
        self.focus = focus;
        Some(dialog)
    }

    pub(super) fn go_to_title(&mut self) {
        self.dialogs.clear();
        self.focus = self.game.take().map_or(0, |game| game as usize);
        self.events.push(Event::Cut);
    }

    pub(super) fn toggle_help(&mut self) {
        match (self.dialog(), self.screen()) {
            (Some(Dialog::Help(_)), _) => drop(self.close_dialog()),
            (_, Some(Screen::Canal(_))) => self.show(Dialog::Help(Page::Canal)),
            (_, Some(Screen::Puzzle(_))) => self.show(Dialog::Help(Page::Puzzles)),
            _ => self.show(Dialog::Help(Page::Maze)),
        }
    }

    pub(super) fn show_picker(&mut self) {
        if let Some((game, mode @ (Mode::Level | Mode::Daily | Mode::Random))) = self.slot() {
            self.choose(game, mode);
        }
    }

    fn choose(&mut self, game: Game, mode: Mode) {
        match mode {
            Mode::Level => self.show(Dialog::Levels(game)),
            Mode::Daily => self.show(Dialog::Calendar(game, self.today)),
            Mode::Random => self.show(Dialog::Sizes(game)),
            Mode::Classic | Mode::File | Mode::Practice => self.resume(game, mode),
        }
    }

    pub(super) fn show_debrief(&mut self) {
        if let Some(Screen::Maze(game)) = self.screen()
            && let Some(round) = game.finished()
        {
            let lost_at = || {
                at_once(async |meter| {
                    step_that_lost_par(
                        round.maze(),
                        &round.attempt.history.moves(),
                        round.par()?,
                        meter,
                    )
                    .await
                })
            };
            let can_tell = round.maze().digits.len() <= MAX_EXACT_STOPS;
            self.show(Dialog::Debrief(can_tell.then(lost_at).flatten()));
        }
    }
}
