//! The flags that say how submissions are built, run and confined.

use std::path::PathBuf;

use crate::arena::host::Commands;
use crate::arena::native::{Policy, Processes};

pub(super) const HELP: &str = "Submissions run in a sandbox: each reads its own files and the installed \
language, writes to a temporary folder, and has no network. A cmd: agent is your own, and has no sandbox.";

#[derive(clap::Args)]
pub(super) struct Confinement {
    #[command(flatten)]
    project: ProjectArguments,
    /// Let every submission read this file or folder too, such as the course's library
    #[arg(long, value_name = "PATH", value_parser = resolve)]
    allow_read: Vec<PathBuf>,
    /// Run submissions with all of your own rights, as in a container that you throw away
    #[arg(long, conflicts_with = "allow_read")]
    no_sandbox: bool,
}

/// `autograder` takes these too.
#[derive(clap::Args)]
pub(super) struct ProjectArguments {
    /// Build each submission with this command, in the student's folder
    #[arg(long, value_name = "COMMAND", requires = "run")]
    build: Option<String>,
    /// Start each submission with this command, in the student's folder. It speaks the agent protocol
    #[arg(long, value_name = "COMMAND")]
    run: Option<String>,
}

fn resolve(path: &str) -> std::io::Result<PathBuf> {
    std::fs::canonicalize(path)
}

impl ProjectArguments {
    pub(super) fn commands(&self) -> Option<Commands> {
        Some(Commands { build: self.build.clone(), run: self.run.clone()? })
    }
}

impl Confinement {
    pub(super) fn commands(&self) -> Option<Commands> {
        self.project.commands()
    }

    pub(super) fn host(&self) -> Processes {
        if self.no_sandbox {
            return Processes::quiet();
        }
        let (readable, commands) = (self.allow_read.clone(), self.commands());
        Processes::confining(Policy { readable, commands, prefers_nobody: false })
    }
}
