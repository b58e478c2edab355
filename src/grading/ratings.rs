//! Ratings on the Elo scale from a round robin, by the Bradley–Terry model.

use crate::arena::statistics::Estimate;

const AVERAGE: f64 = 1500.0;
const POINTS_PER_LOG_ODDS: f64 = 400.0 / std::f64::consts::LN_10;
const ROUNDS: u32 = 300;

/// Two players, how many games they played, and the first one's points, with a draw as a half.
pub(super) type Meeting = (usize, usize, f64, f64);

/// Everyone also gets one draw with an average player, which keeps a perfect score's rating finite.
/// The interval is the 95% one from the Fisher information of a player's own games.
pub(super) fn rate(players: usize, meetings: &[Meeting]) -> Vec<Option<Estimate>> {
    let sides = || {
        meetings.iter().flat_map(|&(a, b, games, points)| {
            [(a, b, games, points), (b, a, games, games - points)]
        })
    };
    let mut strengths = vec![1.0; players];
    let mut has_played = vec![false; players];
    sides().filter(|side| side.2 > 0.0).for_each(|side| has_played[side.0] = true);
    for _ in 0..ROUNDS {
        // Newman's iteration, which converges much sooner than Zermelo's.
        let mut sums: Vec<(f64, f64)> =
            strengths.iter().map(|own| (0.5 / (own + 1.0), 0.5 / (own + 1.0))).collect();
        for (own, other, games, points) in sides() {
            let both = strengths[own] + strengths[other];
            sums[own].0 += points * strengths[other] / both;
            sums[own].1 += (games - points) / both;
        }
        // Half a step, since whole ones can swing to and fro for ever between two players.
        strengths
            .iter_mut()
            .zip(sums)
            .for_each(|(own, (won, lost))| *own = (*own * won / lost).sqrt());
    }
    let spread = |own: f64, other: f64| own * other / ((own + other) * (own + other));
    let mut information: Vec<f64> = strengths.iter().map(|&own| spread(own, 1.0)).collect();
    sides().for_each(|(own, other, games, _)| {
        information[own] += games * spread(strengths[own], strengths[other])
    });
    let rating = |player: usize| Estimate {
        mean: (AVERAGE + POINTS_PER_LOG_ODDS * libm::log(strengths[player])).round(),
        margin: Some((1.96 * POINTS_PER_LOG_ODDS / information[player].sqrt()).round()),
    };
    (0..players).map(|player| has_played[player].then(|| rating(player))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_wins_in_four_are_191_points_and_a_perfect_score_is_finite() {
        let [Some(a), Some(b), None] = rate(3, &[(0, 1, 4000.0, 3000.0)])[..] else { panic!() };
        assert!((a.mean - b.mean - 191.0).abs() <= 1.0 && (a.mean + b.mean - 3000.0).abs() <= 1.0);
        assert_eq!(a.margin, Some(12.0));
        let [Some(a), Some(b)] = rate(2, &[(0, 1, 10.0, 10.0)])[..] else { panic!() };
        assert!(a.mean > b.mean + 300.0 && a.mean < 2000.0);
    }
}
