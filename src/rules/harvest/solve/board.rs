//! A level in the form that the fast search needs: cells are numbers, and a move is a whole walk.
//!
//! A [`Move`] is a walk that changes nothing but the smiley's place, and then one step that changes
//! more. The seeded tests hold these moves to [`HarvestLevel::step`].

use crate::base::grid::{Cell, Direction};
use crate::rules::canal::Piece;
use crate::rules::harvest::field::{Ground, HarvestLevel};
use crate::rules::harvest::position::{MAX_PIECES, MAX_SIDE, Position};
use std::ops::Range;

/// Cells are numbered in reading order, and one more number stands for all that is outside.
pub(super) const OUTSIDE: usize = MAX_SIDE * MAX_SIDE;
pub(super) const CELLS: usize = OUTSIDE + 1;
pub(super) const FAR: u8 = u8::MAX;

pub(super) fn number_of(cell: Cell) -> usize {
    cell.row as usize * MAX_SIDE + cell.col as usize
}

fn cell_of(number: usize) -> Cell {
    Cell::new((number / MAX_SIDE) as i32, (number % MAX_SIDE) as i32)
}

/// A piece on a cell, as one number below [`Placed::COUNT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Placed(pub(super) u16);

impl Placed {
    pub(super) const COUNT: usize = OUTSIDE * 16;

    #[inline(always)]
    pub(super) fn new(cell: usize, piece: Piece) -> Self {
        Self((cell << 4 | piece.index()) as u16)
    }

    #[inline(always)]
    pub(super) fn cell(self) -> usize {
        usize::from(self.0 >> 4)
    }

    #[inline(always)]
    pub(super) fn piece(self) -> Piece {
        Piece::or_cart_at(usize::from(self.0 & 15))
    }
}

#[derive(Clone, Copy, Default)]
struct CellSet([u64; CELLS.div_ceil(64)]);

impl CellSet {
    #[inline(always)]
    fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }
}

#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) player: usize,
    /// The pieces of each of [`Board::groups`] are sorted, so that exchanging two changes nothing.
    pub(super) pieces: [Placed; MAX_PIECES],
    /// These two have a bit for each digit. A digit that is taken stays ripe.
    pub(super) ripe: u32,
    pub(super) taken: u32,
    grown: CellSet,
}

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

pub(super) struct Board {
    pub(super) ground: [Ground; CELLS],
    neighbours: [[u16; 4]; CELLS],
    pub(super) inlets: Vec<(usize, Direction)>,
    pub(super) digits: Vec<usize>,
    pub(super) home: Option<usize>,
    /// The ranges in [`State::pieces`] of pieces that can stand in for each other.
    pub(super) groups: Vec<Range<usize>>,
    /// The pieces at the start, in the order of their groups.
    start: [Placed; MAX_PIECES],
    pub(super) piece_count: usize,
    has_wheels: bool,
    weeds: Vec<usize>,
    /// The bit of the digit on each cell, or 0.
    digit_bits: [u32; CELLS],
    /// The open sides of the stone on each cell, or 0.
    stone_sides: [u8; CELLS],
}

/// What stands on each cell in one state, and where its water runs.
struct Scene {
    /// The open sides of the piece on each cell, loose or stone, or 0.
    sides: [u8; CELLS],
    wet: CellSet,
    watered: CellSet,
}

impl Board {
    pub(super) fn new(level: &HarvestLevel) -> Self {
        let size = level.ground.size();
        let mut board = Self {
            ground: [Ground::Wall; CELLS],
            neighbours: [[OUTSIDE as u16; 4]; CELLS],
            inlets: Vec::new(),
            digits: level.digits.iter().map(|digit| number_of(digit.cell)).collect(),
            home: level.home.map(number_of),
            groups: Vec::new(),
            start: Default::default(),
            piece_count: level.start.loose().count(),
            has_wheels: level.ground.values().iter().any(|ground| ground.turns_pieces()),
            weeds: level.ground.cells_where(Ground::grows).map(number_of).collect(),
            digit_bits: [0; CELLS],
            stone_sides: [0; CELLS],
        };
        for cell in size.cells() {
            let number = number_of(cell);
            board.ground[number] = level.ground[cell];
            for way in Direction::ALL.into_iter().filter(|&way| size.contains(cell.beside(way))) {
                board.neighbours[number][way as usize] = number_of(cell.beside(way)) as u16;
            }
            if let Ground::Inlet(way) = level.ground[cell] {
                board.inlets.push((number, way));
            }
            if let Ground::Stone(piece) = level.ground[cell] {
                board.stone_sides[number] = piece.sides();
            }
        }
        for (index, &cell) in board.digits.iter().enumerate() {
            board.digit_bits[cell] = 1 << index;
        }
        board.start = board.state_of(&level.start).pieces;
        let kind = |placed: &Placed| board.shapes_like(placed.piece()).into_iter().min();
        let mut groups = Vec::new();
        let mut first = 0;
        for group in board.start[..board.piece_count].chunk_by(|a, b| kind(a) == kind(b)) {
            groups.push(first..first + group.len());
            first += group.len();
        }
        Self { groups, ..board }
    }

    /// The shapes that a piece can come to have.
    pub(super) fn shapes_like(&self, piece: Piece) -> Vec<Piece> {
        let mut shapes = vec![piece];
        let mut turned = piece.clockwise();
        while self.has_wheels && turned != piece {
            shapes.push(turned);
            turned = turned.clockwise();
        }
        shapes
    }

