//! What games for two share: their seats, and the agents that they get from the library, with
//! their reasons and their steps.

pub(crate) mod board_game;
mod diagram;
mod game_tree;
mod mcts;
mod mcts_steps;
mod minimax;
mod minimax_steps;
pub(crate) mod practice;
mod random;
#[cfg(test)]
pub(crate) mod reason_tests;
mod scale;
mod seats;
mod tree_layout;

use crate::algorithms::TwoPlayer;
use crate::kernel::{Action, Cell, Game, Message};
pub(crate) use mcts::{MCTS, MctsAgent};
pub(crate) use minimax::{DEPTH, Method, MinimaxAgent, ORDERING};
pub(crate) use random::RandomAgent;
pub(crate) use seats::{Seat, Seating, opponent_option, side_option, sides};

/// What those agents need to know of a game in order to talk about it.
pub(crate) trait TwoPlayerGame: Game<Observation: TwoPlayer<Move = Self::Action>> {
    /// A won game's utility is this plus the lead. No evaluation comes near it. It may be 0 only
    /// if every search goes to the end of the game.
    const WIN: i32;
    /// Whether one win can be larger than another.
    const HAS_MARGINS: bool = false;
    /// The one that opens comes first.
    const SEATS: [Seat<PlayerOf<Self>>; 2];

    /// How many a player has on the board.
    fn pieces(position: Self::Observation, player: PlayerOf<Self>) -> u32;
    /// Where a move is made, unless it is a pass.
    fn cell(position: Self::Observation, action: Self::Action) -> Option<Cell>;
    /// How a game ends for a player with this lead, such as "wins by 4 discs".
    fn result(lead: i32) -> Message;
    /// What the values of finished games mean, for MAX.
    fn utility_meaning(max: Message) -> Message;

    /// The parts that an evaluation is the sum of.
    fn evaluation_parts(_position: Self::Observation, _player: PlayerOf<Self>) -> Option<Message> {
        None
    }
}

type PlayerOf<G> = <<G as Game>::Observation as TwoPlayer>::Player;

fn decode<G: Game>(code: u8) -> G::Action {
    G::Action::ALL[usize::from(code)]
}

/// The position that some moves lead to.
fn follow<G: TwoPlayerGame>(root: G::Observation, codes: &[u8]) -> G::Observation {
    codes.iter().fold(root, |position, &code| position.result(decode::<G>(code)))
}

/// Where the last of some moves is made.
fn last_cell<G: TwoPlayerGame>(root: G::Observation, codes: &[u8]) -> Option<Cell> {
    let (&last, earlier) = codes.split_last()?;
    G::cell(follow::<G>(root, earlier), decode::<G>(last))
}

fn mover_name<G: TwoPlayerGame>(position: G::Observation) -> Message {
    seats::name::<G>(position.to_move())
}

fn other_name<G: TwoPlayerGame>(position: G::Observation) -> Message {
    let [first, second] = G::SEATS.map(|seat| seat.player);
    seats::name::<G>(if position.to_move() == first { second } else { first })
}
