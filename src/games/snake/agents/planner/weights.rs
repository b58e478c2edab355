//! What the outlook and each measure of the shape cost, in steps of later foods.
//!
//! The constants were fitted to games that the planner played: see `docs/snake.md`. None is
//! negative, so that their sum can be shown as a penalty.

use wide::f32x8;

use super::shape::{MEASURES, TIMES, TOTALS};
use crate::games::snake::Rules;

/// The control points of a quadratic Bézier curve.
type Curve = [f32; 3];

/// Each curve runs from an empty board to a full one.
struct Fit {
    /// The side of the board that it was made on.
    side: f32,
    outlook: Curve,
    /// For each measure, a curve of curves, which runs from the meal until the body is vacated.
    shape: [[Curve; 3]; MEASURES],
}

const ON_ROAD: Fit = Fit {
    side: 30.0,
    outlook: [0.33, 1.28, 0.89],
    shape: [
        [[0.0, 0.0, 0.18], [0.0, 0.23, 0.0], [0.0, 0.0, 0.0]], // Seams
        [[0.0, 0.0, 0.03], [0.0, 0.0, 0.01], [0.0, 0.07, 0.1]], // Walls
        [[0.0, 0.0, 0.58], [0.0, 0.43, 0.0], [0.0, 0.13, 0.0]], // Out of sight
        [[0.0, 0.0, 0.25], [0.0, 0.57, 0.18], [0.0, 0.93, 0.0]], // Hidden
        [[0.0, 0.4, 0.84], [0.0, 5.08, 0.0], [0.0, 0.0, 0.0]], // Spread
    ],
};

const OFF_ROAD: Fit = Fit {
    side: 10.0,
    outlook: [0.86, 0.0, 0.31],
    shape: [
        [[0.0, 0.08, 0.11], [0.0, 0.16, 0.0], [0.0, 0.0, 0.0]], // Seams
        [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.04, 0.05, 0.0]],  // Walls
        [[0.0, 0.0, 0.0], [0.0, 0.26, 0.0], [0.0, 1.77, 0.0]],  // Out of sight
        [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]],    // Hidden
        [[0.0, 1.7, 0.22], [0.0, 0.6, 0.0], [0.0, 0.0, 0.0]],   // Spread
    ],
};

fn at([start, middle, end]: Curve, share: f32) -> f32 {
    let rest = 1.0 - share;
    start * rest * rest + 2.0 * middle * rest * share + end * share * share
}

pub(super) struct Weights {
    pub(super) outlook: f32,
    shape: [f32x8; MEASURES],
}

impl Weights {
    /// For a snake that will have this length.
    pub(super) fn new(rules: Rules, length: usize, is_off_road: bool) -> Self {
        let fit = if is_off_road { &OFF_ROAD } else { &ON_ROAD };
        let (cells, fill) = (rules.cells() as f32, length as f32 / rules.cells() as f32);
        let shape = std::array::from_fn(|measure| {
            // The others are means for one food, and on a larger board a body lies for more foods.
            let scale = if measure < TOTALS { 1.0 } else { cells.sqrt() / fit.side };
            let curve = fit.shape[measure].map(|curve| scale * at(curve, fill));
            f32x8::from(TIMES.map(|time| at(curve, time)))
        });
        Self { outlook: at(fit.outlook, fill), shape }
    }

    pub(super) fn cost(&self, measures: [f32x8; MEASURES]) -> f32 {
        let terms = measures.into_iter().zip(self.shape).map(|(measure, weight)| measure * weight);
        // Lane by lane, since a vector's own sum has no order that all processors share.
        terms.fold(f32x8::ZERO, |sum, term| sum + term).to_array().into_iter().sum()
    }
}
