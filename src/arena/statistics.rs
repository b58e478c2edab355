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
        let (win_rate_low, win_rate_high) = share_ci95(tally.games.into(), tally.wins.into());
        Self {
            agent,
            games: tally.games,
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.games - tally.wins - tally.draws,
            win_rate_low,
            win_rate_high,
            mean_score: tally.mean(tally.scores),
            score_ci95: tally.ci95(tally.scores),
            mean_steps: tally.mean(tally.steps),
            steps_ci95: tally.ci95(tally.steps),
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
    worlds: u32,
    games: u32,
    wins: u32,
    draws: u32,
    steps: Sums,
    scores: Sums,
}

/// Of a number that each world has: the total of its tries.
#[derive(Clone, Copy, Default)]
struct Sums {
    values: i128,
    squares: i128,
}

impl Sums {
    fn of(value: i64) -> Self {
        Self { values: value.into(), squares: i128::from(value).pow(2) }
    }

    fn plus(self, other: Self) -> Self {
        Self { values: self.values + other.values, squares: self.squares + other.squares }
    }
}

impl Tally {
    /// The tries of one world are not independent, so to an interval they are one value.
    pub(crate) fn of_world(tries: &[Played]) -> Self {
        Self {
            worlds: 1,
            games: tries.len() as u32,
            wins: tries.iter().map(|game| u32::from(game.sign > 0)).sum(),
            draws: tries.iter().map(|game| u32::from(game.sign == 0)).sum(),
            steps: Sums::of(tries.iter().map(|game| i64::from(game.steps)).sum()),
            scores: Sums::of(tries.iter().map(|game| i64::from(game.score)).sum()),
        }
    }

    /// A world counts once all of its tries have been played.
    pub(crate) fn of(games: &[Played], tries: u32) -> Self {
        games.chunks_exact(tries as usize).map(Self::of_world).fold(Self::default(), Self::plus)
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            worlds: self.worlds + other.worlds,
            games: self.games + other.games,
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            steps: self.steps.plus(other.steps),
            scores: self.scores.plus(other.scores),
        }
    }

    fn mean(&self, sums: Sums) -> f64 {
        sums.values as f64 / f64::from(self.games)
    }

    /// One world gives none.
    fn ci95(&self, Sums { values, squares }: Sums) -> Option<f64> {
        let worlds = f64::from(self.worlds);
        let tries = f64::from(self.games) / worlds;
        let spread = i128::from(self.worlds) * squares - values * values;
        (self.worlds > 1).then(|| ci95(worlds, spread as f64 / (worlds * (worlds - 1.0))) / tries)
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

    /// Each game takes as many steps as it scores, and wins above 3.
    fn standing(scores: &[i32], tries: u32) -> Standing {
        let game = |&score: &i32| Played {
            score,
            steps: score as u32,
            sign: if score > 3 { 1 } else { -1 },
        };
        let games: Vec<_> = scores.iter().map(game).collect();
        Standing::of(String::new(), Tally::of(&games, tries), 0.0)
    }

    /// Of 1 to 5: t(4) = 2.776, and the standard error is √(2.5 / 5).
    fn is_worked_margin(margin: Option<f64>) -> bool {
        (margin.unwrap() - 1.963).abs() < 1e-3
    }

    #[test]
    fn intervals_match_worked_examples() {
        assert!(is_worked_margin(Estimate::of(&[1.0, 2.0, 3.0, 4.0, 5.0]).unwrap().margin));
        let Standing { score_ci95, win_rate_low, win_rate_high, .. } =
            standing(&[1, 2, 3, 4, 5], 1);
        assert!(is_worked_margin(score_ci95));
        assert!((win_rate_low - 0.1176).abs() < 1e-4 && (win_rate_high - 0.7693).abs() < 1e-4);
        assert_eq!(standing(&[1], 1).score_ci95, None);
    }

    #[test]
    fn the_tries_of_a_world_are_one_value_to_an_interval() {
        let tried_twice = standing(&[0, 2, 2, 2, 1, 5, 4, 4, 3, 7, 100], 2);
        assert_eq!((tried_twice.games, tried_twice.mean_score), (10, 3.0));
        assert!(is_worked_margin(tried_twice.score_ci95));
        assert!(is_worked_margin(tried_twice.steps_ci95));
    }
}
