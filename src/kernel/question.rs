//! What the page asks of the agents' worker, and what it gets back.

use serde::{Deserialize, Serialize};

use super::{Explanation, Outcome, Summary};

/// The name of an agent from outside the engine, such as a student's.
pub(crate) const GUEST: &str = "mine";

#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Question {
    pub(crate) agent: String,
    /// The agent answers for whoever is to move, even in the opponent's place.
    pub(crate) is_hint: bool,
    pub(crate) max_moves: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
pub(crate) struct Answer {
    /// Empty while the first move is still being thought about.
    pub(crate) codes: Vec<u8>,
    /// Of the last move or, without one, of the progress.
    pub(crate) explanation: Option<Explanation>,
    /// Whose explanation it is.
    pub(crate) agent: String,
}

/// How a game has ended, as far as one result is set beside another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, tsify::Tsify)]
pub(crate) struct Finish {
    pub(crate) steps: u32,
    pub(crate) score: i32,
    pub(crate) outcome: Outcome,
}

impl From<Summary> for Finish {
    fn from(Summary { steps, score, outcome, .. }: Summary) -> Self {
        Self { steps, score, outcome }
    }
}
