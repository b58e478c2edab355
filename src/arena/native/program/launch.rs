//! The command that runs a student's code, and the temporary folder that it needs.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use tempfile::TempDir;

use crate::arena::host::{Code, SourceFile, extension};

/// The name and the text of each file in `python/agent_arcade/_harness/`, which `build.rs` lists.
const HARNESS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/harness.rs"));

/// Imports the harness from the first argument. A student must not find its modules, or those of
/// the working folder, in place of their own.
const START_PYTHON: &str = "import sys; sys.path[:] = [sys.argv.pop(1), *filter(None, sys.path)]; \
from agent_arcade.main import serve; serve()";

static PYTHON: OnceLock<PathBuf> = OnceLock::new();

/// In place of the one on `PATH`.
pub(crate) fn use_python(executable: &Path) {
    PYTHON.get_or_init(|| executable.to_owned());
}

pub(super) fn command(code: &Code) -> io::Result<(Command, Option<TempDir>)> {
    match code {
        Code::Command(line) => Ok((shell(line), None)),
        Code::Path(path) => harnessed(&std::path::absolute(path)?, &[]),
        Code::Files { main, files } => harnessed(Path::new(main), files),
    }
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

/// `main` is among `files`, or absolute.
fn harnessed(main: &Path, files: &[SourceFile]) -> io::Result<(Command, Option<TempDir>)> {
    let folder = tempfile::Builder::new().prefix("agent-arcade-").tempdir()?;
    let (harness, agent) = (folder.path().join("harness"), folder.path().join("agent"));
    let package = harness.join("agent_arcade");
    HARNESS.iter().try_for_each(|(name, text)| write(&package.join(name), text.as_bytes()))?;
    fs::create_dir(&agent)?;
    for SourceFile { path, bytes } in files {
        use ErrorKind::{
            AlreadyExists, InvalidFilename, InvalidInput, IsADirectory, NotADirectory,
        };
        match write(&agent.join(path), bytes) {
            // A name that this system cannot hold must not stop the class.
            Err(error)
                if [AlreadyExists, InvalidFilename, InvalidInput, IsADirectory, NotADirectory]
                    .contains(&error.kind()) => {}
            written => written?,
        }
    }
    let mut command;
    if ["py", "ipynb"].contains(&&*extension(&main.to_string_lossy())) {
        let on_path = Path::new(if cfg!(windows) { "python" } else { "python3" });
        command = Command::new(PYTHON.get().map_or(on_path, PathBuf::as_path));
        command.args(["-c", START_PYTHON]).arg(harness);
    } else {
        command = Command::new("node");
        command.arg(package.join("main.mjs"));
    }
    let root = if main.is_absolute() { main.parent().unwrap_or(main) } else { &agent };
    command.arg(agent.join(main)).arg(root);
    command.envs([
        ("PYTHONHASHSEED", "0"),
        ("PYTHONDONTWRITEBYTECODE", "1"),
        ("PYTHONUTF8", "1"),
        ("NODE_NO_WARNINGS", "1"),
    ]);
    Ok((command, Some(folder)))
}
