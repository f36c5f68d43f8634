//! Bringing a game onto the screen: resumed, freshly dealt, or read from a file.

use super::App;
use super::save::saved_rounds::round_name;
use crate::base::grid::Size;
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::content::levels::Level;
use crate::content::read::{ReadOptions, Source};
use crate::model::action::Action;
use crate::rules::canal::Piece;
use crate::rules::canal::classic::{Classic, PieceSource, STARTING_COINS};
use crate::screens::canal::CanalScreen;
use crate::screens::games::RoundScreen;

/// What the command line asks to see first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Title,
    Resume(Game, Mode),
    /// The deal that a mode gives when no round is waiting.
    Afresh(Game, Mode),
    Fresh(Game, Deal),
    /// Resumed if it is waiting, and dealt if not.
    Named(Game, Deal),
    /// With a seed of the game's choosing.
    Random(Game, Size),
    Practice(Option<Seed>, Vec<Piece>),
    File {
        source: Source,
        options: ReadOptions,
        is_fresh: bool,
    },
}

impl App {
    pub(crate) fn start(&mut self, start: Start) {
        match start {
            Start::Title => {}
            Start::Resume(game, mode) => match self.daily_to_play(game, mode) {
                Some(deal) => self.resume_or_begin(game, deal),
                None => self.resume(game, mode),
            },
            Start::Afresh(game, mode) => self.begin_mode(game, mode),
            Start::Named(game, deal) => self.resume_or_begin(game, deal),
            Start::Fresh(game, deal) => self.begin(game, deal),
            Start::Random(game, size) => match self.unfinished(game, Mode::Random) {
                Some(Deal::Random { size: kept, .. }) if kept == size => {
                    self.resume(game, Mode::Random)
                }
                _ => self.dispatch(Action::StartRandom(game, size)),
            },
            Start::Practice(seed, pieces) => {
                let seed = seed.unwrap_or_else(|| self.fresh_seed());
                self.practise(PieceSource {
                    prepared: pieces.into(),
                    ..PieceSource::new(seed.0, 1)
                });
            }
            Start::File { source, options, is_fresh } => self.open_file(source, &options, is_fresh),
        }
    }

    pub(super) fn fresh_seed(&mut self) -> Seed {
        self.seed = self.seed.next();
        self.seed
    }

    /// Goes back to a mode's round, or deals its first.
    pub(super) fn resume(&mut self, game: Game, mode: Mode) {
        let current_round = self.current_round(game, mode).map(|screen| screen.deal());
        match (current_round, self.daily_to_play(game, mode)) {
            (Some(deal), Some(daily)) if deal != daily => self.resume_or_begin(game, daily),
            (Some(_), _) => self.enter(game, mode),
            (None, _) => self.begin_mode(game, mode),
        }
    }

    /// Today's, unless another was begun and is unfinished. `None` in a mode without days.
    fn daily_to_play(&mut self, game: Game, mode: Mode) -> Option<Deal> {
        let today = mode.on(self.today)?;
        let begun = self
            .current_round(game, mode)
            .filter(|screen| screen.round_progress().moves > 0 && !screen.is_over());
        Some(begun.map_or(today, |screen| screen.deal()))
    }

    fn begin_mode(&mut self, game: Game, mode: Mode) {
        let deal = match mode {
            Mode::Level => Deal::Level(self.first_unsolved(game).unwrap_or(&game.levels()[0])),
            Mode::Daily => Deal::Daily(self.today),
            Mode::Expert => Deal::Expert(self.today),
            Mode::Random => Deal::Random { seed: self.fresh_seed(), size: game.sizes()[1] },
            Mode::Classic => Deal::Classic { seed: self.fresh_seed(), round: 1 },
            Mode::File | Mode::Practice | Mode::Editor => {
                return self.resume(game, game.modes()[0]);
            }
        };
        self.begin(game, deal);
    }

    pub(super) fn resume_or_begin(&mut self, game: Game, deal: Deal) {
        // All deals of Classic go by one name.
        let is_another =
            deal.mode() == Mode::Classic && self.unfinished(game, Mode::Classic) != Some(deal);
        if is_another || !self.take_up(&round_name(game, deal, 0)) {
            self.begin(game, deal);
        }
    }

    pub(super) fn begin(&mut self, game: Game, deal: Deal) {
        let last = if deal.mode() == Mode::Classic {
            self.current_round(game, Mode::Classic)
        } else {
            None
        };
        if let Some(screen) = RoundScreen::for_deal(game, deal, last) {
            self.put(screen);
        }
    }

    pub(super) fn practise(&mut self, source: PieceSource) {
        self.put(RoundScreen::Canal(
            CanalScreen::new(Classic::new(source, STARTING_COINS), true).into(),
        ));
    }

    pub(super) fn first_unsolved(&self, game: Game) -> Option<&'static Level> {
        let stars = self.progress.records.stars(game);
        game.levels().iter().find(|level| !stars.is_solved(level))
    }
}
