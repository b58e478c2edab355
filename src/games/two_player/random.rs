//! Any legal move, each as likely as the next.

use super::TwoPlayerGame;
use crate::algorithms::TwoPlayer;
use crate::kernel::{Agent, DecisionContext, Explanation, Mark};

pub(crate) struct RandomAgent;

impl<G: TwoPlayerGame> Agent<G> for RandomAgent {
    fn think(
        &mut self,
        position: &G::Observation,
        context: &mut DecisionContext,
    ) -> Option<G::Action> {
        let moves: Vec<G::Action> = position.legal_moves().collect();
        let action = context.rng.pick(&moves)?;
        let ring = G::cell(*position, action).map(|cell| Mark::Ring { cell });
        context.explain(|| Explanation::lottery::<G>(&moves, action).marking(ring));
        Some(action)
    }
}
