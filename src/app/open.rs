//! Bringing a game onto the screen: resumed, freshly dealt, or read from a file.

use super::App;
use crate::base::grid::Size;
use crate::content::deal::{Deal, Game, Mode, Seed};
use crate::content::levels::Level;
use crate::content::read::{Cause, WallNumber, read};
use crate::content::source::Source;
use crate::model::action::Action;
use crate::model::event::Event;
use crate::rules::canal::Piece;
use crate::rules::canal::classic::{Classic, FIRST_COINS, PieceSource};
use crate::rules::maze::Maze;
use crate::screens::canal::CanalScreen;
use crate::screens::dialogs::refusal::RefusalDialog;
use crate::screens::dialogs::which_wall::WhichWall;
use crate::screens::games::Screen;
use crate::screens::maze::MazeScreen;
use crate::screens::screen::GameScreen;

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

#[derive(Default)]
pub(super) struct BeforeFile {
    game: Option<Game>,
    mode: Mode,
    round: Option<Screen>,
}

impl App {
    pub(crate) fn start(&mut self, start: Start) {
        match start {
            Start::Title => {}
            Start::Resume(game, Mode::Daily) => {
                self.resume_or_begin(
                    game,
                    self.unfinished(game, Mode::Daily).unwrap_or(Deal::Daily(self.today)),
                );
            }
            Start::Resume(game, mode) => self.resume(game, mode),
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
            Start::File { source, wall, is_fresh } => {
                if is_fresh && let Ok(maze) = read(&source.bytes, wall) {
                    return self.begin_file(maze, source.name);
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
        self.progress
            .screens
            .get(&(game, mode))
            .filter(|play| !play.is_over())
            .map(|screen| screen.deal())
    }

    /// Goes back to a mode's round, or deals its first.
    pub(super) fn resume(&mut self, game: Game, mode: Mode) {
        if self.progress.screens.contains_key(&(game, mode)) {
            return self.enter(game, mode);
        }
        let deal = match mode {
            Mode::Level => Deal::Level(self.first_unsolved(game).unwrap_or(&game.levels()[0])),
            Mode::Daily => Deal::Daily(self.today),
            Mode::Random => Deal::Random { seed: self.fresh_seed(), size: game.sizes()[1] },
            Mode::Classic => Deal::Classic { seed: self.fresh_seed(), round: 1 },
            Mode::File | Mode::Practice => return self.resume(game, Mode::Classic),
        };
        self.begin(game, deal);
    }

    pub(super) fn resume_or_begin(&mut self, game: Game, deal: Deal) {
        if self.unfinished(game, deal.mode()) == Some(deal) {
            self.enter(game, deal.mode())
        } else {
            self.begin(game, deal)
        }
    }

    pub(super) fn begin(&mut self, game: Game, deal: Deal) {
        if let Some(screen) =
            Screen::for_deal(game, deal, self.progress.screens.get(&(game, deal.mode())))
        {
            self.put(screen);
        }
    }

    pub(super) fn practise(&mut self, source: PieceSource) {
        self.put(Screen::Canal(CanalScreen::new(Classic::new(source, FIRST_COINS), true).into()));
    }

    pub(super) fn first_unsolved(&self, game: Game) -> Option<&'static Level> {
        let stars = self.progress.records.stars(game);
        game.levels().iter().find(|level| !stars.is_solved(level))
    }

    pub(super) fn open(&mut self, source: Source, wall: Option<WallNumber>) {
        match read(&source.bytes, wall) {
            Ok(maze) if self.is_waiting(&maze) => self.enter(Game::Maze, Mode::File),
            Ok(maze) => self.begin_file(maze, source.name),
            Err(error) => {
                self.events.push(Event::NotOpened(error));
                match error.cause {
                    Cause::WhichWall => self.show(WhichWall::new(source)),
                    _ => self.show(RefusalDialog(Some(error))),
                }
            }
        }
    }

    fn begin_file(&mut self, maze: Maze, name: Option<String>) {
        let seed = maze.digits.is_empty().then(|| self.fresh_seed());
        let (game, mode) = (self.game, self.progress.modes.of(Game::Maze));
        let round = self.put(Screen::Maze(MazeScreen::for_file(maze, name, seed).into()));
        self.before_file = Some(BeforeFile { game, mode, round });
    }

    pub(super) fn withdraw_file(&mut self) {
        self.progress.screens.remove(&(Game::Maze, Mode::File));
        let before = self.before_file.take().unwrap_or_default();
        if let Some(round) = before.round {
            self.progress.screens.insert((Game::Maze, Mode::File), round);
        }
        self.progress.modes.set(Game::Maze, before.mode);
        self.game = before.game;
        if self.screen().is_none() {
            self.game = None;
        }
        self.dialogs.clear();
        self.events.extend([Event::Cut, Event::NotOpened(Cause::Unsolvable.into())]);
        self.show(RefusalDialog(Some(Cause::Unsolvable.into())));
    }

    /// Whether this very maze was opened before and left unfinished.
    fn is_waiting(&self, maze: &Maze) -> bool {
        matches!(self.progress.screens.get(&(Game::Maze, Mode::File)), Some(Screen::Maze(game)) if game.is_from(maze) && !game.is_over())
    }

    /// Returns the round whose place it takes, unless that still waits for its stars.
    fn put(&mut self, screen: Screen) -> Option<Screen> {
        let (game, mode) = (screen.game(), screen.mode());
        let mut replaced = self.progress.screens.insert((game, mode), screen);
        self.unscored.extend(replaced.take_if(|round| round.is_over() && round.is_working()));
        self.enter(game, mode);
        replaced
    }

    fn enter(&mut self, game: Game, mode: Mode) {
        self.progress.modes.set(game, mode);
        self.game = Some(game);
        self.with_screen(|screen, _| {
            screen.enter();
            Vec::new()
        });
        self.dialogs.clear();
        self.events.push(Event::Cut);
    }
}
