//! Cases for a Bellman backup, and the classic mistakes in one.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::{CELLS, Scene, by_way, exact, judge, max, plain};
use crate::algorithms::Untraced;
use crate::algorithms::mdp::Mdp;
use crate::algorithms::value_iteration::backup;
use crate::games::wumpus::name;
use crate::kernel::case::{Case, Formula, Mismatch, Returned, Suite};
use crate::kernel::{Mark, Message, Replay, Rng, Tone, msg};

pub(in crate::games::wumpus) fn suite(count: u32, rng: &mut Rng) -> Suite {
    Suite::draw(mistakes(), count, |growth| Backup::draw(growth, rng))
}

fn mistakes() -> Vec<(Message, Formula<Backup>)> {
    vec![
        (msg!("grade-mistake-no-discount"), |case| Some(case.reward + case.best())),
        (msg!("grade-mistake-discounts-reward"), |case| {
            Some(case.gamma * (case.reward + case.best()))
        }),
        (msg!("grade-mistake-no-reward"), |case| Some(case.gamma * case.best())),
        (msg!("grade-mistake-max-from-zero"), |case| Some(case.value(case.best().max(0.0)))),
        (msg!("grade-mistake-no-actions"), |case| Some(case.value(max(case.expectations())?))),
        (msg!("grade-mistake-end-is-worthless"), |case| {
            Some(max(case.expectations()).map_or(0.0, |best| case.value(best)))
        }),
        (msg!("grade-mistake-sums-actions"), |case| Some(case.value(case.expectations().sum()))),
        (msg!("grade-mistake-sums-actions"), |case| {
            Some(case.value(case.expectations().sum::<f64>() / 4.0))
        }),
        (msg!("grade-mistake-ignores-slips"), |case| {
            let intended = case.outcomes.iter().map(|outcomes| case.utility(outcomes[0].0));
            Some(case.value(max(intended).unwrap_or(0.0)))
        }),
        (msg!("grade-mistake-merges-outcomes"), |case| {
            let merged = |outcomes: &Vec<_>| {
                case.expectation(outcomes.iter().copied().collect::<BTreeMap<_, _>>())
            };
            Some(case.value(max(case.outcomes.iter().map(merged)).unwrap_or(0.0)))
        }),
    ]
}

struct Backup {
    scene: Scene,
    state: usize,
    reward: f64,
    gamma: f64,
    /// For each action, the next states with their chances. The intended one is first.
    outcomes: Vec<Vec<(usize, f64)>>,
}

impl Backup {
    fn draw(growth: f64, rng: &mut Rng) -> Self {
        let scene = Scene::draw(growth, rng);
        let (world, state) = (&scene.world, rng.below(CELLS as u32) as usize);
        let outcomes = |action| {
            world.transitions(state, action).map(|(next, chance)| (next, exact(chance))).collect()
        };
        Self {
            state,
            reward: exact(world.reward(state)),
            gamma: exact(world.discount),
            outcomes: (0..world.action_count(state)).map(outcomes).collect(),
            scene,
        }
    }

    fn utility(&self, state: usize) -> f64 {
        exact(self.scene.values[state])
    }

    fn expectation(&self, outcomes: impl IntoIterator<Item = (usize, f64)>) -> f64 {
        outcomes.into_iter().map(|(next, chance)| chance * self.utility(next)).sum()
    }

    fn expectations(&self) -> impl Iterator<Item = f64> {
        self.outcomes.iter().map(|outcomes| self.expectation(outcomes.iter().copied()))
    }

    fn best(&self) -> f64 {
        max(self.expectations()).unwrap_or(0.0)
    }

    fn value(&self, future: f64) -> f64 {
        self.reward + self.gamma * future
    }

    fn written_outcomes(&self) -> Value {
        let outcome = |&(next, chance): &(usize, f64)| json!([chance, self.scene.key(next)]);
        by_way(self.outcomes.iter().map(|outcomes| outcomes.iter().map(outcome).collect()))
    }
}

impl Case for Backup {
    fn size(&self) -> usize {
        self.scene.level
    }

    fn arguments(&self) -> Vec<Value> {
        let utility = |state| (self.scene.key(state), self.utility(state).into());
        let utilities: Map<_, _> = (0..CELLS).map(utility).collect();
        plain([self.reward.into(), self.written_outcomes(), utilities.into(), self.gamma.into()])
    }

    fn question(&self) -> Message {
        msg!(
            "grade-ask-bellman",
            cell = name(self.scene.world.cell(self.state)),
            reward = json!(self.reward).to_string(),
            gamma = json!(self.gamma).to_string(),
            outcomes = self.written_outcomes().to_string()
        )
    }

    fn replay(&self) -> Replay {
        Replay::unplayed(&self.scene.setup)
    }

    fn marks(&self) -> Vec<Mark> {
        let Scene { world, values, .. } = &self.scene;
        let label = |state| Mark::number(world.cell(state), values[state], Tone::Neutral);
        (0..CELLS).map(label).chain([Mark::Ring { cell: world.cell(self.state) }]).collect()
    }

    fn judge(&self, returned: &Returned) -> Result<(), Mismatch> {
        judge(backup(&self.scene.world, &self.scene.values, self.state, &mut Untraced), returned)
    }
}
