use crate::kernel::{Outcome, Summary};

/// Half the width of Student's 95% interval for the mean of `count` values.
pub(crate) fn ci95(count: f64, variance: f64) -> f64 {
    distrs::StudentsT::ppf(0.975, count - 1.0) * (variance / count).sqrt()
}

/// The sums of a batch. They are integers, so the order in which threads add them cannot matter.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) games: u32,
    pub(super) wins: u32,
    pub(super) draws: u32,
    steps: i128,
    squared_steps: i128,
    scores: i128,
    squared_scores: i128,
}

impl Tally {
    pub(super) fn of(game: &Summary) -> Self {
        let score = i128::from(game.score);
        Self {
            games: 1,
            wins: (game.outcome == Outcome::Win).into(),
            draws: (game.outcome == Outcome::Draw).into(),
            steps: game.steps.into(),
            squared_steps: i128::from(game.steps).pow(2),
            scores: score,
            squared_scores: score * score,
        }
    }

    pub(super) fn plus(self, other: Self) -> Self {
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

    pub(super) fn mean_score(&self) -> f64 {
        self.scores as f64 / f64::from(self.games)
    }

    pub(super) fn mean_steps(&self) -> f64 {
        self.steps as f64 / f64::from(self.games)
    }

    pub(super) fn score_ci95(&self) -> Option<f64> {
        self.ci95(self.scores, self.squared_scores)
    }

    pub(super) fn steps_ci95(&self) -> Option<f64> {
        self.ci95(self.steps, self.squared_steps)
    }

    /// One game gives none.
    fn ci95(&self, sum: i128, squares: i128) -> Option<f64> {
        let games = f64::from(self.games);
        let spread = i128::from(self.games) * squares - sum * sum;
        (self.games > 1).then(|| ci95(games, spread as f64 / (games * (games - 1.0))))
    }

    pub(super) fn win_rate_ci95(&self) -> (f64, f64) {
        share_ci95(self.games.into(), self.wins.into())
    }
}

/// Wilson's 95% interval, which stays sensible at 0 and at 100%.
pub(crate) fn share_ci95(games: f64, wins: f64) -> (f64, f64) {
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
        let game = |score| {
            let outcome = if score > 3 { Outcome::Win } else { Outcome::Loss };
            Tally::of(&Summary { game: "", seed: 0, score, steps: 0, outcome, cause: None })
        };
        let tally = (1..=5).map(game).fold(Tally::default(), Tally::plus);
        // t(4) = 2.776, and the standard error is √(2.5 / 5).
        assert!((tally.score_ci95().unwrap() - 1.963).abs() < 1e-3);
        let (low, high) = tally.win_rate_ci95();
        assert!((low - 0.1176).abs() < 1e-4 && (high - 0.7693).abs() < 1e-4);
        assert_eq!(game(1).score_ci95(), None);
    }
}
