//! The exact search of small endgames. It counts in whole discs, and asks only whether the result
//! is above `alpha`: a value that is, is a lower bound, and any other an upper bound.

use super::board::{Board, CORNERS, spread, squares};
use super::last_squares::{NO_MOVE, odd_quadrants, quadrant};
use super::search::Search;
use super::simd::{Simd, compiled_for};
use super::{DISC, WIPE_OUT};

/// Up to this many empty squares, an endgame is solved without a pause.
pub(super) const MAX_EMPTIES: u32 = 12;
/// Up to this many, sorting the moves costs more than it saves.
const MAX_UNSORTED: u32 = 6;
/// The squares beside the corners.
pub(super) const RISKY: u64 = spread(CORNERS) & !CORNERS;

impl<S: Simd> Search<S> {
    /// In the units of [`DISC`], and with any window.
    pub(super) fn solve(&mut self, board: Board, alpha: i32, beta: i32) -> i32 {
        let odd = odd_quadrants(board.empty());
        let (mut lower, mut upper, mut guess) = (-WIPE_OUT, WIPE_OUT, 0);
        while lower < upper && lower < beta && upper > alpha {
            let test = guess.clamp(alpha.max(lower), beta.min(upper) - 1);
            let value = DISC * self.exceeds(board, test.div_euclid(DISC), odd);
            if value > test {
                (lower, guess) = (value, value);
            } else {
                (upper, guess) = (value, value - 1);
            }
        }
        if upper <= alpha { upper } else { lower }
    }

    #[inline(always)]
    fn exceeds(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        match board.empties() {
            ..=MAX_UNSORTED => self.by_parity(board, alpha, odd),
            _ => self.fastest_first(board, alpha, odd),
        }
    }

    #[inline(always)]
    fn after_pass(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        match self.simd.moves(board.pass()) {
            0 => board.result(),
            _ => -self.exceeds(board.pass(), -alpha - 1, odd),
        }
    }

    #[inline(never)]
    fn by_parity(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        compiled_for!(self.simd, {
            self.nodes += 1;
            if let Some(cap) = self.stability.cap(board, alpha) {
                return cap;
            }
            if board.empties() <= 4 {
                return self.last_squares(board, alpha, odd);
            }
            let mut moves = self.simd.moves(board);
            if moves == 0 {
                return self.after_pass(board, alpha, odd);
            }
            let mut best = NO_MOVE;
            while moves != 0 && best <= alpha {
                let prefer =
                    |set: u64, liked: u64| if set & liked != 0 { set & liked } else { set };
                let square =
                    prefer(prefer(prefer(moves, odd), !RISKY), CORNERS).trailing_zeros() as u8;
                moves ^= 1 << square;
                let child = board.play(square, self.simd.flips(board, square));
                best = best.max(-self.by_parity(child, -alpha - 1, odd ^ quadrant(square)));
            }
            best
        })
    }

    /// Tries first the moves that leave the opponent the fewest replies.
    #[inline(never)]
    fn fastest_first(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        compiled_for!(self.simd, {
            self.nodes += 1;
            if let Some(cap) = self.stability.cap(board, alpha) {
                return cap;
            }
            let moves = self.simd.moves(board);
            if moves == 0 {
                return self.after_pass(board, alpha, odd);
            }
            let mut known = self.endgames.find(board);
            if i32::from(known.lower) > alpha {
                return known.lower.into();
            } else if i32::from(known.upper) <= alpha {
                return known.upper.into();
            }

            let mut flips = [0; MAX_EMPTIES as usize];
            // The lowest goes first. Below the cost are the move's place and its square.
            let mut order = [0_u32; MAX_EMPTIES as usize];
            let mut count = 0;
            for square in squares(moves) {
                flips[count] = self.simd.flips(board, square);
                let cost = if known.best == square || moves == 1 << square {
                    0
                } else {
                    self.resistance(board.play(square, flips[count]), square, odd)
                };
                order[count] = cost << 12 | (count as u32) << 8 | u32::from(square);
                count += 1;
            }
            let mut best = (NO_MOVE, 0);
            for _ in 0..count {
                let next = order[..count].iter().fold(u32::MAX, |least, &entry| least.min(entry));
                let (square, place) = (next as u8, next as usize >> 8 & 15);
                order[place] = u32::MAX;
                let value = -self.exceeds(
                    board.play(square, flips[place]),
                    -alpha - 1,
                    odd ^ quadrant(square),
                );
                if value > best.0 {
                    best = (value, square);
                    if value > alpha {
                        break;
                    }
                }
            }
            if best.0 > alpha {
                (known.lower, known.best) = (best.0 as i8, best.1);
            } else {
                known.upper = best.0 as i8;
            }
            self.endgames.store(known);
            best.0
        })
    }

    /// How hard a move is likely to be to prove good, from the position after it. Never 0.
    #[inline(always)]
    pub(super) fn resistance(&self, after: Board, square: u8, odd: u64) -> u32 {
        let replies = self.simd.moves(after);
        let exposed = spread(after.other) & after.empty();
        let is_outside = |set: u64| (!set >> square & 1) as u32;
        1 + 16 * replies.count_ones()
            + 16 * (replies & CORNERS).count_ones()
            + 4 * exposed.count_ones()
            + 4 * is_outside(odd)
            + 8 * is_outside(CORNERS)
            + 4 * is_outside(!RISKY)
    }
}
