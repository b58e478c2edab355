//! Fits the network to labelled positions by gradient descent: AdaGrad for the embeddings, most of
//! which are seldom seen, and Adam for the stages' layers. `engine/network.rs` is the same network
//! in whole numbers.

use super::examples::Example;
use crate::games::othello::engine::network::{
    BIAS, COUNT_ROWS, DOUBT, Embedding, MAX_EMBEDDED, ONE, STAGE_ROWS, STAGES, VALUE, WIDTH,
    count_rows, stage,
};
use crate::games::othello::engine::patterns::{CONFIGURATIONS, Features, LANES, STARTS, twins};
use crate::games::othello::engine::weights::Trained;
use crate::games::othello::engine::{Board, DISC};
use crate::kernel::Rng;

/// The value that is 1 here.
const UNIT: f32 = 16.0 * DISC as f32;
const PASSES: usize = 4;
const EMBEDDING_RATE: f32 = 0.2;
const LAYER_RATE: f32 = 0.004;
/// A layer is changed after this many of its examples.
const BATCH: u32 = 128;
/// A label that is further off than this pulls no harder, as in Huber's loss.
const MAX_PULL: f32 = 0.5;
/// How much the doubt counts beside the value.
const DOUBT_SHARE: f32 = 0.1;
/// An embedding that has had this share of all gradients is stored in steps of 1.
const FINEST_FROM: f32 = 5e-3;
const MAX_STEP: f32 = 15.0;
/// An embedding is stored only if that cuts its squared error by this many squared steps.
const LEAST_GAIN: f32 = 2.0;

type Row = [f32; WIDTH];
type Layers = [Row; STAGE_ROWS];
/// The rows of a position's shapes and counts.
type Inputs = [usize; LANES + 2];

#[inline(always)]
fn add_scaled(row: &mut Row, scale: f32, other: &Row) {
    row.iter_mut().zip(other).for_each(|(number, other)| *number += scale * other);
}

#[inline(always)]
fn dot(a: &Row, b: &Row) -> f32 {
    let quarter = |at| (0..4).map(|part| a[4 * part + at] * b[4 * part + at]).sum::<f32>();
    std::array::from_fn::<_, 4, _>(quarter).iter().sum()
}

/// Only the units that were above 0 pass a gradient on.
#[inline(always)]
fn where_active(gradient: Row, units: &Row) -> Row {
    std::array::from_fn(|at| if units[at] > 0.0 { gradient[at] } else { 0.0 })
}

#[derive(Clone)]
struct Stage {
    weights: Layers,
    gradient: Layers,
    /// Adam's running means of the gradient and of its square.
    mean: Layers,
    square: Layers,
    examples: u32,
}

impl Stage {
    fn new(rng: &mut Rng) -> Self {
        let zero = [[0.0; WIDTH]; STAGE_ROWS];
        let mut weights = zero;
        for row in (0..=BIAS).chain([VALUE + 1]) {
            weights[row].fill_with(|| 0.8 * (rng.unit() as f32 - 0.5));
        }
        (weights[VALUE][0], weights[VALUE][1]) = (1.0, -1.0);
        Self { weights, gradient: zero, mean: zero, square: zero, examples: 0 }
    }

    /// Learns from one example, and gives the direction in which its sums should move.
    fn learn(&mut self, sums: Row, label: f32, rate: f32) -> Row {
        let Self { weights, gradient, .. } = self;
        let sums = sums.map(|sum| sum.max(0.0));
        let mut hidden = weights[BIAS];
        sums.iter().zip(&*weights).for_each(|(&sum, row)| add_scaled(&mut hidden, sum, row));
        let hidden = hidden.map(|unit| unit.max(0.0));
        let output = |row: usize| dot(&sums, &weights[row]) + dot(&hidden, &weights[row + 1]);
        let miss = label - output(VALUE);
        let doubt_miss = DOUBT_SHARE * (miss.abs() - output(DOUBT));

        let (mut to_sums, mut to_hidden) = ([0.0; WIDTH], [0.0; WIDTH]);
        for (row, miss) in [(VALUE, miss), (DOUBT, doubt_miss)] {
            let pull = miss.clamp(-MAX_PULL, MAX_PULL);
            add_scaled(&mut gradient[row], pull, &sums);
            add_scaled(&mut gradient[row + 1], pull, &hidden);
            add_scaled(&mut to_sums, pull, &weights[row]);
            add_scaled(&mut to_hidden, pull, &weights[row + 1]);
        }
        let to_hidden = where_active(to_hidden, &hidden);
        add_scaled(&mut gradient[BIAS], 1.0, &to_hidden);
        for at in 0..WIDTH {
            add_scaled(&mut gradient[at], sums[at], &to_hidden);
            to_sums[at] += dot(&to_hidden, &weights[at]);
        }
        self.examples += 1;
        if self.examples.is_multiple_of(BATCH) {
            self.descend(rate);
        }
        where_active(to_sums, &sums)
    }

