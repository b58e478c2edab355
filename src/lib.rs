//! Wumpus World, Snake and Othello, with AI agents that show why they move.
//!
//! Games, options, agents and actions go by the same names here as in a URL or on the command
//! line; [`games`] lists them.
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

// Each build uses a part of the crate. The one with all features is checked for unused code.
#![cfg_attr(
    not(all(
        feature = "page",
        feature = "worker",
        feature = "tools",
        feature = "lab",
        feature = "python"
    )),
    allow(dead_code, unused_imports, unused_macros)
)]

mod algorithms;
mod arena;
mod challenge;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg_attr(target_arch = "wasm32", path = "message_keys.rs")]
mod english;
mod games;
#[cfg(any(feature = "lab", not(target_arch = "wasm32")))]
mod grading;
mod inside;
mod kernel;
mod learning;
// The entry point of the Python binding, which is a crate of its own.
#[cfg(feature = "python")]
#[doc(hidden)]
pub mod python;
mod session;
mod store;
mod tools;
#[cfg(any(feature = "page", feature = "worker", feature = "tools", feature = "lab"))]
// wasm-bindgen exports only what is `pub`.
#[allow(unreachable_pub)]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use arena::native::{AgentServer, Batch, Import, Program};
pub use arena::statistics::Standing;
pub use arena::{Hint, Match};
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::command_line;
pub use games::catalog::{AgentInfo, GameInfo, OptionInfo, games};
pub use games::othello::othello_perft;
pub use kernel::{Message, Outcome, Setup, Summary};
// The entry points of the agents' wasm modules.
#[cfg(feature = "worker")]
#[doc(hidden)]
pub use web::link;
