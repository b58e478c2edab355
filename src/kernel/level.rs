//! What a game offers to be won: levels, a start for each day, and puzzles.

use serde::{Deserialize, Serialize};

use super::{Ladder, Setup};

/// Only the tools' wasm module reads this, which keeps it out of the first download.
pub(crate) struct Levels {
    pub(crate) count: u32,
    /// By its number, from 1.
    pub(crate) level: fn(u32) -> Level,
    /// By the days since 1970. What a day deals must never change.
    pub(crate) daily: fn(u32) -> Level,
    pub(crate) puzzles: Option<Puzzles>,
}

pub(crate) struct Puzzles {
    pub(crate) count: u32,
    pub(crate) puzzle: fn(u32) -> Level,
}

pub(crate) struct Level {
    pub(crate) setup: Setup,
    pub(crate) terms: Terms,
}

/// What wins a level, and how well.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Terms {
    pub(crate) aim: Aim,
    /// The most steps that earn three stars, and two.
    pub(crate) par: Option<(u32, u32)>,
    pub(crate) ghost: Option<Ghost>,
    /// Steps a second, for a person who steers.
    pub(crate) speed: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Aim {
    #[default]
    Win,
    /// A win, where a move that throws it away fails at once.
    Puzzle,
    /// This score, before any ghost has it.
    Reach(i32),
    /// A result as good as a friend's.
    Match,
}

/// An agent's game from the same start, which is shown beside the person's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ghost {
    pub(crate) agent: String,
    pub(crate) codes: Vec<u8>,
    /// Its steps for each 100 of the person's.
    pub(crate) pace: u32,
}

impl Ghost {
    /// How many steps it has made by this one of the person's.
    pub(crate) fn position(&self, step: f32) -> f32 {
        (step * self.pace as f32 / 100.0).min(self.codes.len() as f32)
    }

    /// The person's step at which it finishes.
    pub(crate) fn finish(&self) -> u32 {
        (100 * self.codes.len() as u32).div_ceil(self.pace.max(1))
    }
}

/// The start of a level, which the tests have checked.
pub(crate) fn start<G: Ladder>(
    seed: u32,
    options: &[(&str, &str)],
    position: Option<&str>,
) -> Setup {
    Setup::parse::<G>(seed, options)
        .and_then(|setup| setup.placed::<G>(position.map(str::to_owned)))
        .expect("a level is well formed")
}

/// The seeds among which a day's is looked for. No two days share one.
pub(crate) fn seeds_of_day(day: u32) -> std::ops::Range<u32> {
    1000 * day..1000 * (day + 1)
}
