//! The last two plies before the evaluation, where no table or sorting pays.

use super::board::{Board, CORNERS, squares};
use super::endgame::RISKY;
use super::network::Estimate;
use super::patterns::Features;
use super::search::Search;
use super::simd::{Simd, compiled_for};
use super::{Confidence, DISC, INFINITE};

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
    /// `features` is called only if the table lacks the position.
    #[inline(always)]
    fn look_up(&mut self, board: Board, features: impl FnOnce() -> Features) -> Estimate {
        let (network, simd) = (&self.weights.network, self.simd);
        self.estimates.find_or(
            board,
            #[inline(always)]
            || network.estimate(simd, board, features()),
        )
    }

    #[inline(never)]
    pub(super) fn estimate(&mut self, node: &Node) -> Estimate {
        compiled_for!(
            self.simd,
            self.look_up(
                node.board,
                #[inline(always)]
                || node.features
            )
        )
    }

    /// The estimated value for the opponent, after a move.
    #[inline(never)]
    pub(super) fn estimate_after(&mut self, node: &Node, square: u8, flips: u64) -> i32 {
        self.nodes += 1;
        let board = node.board.play(square, flips);
        compiled_for!(
            self.simd,
            self.look_up(
                board,
                #[inline(always)]
                || node.features.play(square, flips)
            )
            .value
        )
    }

    /// Alpha-beta, with the moves in the order of their [`History`]. A selective search skips a
    /// position that the evaluation puts far outside the window, which is called futility pruning.
    #[inline(never)]
    pub(super) fn glance(&mut self, node: &Node, alpha: i32, beta: i32, depth: u32) -> i32 {
        compiled_for!(self.simd, {
            self.nodes += 1;
            if self.confidence < Confidence::CERTAIN || depth == 0 {
                let Estimate { value, doubt } = self.estimate(node);
                let margin = doubt * 3 / 2;
                if depth == 0 {
                    return value;
                } else if value - margin >= beta {
                    return value - margin;
                } else if value + margin <= alpha {
                    return value + margin;
                }
            }
            let (moves, empties) = (self.simd.moves(node.board), node.board.empties());
            if moves == 0 {
                return match self.simd.moves(node.board.pass()) {
                    0 => DISC * node.board.result(),
                    _ => -self.glance(&node.pass(), -beta, -alpha, depth),
                };
            }
            let (mut best, mut left) = (-INFINITE, moves);
            while left != 0 {
                let square = self.history.likeliest(empties, left);
                left ^= 1 << square;
                let flips = self.simd.flips(node.board, square);
                best = best.max(match depth {
                    1 => -self.estimate_after(node, square, flips),
                    _ => {
                        -self.glance(&node.play(square, flips), -beta, -alpha.max(best), depth - 1)
                    }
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
