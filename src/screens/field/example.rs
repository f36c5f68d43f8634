//! The pictures that the help pages of Classic Canal and of the puzzles share.

use super::painter::CanalPainter;
use super::view::FieldView;
use crate::base::geometry::Rect;
use crate::base::grid::Cell;
use crate::rules::canal::{Field, Piece};
use crate::screens::about::picture_and_words;
use crate::ui::animations::Animations;
use crate::ui::canvas::Canvas;
use crate::ui::plot::piece_picture;

/// Draws a field of two rows and three columns at the top of a page, and returns the room left for
/// words. The cells are numbered as for `Field::from_numbers`.
pub(crate) fn draw_example(
    canvas: &mut Canvas,
    room: Rect,
    numbers: [[i8; 3]; 2],
    pinned: Option<[[i8; 3]; 2]>,
) -> Rect {
    let field =
        |numbers: [[i8; 3]; 2]| Field::from_numbers(&numbers.map(Vec::from), Cell::new(0, 1));
    let (picture, words) = picture_and_words(room, 176, 148, 14);
    let view = FieldView { rect: picture.band(36, 104).middle(156, 104), side: 26, scale: 2 };
    if let Some(shown) = field(numbers) {
        let animations = Animations::default();
        let given = pinned.and_then(field);
        let mut painter = CanalPainter::new(&shown, &animations, 0);
        painter.given = given.as_ref();
        painter.draw(canvas, view, picture);
    }
    words
}

/// Draws all eleven pieces in a row at the foot of a page.
pub(crate) fn draw_pieces(canvas: &mut Canvas, room: Rect) {
    let (row, gap, side) = if room.w > room.h {
        (room.band(172, 48), 6, 40)
    } else {
        (room.below(room.h - 30), 2, 28)
    };
    for piece in Piece::all() {
        piece_picture(
            canvas,
            row.column(piece.index() as i32, Piece::COUNT as i32, gap).middle(side, side),
            piece,
        );
    }
}
