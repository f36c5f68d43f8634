//! The screen on which Number Maze is played.

mod bars;
pub(super) mod board;
pub(super) mod overview;
mod pointers;

use super::result;
use crate::app::layout::play::STAGE;
use crate::app::layout::{MazeView, TILE};
use crate::app::{App, Detail, MazeGame, Round};
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Cell;
use crate::rules::maze::Tile;
use crate::ui::animations::{Animation, Animations, burst, confetti, ease_out};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
pub(super) use bars::par_name;
use board::{Board, along, digit_plate};

pub(super) fn draw(canvas: &mut Canvas, app: &App, game: &MazeGame, animations: &Animations) {
    let round = &game.round;
    let at = smiley_position(round, animations);
    let view = MazeView::following(round.maze.tiles.size(), at);
    canvas.fill(STAGE, Ink::Night);
    canvas.fill(view.rect.inset(-2), Ink::Black);
    canvas.paste(
        &draw_board(game, view, at, animations).art,
        view.rect.corner(),
        view.scale,
        STAGE,
    );
    pointers::draw(canvas, round, view, at);

    let hovered = app
        .pointer
        .and_then(|point| view.cell_at(point))
        .filter(|_| app.focus().is_none() && round.score().is_none());
    if let Some(cell) = hovered.filter(|&cell| round.maze.tile(cell) != Tile::Wall) {
        let side = TILE * view.scale;
        canvas.frame(
            Rect::around(view.on_screen(MazeView::centre_of(cell)), side, side).overlap(view.rect),
            2,
            Ink::Orange,
        );
    }
    for (kind, progress) in animations.iter() {
        if let Animation::Confetti(cell) = kind {
            confetti(canvas, view.on_screen(MazeView::centre_of(*cell)), STAGE, progress);
        }
    }
    result::draw(canvas, app, animations);
    bars::draw(canvas, app, game);
}

/// In pixels of art.
fn smiley_position(round: &Round, animations: &Animations) -> Point {
    let moving = animations.iter().find_map(|(kind, progress)| match kind {
        // Even the first frame after a key shows the smiley on its way.
        Animation::Glide(cells) => Some(along(cells, progress + 0.3 / (cells.len() - 1) as f32).0),
        _ => None,
    });
    moving.unwrap_or(MazeView::centre_of(round.walk.player))
}

fn draw_board<'a>(
    game: &'a MazeGame,
    view: MazeView,
    at: Point,
    animations: &Animations,
) -> Board<'a> {
    let Round { maze, walk, trail, is_stuck, .. } = &game.round;
    let seen =
        Rect::new(view.camera.x, view.camera.y, view.rect.w / view.scale, view.rect.h / view.scale);
    // A bridge holds for as long as the smiley stands on it.
    let gaps: Vec<Cell> = walk.gaps.iter().copied().filter(|&gap| gap != walk.player).collect();
    let mut board = Board::new(maze, &gaps, seen);
    for stops in Vec::from(trail.clone()).split(|cell| gaps.contains(cell)) {
        board.trail(stops);
    }

    let hint = game.hint.as_ref().filter(|hint| hint.detail >= Detail::NextDigit);
    let stops = hint.map(|hint| walk.stops(maze, &hint.route)).unwrap_or_default();
    if hint.is_some_and(|hint| hint.detail == Detail::Route) {
        board.route(&stops, Ink::DeepWater);
    }
    for &digit in walk.digits.iter() {
        board.digit(digit, false);
    }
    if let Some(&goal) = stops.iter().find(|&&cell| walk.digit_at(cell).is_some()).or(stops.last())
    {
        let mark = Rect::around(board.centre(goal), TILE + 4, TILE + 4);
        board.art.frame(mark.inset(-1), 3, Ink::Black);
        board.art.frame(mark, 1, Ink::Foam);
    }

    let (mut face, mut at) = (if *is_stuck { Sprite::FaceSad } else { Sprite::FaceSmile }, at);
    for (kind, progress) in animations.iter() {
        match *kind {
            Animation::Pop(digit) if progress < 0.0 => board.digit(digit, false),
            Animation::Pop(digit) => {
                face = Sprite::FaceJoy;
                let centre = board.centre(digit.cell);
                burst(&mut board.art, centre, TILE + 2, progress, Ink::Red);
                burst(&mut board.art, centre, TILE - 2, progress, Ink::Cream);
                if progress < 0.7 {
                    let risen = centre.moved(0, -6 - (10.0 * ease_out(progress)) as i32);
                    digit_plate(&mut board.art, maze, digit, risen, true);
                }
            }
            Animation::Bump(direction) => {
                let (down, right) = direction.offset();
                let lean = if progress < 0.3 { 2 } else { 0 };
                (face, at) = (Sprite::FaceWince, at.moved(right * lean, down * lean));
            }
            _ => {}
        }
    }
    board.smiley(
        at,
        if game.round.score().is_some() { Sprite::FaceJoy } else { face },
        animations.facing,
    );
    board
}
