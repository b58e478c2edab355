//! Q-learning and SARSA learn Q(s, a), the value of an action in a state, by trial and error.
//!
//! Both are TD(0) on pairs of a state and an action. Q-learning looks ahead to the best next
//! action, and SARSA to the one that it really takes, which may be a random one.

use super::Tracer;
use super::td::{self, Rates, Update, ValueFunction};
use crate::kernel::Rng;

/// One episode, whose rules the learner does not know. States and actions are numbers from 0.
pub(crate) trait Environment {
    fn start(&self) -> usize;
    /// The reward, and the next state unless the episode has ended.
    fn step(&mut self, action: usize) -> (f32, Option<usize>);
}

/// A state and an action.
pub(crate) type Pair = (usize, usize);

pub(crate) fn q_learning(
    environment: &mut impl Environment,
    q: &mut QTable,
    rates: Rates,
    rng: &mut Rng,
    tracer: &mut impl Tracer<Update<Pair>>,
) {
    let mut current = Some(environment.start());
    while let Some(state) = current {
        let action = q.epsilon_greedy(state, rates.epsilon, rng);
        let (reward, next) = environment.step(action);
        let best_next = next.map(|next| (next, greedy(q.row(next))));
        td::update(q, ((state, action), reward, best_next), rates, tracer);
        current = next;
    }
}

pub(crate) fn sarsa(
    environment: &mut impl Environment,
    q: &mut QTable,
    rates: Rates,
    rng: &mut Rng,
    tracer: &mut impl Tracer<Update<Pair>>,
) {
    let start = environment.start();
    let mut current = Some((start, q.epsilon_greedy(start, rates.epsilon, rng)));
    while let Some((state, action)) = current {
        let (reward, next) = environment.step(action);
        current = next.map(|next| (next, q.epsilon_greedy(next, rates.epsilon, rng)));
        td::update(q, ((state, action), reward, current), rates, tracer);
    }
}

/// The first action with the highest value.
pub(crate) fn greedy(row: &[f32]) -> usize {
    (1..row.len()).fold(0, |best, action| if row[action] > row[best] { action } else { best })
}

/// A row for each state, with a value for each action.
pub(crate) struct QTable<'a> {
    pub(crate) values: &'a mut [f32],
    pub(crate) actions: usize,
}

impl QTable<'_> {
    fn row(&self, state: usize) -> &[f32] {
        &self.values[state * self.actions..][..self.actions]
    }

    fn epsilon_greedy(&self, state: usize, epsilon: f32, rng: &mut Rng) -> usize {
        match rng.chance(epsilon.into()) {
            true => rng.below(self.actions as u32) as usize,
            false => greedy(self.row(state)),
        }
    }
}

impl ValueFunction<Pair> for QTable<'_> {
    fn value(&self, (state, action): Pair) -> f32 {
        self.row(state)[action]
    }

    fn adjust(&mut self, (state, action): Pair, amount: f32) {
        self.values[state * self.actions + action] += amount;
    }
}
