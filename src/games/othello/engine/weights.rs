//! The trained numbers, as they are stored and as the search reads them.
//!
//! The file is a zlib stream of: the error model as `f32`s; the network's other rows as `i16`s;
//! the number of embeddings as a `u32`; each one's step as a byte; and their multiples as `i8`s, in
//! the order of the steps. One whose step is 0 is all 0, and is left out.

use std::sync::{Arc, OnceLock};

use wide::bytemuck::cast_slice;

use super::network::{COUNT_ROWS, Embedding, Estimate, Network, STAGE_ROWS, STAGES, WIDTH};
use super::patterns::{Features, twins};
use super::simd::Pairs;
use super::{Board, DISC};
use crate::kernel::{Message, msg};

/// What the site calls the weights.
pub(in crate::games::othello) const FILE: &str = "othello.bin";

pub(in crate::games::othello) const ERROR_TERMS: usize = 8;
const ROWS: usize = COUNT_ROWS + STAGES * STAGE_ROWS;
const MAX_BYTES: usize = 8 << 20;

/// What a file holds.
#[derive(Clone, PartialEq)]
pub(in crate::games::othello) struct Trained {
    pub(in crate::games::othello) errors: [f32; ERROR_TERMS],
    rows: Vec<[i16; WIDTH]>,
    steps: Vec<u8>,
    multiples: Vec<[i8; WIDTH]>,
}

impl Trained {
    /// With an error model that trusts no shallow search far.
    pub(in crate::games::othello) fn new(
        rows: Vec<[i16; WIDTH]>,
        embeddings: &[Embedding],
    ) -> Self {
        let mut errors = [0.0; ERROR_TERMS];
        errors[0] = 8.0 * DISC as f32;
        let mut written: Vec<_> = embeddings.iter().filter(|each| each.step > 0).collect();
        written.sort_by_key(|each| each.step);
        let multiples = written.iter().map(|each| each.multiples).collect();
        Self { errors, rows, steps: embeddings.iter().map(|each| each.step).collect(), multiples }
    }

    /// They value every unfinished game at 0.
    pub(in crate::games::othello) fn nothing() -> Self {
        let zero = Embedding { step: 0, multiples: [0; WIDTH] };
        Self::new(vec![[0; WIDTH]; ROWS], &vec![zero; twins().count()])
    }

    pub(in crate::games::othello) fn read(file: &[u8]) -> Option<Self> {
        let bytes =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(file, MAX_BYTES).ok()?;
        let (errors, rest) = bytes.split_first_chunk::<{ 4 * ERROR_TERMS }>()?;
        let (rows, rest) = rest.split_at_checked(2 * WIDTH * ROWS)?;
        let (&count, rest) = rest.split_first_chunk()?;
        let (steps, multiples) = rest.split_at_checked(u32::from_le_bytes(count) as usize)?;
        let row = |row: &[u8]| std::array::from_fn(|at| i16::from_le_bytes(row.as_chunks().0[at]));
        (multiples.len() == WIDTH * steps.iter().filter(|&&step| step > 0).count()).then(|| Self {
            errors: std::array::from_fn(|term| f32::from_le_bytes(errors.as_chunks().0[term])),
            rows: rows.chunks(2 * WIDTH).map(row).collect(),
            steps: steps.to_vec(),
            multiples: cast_slice(multiples).to_vec(),
        })
    }

    pub(in crate::games::othello) fn write(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.errors.iter().flat_map(|term| term.to_le_bytes()).collect();
        bytes.extend(self.rows.as_flattened().iter().flat_map(|number| number.to_le_bytes()));
        bytes.extend((self.steps.len() as u32).to_le_bytes());
        bytes.extend(self.steps.iter().chain(cast_slice(&self.multiples)));
        miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9)
    }

    fn embeddings(&self) -> impl Iterator<Item = Option<Embedding>> {
        let mut counts = [0; 256];
        self.steps.iter().for_each(|&step| counts[usize::from(step)] += 1);
        let mut next: [usize; 256] =
            std::array::from_fn(|step| counts[..step].iter().skip(1).sum());
        self.steps.iter().map(move |&step| {
            (step > 0).then(|| {
                let place = &mut next[usize::from(step)];
                *place += 1;
                Embedding { step, multiples: self.multiples[*place - 1] }
            })
        })
    }
}

/// What the error of a shallow search is modelled on. Only operations that every platform rounds alike.
#[inline(always)]
pub(in crate::games::othello) fn error_terms(
    empties: u32,
    doubt: i32,
    shallow: u32,
    deep: u32,
) -> [f32; ERROR_TERMS] {
    let (stage, doubt) = (empties as f32 / 30.0 - 1.0, doubt as f32);
    let (seen, unseen) = ((shallow as f32).sqrt(), ((deep - shallow) as f32).sqrt().sqrt());
    [1.0, stage, stage * stage, seen, unseen, doubt, doubt * seen, doubt * unseen]
}

pub(in crate::games::othello) struct Weights {
    errors: [f32; ERROR_TERMS],
    pub(super) network: Network,
}

static SHIPPED: OnceLock<Arc<Weights>> = OnceLock::new();

impl Weights {
    /// `None` unless the weights fit the network.
    pub(in crate::games::othello) fn new(trained: &Trained) -> Option<Self> {
        Some(Self {
            errors: trained.errors,
            network: Network::new(trained.embeddings(), &trained.rows)?,
        })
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

    pub(in crate::games::othello) fn estimate(&self, board: Board) -> Estimate {
        self.network.estimate(Pairs, board, Features::of(board))
    }

    /// The standard deviation of a deep search's value around a shallow one's.
    #[inline(always)]
    pub(super) fn error(&self, empties: u32, doubt: i32, shallow: u32, deep: u32) -> f32 {
        let terms = error_terms(empties, doubt, shallow, deep);
        let products = terms.iter().zip(&self.errors).map(|(term, factor)| term * factor);
        products.sum::<f32>().max(DISC as f32 / 2.0)
    }
}
