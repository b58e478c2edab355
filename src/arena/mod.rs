//! Agents at play: one match, a batch of them, and programs from outside.

#[cfg(not(target_arch = "wasm32"))]
mod batch;
#[cfg(not(target_arch = "wasm32"))]
mod import;
mod matches;
#[cfg(not(target_arch = "wasm32"))]
mod program;
#[cfg(not(target_arch = "wasm32"))]
mod protocol;
#[cfg(any(not(target_arch = "wasm32"), feature = "worker"))]
pub(crate) mod referee;
mod runner;
#[cfg(any(not(target_arch = "wasm32"), feature = "worker"))]
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub(crate) mod statistics;
#[cfg(any(not(target_arch = "wasm32"), feature = "worker"))]
pub(crate) mod submissions;

pub use matches::{Hint, Match};
pub(crate) use runner::{AnyRunner, Thinker, open, restore};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    batch::{Batch, Standing},
    import::Import,
    program::Program,
    protocol::AgentServer,
};
