//! Scores a path by its steps, plus a penalty for the body that it leaves. Lower is better.

use super::grid::Grid;
use super::outlook::{FARTHEST, Outlook};
use super::shape::Shape;
use super::trail::{Time, Trail};
use super::weights::Weights;
use crate::games::snake::agents::roads::{Roads, Spot};

pub(super) struct Scorer<'a> {
    /// Where the snake need not keep to the roads.
    grid: Option<&'a Grid>,
    outlook: Outlook,
    shape: Shape,
    weights: Weights,
}

impl<'a> Scorer<'a> {
    /// For a snake that will have this length after its meal.
    pub(super) fn new(roads: &Roads, grid: Option<&'a Grid>, length: usize) -> Self {
        Self {
            grid,
            outlook: Outlook::new(roads),
            shape: Shape::new(roads.rules),
            weights: Weights::new(roads.rules, length, grid.is_some()),
        }
    }

    /// The fewest steps that it can take to a cell.
    pub(super) fn soonest(&mut self, roads: &Roads, start: &Trail, spot: Spot) -> Time {
        self.outlook.mean_distance(roads, self.grid, start, 0, FARTHEST);
        self.outlook.arrival(spot)
    }

    /// For a trail that has just come to the food in so many steps. `None` if above `most`.
    pub(super) fn score(
        &mut self,
        roads: &Roads,
        trail: &Trail,
        steps: usize,
        most: f32,
    ) -> Option<f32> {
        let known = steps as f32 + self.weights.cost(self.shape.measure(trail, 1));
        let farthest = ((most - known) / self.weights.outlook).min(FARTHEST);
        let distance = self.outlook.mean_distance(roads, self.grid, trail, 1, farthest)?;
        Some(known + self.weights.outlook * distance).filter(|&score| score <= most)
    }
}
