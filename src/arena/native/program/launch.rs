//! The command that runs a student's code, and the temporary folder that it needs.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use tempfile::TempDir;

use crate::arena::host::{Code, SourceFile, extension};

macro_rules! files_of {
    ($folder:literal: $($path:literal),*) => {
        &[$(($path, include_str!(concat!($folder, $path)))),*]
    };
}

const HARNESS: &[&[(&str, &str)]] = &[
    &[("agent_arcade/__init__.py", include_str!("../../harness/graded.py"))],
    files_of!("../../../../python/":
        "agent_arcade/_console.py", "agent_arcade/_courses.py", "agent_arcade/_driver.py",
        "agent_arcade/_functions.py", "agent_arcade/_harness.py", "agent_arcade/_loader.py",
        "agent_arcade/othello.py"),
    files_of!("../../harness/":
        "main.py", "functions.mjs", "harness.mjs", "main.mjs", "othello.mjs", "show.mjs"),
];

/// In place of the one on `PATH`.
pub(super) static PYTHON: OnceLock<PathBuf> = OnceLock::new();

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
    HARNESS
        .iter()
        .copied()
        .flatten()
        .try_for_each(|(path, text)| write(&harness.join(path), text.as_bytes()))?;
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
    let is_python = ["py", "ipynb"].contains(&&*extension(&main.to_string_lossy()));
    let python = if cfg!(windows) { "python" } else { "python3" };
    let python = PYTHON.get().map_or(Path::new(python), PathBuf::as_path);
    let mut command = Command::new(if is_python { python } else { Path::new("node") });
    let root = if main.is_absolute() { main.parent().unwrap_or(main) } else { &agent };
    command
        .arg(harness.join(if is_python { "main.py" } else { "main.mjs" }))
        .arg(agent.join(main))
        .arg(root);
    command.envs([
        ("PYTHONHASHSEED", "0"),
        ("PYTHONDONTWRITEBYTECODE", "1"),
        ("PYTHONUTF8", "1"),
        ("NODE_NO_WARNINGS", "1"),
    ]);
    Ok((command, Some(folder)))
}
