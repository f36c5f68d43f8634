//! The game as a player meets it, through keys and clicks.

mod canal_rules;
mod catalogue;
mod coaching;
mod codes;
mod digging;
mod editor;
mod explanations;
mod fingers;
mod harvest;
mod help;
mod jobs;
mod keys;
mod maze_modes;
mod maze_rules;
mod menus;
pub(crate) mod monkey;
mod navigation;
mod own_levels;
mod pictures;
mod puzzles;
mod results;
mod rounds;
mod sending;
mod shapes;
mod speech;
mod texts;
mod transfer;
mod valley;

use super::driver::Driver;
use super::progress::Progress;
use super::view::View;
use super::{Input, Start};
use crate::base::geometry::Point;
use crate::base::grid::Cell;
use crate::base::text::Lang;
use crate::content::deal::{Deal, Game, Seed};
use crate::content::read::{ReadOptions, Source};
use crate::screens::canal::CanalScreen;
use crate::screens::games::RoundScreen;
use crate::screens::maze::MazeScreen;
use crate::screens::maze::view::MazeView;
use crate::screens::puzzle::PuzzleScreen;
use crate::ui::lettering::WRITTEN;

fn classic(game: Game, seed: u64) -> Driver {
    Driver::dealt(Lang::En, game, Deal::Classic { seed: Seed(seed), round: 1 })
}

pub(crate) fn own_maze(text: &str) -> Driver {
    Driver::started(
        Lang::En,
        Start::File {
            source: Source { name: None, bytes: text.into() },
            options: ReadOptions::default(),
            is_fresh: false,
        },
    )
}

impl Driver {
    /// The next run of the program, on the save of this one. It must be its first save.
    pub(crate) fn reopened(&mut self) -> Self {
        let changes = self.app.progress.take_changes().into_iter();
        let parts = changes.filter_map(|(name, part)| Some((name, part?))).collect();
        let mut damage = Vec::new();
        let progress =
            Progress::open(parts, format!("after {}", self.app.progress.run), &mut damage);
        assert_eq!(damage, []);
        Self::resuming(progress, self.app.lang)
    }

    fn dialog_name(&self) -> Option<&'static str> {
        self.app.dialog().map(|dialog| dialog.name())
    }

    pub(crate) fn maze(&self) -> &MazeScreen {
        let Some(RoundScreen::Maze(game)) = self.app.round() else {
            panic!("no maze is on the screen")
        };
        game
    }

    pub(crate) fn canal(&self) -> &CanalScreen {
        let Some(RoundScreen::Canal(game)) = self.app.round() else {
            panic!("no Classic Canal is on the screen")
        };
        game
    }

    fn puzzle(&self) -> &PuzzleScreen {
        let Some(RoundScreen::Puzzle(game)) = self.app.round() else {
            panic!("no puzzle is on the screen")
        };
        game
    }

    /// Every line of text on the screen.
    fn texts_drawn(&self) -> Vec<String> {
        WRITTEN.set(Some(Vec::new()));
        View::new().draw(&self.app, 0);
        WRITTEN.take().unwrap()
    }

    fn in_maze(&self, cell: Cell) -> Point {
        self.maze().view(self.app.context()).on_screen(MazeView::centre_of(cell))
    }

    /// Clicks the first button with a label.
    fn click(&mut self, label: &str) -> &mut Self {
        let button = self.app.buttons().into_iter().find(|button| button.label.starts_with(label));
        self.input(Input::Click(
            button.unwrap_or_else(|| panic!("no button says {label}")).rect.centre(),
        ))
    }
}
