//! The command that runs a student's code, and the temporary folder that it needs.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use tempfile::TempDir;

use crate::arena::host::{SourceFile, extension};

/// The name and the text of each file in `python/agent_arcade/_harness/`, which `build.rs` lists.
const HARNESS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/harness.rs"));

/// Imports the harness from the first argument. A student must not find its modules, or those of
/// the working folder, in place of their own.
const START_PYTHON: &str = "import sys; sys.path[:] = [sys.argv.pop(1), *filter(None, sys.path)]; \
from agent_arcade.main import serve; serve()";

/// In a launch's folder, the one with the student's files.
const AGENT: &str = "agent";

static PYTHON: OnceLock<PathBuf> = OnceLock::new();

/// In place of the one on `PATH`.
pub(crate) fn use_python(executable: &Path) {
    PYTHON.get_or_init(|| executable.to_owned());
}

/// One for which we have a harness.
#[derive(Clone, Copy)]
pub(in crate::arena::native) enum Language {
    Python,
    JavaScript,
}

impl Language {
    pub(super) fn of(path: &Path) -> Self {
        match &*extension(&path.to_string_lossy()) {
            "py" | "ipynb" => Self::Python,
            _ => Self::JavaScript,
        }
    }

    pub(in crate::arena::native) fn program(self) -> &'static Path {
        let python = Path::new(if cfg!(windows) { "python" } else { "python3" });
        match self {
            Self::Python => PYTHON.get().map_or(python, PathBuf::as_path),
            Self::JavaScript => Path::new("node"),
        }
    }
}

pub(in crate::arena::native) struct Launch {
    pub(in crate::arena::native) command: Command,
    /// Where the harness and any submitted files lie.
    pub(in crate::arena::native) folder: Option<TempDir>,
    /// Of its harness, if it has one.
    pub(in crate::arena::native) language: Option<Language>,
}

impl Launch {
    /// It runs in the working folder.
    pub(super) fn of_command(line: &str) -> Self {
        Self { command: shell(line), folder: None, language: None }
    }

    /// The folder is made in `parent`, or else among the system's temporary files.
    pub(in crate::arena::native) fn in_empty_folder(
        line: &str,
        parent: Option<&Path>,
    ) -> io::Result<Self> {
        let (mut command, folder) = (shell(line), new_folder(parent)?);
        command.current_dir(folder.path().join(AGENT));
        Ok(Self { command, folder: Some(folder), language: None })
    }

    /// `main` is among `files`, or absolute.
    pub(super) fn harnessed(
        main: &Path,
        files: &[SourceFile],
        parent: Option<&Path>,
    ) -> io::Result<Self> {
        let folder = new_folder(parent)?;
        let (harness, agent) = (folder.path().join("harness"), folder.path().join(AGENT));
        let package = harness.join("agent_arcade");
        HARNESS.iter().try_for_each(|(name, text)| write(&package.join(name), text.as_bytes()))?;
        write_files(&agent, files)?;
        let language = Language::of(main);
        let mut command = Command::new(language.program());
        match language {
            Language::Python => command.args(["-c", START_PYTHON]).arg(harness),
            Language::JavaScript => command.arg(package.join("main.mjs")),
        };
        let root = if main.is_absolute() { main.parent().unwrap_or(main) } else { &agent };
        command.arg(agent.join(main)).arg(root);
        command.envs([
            ("PYTHONHASHSEED", "0"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
            ("PYTHONUTF8", "1"),
            ("NODE_NO_WARNINGS", "1"),
        ]);
        Ok(Self { command, folder: Some(folder), language: Some(language) })
    }

    /// Where a command runs.
    pub(super) fn working_folder(&self) -> &Path {
        self.command.get_current_dir().unwrap_or(Path::new("."))
    }
}

fn new_folder(parent: Option<&Path>) -> io::Result<TempDir> {
    let parent = parent.map_or_else(std::env::temp_dir, Path::to_owned);
    let folder = tempfile::Builder::new().prefix("agent-arcade-").tempdir_in(parent)?;
    fs::create_dir(folder.path().join(AGENT))?;
    Ok(folder)
}

#[cfg(not(windows))]
fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]);
    command
}

/// `cmd` does not read the backslashes with which `arg` escapes quotes. Under `/S` it strips the
/// outer pair, and runs the rest as typed.
#[cfg(windows)]
fn shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)
}

pub(super) fn write_files(folder: &Path, files: &[SourceFile]) -> io::Result<()> {
    use ErrorKind::{AlreadyExists, InvalidFilename, InvalidInput, IsADirectory, NotADirectory};
    for SourceFile { path, bytes } in files {
        match write(&folder.join(path), bytes) {
            // A name that this system cannot hold must not stop the class.
            Err(error)
                if [AlreadyExists, InvalidFilename, InvalidInput, IsADirectory, NotADirectory]
                    .contains(&error.kind()) => {}
            written => written?,
        }
    }
    Ok(())
}
