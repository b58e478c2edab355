//! The evaluation: a small neural network, in whole numbers so that every platform agrees.
//!
//! Each way to fill a shape has an *embedding* of [`WIDTH`] numbers. A position's embeddings are
//! summed, with one for its number of empty squares and one for its number of legal moves. The
//! sums pass through one hidden layer, which each stage of the game has of its own.

use wide::bytemuck::cast;
use wide::{i16x8, i16x16, i32x4, u8x16, u16x8};

use super::board::unrolled;
use super::patterns::{CONFIGURATIONS, Features, LANES, STARTS, twins};
use super::simd::Simd;
use super::{Board, DISC};

pub(in crate::games::othello) const WIDTH: usize = 16;
/// Four of these, each raised above 0, still fit in a byte.
pub(in crate::games::othello) const MAX_EMBEDDED: i8 = 31;
/// What stands for 1 in the weights of a layer.
pub(in crate::games::othello) const ONE: i32 = 256;

/// The rows that are not a shape's: for each number of empty squares, then of legal moves.
pub(in crate::games::othello) const COUNT_ROWS: usize = 64 + 32;
pub(in crate::games::othello) const STAGES: usize = 16;

/// A stage's rows: the hidden layer's weights for each sum, and then these.
pub(in crate::games::othello) const BIAS: usize = WIDTH;
/// Each output has a row of weights for the sums, and next a row for the hidden layer.
pub(in crate::games::othello) const VALUE: usize = BIAS + 1;
pub(in crate::games::othello) const DOUBT: usize = VALUE + 2;
pub(in crate::games::othello) const STAGE_ROWS: usize = DOUBT + 2;

/// With room for any 16-bit number after any start, so that no lookup needs a check.
const TABLE_LENGTH: usize = CONFIGURATIONS + (1 << 16);

type Row = [i16x8; 2];

#[inline(always)]
pub(in crate::games::othello) fn count_rows(empties: u32, moves: u64) -> [usize; 2] {
    [empties as usize & 63, 64 + moves.count_ones().min(31) as usize]
}

#[inline(always)]
pub(in crate::games::othello) fn stage(empties: u32) -> usize {
    empties as usize / 4 % STAGES
}

/// Its numbers are the `multiples` of `step`. One that is seldom seen has a large step, and so
/// takes few bits.
#[derive(Clone, Copy)]
pub(in crate::games::othello) struct Embedding {
    pub(in crate::games::othello) step: u8,
    pub(in crate::games::othello) multiples: [i8; WIDTH],
}

impl Embedding {
    /// Raised by [`MAX_EMBEDDED`], and with the two halves interleaved.
    fn packed(self) -> u8x16 {
        let most = i16x16::splat(MAX_EMBEDDED.into());
        let numbers = i16x16::from_i8x16(cast(self.multiples)) * i16::from(self.step);
        let [first, second]: Row = cast(numbers.max(-most).min(most) + most);
        cast(first | second << 8)
    }
}

struct Stage {
    /// For each pair of sums, the pairs of weights that lead from them to each hidden unit.
    hidden: [[i16x8; WIDTH / 4]; WIDTH / 2],
    rest: [Row; STAGE_ROWS - BIAS],
}

pub(super) struct Network {
    embeddings: Box<[u8x16; TABLE_LENGTH]>,
    counts: [Row; COUNT_ROWS],
    stages: [Stage; STAGES],
}

/// What a position is worth without any search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::games::othello) struct Estimate {
    /// The expected result. Only a finished game is worth all 64 discs.
    pub(in crate::games::othello) value: i32,
    /// By how much the value is expected to be wrong.
    pub(in crate::games::othello) doubt: i32,
}

