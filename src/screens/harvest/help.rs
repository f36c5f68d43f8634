//! The help page for Harvest.

use super::board::draw_seedling;
use super::ground::draw_earth;
use super::piece_art::PieceArt;
use super::place::Place;
use crate::base::geometry::Rect;
use crate::base::grid::{Cell, Direction, Size};
use crate::base::text::Text;
use crate::rules::canal::Piece;
use crate::screens::about::HelpPage;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::description::Description;
use crate::ui::layout::grid_cell;
use crate::ui::palette::Ink;
use crate::ui::sprite::Sprite;
use crate::ui::widgets::smiley;

pub(crate) static PAGE: HelpPage = HelpPage { title: Text::Harvest, describe, draw };

const LEGEND: [Text; 10] = [
    Text::HelpDry,
    Text::HelpInside,
    Text::HelpWet,
    Text::HelpStone,
    Text::HelpWheel,
    Text::HelpSeedling,
    Text::HelpCart,
    Text::HelpWeed,
    Text::HelpGate,
    Text::HelpHarvestHome,
];

fn describe(description: &mut Description, context: Context) {
    for text in [Text::HelpHarvest, Text::HelpHarvestStars].into_iter().chain(LEGEND) {
        // These two lines lean on their pictures.
        let in_full = match text {
            Text::HelpDry => Text::HelpDryInFull,
            Text::HelpInside => Text::HelpInsideInFull,
            _ => text,
        };
        description.add_phrase(text, context).read_as(context.translate(in_full));
    }
}

fn draw(canvas: &mut Canvas, room: Rect, description: &Description) {
    let rest = canvas.write_wrapped(
        description.phrase(Text::HelpHarvest),
        room.below(6),
        Ink::Cream.pen(),
    );
    let rest = canvas.write_wrapped(
        description.phrase(Text::HelpHarvestStars),
        rest.below(4),
        Ink::Grey.pen(),
    );
    let grid = if room.w > room.h { Size::new(5, 2) } else { Size::new(10, 1) };
    let legend = rest.middle(rest.w, rest.h.min(66 * grid.rows));
    let scale = if legend.h / grid.rows >= 50 { 2 } else { 1 };
    for (index, text) in LEGEND.into_iter().enumerate() {
        let line = grid_cell(legend, grid, index, 0);
        let line = Rect { w: line.w - 6, ..line };
        let side = 24 * scale;
        canvas.paste(&picture_of(text), line.middle(line.w, side).corner(), scale, line);
        canvas.write_block(description.phrase(text), line.indented(side + 8), Ink::Cream.pen());
    }
}

/// Draws the picture that goes with a line of [`LEGEND`].
fn picture_of(text: Text) -> Canvas {
    let mut art = Canvas::new(24, 24, Ink::Sand);
    let plot = art.rect();
    let dry = PieceArt::dry(Piece::HORIZONTAL, text == Text::HelpStone);
    draw_earth(&mut art, plot, Cell::default(), Place::plain(), false);
    match text {
        Text::HelpWheel => art.icon(Sprite::Wheel, plot.centre(), 1),
        Text::HelpSeedling => draw_seedling(&mut art, 1, plot.centre()),
        Text::HelpCart => PieceArt::dry(Piece::CARTS[1], false).draw(&mut art, plot),
        Text::HelpWeed => art.icon(Sprite::Weed, plot.centre(), 1),
        Text::HelpGate => art.icon(Sprite::GateShut, plot.centre(), 1),
        Text::HelpHarvestHome => art.icon(Sprite::Home, plot.centre(), 1),
        Text::HelpWet => {
            PieceArt { water: Some((Direction::Right, 1.0)), ..dry }.draw(&mut art, plot)
        }
        _ => dry.draw(&mut art, plot),
    }
    if text == Text::HelpInside {
        smiley(&mut art, plot.centre(), Sprite::FaceSmile, None, 1);
    }
    art
}
