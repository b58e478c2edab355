//! A folder for each game. `catalog.rs` lists them.

pub(crate) mod othello;
pub(crate) mod snake;
pub(crate) mod tictactoe;
pub(crate) mod wumpus;
