//! Wumpus World, Snake and Othello, with AI agents that show why they move.
//!
//! Games, options, agents and actions go by the same names here as in a URL or on the command
//! line; [`games`] lists them. Items that these docs hide serve the command line, and may change.
//!
//! ```
//! use agent_arcade::{Match, Setup};
//!
//! let mut game = Match::new(&Setup::new("snake", 7, &[("size", "10x10")])?);
//! game.play("up")?;
//! game.finish("careful")?;
//! assert!(game.summary().score > 0);
//! assert_eq!(Match::load(&game.save())?.summary(), game.summary());
//! # Ok::<(), agent_arcade::Message>(())
//! ```

mod arena;
mod catalog;
#[cfg(not(target_arch = "wasm32"))]
mod english;
mod kernel;
mod othello;
#[cfg(any(test, all(target_arch = "wasm32", feature = "page")))]
// Natively it is built only for its tests, which do not draw.
#[cfg_attr(test, allow(dead_code))]
mod session;
mod snake;
#[cfg(all(target_arch = "wasm32", any(feature = "page", feature = "worker")))]
// wasm-bindgen exports only what is `pub`.
#[allow(unreachable_pub)]
mod web;
mod wumpus;

#[cfg(not(target_arch = "wasm32"))]
pub use arena::{AgentServer, Batch, Import, Program, Standing};
pub use arena::{Hint, Match};
pub use catalog::{AgentInfo, GameInfo, OptionInfo, games};
pub use kernel::{Message, Outcome, Setup, Summary};
pub use othello::othello_perft;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use othello::{OthelloSolution, OthelloTrainer};
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use wumpus::WumpusExpectation;