    #[inline(always)]
    pub(super) fn beside(&self, cell: usize, way: Direction) -> usize {
        self.neighbours[cell][way as usize].into()
    }

    /// The shape in which a piece arrives on a cell.
    #[inline(always)]
    pub(super) fn arriving(&self, piece: Piece, cell: usize) -> Placed {
        Placed::new(cell, if self.ground[cell].turns_pieces() { piece.clockwise() } else { piece })
    }

    pub(super) fn state_of(&self, position: &Position) -> State {
        let mut loose: Vec<Placed> =
            position.loose().map(|(cell, piece)| Placed::new(number_of(cell), piece)).collect();
        loose.sort_by_key(|&placed| (self.shapes_like(placed.piece()).into_iter().min(), placed));
        let mut pieces = [Placed::default(); MAX_PIECES];
        pieces[..loose.len()].copy_from_slice(&loose);
        let bits = |has: fn(&Position, usize) -> bool| {
            (0..self.digits.len())
                .filter(|&digit| has(position, digit))
                .map(|digit| 1 << digit)
                .sum()
        };
        let mut grown = CellSet::default();
        for &weed in self.weeds.iter().filter(|&&weed| position.is_grown(cell_of(weed))) {
            grown.insert(weed);
        }
        let player = number_of(position.player());
        State {
            player,
            pieces,
            ripe: bits(Position::is_ripe),
            taken: bits(Position::is_taken),
            grown,
        }
    }

    #[inline(always)]
    pub(super) fn slot_at(&self, state: &State, cell: usize) -> Option<usize> {
        state.pieces[..self.piece_count].iter().position(|placed| placed.cell() == cell)
    }

    #[inline(always)]
    fn has_taken_all(&self, state: &State) -> bool {
        state.taken.count_ones() as usize == self.digits.len()
    }

    pub(super) fn is_finished(&self, state: &State) -> bool {
        let is_home = |home| state.player == home && self.slot_at(state, home).is_none();
        self.has_taken_all(state) && self.home.is_none_or(is_home)
    }

    /// The number of bytes that [`Self::pack`] writes.
    pub(super) fn key_length(&self) -> usize {
        let mut key = Vec::new();
        self.pack(&self.state_of(&Position::new(Cell::default(), &[])), &mut key);
        key.len()
    }

    /// Writes a state in as few bytes as this level needs.
    pub(super) fn pack(&self, state: &State, key: &mut Vec<u8>) {
        key.clear();
        key.push(state.player as u8);
        let pieces = &state.pieces[..self.piece_count];
        for placed in pieces {
            key.push(placed.cell() as u8);
        }
        if self.has_wheels {
            for pair in pieces.chunks(2) {
                key.push(
                    pair.iter()
                        .rev()
                        .fold(0, |shapes, placed| shapes << 4 | placed.piece().index() as u8),
                );
            }
        }
        for first in (0..self.digits.len()).step_by(4) {
            key.push((state.ripe >> first & 15 | (state.taken >> first & 15) << 4) as u8);
        }
        for weeds in self.weeds.chunks(8) {
            key.push(
                weeds
                    .iter()
                    .rev()
                    .fold(0, |bits, &weed| bits << 1 | u8::from(state.grown.contains(weed))),
            );
        }
    }

    pub(super) fn unpack(&self, key: &[u8]) -> State {
        let mut state = State {
            player: key[0].into(),
            pieces: self.start,
            ripe: 0,
            taken: 0,
            grown: CellSet::default(),
        };
        let (cells, rest) = key[1..].split_at(self.piece_count);
        let (shapes, rest) =
            rest.split_at(if self.has_wheels { self.piece_count.div_ceil(2) } else { 0 });
        let (digits, weeds) = rest.split_at(self.digits.len().div_ceil(4));
        for (slot, &cell) in cells.iter().enumerate() {
            let turned = shapes
                .get(slot / 2)
                .map(|pair| Piece::or_cart_at((pair >> (slot % 2 * 4) & 15).into()));
            state.pieces[slot] =
                Placed::new(cell.into(), turned.unwrap_or(self.start[slot].piece()));
        }
        for (index, &bits) in digits.iter().enumerate() {
            state.ripe |= u32::from(bits & 15) << (4 * index);
            state.taken |= u32::from(bits >> 4) << (4 * index);
        }
        for (index, &weed) in self.weeds.iter().enumerate() {
            if weeds[index / 8] >> (index % 8) & 1 == 1 {
                state.grown.insert(weed);
            }
        }
        state
    }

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

    /// The fewest steps from each cell to the nearest of some, through anything but walls.
    pub(super) fn distances_to(&self, cells: impl IntoIterator<Item = usize>) -> [u8; CELLS] {
        let mut distances = [FAR; CELLS];
        let mut queue: std::collections::VecDeque<usize> = cells.into_iter().collect();
        queue.iter().for_each(|&cell| distances[cell] = 0);
        while let Some(cell) = queue.pop_front() {
            for neighbour in Direction::ALL.map(|way| self.beside(cell, way)) {
                if self.ground[neighbour].is_open() && distances[neighbour] == FAR {
                    distances[neighbour] = distances[cell] + 1;
                    queue.push_back(neighbour);
                }
            }
        }
        distances
    }
}
