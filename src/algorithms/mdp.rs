//! A Markov decision process, and the Bellman equation:
//! U(s) = R(s) + γ · max over a of Σ P(s′ | s, a) · U(s′).

use super::Tracer;

/// States and actions are numbers from 0.
pub(crate) trait Mdp {
    fn state_count(&self) -> usize;
    /// A terminal state has none.
    fn action_count(&self, state: usize) -> usize;
    /// For being in the state.
    fn reward(&self, state: usize) -> f32;
    /// Each state that the action may lead to, with its probability.
    fn transitions(&self, state: usize, action: usize) -> impl Iterator<Item = (usize, f32)>;
    fn discount(&self) -> f32;
}

pub(crate) fn expected_utility(
    mdp: &impl Mdp,
    utilities: &[f32],
    state: usize,
    action: usize,
) -> f32 {
    mdp.transitions(state, action).map(|(next, chance)| chance * utilities[next]).sum()
}

/// The first action with the highest expected utility, and that utility.
pub(crate) fn best_action(
    mdp: &impl Mdp,
    utilities: &[f32],
    state: usize,
    tracer: &mut impl Tracer<Step>,
) -> Option<(usize, f32)> {
    let mut best = None;
    for action in 0..mdp.action_count(state) {
        let expected = expected_utility(mdp, utilities, state, action);
        tracer.record(|| Step::Weigh { state, action, expected });
        if best.is_none_or(|(_, most)| expected > most) {
            best = Some((action, expected));
        }
    }
    best
}

#[derive(Clone, Copy)]
pub(crate) enum Step {
    Weigh {
        state: usize,
        action: usize,
        expected: f32,
    },
    /// A state gets its reward, plus the discounted utility that it expects.
    Update {
        state: usize,
        expected: f32,
        utility: f32,
    },
}
