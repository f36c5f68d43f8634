//! Play goes on while a job is not done.

use super::own_maze;
use crate::app::Input;
use crate::app::driver::Driver;
use crate::app::jobs::SLICE;
use crate::base::grid::Direction;
use crate::base::text::{Lang, Text};
use crate::model::action::Action;
use crate::model::event::Event;
use crate::model::key::Key;

/// Sixteen targets in a row, whose orders take far more than a slice to weigh.
const SLOW: &str = "%%%%%%%%%%%%%%%%%%%\n%P................%\n%%%%%%%%%%%%%%%%%%%";
const TRAPPED: &str = "#######\n#1<@>2#\n#######";

impl Driver {
    /// Keys, with no time for any job between them.
    pub(super) fn hurry(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.events = self.app.handle(Input::Key(Key::from_name(name).unwrap()));
        }
        self
    }

    pub(super) fn opening_a_slow_maze(lang: Lang) -> Self {
        let mut driver = Self::new(lang);
        driver.app.handle(Input::Pasted(SLOW.into()));
        driver.app.work(SLICE);
        driver
    }

    fn shows(&self, text: Text) -> bool {
        self.texts_drawn().contains(&text.translate(Lang::En))
    }
}

#[test]
fn a_maze_takes_keys_and_says_so_while_par_is_worked_out() {
    let mut game = Driver::opening_a_slow_maze(Lang::En);
    assert_eq!(game.hurry("right right z").maze().round.walk().steps, 1);
    assert!(game.shows(Text::WorkingOutPar));
    assert!(game.hurry("?").shows(Text::WorkingOutHint));
    let events = game.app.finish_work();
    assert_eq!(events, [Event::Hinted(Action::Move(Direction::Right), None)]);
    assert_eq!(game.maze().round.par(), Some(16));
}

#[test]
fn a_round_that_is_finished_before_its_par_is_counted_once_whatever_follows() {
    let finished = || {
        let mut game = Driver::opening_a_slow_maze(Lang::En);
        assert!(game.hurry(&"right ".repeat(16)).shows(Text::WorkingOutStars));
        game
    };
    let mut replaced = finished();
    replaced.app.handle(Input::Pasted("####\n#@1#".into()));
    let mut reopened = finished().reopened();
    assert!(!reopened.app.is_working(), "the title screen solves nothing");
    reopened.hurry("1");
    for mut game in [finished(), replaced, reopened] {
        game.app.finish_work();
        assert_eq!(game.app.progress.records.counts().maze_at_par.alone, 1);
    }
}

#[test]
fn undo_and_redo_solve_no_position_twice() {
    let mut game = own_maze("#########\n#1@.>.>2#");
    game.keys("right right right right");
    for key in ["z", "z", "z", "y", "y", "y", "r", "z"] {
        assert!(!game.hurry(key).app.is_working(), "{key}");
    }
    assert!(game.maze().round.is_lost());
}

#[test]
fn a_file_that_turns_out_to_have_no_solution_leaves_all_as_it_was() {
    let mut game = own_maze("#####\n#@.1#");
    let before = game.keys("right").app.progress.snapshot();
    assert_eq!(game.input(Input::Pasted(TRAPPED.into())).dialog_name(), Some("refusal"));
    assert_eq!(game.keys("esc").app.progress.snapshot(), before);
    assert_eq!(game.maze().round.walk().steps, 1);
}