    fn descend(&mut self, rate: f32) {
        let filled = 1.0 - 0.999_f32.powi((self.examples / BATCH).min(10_000) as i32);
        let rows = [&mut self.weights, &mut self.gradient, &mut self.mean, &mut self.square];
        let [weights, gradient, mean, square] = rows.map(|rows| rows.as_flattened_mut());
        for (((weight, gradient), mean), square) in
            weights.iter_mut().zip(gradient).zip(mean).zip(square)
        {
            // The tiny terms keep an unused weight's means out of the slow subnormal numbers.
            *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
            *square = 0.999 * *square + 0.001 * *gradient * *gradient + 1e-20;
            *weight += rate * *mean / ((*square / filled).sqrt() + 1e-6);
            *gradient = 0.0;
        }
    }
}

struct Model {
    /// Each configuration's row.
    shared: Vec<u32>,
    /// The counts' rows, and then the shapes'.
    rows: Vec<Row>,
    /// AdaGrad's sum of each row's squared gradients.
    pulled: Vec<f32>,
    stages: Vec<Stage>,
}

impl Model {
    fn new(rng: &mut Rng) -> Self {
        let (mut shared, mut rows) = (vec![0; CONFIGURATIONS], vec![[0.0; WIDTH]; COUNT_ROWS]);
        for [first, second] in twins() {
            (shared[first], shared[second]) = (rows.len() as u32, rows.len() as u32);
            rows.push([0.0; WIDTH]);
        }
        // All sums start above 0, and the two that lead straight to the value well above.
        rows[..COUNT_ROWS].fill(std::array::from_fn(|at| if at < 4 { 0.5 } else { 0.05 }));
        let pulled = vec![10.0; rows.len()];
        Self { shared, rows, pulled, stages: vec![Stage::new(rng); STAGES] }
    }

    fn inputs(&self, board: Board) -> Inputs {
        let (moves, replies) = (board.moves(), board.pass().moves());
        let numbers = Features::of(board).with_moves(moves, replies);
        let counts = count_rows(board.empties(), moves);
        std::array::from_fn(|at| match numbers.get(at) {
            Some(&number) => self.shared[STARTS[at / 4] + usize::from(number)] as usize,
            None => counts[at - LANES],
        })
    }

    /// `pace` falls from 1 to 0 over the training.
    fn learn(&mut self, example: &Example, pace: f32) {
        let inputs = self.inputs(example.board);
        let mut sums = [0.0; WIDTH];
        inputs.iter().for_each(|&row| add_scaled(&mut sums, 1.0, &self.rows[row]));
        let stage = &mut self.stages[stage(example.board.empties())];
        let pull = stage.learn(sums, example.label / UNIT, pace * LAYER_RATE);
        let size = dot(&pull, &pull);
        let rates = inputs.map(|row| {
            self.pulled[row] += size;
            self.pulled[row]
        });
        let rates = rates.map(|pulled| pace * EMBEDDING_RATE / pulled.sqrt());
        let largest = f32::from(MAX_EMBEDDED) / UNIT;
        for (row, rate) in inputs.into_iter().zip(rates) {
            let largest = if row < COUNT_ROWS { f32::MAX } else { largest };
            for (number, pull) in self.rows[row].iter_mut().zip(pull) {
                *number = (*number + rate * pull).clamp(-largest, largest);
            }
        }
    }

    fn quantise(&self) -> Trained {
        let whole = |row: &Row, scale: f32| row.map(|number| (number * scale).round() as i16);
        let counts = self.rows[..COUNT_ROWS].iter().map(|row| whole(row, UNIT));
        let layers = self.stages.iter().flat_map(|stage| stage.weights.iter().enumerate());
        let layers = layers.map(|(at, row)| whole(row, if at == BIAS { UNIT } else { ONE as f32 }));
        let all: f32 = self.pulled[..64].iter().sum();
        let embed = |(row, pulled): (&Row, &f32)| embedding(row, pulled / all);
        let embeddings: Vec<_> =
            self.rows.iter().zip(&self.pulled).skip(COUNT_ROWS).map(embed).collect();
        Trained::new(counts.chain(layers).collect(), &embeddings)
    }
}

/// The error that rounding adds to the whole is least where the step falls with the root of a
/// row's share of the gradients.
fn embedding(row: &Row, share: f32) -> Embedding {
    let step = (FINEST_FROM / share).sqrt().round().clamp(1.0, MAX_STEP);
    let (row, most) =
        (row.map(|number| number * UNIT / step), (f32::from(MAX_EMBEDDED) / step).floor());
    let rounded = row.map(|number| number.round().clamp(-most, most));
    let gain = 2.0 * dot(&row, &rounded) - dot(&rounded, &rounded);
    let step = if gain < LEAST_GAIN { 0 } else { step as u8 };
    Embedding { step, multiples: rounded.map(|number| number as i8) }
}

/// Weights that are learned from these examples alone. Their error model is not measured yet.
pub(super) fn fit(examples: &[Example]) -> Trained {
    let mut rng = Rng::for_agent(0);
    let (mut model, mut examples) = (Model::new(&mut rng), examples.to_vec());
    let steps = PASSES * examples.len();
    for pass in 0..PASSES {
        rng.shuffle(&mut examples);
        for (done, example) in (pass * examples.len()..).zip(&examples) {
            model.learn(example, 1.0 - done as f32 / steps as f32);
        }
    }
    model.quantise()
}
