//! Value iteration. Each sweep applies the Bellman equation to every state, with the utilities of
//! the sweep before on its right side. Repeated, it converges on the true utilities.

use super::Tracer;
use super::mdp::{Mdp, Step, best_action};

pub(crate) fn sweep(mdp: &impl Mdp, utilities: &[f32], tracer: &mut impl Tracer<Step>) -> Vec<f32> {
    (0..mdp.state_count()).map(|state| backup(mdp, utilities, state, tracer)).collect()
}

pub(crate) fn backup(
    mdp: &impl Mdp,
    utilities: &[f32],
    state: usize,
    tracer: &mut impl Tracer<Step>,
) -> f32 {
    let expected = best_action(mdp, utilities, state, tracer).map_or(0.0, |(_, expected)| expected);
    let utility = mdp.reward(state) + mdp.discount() * expected;
    tracer.record(|| Step::Update { state, expected, utility });
    utility
}

/// Whether no utility has moved by more than rounding does.
pub(crate) fn has_converged(before: &[f32], after: &[f32]) -> bool {
    let scale = after.iter().fold(0.0, |most: f32, utility| most.max(utility.abs()));
    before.iter().zip(after).all(|(before, after)| (before - after).abs() <= 1e-6 * scale)
}
