//! Agents at play: one match, a batch of them, or a line protocol.

#[cfg(not(target_arch = "wasm32"))]
mod batch;
#[cfg(not(target_arch = "wasm32"))]
mod import;
mod matches;
#[cfg(not(target_arch = "wasm32"))]
mod protocol;
mod runner;
#[cfg(not(target_arch = "wasm32"))]
mod statistics;

#[cfg(not(target_arch = "wasm32"))]
pub use batch::{Batch, Standing};
#[cfg(not(target_arch = "wasm32"))]
pub use import::Import;
pub use matches::{Hint, Match};
#[cfg(not(target_arch = "wasm32"))]
pub use protocol::AgentServer;
pub(crate) use runner::{AnyRunner, Thinker, open, restore};
