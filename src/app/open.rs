//! Bringing a game onto the screen: resumed, freshly dealt, or read from a file.

use super::{App, Dialog, MazeGame, Play, Round};
use crate::base::grid::Size;
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::content::levels::Level;
use crate::content::read::{Cause, ReadError, WallNumber, read};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::rules::canal::Piece;
use crate::rules::canal::classic::{Classic, FIRST_COINS, PieceSource};
use crate::rules::maze::Maze;
use crate::screens::canal::CanalScreen;

/// A maze file, or pasted text, which has no name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub(crate) name: Option<String>,
    pub(crate) bytes: Vec<u8>,
}

/// What the command line asks to see first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Title,
    Resume(Game, Mode),
    Fresh(Game, Deal),
    /// Resumed if it is waiting, and dealt if not.
    Named(Game, Deal),
    /// With a seed of the game's choosing.
    Random(Game, Size),
    Practice(Option<Seed>, Vec<Piece>),
    File {
        source: Source,
        wall: Option<WallNumber>,
        is_fresh: bool,
    },
}

impl App {
    pub(crate) fn start(&mut self, start: Start) {
        match start {
            Start::Title => {}
            Start::Resume(game, Mode::Daily) => {
                self.resume_or_deal(
                    game,
                    self.unfinished(game, Mode::Daily).unwrap_or(Deal::Daily(self.today)),
                );
            }
            Start::Resume(game, mode) => self.resume(game, mode),
            Start::Named(game, deal) => self.resume_or_deal(game, deal),
            Start::Fresh(game, deal) => self.deal(game, deal),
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
            Start::File { source, wall, is_fresh } => {
                if is_fresh && read(&source.bytes, wall).is_ok() {
                    self.progress.plays.remove(&(Game::Maze, Mode::File));
                }
                self.open(source, wall);
            }
        }
    }

    pub(super) fn fresh_seed(&mut self) -> Seed {
        self.seed = self.seed.next();
        self.seed
    }

    /// The deal that is waiting in a mode.
    pub(super) fn unfinished(&self, game: Game, mode: Mode) -> Option<Deal> {
        self.progress.plays.get(&(game, mode)).filter(|play| !play.is_over()).map(Play::deal)
    }

    /// Goes back to a mode's round, or deals its first.
    pub(super) fn resume(&mut self, game: Game, mode: Mode) {
        if self.progress.plays.contains_key(&(game, mode)) {
            return self.enter(game, mode);
        }
        let deal = match mode {
            Mode::Level => Deal::Level(self.first_unsolved(game).unwrap_or(&game.levels()[0])),
            Mode::Daily => Deal::Daily(self.today),
            Mode::Random => Deal::Random { seed: self.fresh_seed(), size: game.sizes()[1] },
            Mode::Classic => Deal::Classic { seed: self.fresh_seed(), round: 1 },
            Mode::File | Mode::Practice => return self.resume(game, Mode::Classic),
        };
        self.deal(game, deal);
    }

    pub(super) fn resume_or_deal(&mut self, game: Game, deal: Deal) {
        if self.unfinished(game, deal.mode()) == Some(deal) {
            self.enter(game, deal.mode())
        } else {
            self.deal(game, deal)
        }
    }

    pub(super) fn deal(&mut self, game: Game, deal: Deal) {
        let coins = match self.progress.plays.get(&(Game::Canal, Mode::Classic)) {
            Some(Play::Canal(saved)) => saved.rules.coins,
            _ => FIRST_COINS,
        };
        if let Some(play) = Play::dealt(game, deal, coins) {
            self.put(play);
        }
    }

    pub(super) fn practise(&mut self, source: PieceSource) {
        self.put(Play::Canal(CanalScreen::new(Classic::new(source, FIRST_COINS), true)));
    }

    /// What follows a finished maze or puzzle.
    pub(super) fn go_on(&mut self) {
        let Some(play) = self.play() else { return };
        match (play.game(), play.deal(), play) {
            (game, Deal::Level(level), _) => match game.level_after(level) {
                Some(next) => self.deal(game, Deal::Level(next)),
                None => self.show_picker(),
            },
            (game, Deal::Random { seed, size }, _) => {
                self.deal(game, Deal::Random { seed: seed.next(), size })
            }
            (_, Deal::File(None), _) => self.go_to_title(),
            (_, Deal::File(seed), Play::Maze(game)) => {
                self.put_file(
                    Maze::clone(&game.round.maze),
                    game.name.clone(),
                    seed.map(Seed::next),
                );
            }
            _ => self.show_picker(),
        }
    }

    pub(super) fn first_unsolved(&self, game: Game) -> Option<&'static Level> {
        let stars = self.progress.records.stars(game);
        game.levels().iter().find(|level| !stars.is_solved(level))
    }

    pub(super) fn open(&mut self, source: Source, wall: Option<WallNumber>) {
        match read(&source.bytes, wall) {
            Ok(maze) if self.is_waiting(&maze) => self.enter(Game::Maze, Mode::File),
            Ok(maze) => {
                let seed = maze.digits.is_empty().then(|| self.fresh_seed());
                self.put_file(maze, source.name, seed);
            }
            Err(ReadError { cause: Cause::WhichWall, .. }) => {
                let readings = WallNumber::BOTH.map(|wall| read(&source.bytes, Some(wall)).ok());
                self.show(Dialog::WhichWall(source, readings.into()));
            }
            Err(fault) => self.show(Dialog::Refusal(Some(fault))),
        }
    }

    /// Whether this very maze was opened before and left unfinished.
    fn is_waiting(&self, maze: &Maze) -> bool {
        let Some(Play::Maze(game)) = self.progress.plays.get(&(Game::Maze, Mode::File)) else {
            return false;
        };
        let mut kept = Maze::clone(&game.round.maze);
        if game.round.attempt.deal != Deal::File(None) {
            kept.digits.clear();
        }
        kept == *maze && game.round.score().is_none()
    }

    fn put_file(&mut self, maze: Maze, name: Option<String>, seed: Option<Seed>) {
        if let Some(round) = Round::in_maze(maze, Deal::File(seed)) {
            self.put(Play::Maze(MazeGame { name, ..MazeGame::new(round) }.into()));
        }
    }

    fn put(&mut self, play: Play) {
        let (game, mode) = (play.game(), play.mode());
        self.progress.plays.insert((game, mode), play);
        self.enter(game, mode);
    }

    fn enter(&mut self, game: Game, mode: Mode) {
        self.progress.modes[game as usize] = mode;
        (self.screen, self.is_result_closed) = (Some(game), false);
        self.with_screen(|screen, _| {
            screen.enter();
            Vec::new()
        });
        self.dialogs.clear();
        self.events.push(Event::Cut);
    }
}
