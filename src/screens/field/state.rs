//! Moves the cursor on a canal's field, and reports the field in events and in the state line.

use crate::base::grid::Cell;
use crate::model::action::Action;
use crate::model::event::{Event, StateLine};
use crate::rules::canal::classic::Refusal;
use crate::rules::canal::{Field, Piece, Water};
use crate::ui::context::Context;
use serde_json::json;

/// Moves the cursor if the action is an arrow, but never off the field.
pub(crate) fn move_cursor(cursor: &mut Cell, field: &Field, action: Action) {
    if let Action::Move(direction) | Action::Run(direction) = action
        && field.size().contains(cursor.beside(direction))
    {
        *cursor = cursor.beside(direction);
    }
}

/// Returns an event for each cell that has water now and had none before. Each event says how far
/// the water runs to get there, counted from the first such cell.
pub(crate) fn watering_events(before: &Water, field: &Field) -> Vec<Event> {
    let water = field.water();
    let newly_wet = || {
        before.cells_where(|depth| depth.is_none()).filter_map(|cell| Some((cell, water[cell]?)))
    };
    let first = newly_wet().map(|(_, depth)| depth).min().unwrap_or(0);
    newly_wet().map(|(cell, depth)| Event::Watered(cell, depth - first)).collect()
}

/// Sets the fields of the state line that Classic Canal and the puzzles share.
pub(crate) fn describe_field(
    line: &mut StateLine,
    field: &Field,
    cursor: Cell,
    queue: &[Piece],
    helped: bool,
) {
    line.set("game", "canal");
    line.set("field", field.numbers());
    line.set("inlet", field.inlet);
    line.set("wet", field.wet_cells());
    line.set("cursor", cursor);
    line.set("queue", queue);
    line.set("helped", helped);
    line.set("notice", ());
    line.set("hint", ());
}

/// Sets the `hint` and the `notice` of the state line from the events of the last input.
pub(crate) fn describe_field_events(line: &mut StateLine, events: &[Event], context: Context) {
    for event in events {
        match *event {
            Event::Hinted(action, cell) => {
                let mut hint =
                    json!({"key": context.settings.keymap.key_name(action).to_lowercase()});
                if let Some(cell) = cell {
                    hint["cell"] = json!(cell);
                }
                line.set("hint", hint);
            }
            Event::Refused(Refusal::Occupied) => line.set("notice", "occupied"),
            Event::Refused(Refusal::TooExpensive(_)) => line.set("notice", "coins"),
            _ => {}
        }
    }
}
