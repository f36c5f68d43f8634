//! Connects Harvest's rules to undo and to the solver, and turns its steps into events.

use crate::base::grid::Direction;
use crate::base::job::Meter;
use crate::model::event::Event;
use crate::model::history::Rules;
use crate::rules::harvest::field::HarvestLevel;
use crate::rules::harvest::position::Position;
use crate::rules::harvest::solve::{Effort, Findings, Outlook, search};
use crate::screens::play::solver::Solvable;

/// A position, with the number of steps that were taken to reach it.
#[derive(Clone, Copy)]
pub(crate) struct CountedPosition {
    pub(crate) at: Position,
    pub(crate) steps: u32,
}

impl Rules for HarvestLevel {
    type Move = Direction;
    type Position = CountedPosition;

    fn start(&self) -> CountedPosition {
        CountedPosition { at: self.start, steps: 0 }
    }

    fn apply(&self, counted: &mut CountedPosition, direction: Direction) -> bool {
        let Ok(step) = self.try_step(&counted.at, direction) else { return false };
        *counted = CountedPosition { at: step.after, steps: counted.steps + 1 };
        true
    }

    fn is_finished(&self, counted: &CountedPosition) -> bool {
        self.is_finished(&counted.at)
    }
}

impl Solvable for HarvestLevel {
    type Key = Position;
    type Search = Findings;
    type Notes = Findings;

    fn key(counted: &CountedPosition) -> Position {
        counted.at
    }

    fn has_traps(&self) -> bool {
        true
    }

    fn is_step_reversible(&self, from: &CountedPosition, direction: Direction) -> bool {
        let there = self.try_step(&from.at, direction);
        let back = there.and_then(|step| self.try_step(&step.after, direction.opposite()));
        back.is_ok_and(|step| step.after == from.at)
    }

    async fn search(&self, from: Position, findings: Findings, meter: &Meter) -> Findings {
        let effort = if from == self.start { Effort::Full } else { Effort::Quick };
        search(self, from, effort, &findings, meter).await;
        findings
    }

    fn early_result(&self, findings: &Findings) -> Option<Findings> {
        matches!(findings.outlook(&self.start), Outlook::Winnable(_)).then(|| findings.clone())
    }

    fn is_lost(search: &Findings, at: &Position) -> Option<bool> {
        match search.outlook(at) {
            Outlook::Winnable(_) => Some(false),
            Outlook::Lost => Some(true),
            Outlook::Unknown => None,
        }
    }

    fn route(&self, search: &Findings, at: &Position) -> Vec<Direction> {
        search.route(self, *at)
    }
}

/// Returns the events that a step would cause, for the animations and the sounds.
pub(super) fn events_of(field: &HarvestLevel, at: &Position, direction: Direction) -> Vec<Event> {
    let before = field.water(at);
    let step = match field.step(at, &before, direction) {
        Ok(step) => step,
        Err(cell) => return vec![Event::Bumped(direction), Event::Blocked(cell)],
    };
    let mut events = vec![Event::Stepped { from: at.player(), to: step.after.player() }];
    if let Some(index) = field.digit_at(at, step.after.player()) {
        events.push(Event::Took(
            field.digits[index],
            field.digits.len() - field.digits_left(at).count(),
        ));
    }
    let Some(shift) = step.shift else {
        events.extend(barrier_events(field, at, &step.after, None));
        return events;
    };
    events.push(Event::Shifted(shift));
    let after = field.water(&step.after);
    // A wet piece that has moved counts as having been wet in its new cell.
    let were_wet: Vec<_> = before
        .wet()
        .map(|stream| if stream.cell == shift.from { shift.to } else { stream.cell })
        .collect();
    events.extend(
        were_wet.iter().filter(|&&cell| !after.is_wet(cell)).map(|&cell| Event::Drained(cell)),
    );
    let newly_wet = || after.wet().filter(|stream| !were_wet.contains(&stream.cell));
    let nearest = newly_wet().map(|stream| stream.depth).min();
    events.extend(
        newly_wet().map(|stream| Event::Watered(stream.cell, stream.depth - nearest.unwrap_or(0))),
    );
    for stream in &after.0 {
        if field.digit_at(at, stream.cell).is_some_and(|digit| !at.is_ripe(digit)) {
            events.push(Event::Ripened(
                stream.cell,
                nearest.map_or(0, |nearest| stream.depth.saturating_sub(nearest)),
            ));
        }
    }
    events.extend(barrier_events(field, at, &step.after, nearest));
    events
}

/// The weeds that grow and the gates that move between two positions. `nearest` is the depth of the
/// first piece that fills with water, if any does.
fn barrier_events(
    field: &HarvestLevel,
    before: &Position,
    after: &Position,
    nearest: Option<u32>,
) -> Vec<Event> {
    let water_before = field.water(before);
    let water_after = field.water(after);
    let mut events = Vec::new();
    for cell in field.ground.size().cells() {
        let is_barred = field.is_barred(after, &water_after, cell);
        if is_barred == field.is_barred(before, &water_before, cell) {
            continue;
        }
        let stream = water_after.0.iter().find(|stream| stream.cell == cell);
        let depth = stream.map_or(0, |stream| stream.depth);
        let delay = nearest.map_or(0, |nearest| depth.saturating_sub(nearest));
        events.push(if field.ground(cell).grows() {
            Event::Grew(cell, delay)
        } else if is_barred {
            Event::GateShut(cell)
        } else {
            Event::GateOpened(cell, delay)
        });
    }
    events
}

/// Returns the start, and then the position after each step of a legal route.
pub(super) fn positions(field: &HarvestLevel, route: &[Direction]) -> Vec<Position> {
    let mut at = field.start;
    let mut positions = vec![at];
    for &direction in route {
        let Ok(step) = field.try_step(&at, direction) else { break };
        at = step.after;
        positions.push(at);
    }
    positions
}
