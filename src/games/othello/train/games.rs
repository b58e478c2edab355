//! Self-play, and the labels that it gives.

use std::sync::Arc;

use super::examples::Example;
use crate::games::othello::Position;
use crate::games::othello::engine::weights::Weights;
use crate::games::othello::engine::{Analysis, Board, DISC, Goal};
use crate::kernel::Rng;

const MAX_OPENING_PLIES: u32 = 20;
/// A search looks mostly at positions after bad moves, so the games must have some.
const BLUNDER_CHANCE: f64 = 0.12;
/// Close positions decide games, so in this share of them only the side that leads makes bad moves.
const CLOSE_GAMES: f64 = 0.85;
/// The share of a label that comes from how the game went on, as in TD(λ).
const HINDSIGHT: f32 = 0.75;
/// With this many plies more than the search's depth left, the game is solved.
const SOLVED_BEYOND_DEPTH: u32 = 8;

pub(super) fn play(weights: &Arc<Weights>, seed: u32, depth: u32) -> Vec<Example> {
    let mut rng = Rng::for_world(seed);
    let opening = 6 + rng.below(MAX_OPENING_PLIES - 5);
    let is_close = rng.chance(CLOSE_GAMES);
    let (mut position, mut plies) = (Position::START, Vec::new());
    while !position.is_over() {
        if position.must_pass() {
            position = position.pass();
        }
        let board = Board::from(position);
        let depth =
            if board.empties() <= depth + SOLVED_BEYOND_DEPTH { board.empties() } else { depth };
        let report = Analysis::new(weights.clone(), board, Goal { depth, ..Goal::SOLVE }).finish();
        let best = report.moves[0];
        let may_err = !is_close || plies.len() < 6 || best.value > -2 * DISC;
        let is_random = may_err && ((plies.len() as u32) < opening || rng.chance(BLUNDER_CHANCE));
        let square = rng.pick(&report.moves).filter(|_| is_random).unwrap_or(best).square;
        let looks_ahead = square == best.square && !report.is_exact;
        plies.push((Example { board, label: best.value as f32 }, position.turn, looks_ahead));
        position = position.play(square);
    }
    for later in (1..plies.len()).rev() {
        let (Example { label, .. }, next_side, _) = plies[later];
        if let (example, side, true) = &mut plies[later - 1] {
            let outcome = if *side == next_side { label } else { -label };
            example.label += HINDSIGHT * (outcome - example.label);
        }
    }
    plies.into_iter().map(|(example, ..)| example).collect()
}
