//! The textbook's algorithms. None of them knows a game.
//!
//! Each tells its steps to a [`Tracer`]. Reasons and pictures are made from those steps, elsewhere.

pub(crate) mod alphabeta;
pub(crate) mod dpll;
mod frontier;
pub(crate) mod mcts;
pub(crate) mod mdp;
pub(crate) mod minimax;
pub(crate) mod policy_iteration;
pub(crate) mod q_learning;
pub(crate) mod search;
pub(crate) mod td;
pub(crate) mod td_words;
#[cfg(test)]
mod tests;
mod trace;
pub(crate) mod tree_search;
mod two_player;
pub(crate) mod value_iteration;

pub(crate) use frontier::{Frontier, Strategy};
pub(crate) use trace::{Trace, Tracer, Untraced};
pub(crate) use two_player::TwoPlayer;
