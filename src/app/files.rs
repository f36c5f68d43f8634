//! Opening a file: a maze, a level of Harvest, a pack, or exported progress.

use super::App;
use super::open_round::OpenRound;
use super::save::bundle;
use super::save::saved_rounds::Origin;
use super::shown::Shown;
use crate::content::code::{CodeContent, Parcel};
use crate::content::credit::Credit;
use crate::content::deal::{Deal, Game, Mode, round_name};
use crate::content::draft::DraftBoard;
use crate::content::fingerprint;
use crate::content::pack;
use crate::content::read::decode;
use crate::content::read::question::choices;
use crate::content::read::{ReadError, ReadOptions, Source, read};
use crate::model::event::Event;
use crate::screens::dialogs::messages::Remark;
use crate::screens::dialogs::which_reading::ReadingDialog;
use crate::screens::games::RoundScreen;
use crate::screens::harvest::HarvestScreen;
use crate::screens::maze::MazeScreen;

#[derive(Clone, Copy)]
pub(super) enum Opening {
    /// An unfinished round on the same board goes on.
    Resuming(Origin),
    Afresh,
}

/// All that opening a file has changed. It is put back if the file turns out to have no solution.
pub(super) struct BeforeFile {
    was_in_round: bool,
    was_in_editor: bool,
    /// The mode in which the file's game was last played.
    last_mode: Mode,
    replaced: Option<OpenRound>,
}

impl App {
    /// An unfinished round on the same board goes on, unless `is_fresh`.
    pub(super) fn open_file(&mut self, source: Source, options: &ReadOptions, is_fresh: bool) {
        if let Some(parts) = bundle::read_if_progress(&source.bytes) {
            return self.import(parts);
        }
        let opening = if is_fresh { Opening::Afresh } else { Opening::Resuming(Origin::Own) };
        let text = decode::text(&source.bytes).unwrap_or_default();
        match pack::read(&text) {
            Some(Ok(levels)) if levels.len() > 1 => {
                return self.open_pack(source.name, &text, levels);
            }
            Some(Ok(mut levels)) => {
                let mut level = levels.remove(0);
                level.credit = level.credit.or(Credit::named(source.name));
                return self.open_parcel(level, opening);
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
        self.play_board(DraftBoard::Maze(maze), Credit::named(source.name), opening);
        self.events.push(Event::Read { statement, is_inferred });
    }

    pub(super) fn open_parcel(
        &mut self,
        Parcel { content, credit, route }: Parcel,
        opening: Opening,
    ) {
        match content {
            CodeContent::Deal(game, Deal::Classic { seed, round }) => {
                self.open_classic_code(game, seed, round)
            }
            CodeContent::Deal(game, deal) => self.open_deal(game, deal, Origin::Link),
            CodeContent::Level(draft) => self.open_board(draft.board(), credit, opening),
        }
        // A dialog that is still open says that the level was refused.
        if !route.is_empty() && self.dialog().is_none() {
            self.offer_solution(route);
        }
    }

    /// Opens a board that has not come through the reader, and so has not been checked.
    pub(super) fn open_board(&mut self, board: DraftBoard, credit: Credit, opening: Opening) {
        match board.check() {
            Ok(()) => self.play_board(board, credit, opening),
            Err(cause) => self.refuse(cause.into()),
        }
    }

    fn play_board(&mut self, board: DraftBoard, credit: Credit, opening: Opening) {
        let game = match board {
            DraftBoard::Maze(_) => Game::Maze,
            DraftBoard::Harvest(_) => Game::Harvest,
        };
        let round_name = round_name(game, Deal::File(None), fingerprint::of_board(&board));
        let origin = match opening {
            Opening::Resuming(origin) if self.resume_named(&round_name, origin) => return,
            Opening::Resuming(origin) => origin,
            Opening::Afresh => Origin::Own,
        };
        let round = self.round_on(board, credit);
        self.before_file = Some(BeforeFile {
            was_in_round: self.open_round().is_some(),
            was_in_editor: self.editor().is_some(),
            last_mode: self.progress.modes.of(game),
            replaced: self.show_round(round, origin),
        });
    }

    pub(super) fn round_on(&mut self, board: DraftBoard, credit: Credit) -> RoundScreen {
        match board {
            DraftBoard::Harvest(field) => {
                RoundScreen::Harvest(HarvestScreen::for_file(field, credit).into())
            }
            DraftBoard::Maze(maze) => {
                let seed = maze.digits.is_empty().then(|| self.fresh_seed());
                RoundScreen::Maze(MazeScreen::for_file(maze, credit, seed).into())
            }
        }
    }

    fn ask_or_refuse(&mut self, source: Source, options: &ReadOptions, error: ReadError) {
        let choices = choices(&source.bytes, options, error);
        if choices.is_empty() {
            return self.refuse(error);
        }
        self.events.push(Event::NotOpened(error));
        self.show(ReadingDialog { name: source.name, error, choices });
    }

    pub(super) fn refuse(&mut self, error: ReadError) {
        self.events.push(Event::NotOpened(error));
        self.show(Remark::Refusal(error));
    }

    /// Drops the round of a board that has no solution, and goes back to what was there before.
    pub(super) fn close_temporary_round(&mut self) {
        let Some(open) = self.open_round() else { return self.return_to_editor() };
        let game = open.screen.game();
        let name = open.screen.part_name();
        self.progress.saved_rounds.remove(&name);
        self.progress.open_round = None;
        let Some(before) = self.before_file.take() else {
            self.progress.modes.set(game, game.modes()[0]);
            return self.switch_to(Shown::Title);
        };
        self.progress.open_round = before.replaced;
        self.progress.modes.set(game, before.last_mode);
        if before.was_in_editor {
            self.return_to_editor();
        } else if before.was_in_round && self.progress.open_round.is_some() {
            self.switch_to(Shown::Round);
        } else {
            self.switch_to(Shown::Title);
        }
    }
}
