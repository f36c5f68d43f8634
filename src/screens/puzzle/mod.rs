//! The screen of a canal puzzle.

mod checkpoint;
mod describe;
mod dig;
mod draw;
pub(super) mod help;
mod layout;
mod marks;
mod narrate;
pub(crate) mod save;
mod update;

pub(super) use draw::thumbnail;

use super::field::state::{describe_field, describe_field_events};
use super::play::undo::{attempt_controls, close_result_or_quit, continue_after, share_score};
use super::screen::{
    DrawState, Effect, GameScreen, Gesture, RoundProgress, Screen, ScreenKind, Sharing,
};
use crate::base::geometry::{Point, Rect};
use crate::base::grid::{Cell, Direction, Grid};
use crate::base::text::{Lang, Text};
use crate::content::deal::{Deal, Game, Mode};
use crate::content::levels::canal::puzzle_of;
use crate::model::action::Action;
use crate::model::attempt::Attempt;
use crate::model::control::{Control, arrows};
use crate::model::event::{Event, StateLine};
use crate::model::history::Rules;
use crate::model::score::Score;
use crate::rules::canal::puzzle::hint::Hint;
use crate::rules::canal::puzzle::work::{PuzzleState, Stroke};
use crate::rules::canal::puzzle::{Puzzle, Tray, generate};
use crate::rules::canal::{Field, Piece};
use crate::screens::play::undo::show_result;
use crate::screens::screen::effects_of;
use crate::ui::button::Button;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use checkpoint::Checkpoint;
use layout::Layout;
use serde_json::{Value, json};

pub(crate) struct PuzzleScreen {
    pub(crate) attempt: Attempt<Puzzle>,
    pub(crate) cursor: Cell,
    /// The kind of piece that was picked last. If the tray has run out of it, the next kind that
    /// the tray has is in hand.
    picked: Piece,
    pub(crate) hint: Option<Hint>,
    checkpoint: Option<Checkpoint>,
    activity: Activity,
    /// How many moves were done when the latest drag began.
    drag_start: usize,
}

/// What the player was last doing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Activity {
    /// The player is laying pieces from the tray. Only then does the cursor preview the piece.
    Laying,
    Digging,
    /// The player has asked for a fence, and the next arrow says on which side.
    Fencing,
}

impl Rules for Puzzle {
    type Move = Stroke;
    type Position = PuzzleState;

    fn start(&self) -> PuzzleState {
        PuzzleState::new(self)
    }

    fn apply(&self, work: &mut PuzzleState, stroke: Stroke) -> bool {
        work.apply(self, stroke).is_ok()
    }

    fn is_finished(&self, work: &PuzzleState) -> bool {
        work.is_finished(self)
    }
}

impl PuzzleScreen {
    /// Returns `None` for Classic and for a file, which are not puzzles.
    pub(crate) fn for_deal(deal: Deal) -> Option<Self> {
        let puzzle = match deal {
            Deal::Level(level) => puzzle_of(level),
            Deal::Daily(date) => generate::daily(date),
            Deal::Expert(date) => generate::expert_daily(date),
            Deal::Random { seed, size } => generate::random(seed.0, size),
            Deal::Classic { .. } | Deal::File(_) => return None,
        };
        let cursor = puzzle.given.empty_cells().next()?;
        Some(Self::new(Attempt::new(deal, puzzle.into()), cursor, Piece::from_index(0)))
    }

    fn new(attempt: Attempt<Puzzle>, cursor: Cell, picked: Piece) -> Self {
        Self {
            attempt,
            cursor,
            picked,
            hint: None,
            checkpoint: None,
            activity: Activity::Laying,
            drag_start: 0,
        }
    }

    pub(crate) fn position(&self) -> &PuzzleState {
        self.attempt.history.position()
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        self.attempt.history.rules()
    }

    pub(crate) fn field(&self) -> &Field {
        &self.position().field
    }

    pub(crate) fn pieces_laid(&self) -> u32 {
        self.position().pieces_laid(self.puzzle())
    }

    pub(crate) fn tray(&self) -> Tray {
        self.puzzle().tray(self.field())
    }

    /// Returns the kinds of piece that the tray has, beginning with the one in hand and wrapping
    /// round.
    fn choices(&self) -> Vec<Piece> {
        let tray = self.tray();
        let pieces = (0..Piece::COUNT).map(|later| Piece::from_index(self.picked.index() + later));
        pieces.filter(|piece| tray[piece.index()] > 0).collect()
    }

    /// Returns the piece in hand, or `None` if the tray is empty.
    pub(crate) fn held(&self) -> Option<Piece> {
        self.choices().first().copied()
    }

    /// Returns `None` until the puzzle is solved.
    pub(crate) fn score(&self) -> Option<Score> {
        self.is_over().then(|| {
            Score::new(Game::Canal, self.pieces_laid(), self.puzzle().par(), self.attempt.helped)
        })
    }

    fn cell_at(&self, point: Point, context: Context) -> Option<Cell> {
        if self.is_over() {
            return None;
        }
        Layout::new(self, context).field.cell_at(point)
    }
}

