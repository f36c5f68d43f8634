//! A beam search through the four queued pieces.

use super::board::{Aim, Board};
use super::net::Net;
use super::{Effort, skill_discount};
use crate::rules::canal::Piece;
use crate::rules::canal::classic::{Move, Queue, SIZE, Skill};

pub(super) struct Line {
    pub(super) first: Move,
    /// The chance of reaching the aim, less for each skill used on the way.
    pub(super) worth: f32,
    /// Whether it deals with every queued piece.
    pub(super) survives: bool,
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    first: Option<Move>,
    skills_used: u32,
    worth: f32,
}

/// The best line among those that get furthest, or `None` if even the next piece spoils the aim.
pub(super) fn best_line(
    board: &Board,
    queue: Queue,
    skills: u32,
    aim: Aim,
    effort: Effort,
) -> Option<Line> {
    // A node costs its empty cells twice over: in placements, and in judging each of them.
    let shapes = if skills > 0 { 3 } else { 1 };
    let width = (effort as usize / (shapes * board.empty_count().pow(2))).clamp(2, 150);
    let mut beam = vec![Node { board: *board, first: None, skills_used: 0, worth: 0.0 }];
    let mut survives = true;
    for piece in queue {
        let mut children = Vec::new();
        for node in beam.iter() {
            expand(node, piece, skills, aim, &mut children);
        }
        if children.is_empty() {
            survives = false;
            break;
        }
        beam = best_distinct(children, width);
    }
    Some(Line { first: beam[0].first?, worth: beam[0].worth, survives })
}

fn expand(node: &Node, piece: Piece, skills: u32, aim: Aim, children: &mut Vec<Node>) {
    if node.board.empty_count() == 0 {
        return children.push(*node);
    }
    let mut add = |board: Board, next_move: Move| {
        let skills_used = node.skills_used + u32::from(matches!(next_move, Move::Use(_)));
        let worth =
            Net::trained(aim).chance(&board, aim) * skill_discount(aim).powi(skills_used as i32);
        if worth > 0.0 {
            children.push(Node {
                board,
                first: node.first.or(Some(next_move)),
                skills_used,
                worth,
            });
        }
    };
    for (cell, board) in node.board.placements(piece, aim) {
        add(board, Move::Lay(SIZE.cell(cell)));
    }
    if node.skills_used < skills {
        add(node.board, Move::Use(Skill::Discard));
        let (right, left) = (piece.clockwise(), piece.anticlockwise());
        let turns = [(right, piece, Skill::Clockwise), (left, right, Skill::Anticlockwise)];
        for (turned, _, skill) in turns.into_iter().filter(|(turned, tried, _)| turned != tried) {
            for (_, board) in node.board.placements(turned, aim) {
                add(board, Move::Use(skill));
            }
        }
    }
}

fn best_distinct(mut nodes: Vec<Node>, width: usize) -> Vec<Node> {
    // Among equals the earlier node wins, so a skill is used no sooner than it must be.
    nodes.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let mut best: Vec<Node> = Vec::with_capacity(width);
    for node in nodes {
        if best.len() == width {
            break;
        }
        if !best.iter().any(|kept| kept.board.same_as(&node.board)) {
            best.push(node);
        }
    }
    best
}
