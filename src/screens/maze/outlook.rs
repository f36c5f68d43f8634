//! Whether a maze can still be finished from where the player stands. No position is solved twice.

use crate::base::job::{Job, Work, advance};
use crate::rules::maze::solve::search;
use crate::rules::maze::{Maze, Walk};
use std::collections::HashMap;
use std::rc::Rc;

pub(super) struct Outlook {
    /// In a plain maze no step can spoil anything.
    has_traps: bool,
    /// `None` while a job is finding out.
    is_stuck: Option<bool>,
    job: Option<Job<bool>>,
    /// By position, with its count of steps left at 0.
    known: HashMap<Walk, bool>,
    /// Whether a step led here, so that being stuck is news.
    is_news: bool,
}

impl Outlook {
    pub(super) fn new(maze: &Rc<Maze>, walk: &Walk) -> Self {
        let mut outlook = Self {
            has_traps: !maze.is_plain(),
            is_stuck: Some(false),
            job: None,
            known: HashMap::new(),
            is_news: false,
        };
        outlook.look(maze, walk, None);
        outlook
    }

    pub(super) fn is_stuck(&self) -> bool {
        self.is_stuck == Some(true)
    }

    pub(super) fn is_working(&self) -> bool {
        self.job.is_some() || (self.is_news && self.is_stuck())
    }

    pub(super) fn after_step(&mut self, maze: &Rc<Maze>, walk: &Walk, is_reversible: bool) {
        match self.is_stuck {
            Some(true) => return self.look(maze, walk, Some(true)),
            Some(false) if is_reversible => self.look(maze, walk, Some(false)),
            // The answer that the job is seeking holds here too.
            None if is_reversible && !walk.is_finished(maze) => {}
            _ => self.look(maze, walk, None),
        }
        self.is_news = true;
    }

    /// After an undo, a redo or a restart.
    pub(super) fn after_rewind(&mut self, maze: &Rc<Maze>, walk: &Walk, is_step_back: bool) {
        let could_finish = self.is_stuck == Some(false);
        self.look(maze, walk, (is_step_back && could_finish).then_some(false));
        self.is_news = false;
    }

    fn look(&mut self, maze: &Rc<Maze>, walk: &Walk, inferred: Option<bool>) {
        if !self.has_traps {
            return;
        }
        let position = Walk { steps: 0, ..walk.clone() };
        // The search for par finds out about the start.
        let is_plainly_open = walk.steps == 0 || walk.is_finished(maze);
        self.is_stuck = if is_plainly_open {
            Some(false)
        } else {
            inferred.or(self.known.get(&position).copied())
        };
        self.job = None;
        if let Some(is_stuck) = self.is_stuck {
            self.known.insert(position, is_stuck);
        } else {
            let maze = maze.clone();
            self.job =
                Some(Job::new(async move |meter| search(&maze, &position, meter).await.is_none()));
        }
    }

    /// Tells whether the last step has just turned out to lose the round.
    pub(super) fn work(&mut self, walk: &Walk, budget: Work) -> bool {
        if let Some(is_stuck) = advance(&mut self.job, budget) {
            self.is_stuck = Some(is_stuck);
            self.known.insert(Walk { steps: 0, ..walk.clone() }, is_stuck);
        }
        self.is_stuck() && std::mem::take(&mut self.is_news)
    }
}
