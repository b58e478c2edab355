//! The part of the arena that needs threads, files or processes.

mod batch;
mod import;
mod program;
mod protocol;
#[cfg_attr(not(unix), path = "sandbox/unsupported.rs")]
mod sandbox;
pub(crate) mod terminal;

pub use batch::Batch;
pub use import::Import;
pub(crate) use import::text_of;
pub use program::Program;
pub(crate) use program::{Policy, Processes, file_with_modules, kill_all, use_python};
pub use protocol::AgentServer;
