//! Trains the evaluation from nothing but self-play. Each round plays games with the weights so
//! far, fits new weights to the latest positions, and measures the errors that ProbCut relies on.

mod errors;
pub(super) mod examples;
mod fit;
mod games;

use std::sync::Arc;

use rayon::prelude::*;

use super::engine::DISC;
use super::engine::weights::{Trained, Weights};
use crate::kernel::{Message, fingerprint, msg};
use examples::Example;

/// Older positions were labelled by a weaker engine. These take 1.6 GB.
const MAX_EXAMPLES: usize = 80_000_000;
/// So few of a round's positions are kept out of its fit, to judge it by.
const ONE_UNSEEN_IN: usize = 40;
/// A small round keeps out more, since one game can favour the worse weights.
const FEWEST_UNSEEN: usize = 5000;

/// The state of a training run for Othello's `expert`.
pub(crate) struct OthelloTrainer {
    trained: Trained,
    /// The oldest first.
    examples: Vec<Example>,
}

impl OthelloTrainer {
    /// Starts from what [`OthelloTrainer::files`] gave, or from nothing.
    pub(crate) fn new(weights: Option<&[u8]>, positions: &[u8]) -> Result<Self, Message> {
        let read = |file| Trained::read(file).filter(|trained| Weights::new(trained).is_some());
        let trained = weights.map_or(Some(Trained::nothing()), read);
        Ok(Self {
            trained: trained.ok_or_else(|| msg!("othello-error-weights"))?,
            examples: examples::read(positions).ok_or_else(|| msg!("othello-error-positions"))?,
        })
    }

    /// Plays `games` games, `depth` plies deep, and learns from them.
    /// Gives the error in discs of the weights that it keeps, on games that they have not seen.
    pub(crate) fn round(
        &mut self,
        seed: u32,
        games: u32,
        depth: u32,
        on_game: impl Fn() + Sync,
    ) -> f64 {
        let weights = engine(&self.trained);
        // The latest positions choose the games too, so that a run which goes on repeats none.
        let latest = examples::write(self.examples.rchunks(100).next().unwrap_or_default());
        let first_seed = seed.wrapping_add(fingerprint(latest) as u32);
        let play = |index| {
            on_game();
            games::play(&weights, first_seed.wrapping_add(index), depth)
        };
        let new: Vec<_> = (0..games).into_par_iter().flat_map_iter(play).collect();
        self.examples.extend(&new);
        self.examples.drain(..self.examples.len().saturating_sub(MAX_EXAMPLES));
        let unseen = (new.len() / ONE_UNSEEN_IN).max(FEWEST_UNSEEN.min(new.len() / 2));
        let (seen, unseen) = self.examples.split_at(self.examples.len() - unseen);
        let mut fitted = fit::fit(seen);
        let (before, after) = (miss(&weights, unseen), miss(&engine(&fitted), unseen));
        // Good weights that came without their positions outdo those of a first few rounds.
        if after < before {
            fitted.errors = errors::measure(&engine(&fitted), &new);
            self.trained = fitted;
        }
        before.min(after)
    }

    pub(crate) fn positions(&self) -> usize {
        self.examples.len()
    }

    /// The weights so far, and the positions that they were fitted to.
    pub(crate) fn files(&self) -> [Vec<u8>; 2] {
        [self.trained.write(), examples::write(&self.examples)]
    }
}

fn engine(trained: &Trained) -> Arc<Weights> {
    Arc::new(Weights::new(trained).expect("the model has the engine's shapes"))
}

/// The root of the mean squared error, in discs.
fn miss(weights: &Weights, examples: &[Example]) -> f64 {
    let miss =
        |each: &Example| f64::from(each.label) - f64::from(weights.estimate(each.board).value);
    let squares: f64 = examples.iter().map(|each| miss(each).powi(2)).sum();
    (squares / examples.len().max(1) as f64).sqrt() / f64::from(DISC)
}
