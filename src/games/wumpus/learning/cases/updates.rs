//! Cases for a Q-learning update, and the classic mistakes in one.

use serde_json::{Map, Value};

use super::{Scene, WAYS, by_way, exact, judge, max, plain};
use crate::algorithms::Untraced;
use crate::algorithms::q_learning::{Environment, QTable, greedy};
use crate::algorithms::td::{self, Rates};
use crate::games::wumpus::name;
use crate::kernel::case::{Case, Formula, Mismatch, Returned, Suite};
use crate::kernel::{Mark, Message, Replay, Rng, msg};

pub(in crate::games::wumpus) fn suite(count: u32, rng: &mut Rng) -> Suite {
    Suite::draw(mistakes(), count, |growth| Step::draw(growth, rng))
}

fn mistakes() -> Vec<(Message, Formula<Step>)> {
    vec![
        (msg!("grade-mistake-no-discount"), |step| {
            Some(step.toward(step.reward + step.best_next()))
        }),
        (msg!("grade-mistake-discounts-reward"), |step| {
            Some(step.toward(step.gamma * (step.reward + step.best_next())))
        }),
        (msg!("grade-mistake-max-from-zero"), |step| Some(step.updated(step.best_next().max(0.0)))),
        (msg!("grade-mistake-same-action"), |step| {
            Some(step.updated(step.next.map_or(0.0, |next| step.q(next, step.action))))
        }),
        (msg!("grade-mistake-own-state"), |step| {
            Some(step.updated(step.next.map_or(0.0, |_| step.best(step.state))))
        }),
        (msg!("grade-mistake-no-next-state"), |step| Some(step.updated(step.best(step.next?)))),
        (msg!("grade-mistake-end-skips-alpha"), |step| {
            Some(step.next.map_or(step.reward, |next| step.updated(step.best(next))))
        }),
        (msg!("grade-mistake-no-alpha"), |step| Some(step.target())),
        (msg!("grade-mistake-swapped-alpha"), |step| {
            Some(step.alpha * step.old() + (1.0 - step.alpha) * step.target())
        }),
        (msg!("grade-mistake-keeps-old-value"), |step| {
            Some(step.old() + step.alpha * step.target())
        }),
        (msg!("grade-mistake-only-the-change"), |step| {
            Some(step.toward(step.target()) - step.old())
        }),
    ]
}

struct Step {
    scene: Scene,
    state: usize,
    action: usize,
    reward: f64,
    next: Option<usize>,
    alpha: f64,
    gamma: f64,
}

impl Step {
    fn draw(growth: f64, rng: &mut Rng) -> Self {
        let scene = Scene::draw(growth, rng);
        let (mut walk, action) = (scene.world.walk(rng.fork()), rng.below(4) as usize);
        let state = walk.start();
        let (reward, next) = walk.step(action);
        let alpha = f64::from(1 + rng.below(4)) / 10.0;
        let gamma = exact(scene.world.discount);
        Self { scene, state, action, reward: exact(reward), next, alpha, gamma }
    }

    fn row(&self, state: usize) -> &[f32] {
        &self.scene.values[WAYS.len() * state..][..WAYS.len()]
    }

    fn q(&self, state: usize, action: usize) -> f64 {
        exact(self.row(state)[action])
    }

    fn old(&self) -> f64 {
        self.q(self.state, self.action)
    }

    fn best(&self, state: usize) -> f64 {
        max(self.row(state).iter().copied().map(exact)).expect("there are actions")
    }

    fn best_next(&self) -> f64 {
        self.next.map_or(0.0, |next| self.best(next))
    }

    fn target(&self) -> f64 {
        self.reward + self.gamma * self.best_next()
    }

    fn toward(&self, target: f64) -> f64 {
        self.old() + self.alpha * (target - self.old())
    }

    fn updated(&self, future: f64) -> f64 {
        self.toward(self.reward + self.gamma * future)
    }

    fn named_arguments(&self) -> [(&'static str, Value); 7] {
        let key = |state| self.scene.key(state);
        let row = |state| by_way(self.row(state).iter().map(|&value| exact(value).into()));
        let states = [self.state].into_iter().chain(self.next);
        [
            ("q", states.map(|state| (key(state), row(state))).collect::<Map<_, _>>().into()),
            ("state", key(self.state).into()),
            ("action", WAYS[self.action].into()),
            ("reward", self.reward.into()),
            ("next_state", self.next.map(key).into()),
            ("alpha", self.alpha.into()),
            ("gamma", self.gamma.into()),
        ]
    }
}

impl Case for Step {
    fn size(&self) -> usize {
        self.scene.level
    }

    fn arguments(&self) -> Vec<Value> {
        plain(self.named_arguments().map(|(_, value)| value))
    }

    fn question(&self) -> Message {
        let written = |(name, value)| format!("{name} = {value}").replace("null", "None");
        let arguments = self.named_arguments().map(written).join(", ");
        msg!(
            "grade-ask-q-update",
            cell = name(self.scene.world.cell(self.state)),
            arguments = arguments
        )
    }

    fn replay(&self) -> Replay {
        Replay::unplayed(&self.scene.setup)
    }

    fn marks(&self) -> Vec<Mark> {
        vec![Mark::Ring { cell: self.scene.world.cell(self.state) }]
    }

    fn judge(&self, returned: &Returned) -> Result<(), Mismatch> {
        let mut values = self.scene.values.clone();
        let best_next = self.next.map(|next| (next, greedy(self.row(next))));
        td::update(
            &mut QTable { values: &mut values, actions: WAYS.len() },
            ((self.state, self.action), self.reward as f32, best_next),
            Rates { alpha: self.alpha as f32, gamma: self.gamma as f32, epsilon: 0.0 },
            &mut Untraced,
        );
        judge(values[WAYS.len() * self.state + self.action], returned)
    }
}
