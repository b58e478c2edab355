mod careful;
mod greedy;
mod random;

use super::{Rules, Snake};
use crate::kernel::{Agent, AgentChoice, AgentSpec, Ladder, Rng};

impl Ladder for Snake {
    const AGENTS: &[AgentSpec] =
        &[AgentSpec::plain("random"), AgentSpec::plain("greedy"), AgentSpec::plain("careful")];
    const DEFAULT_AGENT: &str = "careful";

    fn hire(choice: &AgentChoice, _: Rules, _: Rng) -> Box<dyn Agent<Self>> {
        match choice.name {
            "random" => Box::new(random::Random),
            "greedy" => Box::new(greedy::Greedy),
            "careful" => Box::new(careful::Careful),
            other => unreachable!("{other} is listed but not built"),
        }
    }
}
