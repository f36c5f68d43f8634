//! The screen on which Number Maze is played.

mod bars;
pub(super) mod board;
pub(super) mod overview;

use super::canvas::Canvas;
use super::effects::{Effects, Kind, burst, confetti, ease_out};
use super::palette::Ink;
use super::widgets::{panel, verdict};
use crate::app::layout::play::{MAZE_RESULT, STAGE};
use crate::app::layout::{MazeView, TILE};
use crate::app::{App, Detail, MazeGame, Round};
use crate::geometry::{Point, Rect};
use crate::grid::{Cell, Direction};
use crate::maze::{Digit, Tile};
use crate::ranking::ranking;
use crate::text::Text;
pub(super) use bars::par_name;
use board::{Board, along, digit_plate};

/// Only the nearest digits out of view get a pointer, so that the edge stays readable.
const MOST_POINTERS: usize = 9;

pub(super) fn draw(canvas: &mut Canvas, app: &App, game: &MazeGame, effects: &Effects) {
    let round = &game.round;
    let at = smiley_position(round, effects);
    let view = MazeView::following(round.maze.tiles.size(), at);
    canvas.fill(STAGE, Ink::Night);
    canvas.fill(view.rect.inset(-2), Ink::Black);
    canvas.paste(&draw_board(game, view, at, effects).art, view.rect.corner(), view.scale, STAGE);
    draw_pointers(canvas, round, view, at);

    let hovered =
        app.pointer.and_then(|point| view.cell_at(point)).filter(|_| app.focus().is_none());
    if let Some(cell) = hovered.filter(|&cell| round.maze.tile(cell) != Tile::Wall) {
        let side = TILE * view.scale;
        canvas.frame(
            Rect::around(view.on_screen(MazeView::centre_of(cell)), side, side).overlap(view.rect),
            2,
            Ink::Cream,
        );
    }
    if let Some(score) = round.score().filter(|_| app.shows_result()) {
        let figures = Text::StepsAgainst
            .with(app.lang, &[&score.moves, &par_name(round).say(app.lang), &score.par]);
        panel(canvas, MAZE_RESULT);
        verdict(canvas, MAZE_RESULT.inset(12), score, &figures, app.lang);
    }
    for (kind, progress) in effects.iter() {
        if let Kind::Confetti(cell) = kind {
            confetti(canvas, view.on_screen(MazeView::centre_of(*cell)), STAGE, progress);
        }
    }
    bars::draw(canvas, app, game);
}

/// In pixels of art.
fn smiley_position(round: &Round, effects: &Effects) -> Point {
    let moving = effects.iter().find_map(|(kind, progress)| match kind {
        // Even the first frame after a key shows the smiley on its way.
        Kind::Glide(cells) => Some(along(cells, progress + 0.3 / (cells.len() - 1) as f32).0),
        _ => None,
    });
    moving.unwrap_or(MazeView::centre_of(round.walk.player))
}

fn draw_board<'a>(game: &'a MazeGame, view: MazeView, at: Point, effects: &Effects) -> Board<'a> {
    let Round { maze, walk, trail, is_stuck, .. } = &game.round;
    let seen =
        Rect::new(view.camera.x, view.camera.y, view.rect.w / view.scale, view.rect.h / view.scale);
    // A bridge holds for as long as the smiley stands on it.
    let gaps: Vec<Cell> = walk.gaps.iter().copied().filter(|&gap| gap != walk.player).collect();
    let mut board = Board::new(maze, &gaps, seen);
    Vec::from(trail.clone()).split(|cell| gaps.contains(cell)).for_each(|stops| board.trail(stops));

    let hint = game.hint.as_ref().filter(|hint| hint.detail >= Detail::NextDigit);
    let stops = hint.map(|hint| walk.stops(maze, &hint.route)).unwrap_or_default();
    if hint.is_some_and(|hint| hint.detail == Detail::Route) {
        board.route(&stops, Ink::DeepWater);
    }
    walk.digits.iter().for_each(|&digit| board.digit(digit, false));
    if let Some(&goal) = stops.iter().find(|&&cell| walk.digit_at(cell).is_some()).or(stops.last())
    {
        let mark = Rect::around(board.centre(goal), TILE + 4, TILE + 4);
        board.art.frame(mark.inset(-1), 3, Ink::Black);
        board.art.frame(mark, 1, Ink::Foam);
    }

    let (mut face, mut at) = (if *is_stuck { "face-sad" } else { "face-smile" }, at);
    for (kind, progress) in effects.iter() {
        match *kind {
            Kind::Pop(digit) if progress < 0.0 => board.digit(digit, false),
            Kind::Pop(digit) => {
                face = "face-joy";
                let centre = board.centre(digit.cell);
                burst(&mut board.art, centre, TILE + 2, progress, Ink::Red);
                burst(&mut board.art, centre, TILE - 2, progress, Ink::Cream);
                if progress < 0.7 {
                    let risen = centre.moved(0, -6 - (10.0 * ease_out(progress)) as i32);
                    digit_plate(&mut board.art, maze, digit, risen, true);
                }
            }
            Kind::Bump(direction) => {
                let (down, right) = direction.offset();
                let lean = if progress < 0.3 { 2 } else { 0 };
                (face, at) = ("face-wince", at.moved(right * lean, down * lean));
            }
            _ => {}
        }
    }
    board.smiley(at, if game.round.score().is_some() { "face-joy" } else { face }, effects.facing);
    board
}

/// Marks on the edge of a scrolling maze, toward the digits out of view.
fn draw_pointers(canvas: &mut Canvas, round: &Round, view: MazeView, smiley: Point) {
    let place = |digit: &Digit| view.on_screen(MazeView::centre_of(digit.cell));
    let smiley = view.on_screen(smiley);
    let hidden: Vec<&Digit> =
        round.walk.digits.iter().filter(|digit| !view.rect.contains(place(digit))).collect();
    let distance =
        |digit: &&Digit| place(digit).x.abs_diff(smiley.x) + place(digit).y.abs_diff(smiley.y);
    for digit in ranking(hidden.iter().map(distance))
        .into_iter()
        .take(MOST_POINTERS)
        .rev()
        .map(|index| hidden[index])
    {
        let (target, room) = (place(digit), view.rect.inset(22));
        let (edge, from) = (room.nearest(target), room.nearest(smiley));
        let share = |to: i32, edge: i32, from: i32| {
            if to == edge { 1.0 } else { (edge - from) as f32 / (to - from) as f32 }
        };
        let (across, down) = (share(target.x, edge.x, from.x), share(target.y, edge.y, from.y));
        let way = match across < down {
            true if target.x < edge.x => Direction::Left,
            true => Direction::Right,
            false if target.y < edge.y => Direction::Up,
            false => Direction::Down,
        };
        let (at, (rows, cols)) = (from.toward(target, across.min(down)), way.offset());
        let name = ["pointer-up", "pointer-down", "pointer-left", "pointer-right"][way as usize];
        canvas.icon(name, at.moved(cols * 11, rows * 11), 2);
        canvas.rounded(Rect::around(at, 18, 18), 2, Ink::Cream);
        digit_plate(canvas, &round.maze, *digit, at, false);
    }
}
