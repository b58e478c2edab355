//! `greedy` with both of its faults mended. For food straight behind it, it turns around. And it
//! flood-fills from each move, and marks down one that leads into a pocket too small to leave.
//!
//! It still dies: a pocket that is large enough now can be too small a few moves later.

use super::greedy::{self, Rule, Weight, Weights};
use crate::games::snake::{Board, Direction, Snake};
use crate::kernel::{Cell, DecisionContext, Mark, Reflex, Tone, msg};

pub(in crate::games::snake) struct Careful;

impl Reflex for Careful {
    type Game = Snake;

    fn decide(&self, board: &Board, context: &mut DecisionContext) -> Direction {
        let mut weights = greedy::weigh(board);
        turn_around(board, &mut weights);
        greedy::correct(board, &mut weights);
        let pockets =
            Direction::ALL.map(|direction| pocket(board, board.try_move(direction).ok()?));
        for (weight, pocket) in weights.iter_mut().zip(&pockets) {
            if let Some(room) = pocket.as_ref().map(Vec::len) {
                // Between −1 and 0: worse than any way out, better than death, best where roomiest.
                let value = room as f64 / (board.len() + 1) as f64 - 1.0;
                *weight = Weight { value, rule: Rule::Pocket { room } };
            }
        }
        let best = greedy::arbitrate(&weights);
        context.explain(|| {
            let mut cells: Vec<Cell> = pockets.into_iter().flatten().flatten().collect();
            cells.sort_by_key(|&cell| board.rules.index(cell));
            cells.dedup();
            let mut explanation = greedy::explain(board, &weights, best);
            let zone = Mark::zone(cells, Tone::Danger, msg!("snake-legend-pocket"));
            explanation.marks.splice(0..0, zone);
            explanation
        });
        best
    }
}

/// With the food straight behind, both sides get the weight that the way back had.
fn turn_around(board: &Board, weights: &mut Weights) {
    let Some(heading) = board.heading() else { return };
    let back = weights[heading.reverse() as usize];
    if back.rule == Rule::TowardFood {
        for side in weights.iter_mut().filter(|weight| weight.rule == Rule::Aligned) {
            *side = Weight { value: back.value, rule: Rule::TurnAround };
        }
    }
}

/// The free cells behind `entry`, if they are too few to hold the snake and the tail is not among
/// their walls. Beside the tail, a way out opens with every move.
fn pocket(board: &Board, entry: Cell) -> Option<Vec<Cell>> {
    let rules = board.rules;
    if entry == board.tail() || board.len() + 1 == board.room() {
        return None;
    }
    let mut is_seen = vec![false; rules.cells()];
    is_seen[rules.index(entry)] = true;
    let (mut cells, mut next) = (vec![entry], 0);
    while let Some(&cell) = cells.get(next) {
        next += 1;
        // Eating holds the tail back for a move, which is one too many if it is solid.
        let can_follow_tail = cell != entry || rules.is_tail_free || cell != board.food;
        for beside in Direction::ALL.into_iter().filter_map(|way| rules.neighbour(cell, way)) {
            if cells.len() > board.len() || (beside == board.tail() && can_follow_tail) {
                return None;
            }
            if !board.is_occupied(beside)
                && !std::mem::replace(&mut is_seen[rules.index(beside)], true)
            {
                cells.push(beside);
            }
        }
    }
    Some(cells)
}
