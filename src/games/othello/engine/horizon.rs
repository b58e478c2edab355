//! The last two plies before the evaluation, where no table or sorting pays.

use super::board::{Board, CORNERS, squares};
use super::endgame::RISKY;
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

impl<S: Simd> Search<S> {
    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node) -> i32 {
        self.nodes += 1;
        match node.board.own {
            0 => -64 * DISC,
            _ => self.weights.evaluate(&node.features, node.board.empties()),
        }
    }

    /// Plain alpha-beta, with the corners first and the squares beside them last.
    pub(super) fn glance(&mut self, node: &Node, alpha: i32, beta: i32, depth: u32) -> i32 {
        compiled_for!(self.simd, {
            if depth == 0 {
                return self.evaluate(node);
            }
            self.nodes += 1;
            let moves = self.simd.moves(node.board);
            if moves == 0 {
                return match self.simd.moves(node.board.pass()) {
                    0 => DISC * node.board.result(),
                    _ => -self.glance(&node.pass(), -beta, -alpha, depth),
                };
            }
            let mut best = -INFINITE;
            for class in [CORNERS, !CORNERS & !RISKY, RISKY] {
                for square in squares(moves & class) {
                    let child = node.play(square, self.simd.flips(node.board, square));
                    best = best.max(match depth {
                        1 => -self.evaluate(&child),
                        _ => -self.glance(&child, -beta, -alpha.max(best), depth - 1),
                    });
                    if best >= beta {
                        return best;
                    }
                }
            }
            best
        })
    }
}
