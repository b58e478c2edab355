//! The search engine behind `expert`, `solver` and the analysis board.
//!
//! `root` deepens step by step. `search` is the selective search of large subtrees, and can pause.
//! It leaves the last two plies to `horizon`, and the last squares to `endgame`, which cannot.

mod board;
mod endgame;
mod endgame_table;
mod estimate_table;
mod horizon;
mod last_squares;
pub(super) mod network;
pub(super) mod patterns;
mod root;
mod search;
mod simd;
mod stability;
mod table;
mod team;
#[cfg(test)]
mod tests;
pub(super) mod weights;

pub(super) use board::Board;
pub(super) use root::{Analysis, Goal, Report, Valued};
pub(super) use search::Confidence;

/// Values count in eighths of a disc, for the side to move.
pub(super) const DISC: i32 = 8;
/// The best result.
const WIPE_OUT: i32 = 64 * DISC;
/// Beyond any value.
const INFINITE: i32 = 65 * DISC;
