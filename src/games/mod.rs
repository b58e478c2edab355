//! A folder for each game. `catalog.rs` lists them.

#[cfg(test)]
mod message_tests;
pub(crate) mod othello;
pub(crate) mod snake;
pub(crate) mod tictactoe;
pub(crate) mod wumpus;
