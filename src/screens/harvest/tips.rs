//! Chooses the line that teaches a rule, or states the goal, while there is nothing else to say.

use super::HarvestScreen;
use crate::base::grid::Cell;
use crate::base::text::Text;
use crate::content::deal::Game;
use crate::rules::harvest::field::{Ground, HarvestLevel, Streams};
use crate::rules::harvest::position::Position;

/// What each level of the first chapter teaches, in the order of play.
const LESSONS: [Text; 6] =
    [Text::TipWalk, Text::TipPush, Text::TipEnter, Text::TipWet, Text::TipCarry, Text::TipRipe];

pub(super) fn tip(game: &HarvestScreen) -> Text {
    let (field, at) = (game.field(), game.at());
    let lesson = game.level().and_then(|level| LESSONS.get(Game::Harvest.place_of(level) - 1));
    let is_afloat = field.water(at).is_wet(at.player());
    match (lesson, field.home) {
        (Some(Text::TipCarry), _) if is_afloat => Text::TipAfloat,
        (Some(&lesson), _) => lesson,
        // A plan that forgets the way home fails, so home is named before anything else.
        (None, Some(_)) if game.steps() == 0 => Text::HarvestGoalAndHome,
        (None, Some(_)) => nearest_tip(field, at).unwrap_or(Text::HarvestGoalAndHome),
        (None, None) => nearest_tip(field, at).unwrap_or(Text::HarvestGoal),
    }
}

/// The tip for the wheel, cart, weed or gate that is nearest to the smiley, if the level has any.
fn nearest_tip(field: &HarvestLevel, at: &Position) -> Option<Text> {
    let water = field.water(at);
    let player = at.player();
    let cells = field.ground.size().cells();
    let tips = cells.filter_map(|cell| Some((cell, tip_for(field, at, &water, cell)?)));
    tips.min_by_key(|&(cell, _)| player.distance(cell)).map(|(_, tip)| tip)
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
