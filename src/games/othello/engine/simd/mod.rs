//! Moves and flips in several directions at once. `othello::bitboard` is the plain version.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod pairs;

use super::Board;
pub(super) use pairs::Pairs;

pub(super) trait Simd: Copy + 'static {
    fn moves(self, board: Board) -> u64;

    /// Nothing, if the move is illegal. The square must be empty.
    fn flips(self, board: Board, square: u8) -> u64;

    /// Calls `work`, compiled for this instruction set as far as it is inlined.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
}

/// `compiled_for!(simd, expression)`. A recursive function around it should be `#[inline(never)]`.
/// Otherwise the closure becomes the function, and in wasm its arguments pass through memory.
macro_rules! compiled_for {
    ($simd:expr, $work:expr) => {
        $simd.run(
            #[inline(always)]
            || $work,
        )
    };
}
pub(super) use compiled_for;
