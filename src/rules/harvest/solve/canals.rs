//! Lists the canals that would bring water to a digit, and that the level's pieces could form.

use super::board::{Board, CELLS, FAR, Placed, State};
use super::travel::Travel;
use crate::base::grid::Direction;
use crate::rules::harvest::field::Ground;

/// Listing gives up after trying this many cells, which takes a few milliseconds.
const MAX_TRIES: usize = 100_000;

/// The pieces of a canal in their places, each with its group.
pub(super) type Canal = Vec<(usize, Placed)>;

pub(super) struct Canals {
    pub(super) list: Vec<Canal>,
    /// Whether there is no other. If there are too many, the list has those with the fewest pieces.
    pub(super) is_complete: bool,
}

pub(super) fn canals_to(
    digit: usize,
    limit: usize,
    board: &Board,
    start: &State,
    travel: &mut Travel,
) -> Canals {
    let mut choices = vec![Vec::new(); CELLS];
    for (group, slots) in board.groups.iter().enumerate() {
        for &piece in &start.pieces[slots.clone()] {
            let costs = travel.costs_from(board, piece);
            for placed in (0..Placed::COUNT)
                .filter(|&placed| costs[placed] != FAR)
                .map(|placed| Placed(placed as u16))
            {
                if !choices[placed.cell()].contains(&(group, placed)) {
                    choices[placed.cell()].push((group, placed));
                }
            }
        }
    }
    let has_cart =
        start.pieces[..board.piece_count].iter().any(|placed| placed.piece().pours().is_some());
    let mut tracer = Tracer {
        board,
        choices: &choices,
        to_water: if has_cart {
            [0; CELLS]
        } else {
            board.distances_to(board.inlets.iter().map(|&(inlet, _)| inlet))
        },
        stone_count: board
            .ground
            .iter()
            .filter(|ground| matches!(ground, Ground::Stone(_)))
            .count(),
        unused: board.groups.iter().map(|slots| slots.len()).collect(),
        is_used: [false; CELLS],
        canal: Vec::new(),
        length: 0,
        tries_left: MAX_TRIES,
        found: Vec::new(),
    };
    tracer.is_used[digit] = true;
    for length in 0..=board.piece_count {
        tracer.length = length;
        for way in Direction::ALL {
            tracer.trace(board.beside(digit, way), way.opposite());
        }
        if tracer.tries_left == 0 || tracer.found.len() > limit {
            tracer.found.truncate(limit);
            return Canals { list: tracer.found, is_complete: false };
        }
    }
    Canals { list: tracer.found, is_complete: true }
}

/// Traces canals of one length upstream from the digit.
struct Tracer<'a> {
    board: &'a Board,
    /// The pieces that can be brought to each cell, with their groups.
    choices: &'a [Vec<(usize, Placed)>],
    to_water: [u8; CELLS],
    stone_count: usize,
    /// How many pieces of each group are not in the canal yet.
    unused: Vec<usize>,
    is_used: [bool; CELLS],
    canal: Canal,
    /// The number of loose pieces that a canal must have.
    length: usize,
    tries_left: usize,
    found: Vec<Canal>,
}

impl Tracer<'_> {
    /// Finds each way in which water can come out of `cell` in the direction `way`.
    fn trace(&mut self, cell: usize, way: Direction) {
        let reach = self.length - self.canal.len() + self.stone_count;
        if self.is_used[cell] || self.tries_left == 0 || usize::from(self.to_water[cell]) > reach {
            return;
        }
        self.tries_left -= 1;
        self.is_used[cell] = true;
        match self.board.ground[cell] {
            Ground::Inlet(pours) if pours == way => self.finish(),
            Ground::Stone(piece) => self.go_upstream(cell, piece.sides(), way),
            _ if self.canal.len() == self.length => {}
            _ => {
                for &(group, placed) in &self.choices[cell] {
                    if self.unused[group] > 0 {
                        self.unused[group] -= 1;
                        self.canal.push((group, placed));
                        self.go_upstream(cell, placed.piece().sides(), way);
                        self.canal.pop();
                        self.unused[group] += 1;
                    }
                }
            }
        }
        self.is_used[cell] = false;
    }

    fn go_upstream(&mut self, cell: usize, sides: u8, way: Direction) {
        if sides == way.bit() {
            // This is a cart, which needs no water from elsewhere.
            self.finish();
        } else if sides & way.bit() != 0 {
            for side in
                Direction::ALL.into_iter().filter(|&side| sides & side.bit() != 0 && side != way)
            {
                self.trace(self.board.beside(cell, side), side.opposite());
            }
        }
    }

    fn finish(&mut self) {
        if self.canal.len() == self.length {
            self.found.push(self.canal.clone());
        }
    }
}
