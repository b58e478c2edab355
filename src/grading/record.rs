//! What grading keeps of a series: each game's result, and the replays that are worth showing.

use serde::{Deserialize, Serialize};

use crate::arena::results::Conduct;
use crate::arena::statistics::Played;

/// Some games, as the first seat played them. The record of more games extends it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) played: Vec<Played>,
    pub(super) seconds: f64,
    /// By side.
    pub(super) conduct: [Conduct; 2],
    /// The first game that it forfeited or else its worst, as a score and a replay.
    pub(super) worst: Option<(i32, String)>,
    /// Of every game, in a tournament.
    pub(super) replays: Vec<String>,
}

impl Record {
    pub(super) fn extend(&mut self, later: Self) {
        self.played.extend(later.played);
        self.seconds += later.seconds;
        self.conduct.iter_mut().zip(later.conduct).for_each(|(own, later)| own.extend(later));
        self.worst = later.worst.or(self.worst.take());
        self.replays.extend(later.replays);
    }
}
