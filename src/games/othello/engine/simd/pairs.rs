//! Two directions to a vector: `simd128` in wasm, and whatever there is elsewhere.
//!
//! Both lanes must shift the same way, so the second holds the board upside down. That covers the
//! columns and diagonals, and the rows are done beside them without vectors.

use wide::u64x2;

use super::Simd;
use crate::games::othello::engine::board::{Board, line_flips, ray, tabulate};

const INNER_FILES: u64 = 0x7e7e_7e7e_7e7e_7e7e;

static RAYS: [[u64x2; 3]; 64] = tabulate!(at in 64, [u64x2::from_array([0; 2]); 3] =>
    tabulate!(way in 3, u64x2::from_array([0; 2]) =>
        u64x2::from_array([ray(at, way as i32 - 1, 1), ray(at ^ 56, way as i32 - 1, 1)])));

/// For a column and the opponent's six inner discs of the row: where ours would bracket them.
static ANCHORS: [[u8; 64]; 8] = tabulate!(x in 8, [0; 64] => tabulate!(inner in 64, 0 => {
    let run = line_flips(0xff, inner << 1, x);
    ((run << 1 | run >> 1) & !run & !(1 << x)) as u8
}));

/// For a column and our anchors in the row: the squares between.
static BETWEEN: [[u8; 256]; 8] = tabulate!(x in 8, [0; 256] =>
    tabulate!(anchors in 256, 0 => line_flips(anchors, !anchors & 0xff, x) as u8));

#[derive(Clone, Copy)]
pub(in crate::games::othello::engine) struct Pairs;

#[cfg(target_arch = "wasm32")]
#[inline(always)]
fn upend_second(lanes: u64x2) -> u64x2 {
    use std::arch::wasm32::{self, i8x16_shuffle as shuffle, u64x2_extract_lane as lane};
    let [first, second] = lanes.to_array();
    let bytes = wasm32::u64x2(first, second);
    let upended = shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(bytes, bytes);
    u64x2::from_array([lane::<0>(upended), lane::<1>(upended)])
}

#[cfg(not(target_arch = "wasm32"))]
#[inline(always)]
fn upend_second(lanes: u64x2) -> u64x2 {
    let [first, second] = lanes.to_array();
    u64x2::from_array([first, second.swap_bytes()])
}

#[inline(always)]
fn both_ways(set: u64) -> u64x2 {
    upend_second(u64x2::splat(set))
}

#[inline(always)]
fn union(lanes: u64x2) -> u64 {
    let [first, second] = upend_second(lanes).to_array();
    first | second
}

/// The squares just past the runs of `other` that start beside `own`.
macro_rules! run_ends {
    ($own:expr, $other:expr, $shift:tt $step:literal) => {{
        let (mut run, twins) = ($other & ($own $shift $step), $other & ($other $shift $step));
        run |= $other & (run $shift $step);
        run |= twins & (run $shift (2 * $step));
        run |= twins & (run $shift (2 * $step));
        run $shift $step
    }};
}

impl Simd for Pairs {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (own, other) = (both_ways(board.own), both_ways(board.other));
        let inner = other & u64x2::splat(INNER_FILES);
        let ends =
            run_ends!(own, inner, << 7) | run_ends!(own, other, << 8) | run_ends!(own, inner, << 9);
        let inner = board.other & INNER_FILES;
        // A carry runs along the row by itself.
        let eastward = inner + (inner & board.own << 1);
        (union(ends) | eastward | run_ends!(board.own, inner, >> 1)) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        let (own, other) = (both_ways(board.own), both_ways(board.other));
        let mut reached = u64x2::splat(0);
        for &ray in &RAYS[usize::from(square & 63)] {
            // Subtracting 1 finds the nearest square that stops the run.
            let stops = ray & !other;
            let reach = ((stops - u64x2::splat(1)) ^ stops) & ray;
            reached |= reach & !(reach & own).simd_eq(u64x2::splat(0));
        }
        let (x, row) = (usize::from(square & 7), square & 56);
        let anchors =
            ANCHORS[x][(board.other >> row >> 1) as usize & 63] & (board.own >> row) as u8;
        union(reached) & board.other | u64::from(BETWEEN[x][usize::from(anchors)]) << row
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
