mod expert;
mod first_level;
mod greedy;
mod plain_reason;
mod priority;
#[cfg(test)]
mod reason_tests;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::engine::weights::Weights;
use super::{Othello, Rules, learning};
use crate::games::two_player::{
    DEPTH, MCTS, MctsAgent, Method, MinimaxAgent, ORDERING, RandomAgent,
};
use crate::kernel::learning::{Curriculum, Learned};
use crate::kernel::{Agent, AgentChoice, AgentSpec, Kind, Ladder, Message, OptionSpec, Rng};
use expert::{Expert, Limit};

const fn number(name: &'static str, default: &'static str, min: u32, max: u32) -> OptionSpec {
    OptionSpec::new(name, default, Kind::Integer { min, max })
}

fn is_first_level(expert: &AgentChoice) -> bool {
    expert.options.integer("level") == 1 && expert.options.integer("time") == 0
}

impl Ladder for Othello {
    const AGENTS: &[AgentSpec] = &[
        AgentSpec::plain("random"),
        AgentSpec::plain("greedy"),
        AgentSpec { name: "priority", options: &[number("depth", "1", 1, 12)] },
        AgentSpec {
            name: "alphabeta",
            options: &[
                DEPTH,
                OptionSpec::new("pruning", "1", Kind::Flag),
                OptionSpec { unused_when: Some(("pruning", "0")), ..ORDERING },
            ],
        },
        MCTS,
        AgentSpec {
            name: "expert",
            options: &[number("level", "8", 1, 10), number("time", "0", 0, 600_000)],
        },
        AgentSpec::plain("solver"),
    ];
    const DEFAULT_AGENT: &str = "expert";

    fn check_files(choice: &AgentChoice) -> Result<(), Message> {
        match choice.name {
            "expert" if is_first_level(choice) => Ok(()),
            "expert" | "solver" => Weights::needed().map(drop),
            _ => Ok(()),
        }
    }

    fn supply(name: &str, bytes: &[u8]) {
        if name == super::engine::weights::FILE {
            Weights::supply(bytes);
        }
    }

    const CURRICULUM: Option<Curriculum> = Some(learning::CURRICULUM);

    fn learned_agent(learned: Arc<Learned>, _: Rules) -> Box<dyn Agent<Self>> {
        Box::new(learning::TupleAgent(learned))
    }

    fn build_agent(choice: &AgentChoice, _: Rules, _: Rng) -> Box<dyn Agent<Self>> {
        let number = |name| choice.options.integer(name);
        match choice.name {
            "random" => Box::new(RandomAgent),
            "greedy" => Box::new(greedy::Greedy),
            "priority" => Box::new(priority::Priority::new(number("depth"))),
            "alphabeta" => {
                let method = match choice.options.flag("pruning") {
                    true => Method::AlphaBeta { orders_moves: choice.options.flag("ordering") },
                    false => Method::Minimax,
                };
                Box::new(MinimaxAgent::new(method, number("depth")))
            }
            "mcts" => Box::new(MctsAgent::new(number("playouts"))),
            "expert" if is_first_level(choice) => Box::new(first_level::FirstLevel),
            "expert" if number("time") > 0 => {
                Box::new(Expert::new(Limit::Milliseconds(number("time"))))
            }
            "expert" => Box::new(Expert::new(Limit::Level(number("level")))),
            "solver" => Box::new(Expert::new(Limit::None)),
            other => unreachable!("{other} is listed but not built"),
        }
    }
}
