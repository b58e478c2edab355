//! The trained numbers, as they are stored and as the search reads them.
//!
//! The file is a zlib stream of: the error model as `f32`s; a bias for each number of empty squares
//! as `i8`s; then for each knot, each weight's change from the knot before, as wrapping `i8`s.

use std::sync::{Arc, OnceLock};

use super::DISC;
use super::patterns::{CONFIGURATIONS, Features, STARTS, shared_weights};
use crate::kernel::{Message, msg};

/// What the site calls the weights.
pub(in crate::games::othello) const FILE: &str = "othello.bin";

/// Weights are trained at these numbers of empty squares, and blended in between.
pub(in crate::games::othello) const KNOTS: [u32; 7] = [4, 11, 18, 25, 33, 42, 52];
pub(in crate::games::othello) const ERROR_TERMS: usize = 6;
/// Neighbouring plies share a blended table, which keeps more of it in the cache.
const PLIES_PER_STAGE: u32 = 2;
/// With room for any 16-bit number after any start, so that no lookup needs a check.
const STAGE_LENGTH: usize = CONFIGURATIONS + (1 << 16);
const MAX_BYTES: usize = 4 << 20;

/// What a file holds.
#[derive(Clone)]
pub(in crate::games::othello) struct Trained {
    pub(in crate::games::othello) errors: [f32; ERROR_TERMS],
    pub(in crate::games::othello) biases: [i8; 64],
    /// Knot by knot.
    pub(in crate::games::othello) weights: Vec<i8>,
}

impl Trained {
    pub(in crate::games::othello) fn read(file: &[u8]) -> Option<Self> {
        let bytes =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(file, MAX_BYTES).ok()?;
        let (errors, rest) = bytes.split_first_chunk::<{ 4 * ERROR_TERMS }>()?;
        let (biases, changes) = rest.split_first_chunk::<64>()?;
        let mut weights: Vec<i8> = changes.iter().map(|&change| change as i8).collect();
        let count = weights.len() / KNOTS.len();
        for at in count..weights.len() {
            weights[at] = weights[at].wrapping_add(weights[at - count]);
        }
        let errors = std::array::from_fn(|term| f32::from_le_bytes(errors.as_chunks().0[term]));
        Some(Self { errors, biases: biases.map(|bias| bias as i8), weights })
    }

    pub(in crate::games::othello) fn write(&self) -> Vec<u8> {
        let before = std::iter::repeat_n(&0, self.weights.len() / KNOTS.len()).chain(&self.weights);
        let changes =
            self.weights.iter().zip(before).map(|(weight, before)| weight.wrapping_sub(*before));
        let mut bytes: Vec<u8> = self.errors.iter().flat_map(|term| term.to_le_bytes()).collect();
        bytes.extend(self.biases.into_iter().chain(changes).map(|number| number as u8));
        miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9)
    }
}

/// The knot at or below a number of empty squares, and the share of the one above.
pub(in crate::games::othello) fn blend(empties: u32) -> (usize, f32) {
    let middle = (empties - empties % PLIES_PER_STAGE) as f32 + (PLIES_PER_STAGE - 1) as f32 / 2.0;
    let below = KNOTS[1..KNOTS.len() - 1].iter().filter(|&&knot| knot as f32 <= middle).count();
    let share = (middle - KNOTS[below] as f32) / (KNOTS[below + 1] - KNOTS[below]) as f32;
    (below, share.clamp(0.0, 1.0))
}

/// What the error of a shallow search is modelled on. Only operations that every platform rounds alike.
pub(in crate::games::othello) fn error_terms(
    empties: u32,
    shallow: u32,
    deep: u32,
) -> [f32; ERROR_TERMS] {
    let (stage, seen, unseen) =
        (empties as f32 / 30.0 - 1.0, (shallow as f32).sqrt(), ((deep - shallow) as f32).sqrt());
    [1.0, stage, stage * stage, seen, unseen.sqrt(), stage * seen]
}

pub(in crate::games::othello) struct Weights {
    errors: [f32; ERROR_TERMS],
    biases: [i8; 64],
    stages: Vec<Box<[i8; STAGE_LENGTH]>>,
}

static SHIPPED: OnceLock<Arc<Weights>> = OnceLock::new();

impl Weights {
    /// `None` unless the weights fit the shapes.
    pub(in crate::games::othello) fn new(trained: &Trained) -> Option<Self> {
        let (shared, count) = shared_weights();
        if trained.weights.len() != count * KNOTS.len() {
            return None;
        }
        let stage = |stage: u32| {
            let (knot, share) = blend(stage * PLIES_PER_STAGE);
            let (below, above) = trained.weights[knot * count..].split_at(count);
            let share = (256.0 * share) as i32;
            let mix = |(&below, &above)| {
                ((i32::from(below) * (256 - share) + i32::from(above) * share + 128) >> 8) as i8
            };
            let blended: Vec<i8> = below.iter().zip(above).map(mix).collect();
            let mut table = Vec::with_capacity(STAGE_LENGTH);
            table.extend(shared.iter().map(|&weight| blended[weight as usize]));
            table.resize(STAGE_LENGTH, 0);
            table.try_into().ok()
        };
        let stages = (0..64 / PLIES_PER_STAGE).map(stage).collect::<Option<_>>()?;
        Some(Self { errors: trained.errors, biases: trained.biases, stages })
    }

    /// The project's own weights. In a browser, an error until they have been supplied.
    pub(in crate::games::othello) fn needed() -> Result<Arc<Self>, Message> {
        #[cfg(not(target_arch = "wasm32"))]
        Self::supply(include_bytes!("../weights.bin"));
        SHIPPED.get().cloned().ok_or_else(|| msg!("error-needs-file", file = FILE))
    }

    /// A file that cannot be read is ignored.
    pub(in crate::games::othello) fn supply(file: &[u8]) {
        if SHIPPED.get().is_none()
            && let Some(weights) = Trained::read(file).as_ref().and_then(Self::new)
        {
            SHIPPED.get_or_init(|| Arc::new(weights));
        }
    }

    pub(in crate::games::othello) fn estimate(&self, board: super::Board) -> i32 {
        self.evaluate(&Features::of(board), board.empties())
    }

    /// The expected result. Only a finished game is worth all 64 discs.
    #[inline(always)]
    pub(super) fn evaluate(&self, features: &Features, empties: u32) -> i32 {
        let table = &self.stages[(empties / PLIES_PER_STAGE) as usize];
        let mut sum = i32::from(self.biases[empties as usize & 63]);
        for (numbers, start) in features.0.as_chunks::<4>().0.iter().zip(STARTS) {
            let weights = &table[start..][..1 << 16];
            for &number in numbers {
                sum += i32::from(weights[usize::from(number)]);
            }
        }
        sum.clamp(-63 * DISC, 63 * DISC)
    }

    /// The standard deviation of a deep search's value around a shallow one's.
    #[inline(always)]
    pub(super) fn error(&self, empties: u32, shallow: u32, deep: u32) -> f32 {
        let terms = error_terms(empties, shallow, deep);
        terms
            .iter()
            .zip(&self.errors)
            .map(|(term, factor)| term * factor)
            .sum::<f32>()
            .max(DISC as f32)
    }
}
