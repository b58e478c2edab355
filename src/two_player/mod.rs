//! The agents that any game for two gets from the library, with their reasons and their steps.

mod diagram;
mod game_tree;
mod mcts;
mod mcts_steps;
mod minimax;
mod minimax_steps;
mod random;
#[cfg(test)]
pub(crate) mod reason_tests;
mod scale;
mod tree_layout;

use crate::algorithms::TwoPlayer;
use crate::kernel::{Action, Cell, Game, Message};
pub(crate) use mcts::MctsAgent;
pub(crate) use minimax::{Method, MinimaxAgent};
pub(crate) use random::RandomAgent;

/// What those agents need to know of a game in order to talk about it.
pub(crate) trait TwoPlayerGame: Game<Observation: TwoPlayer<Move = Self::Action>> {
    /// A won game's utility is this plus the lead. No evaluation comes near it. It may be 0 only
    /// if every search goes to the end of the game.
    const WIN: i32;

    fn player_name(player: Player<Self>) -> Message;
    fn other(player: Player<Self>) -> Player<Self>;
    /// Where a move is made, unless it is a pass.
    fn cell(action: Self::Action) -> Option<Cell>;
    /// How a game ends for a player with this lead, such as "wins by 4 discs".
    fn result(lead: i32) -> Message;
    /// What the values of finished games mean, for MAX.
    fn utility_meaning(max: Message) -> Message;

    /// The parts that an evaluation is the sum of.
    fn evaluation_parts(_position: Self::Observation, _player: Player<Self>) -> Option<Message> {
        None
    }
}

type Player<G> = <<G as Game>::Observation as TwoPlayer>::Player;

fn decode<G: Game>(code: u8) -> G::Action {
    G::Action::ALL[usize::from(code)]
}

/// The position that some moves lead to.
fn follow<G: TwoPlayerGame>(root: G::Observation, codes: &[u8]) -> G::Observation {
    codes.iter().fold(root, |position, &code| position.result(decode::<G>(code)))
}

fn mover_name<G: TwoPlayerGame>(position: G::Observation) -> Message {
    G::player_name(position.to_move())
}

fn other_name<G: TwoPlayerGame>(position: G::Observation) -> Message {
    G::player_name(G::other(position.to_move()))
}
