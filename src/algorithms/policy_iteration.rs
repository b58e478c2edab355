//! Policy iteration. Each round takes the best action everywhere, by the utilities so far, and then
//! works out what following that policy is worth. It ends when a round changes nothing.

use super::Tracer;
use super::mdp::{Mdp, Step, best_action, expected_utility};
use super::value_iteration::has_converged;

/// With no discount, a policy that never ends has no finite utility.
const MAX_SWEEPS: u32 = 1000;

type Policy = Vec<Option<usize>>;

pub(crate) fn round(mdp: &impl Mdp, utilities: &[f32], tracer: &mut impl Tracer<Step>) -> Vec<f32> {
    let policy = improve(mdp, utilities, tracer);
    evaluate(mdp, &policy, utilities.to_vec())
}

fn improve(mdp: &impl Mdp, utilities: &[f32], tracer: &mut impl Tracer<Step>) -> Policy {
    let best = |state| best_action(mdp, utilities, state, tracer).map(|(action, _)| action);
    (0..mdp.state_count()).map(best).collect()
}

/// The Bellman equation without its max, since the policy has chosen.
fn evaluate(mdp: &impl Mdp, policy: &Policy, mut utilities: Vec<f32>) -> Vec<f32> {
    for _ in 0..MAX_SWEEPS {
        let before = utilities.clone();
        for (state, action) in policy.iter().enumerate() {
            let expected =
                action.map_or(0.0, |action| expected_utility(mdp, &before, state, action));
            utilities[state] = mdp.reward(state) + mdp.discount() * expected;
        }
        if has_converged(&before, &utilities) {
            break;
        }
    }
    utilities
}
