//! A canal's field in words, for Classic Canal and the puzzles alike.

use crate::base::grid::{Cell, Direction};
use crate::base::text::{Lang, Text};
use crate::model::event::Event;
use crate::rules::canal::{Field, Piece, Plot};
use crate::ui::naming::laid_piece_name;

/// The list of what is left names only this many of the empty cells.
const NEAREST_EMPTY_CELLS: usize = 4;

/// The sides of a cell at which the inlet or a neighbour's opening waits, as a set of [`Direction::bit`].
fn facing_sides(field: &Field, cell: Cell) -> u8 {
    let is_faced = |&side: &Direction| {
        field.opens(cell.beside(side), side.opposite())
            || (cell, side) == (field.inlet, Direction::Up)
    };
    Direction::ALL.into_iter().filter(is_faced).map(Direction::bit).sum()
}

/// Names what a plot holds, with the openings of its piece that can meet nothing.
pub(crate) fn plot_name(field: &Field, cell: Cell, is_stone: bool, lang: Lang) -> String {
    let mut parts = vec![match field.plots[cell] {
        Plot::Empty => Text::EmptyPlot.translate(lang),
        Plot::Rock => Text::Rock.translate(lang),
        Plot::Canal(piece) => laid_piece_name(piece, field.water()[cell].is_some(), is_stone, lang),
    }];
    if cell == field.inlet {
        parts.push(Text::InletAbove.translate(lang));
    }
    let unmet = field.dead_openings().filter(|&(other, _)| other == cell);
    let unmet: u8 = unmet.map(|(_, side)| side.bit()).sum();
    if unmet != 0 {
        parts.push(Text::Unmet.translate_with(lang, &[&lang.ways(unmet)]));
    }
    let shut_out =
        facing_sides(field, cell) & !field.plots[cell].piece().map_or(u8::MAX, Piece::sides);
    if shut_out != 0 {
        parts.push(Text::ShutsOut.translate_with(lang, &[&lang.ways(shut_out)]));
    }
    lang.list(&parts)
}

/// Tells on which sides of an empty plot an opening waits, and on which none can ever come. That is
/// what a player who sees the field takes in at a glance.
pub(crate) fn sides_in_words(field: &Field, cell: Cell, lang: Lang) -> Vec<String> {
    if field.plots[cell] != Plot::Empty {
        return Vec::new();
    }
    let facing = facing_sides(field, cell);
    let settled = Direction::ALL
        .into_iter()
        .filter(|&side| field.plots.get(cell.beside(side)) != Some(Plot::Empty));
    let closed = settled.map(Direction::bit).sum::<u8>() & !facing;
    let sets = [(Text::OpeningsFace, facing), (Text::ClosedSides, closed)].into_iter();
    sets.filter(|&(_, sides)| sides != 0)
        .map(|(text, sides)| text.translate_with(lang, &[&lang.ways(sides)]))
        .collect()
}

pub(crate) fn wet_count(field: &Field, lang: Lang) -> String {
    Text::WetCells.translate_with(lang, &[&field.wet_cells().len(), &field.soil().count()])
}

/// Tells how many cells are wet, if water has reached new ones.
pub(crate) fn watering(field: &Field, events: &[Event], lang: Lang) -> Option<String> {
    events.iter().any(|event| matches!(event, Event::Watered(..))).then(|| wet_count(field, lang))
}

/// Tells where the inlet is, and which cells are empty, the nearest first.
pub(crate) fn work_left(field: &Field, from: Cell, lang: Lang) -> Vec<String> {
    let inlet = Text::InletIsAt.translate_with(lang, &[&lang.place_from(from, field.inlet)]);
    let mut sentences = vec![inlet, wet_count(field, lang)];
    let mut empty: Vec<Cell> = field.empty_cells().collect();
    empty.sort_by_key(|&cell| from.distance(cell));
    if !empty.is_empty() {
        let nearest = empty.iter().take(NEAREST_EMPTY_CELLS).map(|&cell| lang.place(cell));
        sentences.push(
            Text::EmptyCells
                .translate_with(lang, &[&empty.len(), &lang.long_list(nearest.collect())]),
        );
    }
    sentences
}
