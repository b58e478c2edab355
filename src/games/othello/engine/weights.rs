//! The trained numbers, as they are stored and as the search reads them.
//!
//! The file is a zlib stream of: the error model as `f32`s; the network's other rows as `i16`s;
//! each embedding's step as a byte; and the embeddings in the order of their steps, as multiples of
//! them in `i8`s. One whose step is 0 is all 0, and is left out.

use std::sync::{Arc, OnceLock};

use super::network::{COUNT_ROWS, Network, STAGE_ROWS, STAGES, WIDTH};
use super::patterns::{Features, shared_embeddings};
use super::{Board, DISC};
use crate::kernel::{Message, msg};

/// What the site calls the weights.
pub(in crate::games::othello) const FILE: &str = "othello.bin";

pub(in crate::games::othello) const ERROR_TERMS: usize = 8;
const ROWS: usize = COUNT_ROWS + STAGES * STAGE_ROWS;
const MAX_BYTES: usize = 4 << 20;

/// A configuration that is seldom seen has a large step, and so takes few bits.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::games::othello) struct Embedding {
    pub(in crate::games::othello) step: u8,
    pub(in crate::games::othello) multiples: [i8; WIDTH],
}

/// What a file holds.
#[derive(Clone, PartialEq)]
pub(in crate::games::othello) struct Trained {
    pub(in crate::games::othello) errors: [f32; ERROR_TERMS],
    pub(in crate::games::othello) rows: Vec<[i16; WIDTH]>,
    pub(in crate::games::othello) embeddings: Vec<Embedding>,
}

/// The embeddings that are written, in the file's order.
fn by_step(embeddings: &[Embedding]) -> impl Iterator<Item = usize> + use<> {
    let mut places = vec![Vec::new(); 256];
    for (at, embedding) in embeddings.iter().enumerate() {
        places[usize::from(embedding.step)].push(at);
    }
    places.into_iter().skip(1).flatten()
}

impl Trained {
    /// They value every position at 0.
    pub(in crate::games::othello) fn nothing() -> Self {
        let mut errors = [0.0; ERROR_TERMS];
        errors[0] = 8.0 * DISC as f32;
        let embeddings = vec![Embedding::default(); shared_embeddings().1];
        Self { errors, rows: vec![[0; WIDTH]; ROWS], embeddings }
    }

    pub(in crate::games::othello) fn read(file: &[u8]) -> Option<Self> {
        let bytes =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(file, MAX_BYTES).ok()?;
        let (errors, rest) = bytes.split_first_chunk::<{ 4 * ERROR_TERMS }>()?;
        let (rows, rest) = rest.split_at_checked(2 * WIDTH * ROWS)?;
        let (steps, multiples) = rest.split_at_checked(shared_embeddings().1)?;
        let mut embeddings: Vec<_> =
            steps.iter().map(|&step| Embedding { step, multiples: [0; WIDTH] }).collect();
        let mut written = multiples.as_chunks::<WIDTH>().0.iter();
        for at in by_step(&embeddings) {
            embeddings[at].multiples = written.next()?.map(|byte| byte as i8);
        }
        let row = |row: &[u8]| std::array::from_fn(|at| i16::from_le_bytes(row.as_chunks().0[at]));
        written.next().is_none().then(|| Self {
            errors: std::array::from_fn(|term| f32::from_le_bytes(errors.as_chunks().0[term])),
            rows: rows.chunks(2 * WIDTH).map(row).collect(),
            embeddings,
        })
    }

    pub(in crate::games::othello) fn write(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.errors.iter().flat_map(|term| term.to_le_bytes()).collect();
        bytes.extend(self.rows.as_flattened().iter().flat_map(|number| number.to_le_bytes()));
        bytes.extend(self.embeddings.iter().map(|embedding| embedding.step));
        for at in by_step(&self.embeddings) {
            bytes.extend(self.embeddings[at].multiples.map(|multiple| multiple as u8));
        }
        miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9)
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
        let numbers = |&Embedding { step, multiples }| {
            multiples.map(|multiple: i8| multiple.saturating_mul(step as i8))
        };
        let embeddings: Vec<_> = trained.embeddings.iter().map(numbers).collect();
        Some(Self { errors: trained.errors, network: Network::new(&embeddings, &trained.rows)? })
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

    /// The value without any search, and by how much that is expected to be wrong.
    pub(in crate::games::othello) fn estimate(&self, board: Board) -> (i32, i32) {
        let outputs = self.network.run(&Features::of(board), board.empties(), board.moves());
        (outputs.value(), outputs.doubt())
    }

    /// The standard deviation of a deep search's value around a shallow one's.
    #[inline(always)]
    pub(super) fn error(&self, empties: u32, doubt: i32, shallow: u32, deep: u32) -> f32 {
        let terms = error_terms(empties, doubt, shallow, deep);
        let products = terms.iter().zip(&self.errors).map(|(term, factor)| term * factor);
        products.sum::<f32>().max(DISC as f32 / 2.0)
    }
}
