//! Checks in the background whether the editor's draft can be finished. Each edit replaces the
//! checker, which cancels its jobs.

use crate::base::grid::Cell;
use crate::base::job::{Job, Work, advance};
use crate::base::text::Text;
use crate::content::draft::verdict::best_known;
use crate::content::draft::verdict::{Remark, Verdict, judge, remark};
use crate::content::draft::{Draft, DraftBoard};
use crate::content::read::{Cause, ReadError};
use crate::model::event::StateLine;
use crate::rules::harvest::solve::Findings;
use crate::rules::maze::solve::Solution;
use crate::ui::context::Context;
use crate::ui::palette::Ink;
use std::rc::Rc;

pub(super) struct LevelChecker {
    board: Rc<DraftBoard>,
    findings: Findings,
    /// Whether the level can be finished. It is `None` while that is being worked out.
    pub(super) verdict: Option<Verdict>,
    /// A comment on the design of a level that can be finished, such as that a piece is not needed.
    remark: Option<Remark>,
    verdict_job: Option<Job<Verdict>>,
    /// This job begins only once the level has turned out to be one that can be finished.
    remark_job: Option<Job<Option<Remark>>>,
}

impl LevelChecker {
    pub(super) fn new(board: Rc<DraftBoard>) -> Self {
        let findings = Findings::default();
        let (its_board, its_findings) = (board.clone(), findings.clone());
        let verdict_job =
            Some(Job::new(async move |meter| judge(&its_board, &its_findings, meter).await));
        Self { board, findings, verdict: None, remark: None, verdict_job, remark_job: None }
    }

    pub(super) fn is_working(&self) -> bool {
        self.verdict_job.is_some() || self.remark_job.is_some()
    }

    pub(super) fn work(&mut self, draft: &Draft, budget: Work) {
        if let Some(verdict) = advance(&mut self.verdict_job, budget) {
            if let Verdict::Finishable(_) = verdict {
                let draft = draft.clone();
                self.remark_job = Some(Job::new(async move |meter| remark(&draft, meter).await));
            }
            self.verdict = Some(verdict);
        } else if let (Some(_), DraftBoard::Harvest(field)) = (&self.verdict_job, &*self.board) {
            // The first route is shown at once, and each shorter one as it comes.
            let best = best_known(field, &self.findings);
            self.verdict = (!best.route.is_empty()).then_some(Verdict::Finishable(best));
        }
        if let Some(remark) = advance(&mut self.remark_job, budget) {
            self.remark = remark;
        }
    }

    pub(super) fn best(&self) -> Option<&Solution> {
        if let Some(Verdict::Finishable(best)) = &self.verdict { Some(best) } else { None }
    }

    /// Returns the cell of the digit or the piece that the message is about.
    pub(super) fn marked_cell(&self) -> Option<Cell> {
        match (&self.verdict, self.remark) {
            (Some(Verdict::OutOfReach(digit) | Verdict::NeverWatered(digit)), _) => {
                Some(digit.cell)
            }
            (_, Some(Remark::SparePiece(cell, _))) => Some(cell),
            _ => None,
        }
    }

    /// Returns the message under the draft, and its colour.
    pub(super) fn message(&self, board: &DraftBoard, context: Context) -> (String, Ink) {
        let (has_home, has_numbers) = match board {
            DraftBoard::Maze(maze) => (maze.home.is_some(), maze.has_few_digits()),
            DraftBoard::Harvest(field) => (field.home.is_some(), true),
        };
        let problem = match &self.verdict {
            None => return (context.translate(Text::Judging), Ink::Grey),
            Some(Verdict::TooLarge) => return (context.translate(Text::CannotJudge), Ink::Grey),
            Some(Verdict::Finishable(best)) => {
                return self.finishable_message(best.steps(), context);
            }
            Some(Verdict::Refused(Cause::NoDigits)) => context.translate(Text::PaintADigit),
            Some(Verdict::Refused(cause)) => ReadError::from(*cause).sentence(context.lang),
            Some(Verdict::OutOfReach(_)) if !has_numbers => context.translate(Text::GemOutOfReach),
            Some(Verdict::OutOfReach(digit)) => context.format(Text::OutOfReach, &[&digit.value]),
            Some(Verdict::NeverWatered(digit)) => {
                context.format(Text::NeverWatered, &[&digit.value])
            }
            Some(Verdict::NoWay) => {
                context.translate(if has_home { Text::NoWayHome } else { Text::NoWayToAll })
            }
        };
        (problem, Ink::Orange)
    }

    /// Returns the message for a level that can be finished.
    fn finishable_message(&self, par: u32, context: Context) -> (String, Ink) {
        let (text, steps, ink) = match self.remark {
            None if self.verdict_job.is_some() => (Text::ShorteningTheRoute, 0, Ink::Lime),
            None => (Text::Finishable, 0, Ink::Lime),
            Some(Remark::AllPiecesNeeded) => (Text::AllPiecesNeeded, 0, Ink::Lime),
            Some(Remark::SparePiece(_, steps)) => (Text::SparePiece, steps, Ink::Yellow),
            Some(Remark::GreedyRoute(Some(steps))) if steps == par => {
                (Text::GreedMakesPar, 0, Ink::Yellow)
            }
            Some(Remark::GreedyRoute(Some(steps))) => (Text::GreedMisses, steps, Ink::Lime),
            Some(Remark::GreedyRoute(None)) => (Text::GreedGetsStuck, 0, Ink::Lime),
        };
        (context.format(text, &[&steps]), ink)
    }

    /// Returns `None` while the solver cannot tell.
    pub(super) fn is_finishable(&self) -> Option<bool> {
        let is_known = !matches!(
            self.verdict,
            None | Some(Verdict::TooLarge | Verdict::Refused(Cause::TooManyStops))
        );
        is_known.then_some(self.best().is_some())
    }

    pub(super) fn report(&self, line: &mut StateLine) {
        line.set("finishable", self.is_finishable());
        line.set("par", self.best().map(Solution::steps));
        line.set("optimal", self.best().is_some_and(Solution::is_proven));
        line.set("marked", self.marked_cell());
    }
}
