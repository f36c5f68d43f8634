//! A beam search through the four queued pieces. After each piece it keeps only the boards that the
//! net values most, and tries the next piece on those.

use super::net::Net;
use super::wall_graph::{Aim, WallGraph};
use super::{Effort, skill_discount};
use crate::rules::canal::Piece;
use crate::rules::canal::classic::{Move, Queue, SIZE, Skill};

/// The limits on how many boards are kept after each piece.
const MIN_BEAM_WIDTH: usize = 2;
const MAX_BEAM_WIDTH: usize = 150;

/// The best way that was found to play the queue.
pub(super) struct Plan {
    pub(super) first_move: Move,
    /// The probability of reaching the aim, discounted for each skill that the plan uses.
    pub(super) value: f32,
    /// False if the plan ends early, because some queued piece spoils the aim however it is played.
    pub(super) covers_queue: bool,
}

/// A board that the search has reached, and how it got there.
#[derive(Clone, Copy)]
struct Node {
    board: WallGraph,
    /// The move that was made with the first piece. It is `None` only at the root.
    first_move: Option<Move>,
    skills_used: u32,
    value: f32,
}

/// Returns the best plan among those that get furthest through the queue, or `None` if even the
/// next piece spoils the aim.
pub(super) fn best_plan(
    board: &WallGraph,
    queue: Queue,
    max_skills: u32,
    aim: Aim,
    effort: Effort,
) -> Option<Plan> {
    // A node has a child for each empty cell and each way to turn the piece, and the net looks at
    // every empty cell of each child.
    let orientations = if max_skills > 0 { 3 } else { 1 };
    let cost_per_node = orientations * board.empty_count().pow(2);
    let width = (effort as usize / cost_per_node).clamp(MIN_BEAM_WIDTH, MAX_BEAM_WIDTH);
    let mut beam = vec![Node { board: *board, first_move: None, skills_used: 0, value: 0.0 }];
    let mut covers_queue = true;
    for piece in queue {
        let mut children = Vec::new();
        for node in beam.iter() {
            expand(node, piece, max_skills, aim, &mut children);
        }
        if children.is_empty() {
            covers_queue = false;
            break;
        }
        beam = best_distinct(children, width);
    }
    Some(Plan { first_move: beam[0].first_move?, value: beam[0].value, covers_queue })
}

/// Adds to `children` every way to play one piece from a node: laying it, discarding it, or turning
/// and then laying it.
fn expand(node: &Node, piece: Piece, max_skills: u32, aim: Aim, children: &mut Vec<Node>) {
    if node.board.empty_count() == 0 {
        children.push(*node);
        return;
    }
    let mut add = |board: WallGraph, next_move: Move| {
        let skills_used = node.skills_used + u32::from(matches!(next_move, Move::Use(_)));
        let value = Net::trained(aim).probability(&board, aim)
            * skill_discount(aim).powi(skills_used as i32);
        if value > 0.0 {
            children.push(Node {
                board,
                first_move: node.first_move.or(Some(next_move)),
                skills_used,
                value,
            });
        }
    };
    for (cell, board) in node.board.placements(piece, aim) {
        add(board, Move::Lay(SIZE.cell(cell)));
    }
    if node.skills_used < max_skills {
        add(node.board, Move::Use(Skill::Discard));
        // Leave out turns that give nothing new: a cross stays the same, and a straight piece
        // comes out the same either way.
        let clockwise = piece.clockwise();
        let anticlockwise = piece.anticlockwise();
        let turns = [
            (Skill::Clockwise, clockwise, clockwise != piece),
            (Skill::Anticlockwise, anticlockwise, anticlockwise != clockwise),
        ];
        for (skill, turned, is_new) in turns {
            if !is_new {
                continue;
            }
            for (_, board) in node.board.placements(turned, aim) {
                add(board, Move::Use(skill));
            }
        }
    }
}

/// Keeps the `width` most valuable nodes, best first, leaving out any whose board is equivalent to
/// a better one's.
fn best_distinct(mut nodes: Vec<Node>, width: usize) -> Vec<Node> {
    // Among equals the earlier node wins, so a skill is used no sooner than it must be.
    nodes.sort_by(|a, b| b.value.total_cmp(&a.value));
    let mut best: Vec<Node> = Vec::with_capacity(width);
    for node in nodes {
        if best.len() == width {
            break;
        }
        if !best.iter().any(|kept| kept.board.is_equivalent_to(&node.board)) {
            best.push(node);
        }
    }
    best
}
