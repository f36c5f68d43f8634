//! Chooses the tip that explains a wheel, a cart, a weed or a gate.

use crate::base::grid::Cell;
use crate::base::text::Text;
use crate::rules::harvest::field::{Ground, HarvestLevel, Streams};
use crate::rules::harvest::position::Position;

/// The tip for whichever of them is nearest to the smiley, if the level has any.
pub(super) fn nearest_tip(field: &HarvestLevel, at: &Position) -> Option<Text> {
    let water = field.water(at);
    let player = at.player();
    let distance = |cell: Cell| (cell.row - player.row).abs() + (cell.col - player.col).abs();
    let cells = field.ground.size().cells();
    let tips = cells.filter_map(|cell| Some((cell, tip_for(field, at, &water, cell)?)));
    tips.min_by_key(|&(cell, _)| distance(cell)).map(|(_, tip)| tip)
}

fn tip_for(field: &HarvestLevel, at: &Position, water: &Streams, cell: Cell) -> Option<Text> {
    let has_cart = at.loose_at(cell).is_some_and(|piece| piece.pours().is_some());
    match field.ground(cell) {
        Ground::Weed if water.reaches(cell) && !at.is_bare(cell) => Some(Text::TipCoveredWeed),
        Ground::Weed => Some(Text::TipWeed),
        Ground::Gate => Some(Text::TipGate),
        Ground::Wheel => Some(Text::TipWheel),
        Ground::Floor => has_cart.then_some(Text::TipCart),
        Ground::Wall | Ground::Inlet(_) | Ground::Stone(_) => None,
    }
}
