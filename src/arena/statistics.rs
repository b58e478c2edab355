//! Means and shares, with their 95% intervals.

use serde::{Deserialize, Serialize};

use crate::kernel::{Outcome, Summary};

/// How one game ended for a player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Played {
    pub(crate) score: i32,
    pub(crate) steps: u32,
    /// 1 for a win, 0 for a draw and −1 otherwise.
    pub(crate) sign: i8,
}

impl Played {
    pub(crate) fn of(&Summary { score, steps, outcome, .. }: &Summary) -> Self {
        let sign = match outcome {
            Outcome::Win => 1,
            Outcome::Draw => 0,
            Outcome::Loss | Outcome::Unfinished => -1,
        };
        Self { score, steps, sign }
    }

    pub(crate) fn for_opponent(self) -> Self {
        Self { score: -self.score, sign: -self.sign, ..self }
    }
}

#[derive(Clone, Copy, Debug, Serialize, tsify::Tsify)]
pub(crate) struct Estimate {
    pub(crate) mean: f64,
    /// Half the width of its interval. One value gives none.
    pub(crate) margin: Option<f64>,
}

impl Estimate {
    pub(crate) fn of(values: &[f64]) -> Option<Self> {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let spread: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        (count > 0.0).then(|| Self {
            mean,
            margin: (count > 1.0).then(|| ci95(count, spread / (count - 1.0))),
        })
    }
}

/// How an agent did in a batch of games.
#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[non_exhaustive]
pub struct Standing {
    /// The agent, with any options that are not at their defaults.
    pub agent: String,
    /// How many games it played.
    pub games: u32,
    /// How many it won.
    pub wins: u32,
    /// How many it drew.
    pub draws: u32,
    /// How many it neither won nor drew.
    pub losses: u32,
    /// The lower end of the win rate's 95% interval, from 0 to 1.
    pub win_rate_low: f64,
    /// The upper end of that interval.
    pub win_rate_high: f64,
    /// The mean score.
    pub mean_score: f64,
    /// Half the width of the mean score's 95% interval. One game gives none.
    pub score_ci95: Option<f64>,
    /// The mean length of a game.
    pub mean_steps: f64,
    /// Half the width of the mean length's 95% interval.
    pub steps_ci95: Option<f64>,
    /// The processor time that the whole process used meanwhile. For a program, the time that passed.
    pub cpu_seconds: f64,
    /// How many games a program forfeited. They are among the losses.
    pub forfeits: u32,
    /// Why it forfeited the first of them, or else why its `end()` failed, in English.
    pub error: Option<String>,
}

impl Standing {
    pub(crate) fn of(agent: String, tally: Tally, cpu_seconds: f64) -> Self {
        let (win_rate_low, win_rate_high) = tally.win_rate_ci95();
        Self {
            agent,
            games: tally.games,
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.games - tally.wins - tally.draws,
            win_rate_low,
            win_rate_high,
            mean_score: tally.mean_score(),
            score_ci95: tally.score_ci95(),
            mean_steps: tally.mean_steps(),
            steps_ci95: tally.steps_ci95(),
            cpu_seconds,
            forfeits: 0,
            error: None,
        }
    }
}

/// Half the width of Student's 95% interval for the mean of `count` values.
fn ci95(count: f64, variance: f64) -> f64 {
    distrs::StudentsT::ppf(0.975, count - 1.0) * (variance / count).sqrt()
}

/// The sums of a batch. They are integers, so the order in which threads add them cannot matter.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    pub(crate) games: u32,
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    steps: i128,
    squared_steps: i128,
    scores: i128,
    squared_scores: i128,
}

impl Tally {
    pub(crate) fn of(game: Played) -> Self {
        let score = i128::from(game.score);
        Self {
            games: 1,
            wins: (game.sign > 0).into(),
            draws: (game.sign == 0).into(),
            steps: game.steps.into(),
            squared_steps: i128::from(game.steps).pow(2),
            scores: score,
            squared_scores: score * score,
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            steps: self.steps + other.steps,
            squared_steps: self.squared_steps + other.squared_steps,
            scores: self.scores + other.scores,
            squared_scores: self.squared_scores + other.squared_scores,
        }
    }

    pub(crate) fn mean_score(&self) -> f64 {
        self.scores as f64 / f64::from(self.games)
    }

    pub(crate) fn mean_steps(&self) -> f64 {
        self.steps as f64 / f64::from(self.games)
    }

    pub(crate) fn score_ci95(&self) -> Option<f64> {
        self.ci95(self.scores, self.squared_scores)
    }

    pub(crate) fn steps_ci95(&self) -> Option<f64> {
        self.ci95(self.steps, self.squared_steps)
    }

    /// One game gives none.
    fn ci95(&self, sum: i128, squares: i128) -> Option<f64> {
        let games = f64::from(self.games);
        let spread = i128::from(self.games) * squares - sum * sum;
        (self.games > 1).then(|| ci95(games, spread as f64 / (games * (games - 1.0))))
    }

    pub(crate) fn win_rate_ci95(&self) -> (f64, f64) {
        share_ci95(self.games.into(), self.wins.into())
    }
}

/// Wilson's 95% interval, which stays sensible at 0 and at 100%.
fn share_ci95(games: f64, wins: f64) -> (f64, f64) {
    const Z: f64 = 1.959964;
    let center = (wins + Z * Z / 2.0) / (games + Z * Z);
    let half = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    ((center - half).max(0.0), (center + half).min(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_worked_examples() {
        let game =
            |score| Tally::of(Played { score, steps: 0, sign: if score > 3 { 1 } else { -1 } });
        assert!(
            (Estimate::of(&[1.0, 2.0, 3.0, 4.0, 5.0]).unwrap().margin.unwrap() - 1.963).abs()
                < 1e-3
        );
        let tally = (1..=5).map(game).fold(Tally::default(), Tally::plus);
        // t(4) = 2.776, and the standard error is √(2.5 / 5).
        assert!((tally.score_ci95().unwrap() - 1.963).abs() < 1e-3);
        let (low, high) = tally.win_rate_ci95();
        assert!((low - 0.1176).abs() < 1e-4 && (high - 0.7693).abs() < 1e-4);
        assert_eq!(game(1).score_ci95(), None);
    }
}