impl Network {
    /// An embedding that is `None` is all 0. `rows` are the counts' and then each stage's.
    /// `None` unless there are as many of both as the network has.
    pub(super) fn new(
        mut embeddings: impl Iterator<Item = Option<Embedding>>,
        rows: &[[i16; WIDTH]],
    ) -> Option<Self> {
        let (counts, stages) = rows.split_first_chunk::<COUNT_ROWS>()?;
        let stages: &[[_; STAGE_ROWS]; STAGES] = stages.as_chunks().0.try_into().ok()?;
        let mut table = vec![u8x16::splat(MAX_EMBEDDED as u8); TABLE_LENGTH];
        for [first, second] in twins() {
            if let Some(packed) = embeddings.next()?.map(Embedding::packed) {
                (table[first], table[second]) = (packed, packed);
            }
        }
        if embeddings.next().is_some() {
            return None;
        }
        let stage = |rows: &[[i16; WIDTH]; STAGE_ROWS]| {
            let pair = |pair: usize| -> [i16; 2 * WIDTH] {
                std::array::from_fn(|at| rows[2 * pair + at % 2][at / 2])
            };
            Stage {
                hidden: std::array::from_fn(|at| cast(pair(at))),
                rest: std::array::from_fn(|at| cast(rows[BIAS + at])),
            }
        };
        Some(Self {
            embeddings: table.try_into().ok()?,
            counts: counts.map(cast),
            stages: stages.each_ref().map(stage),
        })
    }

    /// The network has learned only from positions with a move, so a pass is made first.
    #[inline(always)]
    pub(super) fn estimate(
        &self,
        simd: impl Simd,
        board: Board,
        mut features: Features,
    ) -> Estimate {
        let (mut moves, mut replies, mut sign) = (simd.moves(board), simd.moves(board.pass()), 1);
        if moves == 0 {
            if replies == 0 {
                return Estimate { value: DISC * board.result(), doubt: 0 };
            }
            (features, moves, replies, sign) = (features.pass(), replies, 0, -1);
        }
        let estimate = self.run(&features.with_moves(moves, replies), board.empties(), moves);
        Estimate { value: sign * estimate.value, ..estimate }
    }

    #[inline(always)]
    fn run(&self, numbers: &[u16; LANES], empties: u32, moves: u64) -> Estimate {
        // A number is read sooner from memory than from a lane of a register.
        let numbers = std::hint::black_box(numbers);
        // Each 16-bit lane holds two bytes. The upper ones are also summed alone, to be taken out.
        let (mut both, mut upper) = (u16x8::splat(0), u16x8::splat(0));
        const { assert!(STARTS.len() == 16) };
        unrolled!(group in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15] {
            let table = &self.embeddings[STARTS[group]..][..1 << 16];
            let row = |turn: usize| table[usize::from(numbers[4 * group + turn])];
            let sum: u16x8 = cast((row(0) + row(1)) + (row(2) + row(3)));
            (both, upper) = (both + sum, upper + (sum >> 8));
        });
        let raised = i16x8::splat(i16::from(MAX_EMBEDDED) * LANES as i16);
        let [by_empties, by_moves] = count_rows(empties, moves);
        let mut sums: Row = cast([both - (upper << 8), upper]);
        for (half, sum) in sums.iter_mut().enumerate() {
            let counts = self.counts[by_empties][half] + self.counts[by_moves][half];
            *sum = (*sum - raised + counts).max(i16x8::splat(0));
        }

        let stage = &self.stages[stage(empties)];
        let mut totals = [i32x4::splat(0); WIDTH / 4];
        for (pair, weights) in cast::<_, [i32; WIDTH / 2]>(sums).into_iter().zip(&stage.hidden) {
            let pair: i16x8 = cast(i32x4::splat(pair));
            for (total, &weights) in totals.iter_mut().zip(weights) {
                *total += pair.dot(weights);
            }
        }
        let mut hidden = stage.rest[0];
        for (units, [first, second]) in hidden.iter_mut().zip(totals.as_chunks().0) {
            let totals = cast([*first >> ONE.ilog2(), *second >> ONE.ilog2()]);
            *units = (*units + i16x8::from_i32x8_saturate(totals)).max(i16x8::splat(0));
        }
        Estimate {
            value: stage.output(VALUE, [sums, hidden]).clamp(-63 * DISC, 63 * DISC),
            doubt: stage.output(DOUBT, [sums, hidden]).clamp(DISC / 2, 64 * DISC),
        }
    }
}

impl Stage {
    #[inline(always)]
    fn output(&self, row: usize, layers: [Row; 2]) -> i32 {
        let mut total = i32x4::splat(0);
        for (layer, weights) in layers.iter().zip(&self.rest[row - BIAS..]) {
            total += layer[0].dot(weights[0]) + layer[1].dot(weights[1]);
        }
        (total.reduce_add() + ONE / 2) >> ONE.ilog2()
    }
}
