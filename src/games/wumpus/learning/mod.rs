//! The value of each cell of a revealed cave, by planning or by trial and error.

mod agent;
pub(super) mod cases;
mod grid_world;
pub(super) mod practice;
mod workings;

use crate::algorithms::mdp::{Mdp, best_action};
use crate::algorithms::q_learning::{Pair, QTable, greedy, q_learning, sarsa};
use crate::algorithms::td::{Rates, Update};
use crate::algorithms::value_iteration::{has_converged, sweep};
use crate::algorithms::{Untraced, policy_iteration};
use crate::kernel::formats::Record;
use crate::kernel::learning::{Curriculum, Learned, Learner, Shape, Workings, fading, share};
use crate::kernel::{Cell, Kind, Mark, Message, OptionSpec, Options, Rng, Setup, msg};
pub(super) use agent::PolicyAgent;
use grid_world::GridWorld;

/// For the exact values, to which the others are compared.
const MAX_SWEEPS: usize = 10_000;

const fn reward(name: &'static str, default: &'static str) -> OptionSpec {
    OptionSpec::new(name, default, Kind::Decimal { min: -1000.0, max: 1000.0 })
}

pub(super) const CURRICULUM: Curriculum = Curriculum {
    settings: &[
        OptionSpec::choice(
            "method",
            &["value-iteration", "policy-iteration", "q-learning", "sarsa"],
        ),
        OptionSpec::choice("world", &["cave", "4x3"]),
        reward("gold", "1"),
        reward("death", "-1"),
        reward("step", "-0.04"),
        share("gamma", "1"),
        OptionSpec::new("slip", "0.1", Kind::Decimal { min: 0.0, max: 0.5 }),
        share("epsilon", "0.5"),
        share("alpha", "0.5"),
    ],
    features: &[],
    tunable: &["epsilon", "alpha"],
    options: &[("solvable", "1")],
    benchmarks: &[],
    build: CaveLearner::build,
};

#[derive(Clone, Copy, PartialEq)]
enum Method {
    ValueIteration,
    PolicyIteration,
    QLearning,
    Sarsa,
}

/// A world, and how to read the values that a method learns for it.
struct Model {
    world: GridWorld,
    method: Method,
}

impl Model {
    fn new(setup: &Setup, settings: &Options) -> Self {
        let method = match settings.text("method") {
            "policy-iteration" => Method::PolicyIteration,
            "q-learning" => Method::QLearning,
            "sarsa" => Method::Sarsa,
            _ => Method::ValueIteration,
        };
        Self { world: GridWorld::new(setup, settings), method }
    }

    /// It has a value for each action, and not just for each cell.
    fn has_q(&self) -> bool {
        matches!(self.method, Method::QLearning | Method::Sarsa)
    }

    fn utility(&self, values: &[f32], state: usize) -> f32 {
        if self.has_q() {
            values[4 * state + greedy(&values[4 * state..][..4])]
        } else {
            values[state]
        }
    }

    /// None in an exit.
    fn policy(&self, values: &[f32], state: usize) -> Option<usize> {
        match self.has_q() {
            true => (self.world.action_count(state) > 0).then(|| greedy(&values[4 * state..][..4])),
            false => {
                best_action(&self.world, values, state, &mut Untraced).map(|(action, _)| action)
            }
        }
    }
}

struct CaveLearner {
    model: Model,
    exact: Vec<f32>,
    /// For each cell, the last update of a Q-value there.
    updates: Vec<Option<Update<Pair>>>,
}

/// The values are noisy until α is small.
fn rates(Learned { settings, episodes, .. }: &Learned, world: &GridWorld) -> Rates {
    let rate = |name| settings.decimal(name) as f32;
    let alpha = rate("alpha") * fading(*episodes, 12.0 * world.state_count() as f32);
    Rates { epsilon: rate("epsilon"), alpha, gamma: world.discount }
}

impl CaveLearner {
    fn build(setup: &Setup, settings: &Options) -> Result<Box<dyn Learner>, Message> {
        if settings.decimal("step") > 0.0 && settings.decimal("gamma") > 0.99 {
            return Err(msg!("train-endless-reward"));
        }
        let model = Model::new(setup, settings);
        let mut exact = vec![0.0; model.world.state_count()];
        for _ in 0..MAX_SWEEPS {
            let after = sweep(&model.world, &exact, &mut Untraced);
            if has_converged(&std::mem::replace(&mut exact, after), &exact) {
                break;
            }
        }
        Ok(Box::new(Self { updates: vec![None; exact.len()], model, exact }))
    }
}

impl Learner for CaveLearner {
    fn shape(&self) -> Shape {
        let states = self.exact.len();
        let (values, unit, episodes, slow_pace) = match self.model.method {
            Method::ValueIteration => (states, "sweeps", MAX_SWEEPS as u32, 3),
            Method::PolicyIteration => (states, "rounds", 100, 1),
            Method::QLearning | Method::Sarsa => (4 * states, "games", 20_000, 200),
        };
        Shape { values, unit, episodes, slow_pace, curves: &[""], episodes_per_point: 1 }
    }

    fn episode(&mut self, learned: &mut Learned, rng: &mut Rng) -> (usize, f32) {
        let Model { world, method } = &self.model;
        match method {
            Method::ValueIteration => learned.values = sweep(world, &learned.values, &mut Untraced),
            Method::PolicyIteration => {
                learned.values = policy_iteration::round(world, &learned.values, &mut Untraced)
            }
            Method::QLearning | Method::Sarsa => {
                let mut keep = |update: Update<Pair>| self.updates[update.state.0] = Some(update);
                let learn = if *method == Method::Sarsa { sarsa } else { q_learning };
                let (rates, walk) = (rates(learned, world), &mut world.walk(rng.fork()));
                learn(
                    walk,
                    &mut QTable { values: &mut learned.values, actions: 4 },
                    rates,
                    rng,
                    &mut keep,
                );
            }
        }
        let error = |state| (self.model.utility(&learned.values, state) - self.exact[state]).abs();
        (0, world.states().map(error).sum::<f32>() / world.states().count() as f32)
    }

    fn has_converged(&self, Learned { values, .. }: &Learned) -> bool {
        !self.model.has_q()
            && has_converged(values, &sweep(&self.model.world, values, &mut Untraced))
    }

    fn workings(&self, learned: &Learned, focus: Option<Cell>) -> Workings {
        workings::of(self, learned, focus)
    }

    fn own_world(&self) -> Option<Record> {
        Some(self.model.world.cave.into_record())
    }

    fn scenery(&self) -> Vec<Mark> {
        self.model
            .world
            .wall
            .iter()
            .map(|&cell| Mark::Sprite { cell, sprite: "wall".into() })
            .collect()
    }
}
