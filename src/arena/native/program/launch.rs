//! The command that runs a student's code, and the temporary folder that it needs.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::arena::host::{Code, SourceFile, extension};

macro_rules! harness_files {
($($path:literal),*) => { [$(($path, include_str!(concat!("../../harness/", $path)))),*] };
}

const HARNESS: &[(&str, &str)] = &harness_files!(
    "agent_arcade/__init__.py",
    "agent_arcade/console.py",
    "agent_arcade/courses.py",
    "agent_arcade/functions.py",
    "agent_arcade/harness.py",
    "agent_arcade/loader.py",
    "agent_arcade/othello.py",
    "main.py",
    "functions.mjs",
    "harness.mjs",
    "main.mjs",
    "othello.mjs",
    "show.mjs"
);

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
    HARNESS.iter().try_for_each(|(path, text)| write(&harness.join(path), text.as_bytes()))?;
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
    let mut command = Command::new(if is_python { python } else { "node" });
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
