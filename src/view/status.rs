//! The bar above a game, laid out alike in every mode.

use crate::app::layout::play::TOP_BAR;
use crate::base::geometry::Rect;
use crate::base::text::{Lang, Text};
use crate::screens::play::bars::figure;
use crate::ui::canvas::Canvas;
use crate::ui::font;
use crate::ui::palette::Ink;

/// Right of the bar's buttons.
const NAME: Rect = Rect { w: 126, ..TOP_BAR.indented(152) };
const FIGURES: Rect = TOP_BAR.indented(NAME.right() + 6);

pub(super) fn name(canvas: &mut Canvas, name: &str) {
    canvas.write(name, NAME, Ink::Cream.pen());
}

/// As much of a file's name as there is room for, or `None` if the font lacks one of its symbols.
pub(super) fn file_name(name: &str) -> Option<String> {
    font::covers(name).then(|| font::shortened(name, NAME.w))
}

pub(super) fn moves_and_par(canvas: &mut Canvas, moves: (Text, u32), par: (Text, u32), lang: Lang) {
    let count = moves.1.to_string();
    let rest = figure(canvas, &moves.0.translate(lang), &count, FIGURES, Ink::Cream);
    // Par keeps its place as the count gains digits.
    let rest = rest.indented(8.max(36 - font::width(&count)));
    figure(canvas, &par.0.translate(lang), &par.1.to_string(), rest, Ink::Yellow);
}