impl Screen for PuzzleScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind {
            help_page: &help::PAGE,
            primer: Text::PuzzlePrimer,
            click_label: Text::KeyLayLift,
            takes_swipes: false,
            has_ripples: true,
        }
    }

    fn game(&self) -> Game {
        Game::Canal
    }

    fn mode(&self) -> Mode {
        self.deal().mode()
    }

    fn controls(&self, context: Context) -> Vec<Control> {
        let mut controls = arrows(Action::Move, Text::KeyMove);
        controls.extend(arrows(Action::Run, Text::KeyDig));
        controls.extend([
            Action::Primary.with_label(Text::KeyLayLift),
            Action::Lift.with_label(Text::KeyLift),
            Action::Fence.with_label(Text::Fence),
            Action::Lock.with_label(Text::Lock),
            Action::NextPiece.with_label(Text::KeyPick),
            Action::PreviousPiece.with_label(Text::KeyPick),
        ]);
        controls.extend(self.checkpoint_controls());
        controls.extend(attempt_controls(&self.attempt, None, &[], false, context));
        controls
    }

    fn buttons(&self, context: Context) -> Vec<Button> {
        Layout::new(self, context).buttons
    }

    fn update(&mut self, action: Action, context: Context) -> Vec<Effect> {
        if self.activity == Activity::Fencing {
            // An arrow places the fence. Any other action cancels it.
            self.activity = Activity::Digging;
            match action {
                Action::Move(direction) | Action::Run(direction) => {
                    return self.make_move(Stroke::Fence(self.cursor, direction), context.lang);
                }
                Action::Back | Action::Fence => return Vec::new(),
                _ => {}
            }
        }
        if action.is_rewind() {
            return self.rewind(self.keeping_a_return_whole(action));
        }
        if action == Action::Back {
            return close_result_or_quit(&mut self.attempt);
        }
        if self.is_over() {
            return match action {
                Action::ShowResult => show_result(&mut self.attempt),
                Action::Confirm => vec![continue_after(Game::Canal, self.deal())],
                _ => Vec::new(),
            };
        }
        match action {
            Action::Primary => self.lay_or_lift(context.lang),
            Action::Lift => self.lift(context.lang),
            Action::Hint => self.give_hint(),
            Action::Run(direction) => self.dig(direction, context.lang),
            Action::Lock => self.make_move(Stroke::Lock(self.cursor), context.lang),
            Action::SetCheckpoint => self.set_checkpoint(context),
            Action::ToCheckpoint => self.go_to_checkpoint(context),
            Action::Fence => {
                self.activity = Activity::Fencing;
                effects_of([Event::SceneChanged])
            }
            _ => {
                self.choose(action);
                Vec::new()
            }
        }
    }

    fn gesture(&mut self, gesture: Gesture, context: Context) -> Vec<Effect> {
        let view = Layout::new(self, context).field;
        let point = match gesture {
            Gesture::Hover(point) | Gesture::Click(point) | Gesture::RightClick(point) => point,
            Gesture::Drag(drag) => return self.dig_along(drag, view, context.lang),
            Gesture::Pan(_) | Gesture::Zoom(..) => return Vec::new(),
        };
        let Some(cell) = self.cell_at(point, context) else { return Vec::new() };
        self.cursor = cell;
        match gesture {
            Gesture::Click(_) => self.lay_or_lift(context.lang),
            Gesture::RightClick(_) => self.make_move(dig::mark_at(point, cell, view), context.lang),
            _ => Vec::new(),
        }
    }

    fn click_zone(&self, point: Point, context: Context) -> Option<Rect> {
        let cell = self.cell_at(point, context)?;
        Some(Layout::new(self, context).field.cell_rect(cell).inset(-dig::DRAG_MARGIN))
    }

    fn describe(&self, context: Context) -> Description {
        describe::describe(self, context)
    }

    fn draw(&self, canvas: &mut Canvas, context: Context, draw_state: DrawState) {
        draw::draw(canvas, self, context, draw_state);
    }

    fn report(&self, line: &mut StateLine, events: &[Event], context: Context) {
        let tray = self.tray();
        let copies = |piece: Piece| std::iter::repeat_n(piece, tray[piece.index()].into());
        let queue: Vec<Piece> = self.choices().into_iter().flat_map(copies).collect();
        describe_field(line, self.field(), self.cursor, &queue, self.attempt.helped);
        let result = |score: Score| {
            let stars = score.stars();
            json!({"won": true, "luck": 0, "inlet": 0, "sealed": 0, "stars": stars})
        };
        let pinned = self.puzzle().given.plots.cells_where(|plot| plot.piece().is_some());
        line.set("pinned", pinned.collect::<Vec<_>>());
        let sides = |grid: &Grid<u8>| -> Vec<(Cell, char)> {
            let all = grid.size().cells().flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
            all.filter(|&(cell, side)| grid[cell] & side.bit() != 0)
                .map(|(cell, side)| (cell, side.letter()))
                .collect()
        };
        line.set("half_dug", sides(&self.position().stubs));
        line.set("fences", sides(&self.position().fences));
        line.set(
            "locked",
            self.position().locks.cells_where(|is_locked| is_locked).collect::<Vec<_>>(),
        );
        line.set("checkpoint", self.describe_checkpoint());
        line.set("steps", self.pieces_laid());
        line.set("par", self.puzzle().par());
        line.set("coins", 0);
        line.set("lost", false);
        line.set("result", self.score().map(result));
        describe_field_events(line, events, context);
    }
}

impl GameScreen for PuzzleScreen {
    fn deal(&self) -> Deal {
        self.attempt.deal
    }

    fn round_progress(&self) -> RoundProgress {
        RoundProgress::of(&self.attempt)
    }

    fn mark_helped(&mut self) {
        self.attempt.helped = true;
    }

    fn saved(&self) -> Option<Value> {
        Some(json!(save::SavedPuzzle::of(self)))
    }

    fn is_over(&self) -> bool {
        self.attempt.history.is_finished()
    }

    fn shows_result(&self) -> bool {
        self.attempt.shows_result()
    }

    fn enter(&mut self) -> Vec<Effect> {
        self.attempt.is_result_closed = false;
        self.activity = Activity::Laying;
        self.drag_start = self.attempt.history.done();
        Vec::new()
    }

    fn sharing(&self, _is_under_dialog: bool, _lang: Lang) -> Sharing {
        share_score(self.deal(), self.score())
    }
}
