//! A level, a puzzle, a day's game or a friend's challenge: what wins it, and how well.

use serde::{Deserialize, Serialize};

use super::Verdict;
use crate::kernel::Outcome;
use crate::kernel::level::{Aim, Terms};
use crate::kernel::question::Finish;
use crate::kernel::view::screen::AnyScreen;

/// The options that name one.
pub(crate) const ENTRIES: [&str; 3] = ["level", "daily", "puzzle"];

/// One of [`ENTRIES`], and its value.
pub(crate) type Entry = (String, String);

/// It starts at its game's first step. It is stored with that game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Challenge {
    /// What its progress is kept under. A friend's own start has none.
    pub(crate) entry: Option<Entry>,
    /// How many its entry has, where they are numbered.
    pub(crate) count: u32,
    /// A seed has dealt it, and the next one is dealt too.
    pub(crate) is_dealt: bool,
    pub(crate) terms: Terms,
    /// A friend's result.
    pub(crate) beat: Option<i32>,
}

/// How two games from one start are compared.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Measure {
    Score,
    StepsToWin,
    StepsToReach(i32),
}

impl Measure {
    /// `None` for a game that did not get there.
    pub(crate) fn result(self, Finish { steps, score, outcome }: Finish) -> Option<i32> {
        match self {
            Self::Score => Some(score),
            Self::StepsToWin => (outcome == Outcome::Win).then_some(steps as i32),
            Self::StepsToReach(target) => (score >= target).then_some(steps as i32),
        }
    }

    /// The higher, the better.
    pub(crate) fn merit(self, result: i32) -> i32 {
        if self == Self::Score { result } else { result.saturating_neg() }
    }
}

impl Challenge {
    /// The option that opens it.
    pub(crate) fn address(&self) -> Option<&Entry> {
        self.entry.as_ref().filter(|_| !self.is_dealt)
    }

    /// `usual` is its game's.
    pub(crate) fn measure(&self, usual: Measure) -> Measure {
        if let Aim::Reach(target) = self.terms.aim { Measure::StepsToReach(target) } else { usual }
    }

    /// `None` while the attempt goes on.
    pub(super) fn judge(&self, game: &dyn AnyScreen, usual: Measure) -> Option<Verdict> {
        let finish = Finish::from(game.timeline().summary());
        let is_too_late = self.terms.ghost.iter().any(|ghost| finish.steps >= ghost.finish());
        let is_correct = match self.terms.aim {
            Aim::Reach(target) if finish.score >= target => true,
            Aim::Puzzle if !game.can_win() => false,
            _ if finish.outcome == Outcome::Unfinished && !is_too_late => return None,
            Aim::Reach(_) => false,
            Aim::Win | Aim::Puzzle => finish.outcome == Outcome::Win,
            Aim::Match => {
                let merit = |result: Option<i32>| result.map(|result| usual.merit(result));
                merit(usual.result(finish)) >= merit(self.beat)
            }
        };
        Some(Verdict { is_correct, answer: finish.score.to_string() })
    }

    /// For a win in so many steps. Without a par, a win earns one.
    pub(crate) fn stars(&self, steps: u32) -> u8 {
        self.terms.par.map_or(1, |(par, fair)| 1 + u8::from(steps <= fair) + u8::from(steps <= par))
    }
}
