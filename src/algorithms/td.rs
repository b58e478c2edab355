//! Temporal-difference learning, TD(0). After each step, the value of the state that was left
//! moves a little toward the reward plus the value of the state that was reached.

use super::Tracer;

pub(crate) trait ValueFunction<State> {
    fn value(&self, state: State) -> f32;
    /// Moves the state's value up or down by about this much.
    fn adjust(&mut self, state: State, amount: f32);
}

#[derive(Clone, Copy)]
pub(crate) struct Rates {
    /// α: how far a value moves toward its target.
    pub(crate) alpha: f32,
    /// γ: what a reward is worth when it comes one step later.
    pub(crate) gamma: f32,
    /// ε: the chance of a random action.
    pub(crate) epsilon: f32,
}

/// There is no `next` state where the episode has ended.
pub(crate) fn update<State: Copy>(
    values: &mut impl ValueFunction<State>,
    (state, reward, next): (State, f32, Option<State>),
    rates: Rates,
    tracer: &mut impl Tracer<Update<State>>,
) {
    let old = values.value(state);
    let later = next.map(|next| values.value(next));
    let target = reward + rates.gamma * later.unwrap_or(0.0);
    values.adjust(state, rates.alpha * (target - old));
    tracer.record(|| Update { state, rates, old, reward, later, target, new: values.value(state) });
}

/// Q-learning and SARSA report the same step.
#[derive(Clone, Copy)]
pub(crate) struct Update<State> {
    pub(crate) state: State,
    pub(crate) rates: Rates,
    pub(crate) old: f32,
    pub(crate) reward: f32,
    pub(crate) later: Option<f32>,
    pub(crate) target: f32,
    pub(crate) new: f32,
}
