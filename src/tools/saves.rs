//! Times keys with saving on, to show that a save costs what has changed.

use super::Outcome;
use super::frames::crowded_file;
use crate::app::driver::TODAY;
use crate::app::{Input, Start};
use crate::content::deal::{Deal, Game};
use crate::content::read::{ReadOptions, Source};
use crate::host::native::{NativeHost, Options};
use crate::host::session::Session;
use crate::host::store;
use crate::model::key::Key;
use crate::model::records::Finish;
use crate::model::route::BestRoute;
use crate::model::score::Score;
use std::path::Path;
use std::time::{Duration, Instant};

/// Brings a save to a state.
type Preparation = fn(&mut Session<NativeHost>);

pub(super) fn run() -> Outcome {
    let folder = std::env::temp_dir().join(format!("maze-and-canal-saves-{}", std::process::id()));
    let saves: [(&str, Preparation); 3] = [
        ("Nothing", |_| {}),
        ("A parked maze of 1,024 a side", park_a_large_maze),
        ("Every level begun and won, ten years of dailies", play_for_years),
    ];
    println!("| The save holds | 1,000 keys | 10,000 | 100,000 | Opening |\n|---|--:|--:|--:|--:|");
    for (name, prepare) in saves {
        let mut session = open(&folder);
        prepare(&mut session);
        session.close();
        let began = Instant::now();
        let mut session = open(&folder);
        let opening = began.elapsed();
        session.close();
        let [few, more, most] = [1000, 10_000, 100_000].map(|keys| time_keys(&folder, keys));
        println!("| {name} | {few:.1?} | {more:.1?} | {most:.1?} | {opening:.1?} |");
        std::fs::remove_dir_all(&folder)?;
    }
    println!("\n| Own levels | Opening My levels | A new level |\n|--:|--:|--:|");
    for count in [100, 1000] {
        let [opening, making] = time_a_new_level(&folder, count);
        println!("| {count} | {opening:.1?} | {making:.1?} |");
        std::fs::remove_dir_all(&folder)?;
    }
    Ok(())
}

fn open(folder: &Path) -> Session<NativeHost> {
    Session::open(store::open(folder), Options::default())
}

fn press(session: &mut Session<NativeHost>, key: Key) {
    let now = session.host.now();
    session.handle(Input::Key(key), now);
    session.save_if_due(now);
}

/// Lays and lifts pieces in a puzzle, so that its history grows. The last write is timed too.
fn time_keys(folder: &Path, count: usize) -> Duration {
    let mut session = open(folder);
    session.start(Start::Fresh(Game::Canal, Deal::Level(&Game::Canal.levels()[9])), 0);
    let began = Instant::now();
    for key in [Key::Space, Key::Char('r')].into_iter().cycle().take(count) {
        press(&mut session, key);
    }
    session.close();
    began.elapsed()
}

/// With `count` levels on the disk, returns the median times of opening My levels and of making one more.
fn time_a_new_level(folder: &Path, count: usize) -> [Duration; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for levels in [count, 21] {
        let mut session = open(folder);
        times.iter_mut().for_each(Vec::clear);
        for _ in 0..levels {
            // The last key makes the level wider, so that it differs from the next new one.
            for (keys, times) in [[Key::Tab, Key::Char('e')], [Key::Enter, Key::Char('.')]]
                .into_iter()
                .zip(&mut times)
            {
                let began = Instant::now();
                keys.into_iter().for_each(|key| press(&mut session, key));
                times.push(began.elapsed());
            }
        }
        session.close();
    }
    times.map(|mut times| *times.select_nth_unstable(10).1)
}

fn park_a_large_maze(session: &mut Session<NativeHost>) {
    let source = Source { name: None, bytes: crowded_file().into() };
    session.start(Start::File { source, options: ReadOptions::default(), is_fresh: true }, 0);
}

fn play_for_years(session: &mut Session<NativeHost>) {
    let score = Score::new(Game::Maze, 1, 1, false);
    for game in Game::ALL {
        let days = (0..3653)
            .filter_map(|back| TODAY.plus(-back))
            .map(Deal::Daily)
            .filter(|deal| deal.exists_in(game));
        for deal in game.levels().iter().map(Deal::Level).chain(days) {
            let route = BestRoute { steps: 100, helped: false, route: "R".repeat(100) };
            let finish = Finish::Attempt { game, deal, score, route, is_new: true };
            session.app.progress.records.note(finish, "years");
        }
        for level in game.levels() {
            session.start(Start::Fresh(game, Deal::Level(level)), 0);
            press(session, Key::Char('?'));
        }
    }
}
