//! What the page or the command line must do so that a student's code can be run.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use crate::kernel::{Message, msg};

/// Of a submission's code.
pub(crate) const MAX_MEGABYTES: u64 = 1;

#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Code {
    /// `main` is the path of the file that is run.
    Files { main: String, files: Vec<SourceFile> },
    /// A file that is run where it lies.
    Path(String),
    /// It speaks the protocol by itself, with no harness.
    Command(String),
}

#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
pub(crate) struct SourceFile {
    /// With slashes.
    pub(crate) path: String,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    pub(crate) bytes: Vec<u8>,
}

/// In lower case, and empty if there is none.
pub(crate) fn extension(path: &str) -> String {
    let found = path.rsplit_once('.').map(|(_, extension)| extension);
    found.filter(|extension| !extension.contains('/')).unwrap_or("").to_ascii_lowercase()
}

pub(crate) fn is_script(path: &str) -> bool {
    ["py", "js", "mjs"].contains(&&*extension(path))
}

pub(crate) trait Host: Clone {
    type Process: Process;

    /// Starts a harness, which runs none of the code yet. So a failure here is the host's own.
    async fn start(&self, code: &Code) -> Result<Self::Process, Message>;
    /// Is given what the code prints, and the tracebacks of its errors.
    fn show(&self, _text: &str) {}
    /// Is asked between the slices of a built-in agent's thinking. An error stops the games.
    fn check(&self) -> Result<(), Message> {
        Ok(())
    }
}

/// Dropping it ends it.
pub(crate) trait Process {
    fn send(&mut self, line: String);
    /// Allows so much time for all that is received until the next call.
    fn start_clock(&mut self, seconds: f64);
    async fn receive(&mut self) -> Result<String, Silence>;
    /// Tells a command that nothing more will be sent.
    fn close_input(&mut self) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Silence {
    Late,
    Exited,
    Flooded,
    /// The browser's stack, which is smaller than Python's own limit.
    Overflowed,
}

/// The host of games between built-in agents.
#[derive(Clone)]
pub(crate) struct NoPrograms;

impl Host for NoPrograms {
    type Process = Infallible;

    async fn start(&self, _: &Code) -> Result<Infallible, Message> {
        Err(msg!("agent-no-sandbox"))
    }
}

impl Process for Infallible {
    fn send(&mut self, _: String) {}

    fn start_clock(&mut self, _: f64) {}

    async fn receive(&mut self) -> Result<String, Silence> {
        match *self {}
    }
}
