mod danger_map;
mod random;

use super::{Rules, Wumpus};
use crate::kernel::{Agent, AgentChoice, AgentSpec, Ladder, Rng};

impl Ladder for Wumpus {
    const AGENTS: &[AgentSpec] = &[AgentSpec::plain("random"), AgentSpec::plain("danger-map")];
    const DEFAULT_AGENT: &str = "danger-map";

    fn hire(choice: &AgentChoice, rules: Rules, rng: Rng) -> Box<dyn Agent<Self>> {
        match choice.name {
            "random" => Box::new(random::Random::new(rules)),
            "danger-map" => Box::new(danger_map::DangerMap::new(rules, rng)),
            other => unreachable!("{other} is listed but not built"),
        }
    }
}
