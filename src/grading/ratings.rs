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
        recenter(&mut strengths, &has_played);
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

/// Only the extra draws say how strong the field is as a whole. Beside many games they weigh so
/// little that the iteration alone would take thousands of rounds to heed them.
fn recenter(strengths: &mut [f64], has_played: &[bool]) {
    let mut field: Vec<&mut f64> =
        strengths.iter_mut().zip(has_played).filter(|pair| *pair.1).map(|pair| pair.0).collect();
    let expected_wins: f64 = field.iter().map(|own| **own / (**own + 1.0)).sum();
    let expected_losses = field.len() as f64 - expected_wins;
    field.iter_mut().for_each(|own| **own *= expected_losses / expected_wins);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected ratings and margins come from another method: Newton's on the log-likelihood in
    /// Elo points, with the margins from its curvature by finite differences.
    fn assert_rated(meetings: &[Meeting], expected: &[(f64, f64)]) {
        let mut found = rate(expected.len() + 1, meetings);
        assert!(found.pop().unwrap().is_none(), "the last one has not played");
        let pair = |Estimate { mean, margin }| (mean, margin.unwrap());
        assert_eq!(found.into_iter().flatten().map(pair).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn three_wins_in_four_are_191_points() {
        assert_rated(&[(0, 1, 4000.0, 3000.0)], &[(1595.0, 12.0), (1405.0, 12.0)]);
    }

    #[test]
    fn a_perfect_score_is_finite() {
        assert_rated(&[(0, 1, 10.0, 10.0)], &[(1790.0, 500.0), (1210.0, 500.0)]);
    }

    #[test]
    fn a_round_robin_with_draws_has_the_most_likely_ratings() {
        let points =
            [(0, 1, 7.0), (0, 2, 8.5), (0, 3, 10.0), (1, 2, 4.0), (1, 3, 9.0), (2, 3, 6.5)];
        assert_rated(
            &points.map(|(first, second, points)| (first, second, 10.0, points)),
            &[(1733.0, 169.0), (1520.0, 139.0), (1480.0, 139.0), (1267.0, 169.0)],
        );
    }

    #[test]
    fn so_has_a_long_and_lopsided_one() {
        assert_rated(
            &[(0, 1, 1000.0, 900.0), (0, 2, 1000.0, 990.0), (1, 2, 1000.0, 600.0)],
            &[(1855.0, 33.0), (1403.0, 20.0), (1310.0, 21.0)],
        );
        assert_rated(
            &[(0, 1, 10_000.0, 10_000.0), (0, 2, 10_000.0, 10_000.0), (1, 2, 10_000.0, 5000.0)],
            &[(3150.0, 482.0), (1309.0, 7.0), (1309.0, 7.0)],
        );
    }
}
