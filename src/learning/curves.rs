//! A learner's results so far, in so few points that memory stays flat.

use serde::{Deserialize, Serialize};

/// Past this many, each two points become one.
const MAX_POINTS: usize = 120;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Curves {
    /// How many episodes make a point.
    width: u32,
    /// For each curve and point, the sum of the results and their number.
    sums: Vec<Vec<(f32, u32)>>,
}

impl Curves {
    pub(super) fn new(count: usize, width: u32) -> Self {
        Self { width, sums: vec![Vec::new(); count] }
    }

    /// Whether a file's curves can be those of so many episodes.
    pub(super) fn fit(&self, count: usize, episodes: u32) -> bool {
        let points = episodes.checked_div(self.width).map(|whole| whole as usize);
        self.sums.len() == count
            && points.is_some_and(|points| {
                points <= MAX_POINTS && self.sums.iter().all(|curve| curve.len() <= points + 1)
            })
            && self
                .sums
                .iter()
                .flatten()
                .all(|&(sum, count)| sum.is_finite() && count <= self.width)
    }

    pub(super) fn add(&mut self, episode: u32, curve: usize, result: f32) {
        if (episode / self.width) as usize >= MAX_POINTS {
            self.width *= 2;
            let merge = |two: &[(f32, u32)]| {
                two.iter().fold((0.0, 0), |all, one| (all.0 + one.0, all.1 + one.1))
            };
            self.sums.iter_mut().for_each(|curve| *curve = curve.chunks(2).map(merge).collect());
        }
        let (curve, point) = (&mut self.sums[curve], (episode / self.width) as usize);
        curve.resize(point + 1, (0.0, 0));
        curve[point] = (curve[point].0 + result, curve[point].1 + 1);
    }

    /// The mean of each stretch of episodes, at its end. One that has hardly begun would jump about.
    pub(super) fn points(&self, curve: usize, episodes: u32) -> Vec<(u32, f32)> {
        let stretches = (0..).zip(&self.sums[curve]).filter(|&(point, &(_, count))| {
            count > 0 && (point == 0 || episodes - point * self.width > self.width / 2)
        });
        let end = |point: u32| (point + 1).saturating_mul(self.width).min(episodes);
        stretches.map(|(point, &(sum, count))| (end(point), sum / count as f32)).collect()
    }
}
