//! What the page or the command line must do so that a student's code can be run.

use std::convert::Infallible;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::contestant::Blame;
use crate::kernel::{Message, fingerprint, msg};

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
    /// It too has no harness. Only the command line runs one.
    #[serde(skip)]
    Project(Project),
}

impl Code {
    pub(crate) fn has_harness(&self) -> bool {
        matches!(self, Self::Files { .. } | Self::Path(_))
    }
}

/// A submission in any language.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Project {
    pub(crate) commands: Commands,
    pub(crate) files: Arc<[SourceFile]>,
}

impl Project {
    /// It changes with any command, name or byte.
    pub(crate) fn fingerprint(&self) -> u64 {
        let Commands { build, run } = &self.commands;
        let files = self.files.iter().flat_map(|file| [file.path.as_bytes(), &file.bytes]);
        let parts =
            [build.as_deref().unwrap_or(""), run].map(str::as_bytes).into_iter().chain(files);
        fingerprint(parts.flat_map(|part| fingerprint(part.iter().copied()).to_le_bytes()))
    }
}

/// Lines for the shell, which run in a project's folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Commands {
    pub(crate) build: Option<String>,
    pub(crate) run: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, tsify::Tsify)]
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

    /// Comes before each start, and does what a project needs just once.
    fn build(&self, _code: &Code) -> Result<(), Blame> {
        Ok(())
    }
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
    /// A host that runs the code elsewhere writes it as a line of JSON.
    fn send(&mut self, request: &Value);
    /// Allows so much time for all that is received until the next call.
    fn start_clock(&mut self, seconds: f64);
    async fn receive(&mut self) -> Result<String, Silence>;
    /// Tells a command that nothing more will be sent.
    fn close_input(&mut self) {}
    /// Ends it, and gives the last of what it wrote to its standard error.
    fn last_words(self) -> String
    where
        Self: Sized,
    {
        String::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Silence {
    Late,
    Exited,
    Flooded,
    /// The browser's stack, which is smaller than Python's own limit.
    Overflowed,
    /// The command line's sandbox has killed it.
    #[serde(skip)]
    Exceeded(Limit),
}

/// On all that a confined submission runs at one time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Limit {
    Memory,
    Disk,
    Tasks,
}

impl Limit {
    pub(crate) const MEMORY_MEGABYTES: u64 = 2048;
    pub(crate) const DISK_MEGABYTES: u64 = 256;
    pub(crate) const FILES: u64 = 10_000;
    /// Processes and threads.
    pub(crate) const TASKS: u64 = 128;

    pub(crate) fn message(self) -> Message {
        match self {
            Self::Memory => msg!("grade-limit-memory", megabytes = Self::MEMORY_MEGABYTES),
            Self::Disk => {
                msg!("grade-limit-disk", megabytes = Self::DISK_MEGABYTES, files = Self::FILES)
            }
            Self::Tasks => msg!("grade-limit-tasks", most = Self::TASKS),
        }
    }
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
    fn send(&mut self, _: &Value) {}

    fn start_clock(&mut self, _: f64) {}

    async fn receive(&mut self) -> Result<String, Silence> {
        match *self {}
    }
}
