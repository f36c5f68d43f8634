//! Draws the player's fences, locks and flags, and frames the pieces that are used more often than
//! the tray allows.

use super::PuzzleScreen;
use crate::base::geometry::{Point, Rect};
use crate::base::grid::Direction;
use crate::screens::field::view::FieldView;
use crate::ui::canvas::Canvas;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;

pub(super) fn draw(canvas: &mut Canvas, game: &PuzzleScreen, view: FieldView) {
    let work = game.position();
    for cell in game.changed_since_checkpoint() {
        let rect = view.cell_rect(cell);
        let scale = if rect.w >= 48 { 2 } else { 1 };
        draw_flag(canvas, Point::new(rect.right() - 7 * scale - 4, rect.y + 10 * scale + 4), scale);
    }
    for cell in work.field.size().cells() {
        let rect = view.cell_rect(cell);
        for (side, edge) in [
            (Direction::Up, Point::new(rect.centre().x, rect.y)),
            (Direction::Left, Point::new(rect.x, rect.centre().y)),
        ] {
            if work.fences[cell] & side.bit() != 0 {
                draw_fence(canvas, edge, side, rect.w - 12);
            }
        }
        if work.locks[cell] {
            canvas.rounded(Rect::new(rect.x + 3, rect.y + 3, 17, 17), 2, Ink::Cream);
            canvas.icon(Sprite::Lock, rect.corner().moved(11, 11), 1);
        }
        let is_overdrawn = |piece| game.puzzle().remaining(piece, &work.field) < 0;
        // While cells are empty, a piece may be on its way to becoming another.
        if work.field.is_full()
            && game.puzzle().is_editable(cell)
            && work.field.plots[cell].piece().is_some_and(is_overdrawn)
        {
            canvas.frame(rect.inset(3), 3, Ink::Red);
        }
    }
}

/// Draws the checkpoint's flag, with the foot of its pole at a point.
pub(super) fn draw_flag(canvas: &mut Canvas, foot: Point, scale: i32) {
    let pole = Rect::new(foot.x, foot.y - 10 * scale, scale, 10 * scale);
    let cloth = Rect::new(pole.right(), pole.y, 6 * scale, 5 * scale);
    canvas.fill(pole.inset(-1), Ink::Black);
    canvas.fill(cloth.inset(-1), Ink::Black);
    canvas.fill(pole, Ink::Cream);
    canvas.fill(cloth, Ink::Orange);
}

/// Draws a fence, which is a rail with three posts, along one side of a cell.
fn draw_fence(canvas: &mut Canvas, centre: Point, side: Direction, length: i32) {
    let part = |along: i32, long: i32, wide: i32| match side {
        Direction::Up | Direction::Down => Rect::around(centre.moved(along, 0), long, wide),
        _ => Rect::around(centre.moved(0, along), wide, long),
    };
    for (ink, rim) in [(Ink::Earth, 2), (Ink::Cream, 0)] {
        canvas.fill(part(0, length, 2).inset(-rim), ink);
        for post in -1..=1 {
            canvas.fill(part(post * (length / 2 - 4), 4, 8).inset(-rim), ink);
        }
    }
}
