//! The command line, as a user runs it.

mod basics;
#[cfg(target_os = "linux")]
mod confinement;
mod files;
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod gradescope;
mod grading;
mod othello;
mod programs;
#[cfg(unix)]
mod projects;
mod results;
mod verdicts;

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

struct Output {
    code: i32,
    out: String,
    err: String,
}

impl From<std::process::Output> for Output {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

fn run_in(folder: &TempDir, arguments: &str, input: &str) -> Output {
    let mut command = cargo_bin_cmd!("arcade");
    command
        .current_dir(folder)
        .args(arguments.split(' '))
        .write_stdin(input)
        .output()
        .unwrap()
        .into()
}

/// For arguments with spaces, and for other variables.
fn arcade_in(folder: &TempDir) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_arcade"));
    command.current_dir(folder);
    command
}

fn output_of(command: &mut std::process::Command) -> Output {
    command.output().unwrap().into()
}

fn run(arguments: &str) -> Output {
    run_in(&tempdir().unwrap(), arguments, "")
}

fn json_of(output: Output) -> Value {
    assert_eq!(output.code, 0, "{}", output.err);
    serde_json::from_str(&output.out).unwrap()
}

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}
