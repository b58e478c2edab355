//! Agents at play: one match, a batch of them, and programs from outside.

pub(crate) mod contestant;
pub(crate) mod host;
mod matches;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod native;
pub(crate) mod referee;
mod runner;
pub(crate) mod seat;
pub(crate) mod series;
pub(crate) mod statistics;
pub(crate) mod training;

pub use matches::{Hint, Match};
pub(crate) use runner::{AnyRunner, Thinker, open, restore};
