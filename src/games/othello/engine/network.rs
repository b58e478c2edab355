//! The evaluation: a small neural network, in whole numbers so that every platform agrees.
//!
//! Each way to fill a shape has an *embedding* of [`WIDTH`] numbers. A position's embeddings are
//! summed, with one for its number of empty squares and one for its number of legal moves. The
//! sums pass through one hidden layer, which each stage of the game has of its own.

use wide::bytemuck::cast;
use wide::{i16x8, i32x4, u8x16, u16x8};

use super::DISC;
use super::patterns::{CONFIGURATIONS, Features, STARTS, shared_embeddings};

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

struct Stage {
    /// For each pair of sums, the pairs of weights that lead from them to each hidden unit.
    hidden: [[i16x8; WIDTH / 4]; WIDTH / 2],
    rest: [Row; STAGE_ROWS - BIAS],
}

pub(super) struct Network {
    /// Raised by [`MAX_EMBEDDED`], and with the two halves of a row interleaved.
    embeddings: Box<[u8x16; TABLE_LENGTH]>,
    counts: [Row; COUNT_ROWS],
    stages: [Stage; STAGES],
}

/// What the network makes of a position, short of its outputs.
pub(super) struct Activations<'a> {
    stage: &'a Stage,
    layers: [Row; 2],
}

impl Network {
    /// `rows` are the counts' and then each stage's. `None` unless the numbers fit the network.
    pub(super) fn new(embeddings: &[[i8; WIDTH]], rows: &[[i16; WIDTH]]) -> Option<Self> {
        let (shared, count) = shared_embeddings();
        let is_small = |&number: &i8| (-MAX_EMBEDDED..=MAX_EMBEDDED).contains(&number);
        let (counts, stages) = rows.split_first_chunk::<COUNT_ROWS>()?;
        let stages: &[[_; STAGE_ROWS]; STAGES] = stages.as_chunks().0.try_into().ok()?;
        if embeddings.len() != count || !embeddings.as_flattened().iter().all(is_small) {
            return None;
        }
        let pack = |row: &[i8; WIDTH]| {
            u8x16::from_array(std::array::from_fn(|at| {
                (row[at / 2 + at % 2 * 8] + MAX_EMBEDDED) as u8
            }))
        };
        let packed: Vec<u8x16> = embeddings.iter().map(pack).collect();
        let mut table = Vec::with_capacity(TABLE_LENGTH);
        table.extend(shared.iter().map(|&row| packed[row as usize]));
        table.resize(TABLE_LENGTH, u8x16::splat(0));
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

    #[inline(always)]
    pub(super) fn run(&self, features: &Features, empties: u32, moves: u64) -> Activations<'_> {
        // Each 16-bit lane holds two bytes. The upper ones are also summed alone, to be taken out.
        let (mut both, mut upper) = (u16x8::splat(0), u16x8::splat(0));
        for (numbers, start) in features.0.as_chunks::<4>().0.iter().zip(STARTS) {
            let table = &self.embeddings[start..][..1 << 16];
            let [a, b, c, d] = numbers.map(usize::from);
            let group: u16x8 = cast((table[a] + table[b]) + (table[c] + table[d]));
            (both, upper) = (both + group, upper + (group >> 8));
        }
        let raised = i16x8::splat(i16::from(MAX_EMBEDDED) * features.0.len() as i16);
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
        Activations { stage, layers: [sums, hidden] }
    }
}

impl Activations<'_> {
    #[inline(always)]
    fn output(&self, row: usize) -> i32 {
        let mut total = i32x4::splat(0);
        for (layer, weights) in self.layers.iter().zip(&self.stage.rest[row - BIAS..]) {
            total += layer[0].dot(weights[0]) + layer[1].dot(weights[1]);
        }
        (total.reduce_add() + ONE / 2) >> ONE.ilog2()
    }

    /// The expected result. Only a finished game is worth all 64 discs.
    #[inline(always)]
    pub(super) fn value(&self) -> i32 {
        self.output(VALUE).clamp(-63 * DISC, 63 * DISC)
    }

    /// By how much it expects its value to be wrong.
    #[inline(always)]
    pub(super) fn doubt(&self) -> i32 {
        self.output(DOUBT).max(DISC / 2)
    }
}
