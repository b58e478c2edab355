mod bayes;
mod bayes_reason;
mod bayes_steps;
mod danger_map;
mod explorer;
mod logic;
mod logic_rule_steps;
mod logic_steps;
mod logic_table_steps;
#[cfg(test)]
mod logic_tests;
mod optimal;
mod plain_reason;
mod planner;
mod random;
#[cfg(test)]
mod reason_tests;

use std::sync::Arc;

use super::{Rules, Wumpus, learning};
use crate::kernel::learning::{Curriculum, Learned};
use crate::kernel::{Agent, AgentChoice, AgentSpec, Kind, Ladder, OptionSpec, Rng};
use explorer::Explorer;
pub(super) use explorer::{Prospect, Strategy, label};
pub(super) use optimal::Optimal;

impl Ladder for Wumpus {
    const AGENTS: &[AgentSpec] = &[
        AgentSpec::plain("random"),
        AgentSpec::plain("danger-map"),
        AgentSpec {
            name: "logic",
            options: &[OptionSpec::choice("method", &["dpll", "table", "rules"])],
        },
        AgentSpec {
            name: "bayes",
            options: &[OptionSpec::new("risk", "0.25", Kind::Decimal { min: 0.0, max: 1.0 })],
        },
        AgentSpec::plain("planner"),
        AgentSpec::plain("optimal"),
    ];
    const DEFAULT_AGENT: &str = "optimal";

    const CURRICULUM: Option<Curriculum> = Some(learning::CURRICULUM);

    fn learned_agent(learned: Arc<Learned>, rules: Rules) -> Box<dyn Agent<Self>> {
        Box::new(learning::PolicyAgent::new(learned, rules))
    }

    fn build_agent(choice: &AgentChoice, rules: Rules, rng: Rng) -> Box<dyn Agent<Self>> {
        match choice.name {
            "random" => Box::new(random::Random::new(rules)),
            "danger-map" => Box::new(danger_map::DangerMap::new(rules, rng)),
            "logic" => {
                Explorer::build_agent(rules, logic::Logic::new(choice.options.text("method")))
            }
            "bayes" => {
                Explorer::build_agent(rules, bayes::Bayes::new(choice.options.decimal("risk")))
            }
            "planner" => Explorer::build_agent(rules, planner::Planner::new(rng)),
            "optimal" => Explorer::build_agent(rules, Optimal::new(rng)),
            other => unreachable!("{other} is listed but not built"),
        }
    }
}
