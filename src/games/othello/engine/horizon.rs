//! The last two plies before the evaluation, where no table or sorting pays.

use super::board::{Board, squares};
use super::patterns::Features;
use super::search::Search;
use super::simd::{Simd, compiled_for};
use super::{DISC, INFINITE};

pub(super) const MAX_PLIES: u32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) board: Board,
    pub(super) features: Features,
}

impl Node {
    pub(super) fn new(board: Board) -> Self {
        Self { board, features: Features::of(board) }
    }

    #[inline(always)]
    pub(super) fn play(&self, square: u8, flips: u64) -> Self {
        Self { board: self.board.play(square, flips), features: self.features.play(square, flips) }
    }

    #[inline(always)]
    pub(super) fn pass(&self) -> Self {
        Self { board: self.board.pass(), features: self.features.pass() }
    }
}

/// For each side and square, the running mean of what a move there has added to the evaluation.
/// The positions of one search are much alike, so it foretells what the next such move will add.
pub(super) struct Gains([[i32; 64]; 2]);

impl Gains {
    /// A mean is kept times this, and the newest gain counts for one part in it.
    const PARTS: i32 = 4;

    pub(super) fn new() -> Self {
        Self([[0; 64]; 2])
    }

    /// The most promising of these moves, and its gain.
    #[inline(always)]
    fn largest(&self, empties: u32, moves: u64) -> (u8, i32) {
        let sums = &self.0[empties as usize % 2];
        let entries = squares(moves).map(|at| sums[usize::from(at & 63)] << 8 | i32::from(at));
        let entry = entries.fold(i32::MIN, i32::max);
        (entry as u8, (entry >> 8) / Self::PARTS)
    }

    #[inline(always)]
    fn learn(&mut self, empties: u32, square: u8, gain: i32) {
        let sum = &mut self.0[empties as usize % 2][usize::from(square & 63)];
        *sum += if *sum == 0 { Self::PARTS * gain } else { gain - *sum / Self::PARTS };
    }
}

impl<S: Simd> Search<S> {
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node) -> i32 {
        self.nodes += 1;
        let (board, network) = (node.board, &self.weights.network);
        match board.own {
            0 => -64 * DISC,
            _ => network.run(&node.features, board.empties(), self.simd.moves(board)).value(),
        }
    }

    /// Alpha-beta, with the moves in the order of their [`Gains`]. A selective search also prunes
    /// what is futile: a position, or its later moves, that the evaluation puts far outside the window.
    pub(super) fn glance(&mut self, node: &Node, alpha: i32, beta: i32, depth: u32) -> i32 {
        compiled_for!(self.simd, {
            if depth == 0 {
                return self.evaluate(node);
            }
            self.nodes += 1;
            let (moves, empties) = (self.simd.moves(node.board), node.board.empties());
            if moves == 0 {
                return match self.simd.moves(node.board.pass()) {
                    0 => DISC * node.board.result(),
                    _ => -self.glance(&node.pass(), -beta, -alpha, depth),
                };
            }
            let outputs = self.weights.network.run(&node.features, empties, moves);
            let (estimate, margin) = (outputs.value(), self.confidence.futility(outputs.doubt()));
            if estimate - margin >= beta {
                return estimate - margin;
            } else if estimate + margin <= alpha {
                return estimate + margin;
            }
            let (mut best, mut left) = (-INFINITE, moves);
            while left != 0 && best < beta {
                let (square, gain) = self.gains.largest(empties, left);
                let hope = estimate + gain + margin;
                if left != moves && hope <= alpha.max(best) {
                    return best.max(hope);
                }
                left ^= 1 << square;
                let child = node.play(square, self.simd.flips(node.board, square));
                let value = match depth {
                    1 => -self.evaluate(&child),
                    _ => -self.glance(&child, -beta, -alpha.max(best), depth - 1),
                };
                self.gains.learn(empties, square, value - estimate);
                best = best.max(value);
            }
            best
        })
    }
}
