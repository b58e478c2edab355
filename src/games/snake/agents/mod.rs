mod careful;
mod cycle;
mod drawing;
mod greedy;
mod path_memory;
mod pathfinder;
mod planner;
mod random;
#[cfg(test)]
mod reason_tests;
mod rescuer;
mod roads;
mod search;
pub(super) mod search_picture;
mod search_reason;
mod search_steps;
mod tail;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{Rules, Snake, learning};
use crate::kernel::learning::{Curriculum, Learned};
use crate::kernel::{Agent, AgentChoice, AgentSpec, Kind, Ladder, Message, OptionSpec, Rng, msg};
pub(super) use {careful::Careful, greedy::Greedy, pathfinder::Pathfinder, rescuer::Rescuer};

impl Ladder for Snake {
    const AGENTS: &[AgentSpec] = &[
        AgentSpec::plain("random"),
        AgentSpec::plain("greedy"),
        AgentSpec::plain("careful"),
        AgentSpec { name: "search", options: search::OPTIONS },
        AgentSpec::plain("pathfinder"),
        AgentSpec::plain("cycle"),
        AgentSpec::plain("shortcut"),
        AgentSpec {
            name: "planner",
            options: &[OptionSpec::new("effort", "7", Kind::Integer { min: 1, max: 10 })],
        },
    ];
    const DEFAULT_AGENT: &str = "planner";

    fn check_agent(choice: &AgentChoice, rules: Rules) -> Result<(), Message> {
        match choice.name {
            "cycle" | "shortcut" | "planner" if rules.walls > 0 => {
                Err(msg!("snake-error-needs-loop", agent = choice.name))
            }
            _ => Ok(()),
        }
    }

    const CURRICULUM: Option<Curriculum> = Some(learning::CURRICULUM);

    fn learned_agent(learned: Arc<Learned>, rules: Rules) -> Box<dyn Agent<Self>> {
        Box::new(learning::QAgent::new(learned, rules))
    }

    fn build_agent(choice: &AgentChoice, rules: Rules, rng: Rng) -> Box<dyn Agent<Self>> {
        match choice.name {
            "random" => Box::new(random::Random),
            "greedy" => Box::new(Greedy),
            "careful" => Box::new(Careful),
            "search" => Box::new(search::Search::new(&choice.options)),
            "pathfinder" => Box::new(Pathfinder),
            "cycle" => Box::new(cycle::FixedCycle::new(rules, false)),
            "shortcut" => Box::new(cycle::FixedCycle::new(rules, true)),
            "planner" => {
                Box::new(planner::Planner::new(rules, choice.options.integer("effort"), rng))
            }
            other => unreachable!("{other} is listed but not built"),
        }
    }
}
