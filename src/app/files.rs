//! Opening a file: a maze, a level of Harvest, or exported progress.

use super::App;
use super::editing::Place;
use super::save::bundle;
use super::save::saved_rounds::{name_of, round_name};
use crate::content::deal::{Deal, Game, Mode};
use crate::content::draft::Board;
use crate::content::read::question::choices;
use crate::content::read::{ReadError, ReadOptions, harvest, read};
use crate::content::source::Source;
use crate::model::event::Event;
use crate::screens::dialogs::refusal::RefusalDialog;
use crate::screens::dialogs::which_reading::WhichReading;
use crate::screens::games::Screen;
use crate::screens::games::fingerprint;
use crate::screens::harvest::HarvestScreen;
use crate::screens::maze::MazeScreen;
use crate::screens::screen::GameScreen;

/// What was on the screen, and what was in hand in the game that a file has opened.
#[derive(Default)]
pub(super) struct BeforeFile {
    game: Option<Game>,
    mode: Option<Mode>,
    round: Option<Screen>,
    was_editing: bool,
}

impl App {
    /// Unless it is to be fresh, a round on the same board is taken up.
    pub(super) fn open_file(&mut self, source: Source, options: &ReadOptions, is_fresh: bool) {
        if let Some(parts) = bundle::in_file(&source.bytes) {
            return self.import(parts);
        }
        match harvest::in_file(&source.bytes) {
            Some(Ok(field)) => {
                return self.open_board(Board::Harvest(field), source.name, is_fresh);
            }
            Some(Err(error)) => return self.refuse(error),
            None => {}
        }
        let reading = match read(&source.bytes, options) {
            Ok(reading) => reading,
            Err(error) => return self.ask_or_refuse(source, options, error),
        };
        let (statement, is_inferred, maze) =
            (reading.statement(self.lang), reading.is_inferred(), reading.maze);
        self.play_board(Board::Maze(maze), source.name, is_fresh);
        self.events.push(Event::Read { statement, is_inferred });
    }

    /// A level that no reader has checked.
    pub(super) fn open_board(&mut self, board: Board, name: Option<String>, is_fresh: bool) {
        match board.check() {
            Ok(()) => self.play_board(board, name, is_fresh),
            Err(cause) => self.refuse(cause.into()),
        }
    }

    fn play_board(&mut self, board: Board, name: Option<String>, is_fresh: bool) {
        let (game, fingerprint) = fingerprint(&board);
        if !is_fresh && self.take_up(&round_name(game, Deal::File(None), fingerprint)) {
            return;
        }
        let screen = match board {
            Board::Harvest(field) => Screen::Harvest(HarvestScreen::for_file(field, name).into()),
            Board::Maze(maze) => {
                let seed = maze.digits.is_empty().then(|| self.fresh_seed());
                Screen::Maze(MazeScreen::for_file(maze, name, seed).into())
            }
        };
        self.begin_file(screen);
    }

    fn ask_or_refuse(&mut self, source: Source, options: &ReadOptions, error: ReadError) {
        let choices = choices(&source.bytes, options, error);
        if choices.is_empty() {
            return self.refuse(error);
        }
        self.events.push(Event::NotOpened(error));
        self.show(WhichReading { name: source.name, error, choices });
    }

    pub(super) fn refuse(&mut self, error: ReadError) {
        self.events.push(Event::NotOpened(error));
        self.show(RefusalDialog(error));
    }

    fn begin_file(&mut self, screen: Screen) {
        let (game, mode) = (self.game, Some(self.progress.modes.of(screen.game())));
        let was_editing = self.is_draft(Place::Shown);
        self.before_file = Some(BeforeFile { game, mode, round: self.put(screen), was_editing });
    }

    /// Goes back to what was there before: the file has no solution, or was only a trial of the draft.
    pub(super) fn take_file_away(&mut self) {
        let is_trial = self.is_draft(Place::OnTrial);
        let Some(slot @ (game, _)) = self.slot() else { return };
        if let Some(screen) = self.progress.screens.remove(&slot) {
            self.progress.saved_rounds.remove(&name_of(&screen));
        }
        let before = self.before_file.take().unwrap_or_default();
        if let Some(round) = before.round.filter(|round| round.game() == game) {
            self.put(round);
        }
        self.progress
            .modes
            .set(game, before.mode.filter(|&mode| game.has(mode)).unwrap_or(game.modes()[0]));
        self.game = before.game;
        if is_trial || before.was_editing {
            self.game = self.editor().map(|editor| editor.game());
            self.put_draft(Place::Shown);
        }
        if self.screen().is_none() {
            self.game = None;
        }
        self.dialogs.clear();
        self.events.push(Event::SceneChanged);
    }
}
