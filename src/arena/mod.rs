//! Agents at play: one match, a batch of them, and programs from outside.

mod matches;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod native;
pub(crate) mod referee;
mod runner;
pub(crate) mod statistics;
pub(crate) mod submissions;

pub use matches::{Hint, Match};
pub(crate) use runner::{AnyRunner, Thinker, open, restore};
