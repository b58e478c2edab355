mod priority;
mod random;

use super::{Othello, Rules};
use crate::kernel::{Agent, AgentChoice, AgentSpec, Kind, Ladder, OptionSpec, Rng};

impl Ladder for Othello {
    const AGENTS: &[AgentSpec] = &[
        AgentSpec::plain("random"),
        AgentSpec {
            name: "priority",
            options: &[OptionSpec::new("depth", "1", Kind::Integer { min: 1, max: 12 })],
        },
    ];
    const DEFAULT_AGENT: &str = "priority";

    fn hire(choice: &AgentChoice, _: Rules, _: Rng) -> Box<dyn Agent<Self>> {
        match choice.name {
            "random" => Box::new(random::Random),
            "priority" => Box::new(priority::Priority::new(choice.options.integer("depth"))),
            other => unreachable!("{other} is listed but not built"),
        }
    }
}
