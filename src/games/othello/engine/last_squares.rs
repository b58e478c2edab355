//! The last four empty squares, where most of an exact search is spent. Trying each square is
//! quicker here than finding the legal moves.

use super::board::{Board, column, line_flips, ray, spread, tabulate};
use super::search::Search;
use super::simd::{Simd, compiled_for};

pub(super) const NO_MOVE: i32 = -100;
const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

static NEIGHBOURS: [u64; 64] = tabulate!(at in 64, 0 => spread(1 << at));
static DIAGONALS: [[u64; 2]; 64] = tabulate!(at in 64, [0; 2] =>
    [ray(at, 1, 1) | ray(at, -1, -1), ray(at, 1, -1) | ray(at, -1, 1)]);
/// For a place in a line that is otherwise full, and our discs in it: how many flip.
static FLIP_COUNTS: [[u8; 256]; 8] = tabulate!(x in 8, [0; 256] =>
    tabulate!(own in 256, 0 => line_flips(own, !own & 0xff, x).count_ones() as u8));

/// The quarter of the board that a square lies in.
#[inline(always)]
pub(super) fn quadrant(square: u8) -> u64 {
    QUADRANTS[usize::from(square >> 2 & 1 | square >> 4 & 2)]
}

/// The quadrants with an odd number of empty squares, where the mover can hope to move last.
#[inline(always)]
pub(super) fn odd_quadrants(empty: u64) -> u64 {
    QUADRANTS
        .iter()
        .fold(0, |odd, quadrant| odd | (quadrant * u64::from((empty & quadrant).count_ones() & 1)))
}

#[inline(always)]
fn count_flips(own: u64, square: u8) -> i32 {
    let (x, y) = (square & 7, square >> 3 & 7);
    let [rising, falling] = DIAGONALS[usize::from(square & 63)];
    let flatten =
        |diagonal: u64| ((own & diagonal).wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize;
    let across = &FLIP_COUNTS[usize::from(x)];
    let straight =
        across[(own >> (8 * y)) as usize & 255] + FLIP_COUNTS[usize::from(y)][column(own, x)];
    i32::from(straight + across[flatten(rising)] + across[flatten(falling)])
}

#[inline(always)]
fn last_one(board: Board, alpha: i32, square: u8) -> i32 {
    let lead = 2 * board.own.count_ones() as i32 - 63;
    let won = count_flips(board.own, square);
    if won > 0 {
        return lead + 1 + 2 * won;
    }
    let unplayed = lead + lead.signum();
    match if unplayed > alpha { count_flips(board.other, square) } else { 0 } {
        0 => unplayed,
        lost => lead - 1 - 2 * lost,
    }
}

/// The best of the moves, each with the other squares left for `$next`, or [`NO_MOVE`].
macro_rules! try_each {
    ($self:ident, $board:ident, $alpha:ident, $next:ident: $($square:ident $rest:expr),*) => {
        compiled_for!($self.simd, {
            let mut best = NO_MOVE;
            $(if best <= $alpha && NEIGHBOURS[usize::from($square & 63)] & $board.other != 0 {
                let flips = $self.simd.flips($board, $square);
                if flips != 0 {
                    $self.nodes += 1;
                    best = best.max(-$self.$next($board.play($square, flips), -$alpha - 1, $rest));
                }
            })*
            best
        })
    };
}

/// The value from the mover's best move, or failing that from the opponent's.
#[inline(always)]
fn or_pass(board: Board, alpha: i32, mut best_move: impl FnMut(Board, i32) -> i32) -> i32 {
    match best_move(board, alpha) {
        NO_MOVE => match best_move(board.pass(), -alpha - 1) {
            NO_MOVE => board.result(),
            reply => -reply,
        },
        best => best,
    }
}

// One function for all four squares would run out of registers, above all in wasm.
impl<S: Simd> Search<S> {
    /// In discs, with the window just above `alpha`. At most four squares are empty.
    #[inline(always)]
    pub(super) fn last_squares(&mut self, board: Board, alpha: i32, odd: u64) -> i32 {
        let (mut first, mut later) = (board.empty() & odd, board.empty() & !odd);
        let mut take = || {
            let is_first = first != 0;
            let square = if is_first { first } else { later }.trailing_zeros() as u8;
            later &= later.wrapping_sub(u64::from(!is_first));
            first &= first.wrapping_sub(1);
            square
        };
        match board.empties() {
            4 => self.last_four(board, alpha, [take(), take(), take(), take()]),
            3 => self.last_three(board, alpha, [take(), take(), take()]),
            2 => self.last_two(board, alpha, [take(), take()]),
            1 => last_one(board, alpha, take()),
            _ => board.result(),
        }
    }

    #[inline(always)]
    fn last_four(&mut self, board: Board, alpha: i32, [a, b, c, d]: [u8; 4]) -> i32 {
        or_pass(board, alpha, |board, alpha| self.best_of_four(board, alpha, a, b, c, d))
    }

    #[inline(never)]
    fn best_of_four(&mut self, board: Board, alpha: i32, a: u8, b: u8, c: u8, d: u8) -> i32 {
        try_each!(self, board, alpha, last_three: a [b, c, d], b [a, c, d], c [a, b, d], d [a, b, c])
    }

    #[inline(always)]
    fn last_three(&mut self, board: Board, alpha: i32, [a, b, c]: [u8; 3]) -> i32 {
        or_pass(board, alpha, |board, alpha| self.best_of_three(board, alpha, a, b, c))
    }

    #[inline(never)]
    fn best_of_three(&mut self, board: Board, alpha: i32, a: u8, b: u8, c: u8) -> i32 {
        // The square that is alone in its quadrant goes first.
        let is_together = |x: u8, y: u8| (x ^ y) & 0x24 == 0;
        let [a, b, c] = if is_together(a, b) {
            [c, a, b]
        } else if is_together(a, c) {
            [b, a, c]
        } else {
            [a, b, c]
        };
        try_each!(self, board, alpha, last_two: a [b, c], b [a, c], c [a, b])
    }

    #[inline(always)]
    fn last_two(&mut self, board: Board, alpha: i32, [a, b]: [u8; 2]) -> i32 {
        or_pass(board, alpha, |board, alpha| self.best_of_two(board, alpha, a, b))
    }

    #[inline(never)]
    fn best_of_two(&mut self, board: Board, alpha: i32, a: u8, b: u8) -> i32 {
        try_each!(self, board, alpha, last_one: a b, b a)
    }

    #[inline(always)]
    fn last_one(&self, board: Board, alpha: i32, square: u8) -> i32 {
        last_one(board, alpha, square)
    }
}
