use super::*;
use crate::app::driver::Driver;
use crate::base::grid::Direction;
use crate::base::text::{Lang, Text};
use crate::content::deal::Game;
use crate::host::keyboard::Press;
use crate::model::key::Key;

/// A host that only counts its saves and holds a clipboard.
#[derive(Default)]
struct FakeHost {
    clipboard: String,
    is_clipboard_locked: bool,
    saves: usize,
}

impl Host for FakeHost {
    fn read_clipboard(&mut self) -> Option<String> {
        Some(self.clipboard.clone())
    }

    fn write_clipboard(&mut self, text: &str) -> bool {
        if !self.is_clipboard_locked {
            self.clipboard = text.into();
        }
        !self.is_clipboard_locked
    }

    fn choose_file(&mut self, _title: &str) -> bool {
        false
    }

    fn export(&mut self, name: &str, _text: &str) -> ExportOutcome {
        ExportOutcome::Saved { path: name.into() }
    }

    fn play(&mut self, _sound: Sound, _loudness: u8) {}

    fn print(&mut self, _line: String) {}

    fn save(&mut self, _app: &mut App) {
        self.saves += 1;
    }

    fn save_error(&self) -> Option<SaveError> {
        None
    }
}

fn session_of(driver: Driver) -> Session<FakeHost> {
    Session::new(driver.app, FakeHost::default(), None)
}

fn first_level(game: Game) -> Driver {
    Driver::at_level(Lang::En, game, 1)
}

/// Wakes the session whenever it asks for that, as a host does, and returns when it fell asleep.
fn run_until_idle(session: &mut Session<FakeHost>, mut now: Millis) -> Millis {
    loop {
        session.tick(now);
        session.work(now, || true);
        session.save_if_due(now);
        session.draw(now);
        let Some(next) = session.next_wake(now) else { return now };
        assert!(next > now && next < 60_000, "at {now} it asks to be woken at {next}");
        now = next;
    }
}

#[test]
fn copied_shows_only_when_it_is_true() {
    let mut session = session_of(first_level(Game::Maze));
    let events = session.handle(Input::Key(Key::Copy), 0);
    let copied = session.host.clipboard.clone();
    let code = copied.rsplit(' ').next().unwrap();
    let notice = format!("Copied the code for Level 1: {code}");
    assert_eq!(events, [Event::Copied(copied.clone()), Event::Notice(notice)]);

    session.host.is_clipboard_locked = true;
    let events = session.handle(Input::Key(Key::Copy), 0);
    assert_eq!(events, [Event::Notice(Text::NotCopied.translate(Lang::En))]);
}

#[test]
fn a_stream_of_keys_is_saved_five_times_a_second_and_its_last_key_too() {
    let mut session = session_of(first_level(Game::Canal));
    for now in (0..1050).step_by(10) {
        session.handle(Input::Key(Key::Arrow(Direction::Up)), now);
        session.save_if_due(now);
    }
    assert_eq!(session.host.saves, 5);
    run_until_idle(&mut session, 1050);
    assert_eq!(session.host.saves, 6);
}

#[test]
fn a_result_is_saved_at_once() {
    let route = first_level(Game::Maze).maze().round.best().cloned().unwrap().route;
    let mut session = session_of(first_level(Game::Maze));
    for direction in route {
        assert_eq!(session.host.saves, 0);
        session.handle(Input::Key(Key::Arrow(direction)), 0);
    }
    assert_eq!(session.host.saves, 1);
}

#[test]
fn a_replay_plays_to_its_end_by_itself_and_then_the_session_sleeps() {
    let mut driver = first_level(Game::Maze);
    driver.walk_the_best_route();
    let mut session = session_of(driver);
    session.handle(Input::Key(Key::Char('d')), 0);
    session.work(0, || true);
    assert!(session.app.beat().is_some());
    assert!(run_until_idle(&mut session, 0) > 1000);
    assert_eq!(session.app.beat(), None);
}

#[test]
fn a_held_arrow_repeats_when_the_session_asks_to_be_woken() {
    let mut session = session_of(Driver::at_level(Lang::En, Game::Canal, 24));
    let press = Press { code: Some(1), ..Press::default() };
    session.keyboard.key_down(Some(Key::Arrow(Direction::Down)), press, &session.app);
    assert_eq!(session.next_wake(0), Some(300));
    session.tick(299);
    assert!(!session.is_unsaved);
    session.tick(300);
    assert!(session.is_unsaved);
}
