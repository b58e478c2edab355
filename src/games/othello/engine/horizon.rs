//! The last two plies before the evaluation, where no table or sorting pays.

use super::board::{Board, CORNERS, squares};
use super::endgame::RISKY;
use super::patterns::Features;
use super::search::Search;
use super::simd::{Simd, compiled_for};
use super::{Confidence, DISC, INFINITE, WIPE_OUT};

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

/// The history heuristic: for each side and square, how often a move there has lately been the one
/// that cut a search off, when it was tried.
pub(super) struct History([[i16; 64]; 2]);

impl History {
    const ALWAYS: i16 = 16_000;
    /// The newest result counts for one part in so many.
    const PARTS: i16 = 16;

    /// At first the corners lead, and the squares beside them come last.
    pub(super) fn new() -> Self {
        let liking = |at| (CORNERS >> at & 1) as i16 - (RISKY >> at & 1) as i16;
        Self([std::array::from_fn(|at| liking(at) * Self::ALWAYS / 2); 2])
    }

    #[inline(always)]
    fn likeliest(&self, empties: u32, moves: u64) -> u8 {
        let rates = &self.0[empties as usize % 2];
        let entry = |at: u8| i32::from(rates[usize::from(at & 63)]) << 8 | i32::from(at);
        squares(moves).map(entry).fold(i32::MIN, i32::max) as u8
    }

    #[inline(always)]
    fn learn(&mut self, empties: u32, tried: u64, cutter: u8) {
        for square in squares(tried) {
            let rate = &mut self.0[empties as usize % 2][usize::from(square & 63)];
            let result = if square == cutter { Self::ALWAYS } else { -Self::ALWAYS };
            *rate += (result - *rate) / Self::PARTS;
        }
    }
}

impl<S: Simd> Search<S> {
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node) -> i32 {
        self.nodes += 1;
        let (board, network) = (node.board, &self.weights.network);
        match board.own {
            0 => -WIPE_OUT,
            _ => network.run(&node.features, board.empties(), self.simd.moves(board)).value(),
        }
    }

    /// Alpha-beta, with the moves in the order of their [`History`]. A selective search skips a
    /// position that the evaluation puts far outside the window, which is called futility pruning.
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
            if self.confidence < Confidence::CERTAIN {
                self.nodes += 1;
                let outputs = self.weights.network.run(&node.features, empties, moves);
                let (estimate, margin) = (outputs.value(), outputs.doubt() * 3 / 2);
                if estimate - margin >= beta {
                    return estimate - margin;
                } else if estimate + margin <= alpha {
                    return estimate + margin;
                }
            }
            let (mut best, mut left) = (-INFINITE, moves);
            while left != 0 {
                let square = self.history.likeliest(empties, left);
                left ^= 1 << square;
                let child = node.play(square, self.simd.flips(node.board, square));
                best = best.max(match depth {
                    1 => -self.evaluate(&child),
                    _ => -self.glance(&child, -beta, -alpha.max(best), depth - 1),
                });
                if best >= beta {
                    self.history.learn(empties, moves ^ left, square);
                    break;
                }
            }
            best
        })
    }
}
