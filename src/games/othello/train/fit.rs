//! Fits the weights to labelled positions, by stochastic gradient descent on the squared error.

use std::collections::VecDeque;

use super::games::Example;
use crate::games::othello::engine::DISC;
use crate::games::othello::engine::patterns::{Features, LANES, STARTS, shared_weights};
use crate::games::othello::engine::weights::{ERROR_TERMS, KNOTS, Trained, blend};
use crate::kernel::Rng;

/// The step size of each pass over the examples.
const RATES: [f32; 3] = [0.002, 0.0008, 0.0002];
/// A weight that has been seen this often in a pass takes steps of half the size.
const SETTLED_AFTER: f32 = 30_000.0;
/// How much of a step a knot passes on to its neighbour. Rare configurations learn from all stages.
const SPILL: f32 = 0.5;

/// One configuration's weight at each knot, and then how often it has been seen.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Row([f32; KNOTS.len() + 1]);

pub(super) struct Model {
    shared: Vec<u32>,
    rows: Vec<Row>,
    biases: [f32; 64],
}

impl Model {
    pub(super) fn untrained() -> Trained {
        let mut errors = [0.0; ERROR_TERMS];
        errors[0] = 8.0 * DISC as f32;
        Trained { errors, biases: [0; 64], weights: vec![0; shared_weights().1 * KNOTS.len()] }
    }

    pub(super) fn new(trained: &Trained) -> Self {
        let (shared, count) = shared_weights();
        let mut rows = vec![Row::default(); count];
        for (at, &weight) in trained.weights.iter().enumerate() {
            rows[at % count].0[at / count] = weight.into();
        }
        Self { shared, rows, biases: trained.biases.map(f32::from) }
    }

    pub(super) fn quantise(&self, errors: [f32; ERROR_TERMS]) -> Trained {
        let knot = |knot: usize| self.rows.iter().map(move |row| row.0[knot].round() as i8);
        let biases = self.biases.map(|bias| bias.round() as i8);
        Trained { errors, biases, weights: (0..KNOTS.len()).flat_map(knot).collect() }
    }

    /// The root of the mean squared error, in discs.
    pub(super) fn error(&self, examples: &[Example]) -> f64 {
        let squared = |example| f64::from(self.miss(example, &self.rows_of(example))).powi(2);
        (examples.iter().map(squared).sum::<f64>() / examples.len() as f64).sqrt() / f64::from(DISC)
    }

    pub(super) fn fit(&mut self, rounds: &VecDeque<Vec<Example>>, seed: u32) {
        let mut examples: Vec<Example> = rounds.iter().flatten().copied().collect();
        let steps: [Row; 64] = std::array::from_fn(|empties| spilled(empties as u32));
        let mut rng = Rng::for_agent(seed);
        for rate in RATES {
            rng.shuffle(&mut examples);
            self.rows.iter_mut().for_each(|row| row.0[KNOTS.len()] = 0.0);
            for example in &examples {
                let (rows, empties) = (self.rows_of(example), example.board.empties() as usize);
                let pull = rate * self.miss(example, &rows);
                self.biases[empties] += 0.1 * pull;
                for row in rows {
                    let Row(weights) = &mut self.rows[row as usize];
                    let pull =
                        pull * (0.05 + SETTLED_AFTER / (SETTLED_AFTER + weights[KNOTS.len()]));
                    weights
                        .iter_mut()
                        .zip(steps[empties].0)
                        .for_each(|(weight, step)| *weight += pull * step);
                    weights[KNOTS.len()] += 1.0;
                }
            }
            // What a byte cannot hold, other weights must learn.
            self.rows
                .iter_mut()
                .flat_map(|row| &mut row.0)
                .for_each(|weight| *weight = weight.clamp(-127.0, 127.0));
        }
    }

    fn rows_of(&self, example: &Example) -> [u32; LANES] {
        let Features(numbers) = Features::of(example.board);
        std::array::from_fn(|lane| self.shared[STARTS[lane / 4] + usize::from(numbers[lane])])
    }

    fn miss(&self, example: &Example, rows: &[u32; LANES]) -> f32 {
        let empties = example.board.empties();
        let (knot, share) = blend(empties);
        let add = |(below, above), &row: &u32| {
            let Row(weights) = &self.rows[row as usize];
            (below + weights[knot], above + weights[knot + 1])
        };
        let (below, above) = rows.iter().fold((0.0, 0.0), add);
        example.label - self.biases[empties as usize] - below - share * (above - below)
    }
}

/// How far each knot moves for an example with this many empty squares.
fn spilled(empties: u32) -> Row {
    let (below, share) = blend(empties);
    let mut row = Row::default();
    for (knot, step) in row.0[..KNOTS.len()].iter_mut().enumerate() {
        let from = |source: usize| SPILL.powi(knot.abs_diff(source) as i32);
        *step = (1.0 - share) * from(below) + share * from(below + 1);
    }
    row
}
