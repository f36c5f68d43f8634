//! Bringing a game onto the screen: resumed, freshly dealt, or read from a file.

use super::App;
use super::save::saved_rounds::Origin;
use crate::base::grid::Size;
use crate::content::deal::{Deal, Game, Mode, Seed, round_name};
use crate::content::levels::Level;
use crate::content::read::{ReadOptions, Source};
use crate::rules::canal::Piece;
use crate::rules::canal::classic::{Classic, PieceSource, STARTING_COINS};
use crate::screens::canal::CanalScreen;
use crate::screens::games::RoundScreen;
use crate::screens::maze::MazeScreen;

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
    /// The level at a place in a pack's file.
    InPack(Source, usize),
}

impl App {
    pub(crate) fn start(&mut self, start: Start) {
        match start {
            Start::Title => {}
            Start::Resume(game, mode) => self.resume(game, mode),
            Start::Afresh(game, mode) => self.begin_mode(game, mode),
            Start::Named(game, deal) => self.resume_or_begin(game, deal, Origin::Own),
            Start::Fresh(game, deal) => self.begin(game, deal, Origin::Own),
            Start::Random(game, size) => match self.unfinished(game, Mode::Random) {
                Some(Deal::Random { size: kept, .. }) if kept == size => {
                    self.resume(game, Mode::Random)
                }
                _ => self.begin_random(game, size),
            },
            Start::Practice(seed, pieces) => {
                let seed = seed.unwrap_or_else(|| self.fresh_seed());
                self.practise(PieceSource {
                    prepared: pieces.into(),
                    ..PieceSource::new(seed.0, 1)
                });
            }
            Start::InPack(source, place) => {
                self.open_file(source, &ReadOptions::default(), false);
                self.play_in_pack(place);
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
        if let Some(today) = mode.on(self.today) {
            // A daily that was begun on another day comes before today's.
            let begun = self.latest_round(game, mode).filter(RoundScreen::is_in_progress);
            return self.open_deal(game, begun.map_or(today, |round| round.deal()), Origin::Own);
        }
        let latest = self.progress.saved_rounds.latest(game, mode);
        match latest.and_then(|name| self.take_round(&name)) {
            Some(round) => _ = self.show_round(round, Origin::Own),
            None => self.begin_mode(game, mode),
        }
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
        self.begin(game, deal, Origin::Own);
    }

    /// Opens a deal that the player has picked, or followed a link to.
    pub(super) fn open_deal(&mut self, game: Game, deal: Deal, origin: Origin) {
        if !deal.mode().has_days() {
            return self.resume_or_begin(game, deal, origin);
        }
        // A finished daily shows its result. Once its round is gone, its best route brings that back.
        let name = round_name(game, deal, 0);
        let played = self.take_round(&name).filter(|round| round.round_progress().moves > 0);
        let round = played.or_else(|| {
            let mut round = RoundScreen::for_deal(game, deal)?;
            if let Some(best) = self.progress.records.best_routes.get(&name) {
                round.replay(best);
            }
            Some(round)
        });
        if let Some(round) = round {
            self.show_round(round, origin);
        }
    }

    fn resume_or_begin(&mut self, game: Game, deal: Deal, origin: Origin) {
        if !self.resume_named(&round_name(game, deal, 0), origin) {
            self.begin(game, deal, origin);
        }
    }

    /// Goes back to the round of a name if it is unfinished, and returns whether it did.
    pub(super) fn resume_named(&mut self, name: &str, origin: Origin) -> bool {
        if !self.is_waiting(name) {
            return false;
        }
        let Some(round) = self.take_round(name) else { return false };
        self.show_round(round, origin);
        true
    }

    fn begin(&mut self, game: Game, deal: Deal, origin: Origin) {
        if let Some(round) = RoundScreen::for_deal(game, deal) {
            self.show_round(round, origin);
        }
    }

    pub(super) fn begin_random(&mut self, game: Game, size: Size) {
        let seed = self.fresh_seed();
        self.begin(game, Deal::Random { seed, size }, Origin::Own);
    }

    /// Opens the code of a Classic round. It never takes the place of the player's own run.
    pub(super) fn open_classic_code(&mut self, game: Game, seed: Seed, round: u32) {
        let deal = Deal::Classic { seed, round };
        if game == Game::Canal {
            // Whoever has the code may know the pieces, and must not escape the price of a restart.
            return self.practise(PieceSource::new(seed.0, round));
        }
        match self.unfinished(game, Mode::Classic) {
            None => self.begin(game, deal, Origin::Own),
            Some(own) if own == deal => self.resume(game, Mode::Classic),
            Some(_) => {
                if let Some(practice) = MazeScreen::for_practice(deal) {
                    self.show_round(RoundScreen::Maze(practice.into()), Origin::Link);
                }
            }
        }
    }

    /// Makes one of several runs of Classic the current one, and goes on with it.
    pub(super) fn choose_run(&mut self, game: Game, seed: Seed) {
        self.progress.keep_open_round();
        self.progress.open_round = None;
        self.progress.saved_rounds.unpark(game, seed);
        self.resume(game, Mode::Classic);
    }

    fn practise(&mut self, source: PieceSource) {
        let practice = CanalScreen::new(Classic::new(source, STARTING_COINS), true);
        self.show_round(RoundScreen::Canal(practice.into()), Origin::Link);
    }

    pub(super) fn first_unsolved(&self, game: Game) -> Option<&'static Level> {
        let stars = self.progress.records.stars(game);
        game.levels().iter().find(|level| !stars.is_solved(level))
    }
}
