//! Times the window's frames while large mazes are solved: all of its loop but the upload.

use super::Outcome;
use super::speed::crowded;
use crate::app::{Input, Start};
use crate::base::grid::Direction;
use crate::content::deal::{Deal, Game};
use crate::content::levels::Level;
use crate::content::read::{ReadOptions, Source};
use crate::host::native::{NativeHost, Options, WORK_PER_FRAME};
use crate::host::session::Session;
use crate::host::store::{NoStore, Opened};
use crate::model::key::Key;
use crate::screens::games::RoundScreen;
use std::time::{Duration, Instant};

pub(super) fn run() -> Outcome {
    println!("| 1,024 a side, 1,000 targets | Ready after | Longest frame |\n|---|--:|--:|");
    let mut window = Frames::reading(crowded_file());
    for (name, keys) in [("Par", ""), ("A hint, after a step", "down right ?")] {
        let (total, longest) = window.play(keys);
        println!("| {name} | {total:.1?} | {longest:.0?} |");
    }
    println!("| Clicks from corner to corner | | {:.0?} |", window.click_to_and_fro());
    println!(
        "\n| Side | Floor: open | Ice: open | Ice: a slide | Ice: longest frame |\n|--:|--:|--:|--:|--:|"
    );
    for side in [102, 320, 1024] {
        let open = |filling| {
            let (file, began) = (hall(side, filling), Instant::now());
            let mut window = Frames::reading(file);
            let (_, longest) = window.play("");
            (began.elapsed(), longest, window)
        };
        let (floor, ..) = open('.');
        let (ice, opening, mut window) = open('~');
        let (slide, sliding) = window.play("right right down");
        println!(
            "| {side} | {floor:.1?} | {ice:.1?} | {slide:.1?} | {:.0?} |",
            opening.max(sliding)
        );
    }
    let (total, longest) = Frames::reading(super::speed::HALL.into()).play("");
    println!("\n| Harvest | Ready after | Longest frame |\n|---|--:|--:|");
    println!(
        "| The hall of six pieces, until its proof is given up | {total:.1?} | {longest:.0?} |"
    );
    let slowest = Game::Harvest.levels().iter().map(first_hint).max();
    let (total, longest) = slowest.unwrap_or_default();
    println!("| The slowest built-in level, to par and a hint | {total:.1?} | {longest:.0?} |");
    println!("\n| In the editor | Longest frame of ten strokes |\n|---|--:|");
    let field = "harvest\n>1.......\n.┏┓┗┛━┃..\n.........\n..╋┳┻..2.\n@........";
    for (name, file) in [
        ("Harvest, nine pieces in the open", field.into()),
        ("A maze of 102 a side", hall(102, '.')),
        ("A maze of 1,024 a side", hall(1024, '.')),
    ] {
        let mut window = Frames::reading(file);
        window.frame(Some(Input::Key(Key::Char('e'))));
        let strokes = [Key::Arrow(Direction::Right), Key::Space].repeat(10);
        let frames = strokes.into_iter().flat_map(|key| [Some(Input::Key(key)), None, None]);
        println!(
            "| {name} | {:.0?} |",
            frames.map(|input| window.frame(input)).max().unwrap_or_default()
        );
    }
    Ok(())
}

/// Opens a level of Harvest and asks for a hint. Returns the sum of the frames, and the longest.
fn first_hint(level: &'static Level) -> (Duration, Duration) {
    let mut session = Session::open(Opened::without_store(NoStore::NotWanted), Options::default());
    let began = Instant::now();
    session.start(Start::Fresh(Game::Harvest, Deal::Level(level)), 0);
    let opening = began.elapsed();
    let (total, longest) = Frames { session }.play("?");
    (opening + total, longest)
}

struct Frames {
    session: Session<NativeHost>,
}

impl Frames {
    fn reading(file: String) -> Self {
        let mut session =
            Session::open(Opened::without_store(NoStore::NotWanted), Options::default());
        let source = Source { name: None, bytes: file.into() };
        session.start(Start::File { source, options: ReadOptions::default(), is_fresh: true }, 0);
        assert!(session.app.round().is_some(), "the maze was refused");
        Self { session }
    }

    /// A frame for each key, and more until all is solved. Returns their sum and the longest.
    fn play(&mut self, keys: &str) -> (Duration, Duration) {
        let mut keys = keys.split_whitespace().filter_map(Key::from_name).peekable();
        let (mut total, mut longest) = (Duration::ZERO, Duration::ZERO);
        while keys.peek().is_some() || self.session.app.is_working() {
            let took = self.frame(keys.next().map(Input::Key));
            (total, longest) = (total + took, longest.max(took));
        }
        (total, longest)
    }

    /// With all of the maze in view. Returns the longest frame.
    fn click_to_and_fro(&mut self) -> Duration {
        self.play("v");
        let Some(RoundScreen::Maze(game)) = self.session.app.round() else {
            panic!("no maze is open")
        };
        let board = game.view(self.session.app.context()).rect.inset(4);
        let (far, near) = (board.corner().moved(board.w, board.h), board.corner());
        // Many of them meet a wall.
        let clicks = (0..10).flat_map(|shift| [far.moved(-shift, 0), near.moved(shift, 0)]);
        let longest = clicks.map(|point| self.frame(Some(Input::Click(point)))).max();
        let steps = self.session.app.round().map(|screen| screen.round_progress().moves);
        assert!(steps > Some(2000), "no click has led far");
        longest.unwrap_or_default()
    }

    /// With an input, or else with solving. Returns how long it took.
    fn frame(&mut self, input: Option<Input>) -> Duration {
        let began = Instant::now();
        match input {
            Some(input) => _ = self.session.handle(input, 0),
            None => self.session.work(0, || began.elapsed() < WORK_PER_FRAME),
        }
        self.session.draw(0);
        began.elapsed()
    }
}

pub(super) fn crowded_file() -> String {
    let maze = crowded(1, 1024, 1000);
    let mut rows: Vec<Vec<char>> = maze.map().iter().map(|row| row.chars().collect()).collect();
    let targets = maze.digits.iter().map(|digit| (digit.cell, 'E'));
    for (cell, symbol) in targets.chain([(maze.start, 'S')]) {
        rows[cell.row as usize][cell.col as usize] = symbol;
    }
    rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
}

/// One filling inside a border, under a row of floor, with a digit in each far corner.
fn hall(side: usize, filling: char) -> String {
    let (border, inside) = ("#".repeat(side), filling.to_string().repeat(side - 4));
    let top = format!("#@{}1#\n", ".".repeat(side - 4));
    let middle = format!("#{filling}{inside}{filling}#\n").repeat(side - 4);
    format!("{border}\n{top}{middle}#2{inside}3#\n{border}\n")
}
