//! The moves of the fast search. A move is a walk that changes nothing but the smiley's place, and
//! then one step that changes more. The seeded tests hold these moves to the game's own steps.

use super::board::{Board, CELLS, CellSet, FAR, OUTSIDE, State};
use crate::base::grid::Direction;

pub(super) struct Move {
    pub(super) after: State,
    /// The steps of the walk, and the last one.
    pub(super) steps: u16,
    /// The group of the piece that has moved, if any has.
    pub(super) group: Option<usize>,
    /// The last step: where it begins, and its direction.
    from: usize,
    way: Direction,
}

/// What stands on each cell in one state, and where its water runs.
struct Scene {
    /// The open sides of the piece on each cell, loose or stone, or 0.
    sides: [u8; CELLS],
    wet: CellSet,
    watered: CellSet,
}

impl Board {
    fn scene(&self, state: &State) -> Scene {
        let mut scene =
            Scene { sides: self.stone_sides, wet: CellSet::default(), watered: CellSet::default() };
        for placed in &state.pieces[..self.piece_count] {
            scene.sides[placed.cell()] = placed.piece().sides();
        }
        self.pour(state, &mut scene);
        scene
    }

    fn pour(&self, state: &State, scene: &mut Scene) {
        scene.wet = CellSet::default();
        scene.watered = CellSet::default();
        for &(inlet, way) in &self.inlets {
            self.run(scene, self.beside(inlet, way), way);
        }
        for placed in &state.pieces[..self.piece_count] {
            if placed.piece().sides().is_power_of_two()
                && let Some(way) = placed.piece().pours()
            {
                scene.wet.insert(placed.cell());
                self.run(scene, self.beside(placed.cell(), way), way);
            }
        }
    }

    /// Lets water run into a cell, and on from there.
    fn run(&self, scene: &mut Scene, cell: usize, way: Direction) {
        scene.watered.insert(cell);
        let sides = scene.sides[cell];
        if sides & way.opposite().bit() == 0 || scene.wet.contains(cell) {
            return;
        }
        scene.wet.insert(cell);
        for side in Direction::ALL {
            if sides & side.bit() != 0 && side != way.opposite() {
                self.run(scene, self.beside(cell, side), side);
            }
        }
    }

    /// Ripens the digits and grows the weeds that the water of `scene` reaches.
    fn ripen(&self, state: &mut State, scene: &Scene) {
        for &digit in &self.digits {
            if scene.watered.contains(digit) {
                state.ripe |= self.digit_bits[digit];
            }
        }
        for &weed in &self.weeds {
            if scene.watered.contains(weed) && scene.sides[weed] == 0 && state.player != weed {
                state.grown.insert(weed);
            }
        }
    }

    #[inline(always)]
    fn is_walkable(&self, state: &State, scene: &Scene, cell: usize) -> bool {
        self.ground[cell].is_walkable(scene.watered.contains(cell), state.grown.contains(cell))
    }

    /// Lists the moves of a state. Returns the direction by which the walk enters each cell.
    pub(super) fn moves(&self, state: &State, moves: &mut Vec<Move>) -> [Direction; CELLS] {
        moves.clear();
        let mut scene = self.scene(state);
        let start = state.player;
        // The smiley holds a watered weed down, so any step away from there changes the level.
        let holds_weed =
            self.ground[start].grows() && scene.watered.contains(start) && scene.sides[start] == 0;
        let goal = self.home.filter(|_| self.has_taken_all(state));
        let mut entered_by = [Direction::Up; CELLS];
        let mut distances = [FAR; CELLS];
        let mut queue = [0_u8; OUTSIDE];
        let (mut next, mut length) = (0, 1);
        queue[0] = start as u8;
        distances[start] = 0;
        while next < length {
            let from = usize::from(queue[next]);
            next += 1;
            let steps = u16::from(distances[from]) + 1;
            let inside = scene.sides[from];
            for way in Direction::ALL {
                let to = self.beside(from, way);
                let ahead = scene.sides[to];
                let is_carrying = inside != 0 && inside & way.bit() == 0;
                let is_pushing =
                    ahead != 0 && (ahead & way.opposite().bit() == 0 || scene.wet.contains(to));
                if is_carrying || is_pushing {
                    let shifted =
                        self.shift(state, &mut scene, if is_carrying { from } else { to }, way, to);
                    moves.extend(shifted.map(|(after, group)| Move {
                        after,
                        steps,
                        group: Some(group),
                        from,
                        way,
                    }));
                    continue;
                }
                if distances[to] != FAR || ahead == 0 && !self.is_walkable(state, &scene, to) {
                    continue;
                }
                let digit = self.digit_bits[to] & !state.taken;
                if digit & !state.ripe != 0 {
                    continue;
                }
                if digit != 0 || holds_weed || goal == Some(to) && ahead == 0 {
                    let mut after = State { player: to, taken: state.taken | digit, ..*state };
                    self.ripen(&mut after, &scene);
                    moves.push(Move { after, steps, group: None, from, way });
                } else {
                    distances[to] = steps as u8;
                    entered_by[to] = way;
                    queue[length] = to as u8;
                    length += 1;
                }
            }
        }
        entered_by
    }

    /// Moves the loose piece on a cell, with the smiley ending on `player`. Leaves `scene` as it was.
    fn shift(
        &self,
        state: &State,
        scene: &mut Scene,
        cell: usize,
        way: Direction,
        player: usize,
    ) -> Option<(State, usize)> {
        let onto = self.beside(cell, way);
        if scene.sides[onto] != 0
            || self.digit_bits[onto] & !state.taken != 0
            || !self.is_walkable(state, scene, onto)
        {
            return None;
        }
        let slot = self.slot_at(state, cell)?;
        let group = self.groups.iter().position(|group| group.contains(&slot))?;
        let piece = state.pieces[slot].piece();
        let placed = self.arriving(piece, onto);
        let mut after = State { player, ..*state };
        after.pieces[slot] = placed;
        after.pieces[self.groups[group].clone()].sort_unstable();

        // A dry piece that arrives where no water runs cannot send water anywhere new.
        if scene.watered.contains(onto) || scene.wet.contains(cell) {
            let water = (scene.wet, scene.watered);
            (scene.sides[cell], scene.sides[onto]) = (0, placed.piece().sides());
            self.pour(&after, scene);
            self.ripen(&mut after, scene);
            (scene.sides[cell], scene.sides[onto]) = (piece.sides(), 0);
            (scene.wet, scene.watered) = water;
        } else if !self.weeds.is_empty() {
            scene.sides[cell] = 0;
            let covered = std::mem::replace(&mut scene.sides[onto], placed.piece().sides());
            self.ripen(&mut after, scene);
            (scene.sides[cell], scene.sides[onto]) = (piece.sides(), covered);
        }
        Some((after, group))
    }

    /// The steps of the shortest move that leads from one state to the state of a key.
    pub(super) fn steps_between(&self, state: &State, next_key: &[u8]) -> Vec<Direction> {
        let mut moves = Vec::new();
        let entered_by = self.moves(state, &mut moves);
        let mut key = Vec::new();
        let leads_there = |candidate: &&Move| {
            self.pack(&candidate.after, &mut key);
            key == next_key
        };
        let Some(found) = moves.iter().find(leads_there) else { return Vec::new() };
        let mut steps = vec![found.way];
        let mut cell = found.from;
        while cell != state.player {
            steps.push(entered_by[cell]);
            cell = self.beside(cell, entered_by[cell].opposite());
        }
        steps.reverse();
        steps
    }
}
