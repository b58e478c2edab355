//! Follows the learned arrows to the gold, and then walks home. In the game itself nobody slips.

use std::sync::Arc;

use super::Model;
use crate::algorithms::mdp::{Mdp, expected_utility};
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::pose::Facing;
use crate::games::wumpus::routes::Routes;
use crate::games::wumpus::{Action, HOME, Percept, Rules, Wumpus, name};
use crate::kernel::learning::{Learned, decimal};
use crate::kernel::{Agent, Alternative, DecisionContext, Explanation, Mark, Message, msg};

pub(in crate::games::wumpus) struct PolicyAgent {
    learned: Arc<Learned>,
    model: Model,
    known: Knowledge,
    /// Steps since it last entered a new cell.
    idle_steps: u32,
}

/// A policy that counts on slipping may walk into a wall for ever, or in a circle.
const MAX_IDLE_STEPS: u32 = 12;

impl PolicyAgent {
    pub(in crate::games::wumpus) fn new(learned: Arc<Learned>, rules: Rules) -> Self {
        let model = Model::new(&learned.setup, &learned.settings);
        Self { learned, model, known: Knowledge::new(rules), idle_steps: 0 }
    }

    fn go_home(&self, reason: Message, context: &mut DecisionContext) -> Action {
        context.explain(|| Explanation::new(reason));
        let route = Routes::new(&self.known, self.known.visited).walk_to(HOME);
        route.and_then(|route| route.first().copied()).unwrap_or(Action::Climb)
    }

    fn worth(&self, state: usize, action: usize) -> f32 {
        let (world, values) = (&self.model.world, &self.learned.values);
        match self.model.has_q() {
            true => values[4 * state + action],
            false => {
                world.reward(state)
                    + world.discount * expected_utility(world, values, state, action)
            }
        }
    }
}

impl Agent<Wumpus> for PolicyAgent {
    fn perceive(&mut self, percept: &Percept) {
        let visited = self.known.visited;
        self.known.perceive(*percept);
        self.idle_steps = if self.known.visited == visited { self.idle_steps + 1 } else { 0 };
    }

    fn acted(&mut self, action: Action) {
        self.known.acted(action);
    }

    fn think(&mut self, percept: &Percept, context: &mut DecisionContext) -> Option<Action> {
        let pose = self.known.pose;
        if self.known.has_gold {
            return Some(self.go_home(msg!("wumpus-why-learned-home"), context));
        }
        if percept.glitter {
            context.explain(|| Explanation::new(msg!("wumpus-why-learned-grab")));
            return Some(Action::Grab);
        }
        let state = self.model.world.state(pose.cell).filter(|_| self.idle_steps < MAX_IDLE_STEPS);
        let world = &self.model.world;
        // The real cave has no wall, so the game itself would not stop it there.
        let is_open = |&(_, best): &(usize, usize)| {
            world.wall.is_none()
                || pose.cell.offset(Facing::ALL[best].step(), world.cave.size) != world.wall
        };
        let choice =
            state.and_then(|state| Some((state, self.model.policy(&self.learned.values, state)?)));
        let Some((state, best)) = choice.filter(is_open) else {
            return Some(self.go_home(msg!("wumpus-why-learned-stuck"), context));
        };
        context.explain(|| {
            let (way, worth) = (Facing::ALL[best], |action| decimal(self.worth(state, action), 3));
            let alternatives = (0..).zip(Facing::ALL).map(|(action, way)| {
                Alternative::new::<Wumpus>(
                    pose.facing.action_toward(way),
                    self.worth(state, action),
                    action == best,
                )
                .labelled(way.name())
                .reading(msg!("wumpus-value-learned", value = worth(action)))
            });
            Explanation::new(msg!("wumpus-why-learned", cell = name(pose.cell), way = way.name()))
                .ranking(msg!("wumpus-measure-learned"), alternatives.collect())
                .marking([Mark::arrow(pose.cell, way.step())])
        });
        Some(pose.facing.action_toward(Facing::ALL[best]))
    }
}
