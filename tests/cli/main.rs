//! The command line, as a user runs it.

mod basics;
mod files;
mod grading;
mod othello;
mod programs;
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

fn run_in(folder: &TempDir, arguments: &str, input: &str) -> Output {
    let mut command = cargo_bin_cmd!("arcade");
    let output =
        command.current_dir(folder).args(arguments.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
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
