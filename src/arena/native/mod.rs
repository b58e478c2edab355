//! The part of the arena that needs threads, files or processes.

mod batch;
mod import;
mod program;
mod protocol;

pub use batch::Batch;
pub use import::Import;
pub(crate) use program::Processes;
pub use program::Program;
pub use protocol::AgentServer;
