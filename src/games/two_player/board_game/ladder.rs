//! The library's agents, as a board game offers them.

use super::{BoardGame, GameOf, Player};
use crate::games::two_player::{
    DEPTH, MCTS, MctsAgent, Method, MinimaxAgent, ORDERING, RandomAgent, Seating,
};
use crate::kernel::{Agent, AgentChoice, AgentSpec, Ladder, Rng};

/// How far minimax and alpha-beta look.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Search {
    /// The game is small, and a win's utility is 1.
    ToTheEnd,
    /// As far as their option `depth` says. No evaluation may come near the utility of a win.
    #[allow(dead_code, reason = "every listed board game is small")]
    ToDepth { utility_of_a_win: i32 },
}

impl Search {
    pub(super) const fn utility_of_a_win(self) -> i32 {
        match self {
            Self::ToTheEnd => 1,
            Self::ToDepth { utility_of_a_win } => utility_of_a_win,
        }
    }

    pub(super) const fn agents(self) -> &'static [AgentSpec] {
        const RANDOM: AgentSpec = AgentSpec::plain("random");
        match self {
            Self::ToTheEnd => &[
                RANDOM,
                AgentSpec { name: "minimax", options: &[] },
                AgentSpec { name: "alphabeta", options: &[ORDERING] },
                MCTS,
            ],
            Self::ToDepth { .. } => &[
                RANDOM,
                AgentSpec { name: "minimax", options: &[DEPTH] },
                AgentSpec { name: "alphabeta", options: &[DEPTH, ORDERING] },
                MCTS,
            ],
        }
    }
}

/// Each move fills a cell.
pub(super) fn longest_game<B: BoardGame>() -> u32 {
    u32::from(B::GRID.size.0) * u32::from(B::GRID.size.1)
}

pub(crate) fn library_agent<B: BoardGame>(choice: &AgentChoice) -> Box<dyn Agent<GameOf<B>>> {
    let depth = || match B::SEARCH {
        Search::ToTheEnd => longest_game::<B>(),
        Search::ToDepth { .. } => choice.options.integer("depth"),
    };
    match choice.name {
        "random" => Box::new(RandomAgent),
        "minimax" => Box::new(MinimaxAgent::new(Method::Minimax, depth())),
        "alphabeta" => {
            let orders_moves = choice.options.flag("ordering");
            Box::new(MinimaxAgent::new(Method::AlphaBeta { orders_moves }, depth()))
        }
        "mcts" => Box::new(MctsAgent::new(choice.options.integer("playouts"))),
        other => unreachable!("{other} is listed but not built"),
    }
}

impl<B: BoardGame> Ladder for GameOf<B> {
    const AGENTS: &'static [AgentSpec] = B::AGENTS;
    const DEFAULT_AGENT: &'static str = "alphabeta";

    fn build_agent(choice: &AgentChoice, _: Seating<Player>, _: Rng) -> Box<dyn Agent<Self>> {
        B::build_agent(choice)
    }
}
