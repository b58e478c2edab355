mod careful;
mod cycle;
mod drawing;
mod greedy;
mod pathfinder;
mod planner;
mod random;
mod roads;
#[cfg(test)]
mod tests;

use super::{Rules, Snake, State};
use crate::kernel::{
    Agent, AgentChoice, AgentSpec, DecisionContext, Game, Kind, Ladder, OptionSpec, Rng, pause,
};
use roads::Roads;

impl Ladder for Snake {
    const AGENTS: &[AgentSpec] = &[
        AgentSpec::plain("random"),
        AgentSpec::plain("greedy"),
        AgentSpec::plain("careful"),
        AgentSpec::plain("pathfinder"),
        AgentSpec::plain("cycle"),
        AgentSpec::plain("shortcut"),
        AgentSpec {
            name: "planner",
            options: &[OptionSpec::new("effort", "6", Kind::Integer { min: 1, max: 10 })],
        },
    ];
    const DEFAULT_AGENT: &str = "planner";

    fn build_agent(choice: &AgentChoice, rules: Rules, rng: Rng) -> Box<dyn Agent<Self>> {
        match choice.name {
            "random" => Box::new(random::Random),
            "greedy" => Box::new(greedy::Greedy),
            "careful" => Box::new(careful::Careful),
            "pathfinder" => Box::new(pathfinder::Pathfinder),
            "cycle" => Box::new(cycle::FixedCycle::new(rules, false)),
            "shortcut" => Box::new(cycle::FixedCycle::new(rules, true)),
            "planner" => {
                Box::new(planner::Planner::new(rules, choice.options.integer("effort"), rng))
            }
            other => unreachable!("{other} is listed but not built"),
        }
    }
}

/// Tells whether `planner` would fill the board from a position.
pub(super) struct Rescuer([Roads; 2]);

impl Rescuer {
    pub(super) fn new(rules: Rules) -> Self {
        Self(Roads::both(rules))
    }

    /// Plays the planner's own moves until the snake lies on a cycle, from where it cannot lose.
    pub(super) async fn saves(&self, mut state: State) -> bool {
        let mut hunger = 0;
        while Snake::ending(&state).is_none() && Some(hunger) < Snake::patience(state.board.rules) {
            if roads::certify(&self.0, &state.board).is_some() {
                return true;
            }
            let length = state.board.len();
            state.apply(planner::recovery::step(
                &self.0,
                &state.board,
                &mut DecisionContext::new(Rng::for_agent(0), 0, false),
            ));
            hunger = if state.board.len() > length { 0 } else { hunger + 1 };
            pause().await;
        }
        state.board.is_full()
    }
}
