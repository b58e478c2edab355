//! A folder for each game. `catalog.rs` lists them.

pub(crate) mod catalog;
#[cfg(test)]
mod message_tests;
pub(crate) mod othello;
pub(crate) mod screens;
pub(crate) mod snake;
pub(crate) mod tictactoe;
pub(crate) mod two_player;
pub(crate) mod wumpus;
