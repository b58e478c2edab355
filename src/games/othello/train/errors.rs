//! Measures how far shallow searches are from deep ones, and fits ProbCut's model to that.

use std::sync::Arc;

use rayon::prelude::*;

use super::examples::Example;
use crate::games::othello::engine::network::Estimate;
use crate::games::othello::engine::weights::{ERROR_TERMS, Weights, error_terms};
use crate::games::othello::engine::{Analysis, Goal};

const PROBES: usize = 1000;
const DEEPEST: u32 = 9;
const MAX_SOLVED_EMPTIES: u32 = 18;
/// A normal distribution's deviation, over its mean distance from the middle.
const DEVIATION_PER_DISTANCE: f64 = 1.2533;

type Observation = ([f32; ERROR_TERMS], f64);

pub(super) fn measure(weights: &Arc<Weights>, examples: &[Example]) -> [f32; ERROR_TERMS] {
    let stride = (examples.len() / PROBES).max(101);
    let probes =
        examples.par_iter().step_by(stride).filter(|example| example.board.empties() > DEEPEST + 2);
    least_squares(&probes.flat_map_iter(|example| probe(weights, example)).collect::<Vec<_>>())
}

fn probe(weights: &Arc<Weights>, &Example { board, .. }: &Example) -> Vec<Observation> {
    let empties = board.empties();
    let search = |depth| {
        let goal = Goal { depth, is_selective: false, ..Goal::SOLVE };
        (depth, Analysis::new(weights.clone(), board, goal).finish().moves[0].value)
    };
    let depths = (1..=DEEPEST).chain((empties <= MAX_SOLVED_EMPTIES).then_some(empties));
    let Estimate { value: estimate, doubt } = weights.estimate(board);
    let values: Vec<(u32, i32)> = [(0, estimate)].into_iter().chain(depths.map(search)).collect();
    let mut observations = Vec::new();
    for &(deep, truth) in values.iter().filter(|&&(deep, _)| deep > 2) {
        for &(shallow, guess) in values.iter().filter(|&&(shallow, _)| {
            shallow <= deep / 2 + 1 && (shallow == 0 || shallow % 2 == deep % 2) && shallow < deep
        }) {
            observations.push((
                error_terms(empties, doubt, shallow, deep),
                DEVIATION_PER_DISTANCE * f64::from((truth - guess).abs()),
            ));
        }
    }
    observations
}

/// By Gauss-Seidel sweeps over the normal equations.
fn least_squares(observations: &[Observation]) -> [f32; ERROR_TERMS] {
    let sum = |product: &dyn Fn(&Observation) -> f64| observations.iter().map(product).sum::<f64>();
    let row = |i: usize| std::array::from_fn(|j| sum(&|(terms, _)| f64::from(terms[i] * terms[j])));
    let matrix: [[f64; ERROR_TERMS]; ERROR_TERMS] = std::array::from_fn(row);
    let targets: [f64; ERROR_TERMS] =
        std::array::from_fn(|i| sum(&|(terms, size)| f64::from(terms[i]) * size));
    let mut factors = [0.0; ERROR_TERMS];
    for i in (0..ERROR_TERMS).cycle().take(100_000) {
        let fitted: f64 =
            matrix[i].iter().zip(&factors).map(|(entry, factor)| entry * factor).sum();
        factors[i] += (targets[i] - fitted) / matrix[i][i].max(f64::MIN_POSITIVE);
    }
    factors.map(|factor| factor as f32)
}
