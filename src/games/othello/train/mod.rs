//! Trains the evaluation from nothing but self-play. Each round plays games with the weights so
//! far, fits the weights to the latest positions, and measures the errors that ProbCut relies on.

mod errors;
mod fit;
mod games;

use std::collections::VecDeque;
use std::sync::Arc;

use rayon::prelude::*;

use super::engine::weights::{Trained, Weights};
use crate::kernel::{Message, msg};
use fit::Model;
use games::Example;

/// Older rounds were labelled by a weaker engine.
const ROUNDS_REMEMBERED: usize = 10;

/// The state of a training run for Othello's `expert`.
pub(crate) struct OthelloTrainer {
    model: Model,
    trained: Trained,
    examples: VecDeque<Vec<Example>>,
}

impl OthelloTrainer {
    /// Starts from a file that [`OthelloTrainer::weights`] gave, or from nothing.
    pub(crate) fn new(checkpoint: Option<&[u8]>) -> Result<Self, Message> {
        let read = |file| Trained::read(file).filter(|trained| Weights::new(trained).is_some());
        let trained = match checkpoint {
            Some(file) => read(file).ok_or_else(|| msg!("othello-error-weights"))?,
            None => Model::untrained(),
        };
        Ok(Self { model: Model::new(&trained), trained, examples: VecDeque::new() })
    }

    /// Plays `games` games from seed `first_seed` on, `depth` plies deep, and learns from them.
    /// Gives the error in discs that the weights had on these games, before they had seen them.
    pub(crate) fn round(
        &mut self,
        first_seed: u32,
        games: u32,
        depth: u32,
        on_game: impl Fn() + Sync,
    ) -> f64 {
        let weights = self.engine();
        let play = |index| {
            on_game();
            games::play(&weights, first_seed.wrapping_add(index), depth)
        };
        let examples: Vec<Example> = (0..games).into_par_iter().flat_map_iter(play).collect();
        let error = self.model.error(&examples);
        self.examples.push_front(examples);
        self.examples.truncate(ROUNDS_REMEMBERED);
        self.model.fit(&self.examples, first_seed);
        self.trained = self.model.quantise(self.trained.errors);
        self.trained.errors = errors::measure(&self.engine(), &self.examples[0]);
        error
    }

    /// The weights so far, as a file.
    pub(crate) fn weights(&self) -> Vec<u8> {
        self.trained.write()
    }

    fn engine(&self) -> Arc<Weights> {
        Arc::new(Weights::new(&self.trained).expect("the model has the engine's shapes"))
    }
}
