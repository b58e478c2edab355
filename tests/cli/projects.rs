//! Classes in any language, under `--build` and `--run`.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::programs::{ROOT, column};
use crate::{Output, arcade_in, folder_with, json_of, output_of, run};

const CLIMBER: &[u8] =
    b"while read line; do case $line in *observe*) echo '{\"action\":\"climb\"}';; esac; done";
const GAMES: &str = "--games 30 --seed 5 --time-limit 60 --json";

fn grade(folder: &TempDir, flags: &[&str]) -> Output {
    output_of(arcade_in(folder).args(["grade", "wumpus", "hw"]).args(GAMES.split(' ')).args(flags))
}

fn errors(rows: &Value) -> Vec<&str> {
    column(rows, "error").into_iter().map(|error| error.as_str().unwrap_or("")).collect()
}

#[test]
fn each_student_is_built_in_their_own_folder_and_keeps_their_id() {
    let folder = folder_with(&[
        ("hw/ann_101_9001_agent.txt", CLIMBER),
        ("hw/ann_101_9002_build", b"cp agent.txt agent"),
        ("hw/bob_102_9003_build", b"echo note; echo 'agent.c:3: error: oops' >&2; exit 1"),
        ("hw/cat_103_9004_report.pdf", b""),
    ]);
    let flags = ["--build", "./build", "--run", "./agent", "--out", "out"];
    let rows = json_of(grade(&folder, &flags));
    assert_eq!(column(&rows, "id"), ["101", "102", "103"]);
    assert_eq!(column(&rows, "forfeits")[..2], [0, 30], "{rows}");
    assert!(errors(&rows)[1].contains("The build failed: agent.c:3: error: oops"), "{rows}");
    assert!(errors(&rows)[2].contains("no source files"), "{rows}");
    assert!(grade(&folder, &flags).err.contains("resumed 1"));
    let other = ["--build", "./build", "--run", "sh agent", "--out", "out"];
    assert!(!grade(&folder, &other).err.contains("resumed"));
}

#[test]
fn what_a_program_wrote_to_stderr_before_it_failed_is_in_its_feedback() {
    let task = br#"{"game": "wumpus", "questions": [{"kind": "performance", "games": 1}]}"#;
    let folder = folder_with(&[
        ("task.json", task),
        ("hw/ann/agent", b"printf 'last words' >&2; exit 1"),
        ("hw/bob/agent", b"echo 'last words' >&2; echo nonsense; sleep 60"),
    ]);
    let flags = ["--assignment", "task.json", "--run", "sh agent", "--out", "out"];
    json_of(grade(&folder, &flags));
    for student in ["ann", "bob"] {
        let page = fs::read_to_string(folder.path().join(format!("out/feedback/{student}.html")));
        assert!(page.unwrap().contains("<pre>last words"), "{student}");
    }
}

#[test]
fn a_folder_around_the_files_is_taken_off_unless_a_command_names_it() {
    let folder = folder_with(&[("hw/ann/src/agent", CLIMBER), ("hw/bob/work/src/agent", CLIMBER)]);
    for command in ["sh agent", "sh src/agent"] {
        assert_eq!(errors(&json_of(grade(&folder, &["--run", command]))), ["", ""]);
    }
}

#[test]
fn both_commands_are_confined_and_a_link_brings_nothing_in() {
    let folder = folder_with(&[("private/agent", CLIMBER)]);
    let private = folder.path().join("private");
    let private = private.display();
    for (student, build) in [
        ("copies", format!("cp {private}/agent agent")),
        ("links", format!("ln -s {private}/agent agent")),
        ("runs", format!("echo 'sh {private}/agent' > agent")),
        ("swaps", format!("cd ..; mv agent old; ln -s {private} agent")),
    ] {
        let own = folder.path().join("hw").join(student);
        fs::create_dir_all(&own).and_then(|()| fs::write(own.join("build"), build)).unwrap();
    }
    let flags = ["--build", "sh build", "--run", "sh agent"];
    assert_eq!(column(&json_of(grade(&folder, &flags)), "forfeits"), [30; 4]);
    let free = json_of(grade(&folder, &[&flags[..], &["--no-sandbox"]].concat()));
    assert_eq!(column(&free, "forfeits")[..3], [0; 3]);
}

#[test]
fn a_compiler_that_is_missing_is_charged_to_nobody() {
    let folder = folder_with(&[("hw/ann/agent", CLIMBER)]);
    let output = grade(&folder, &["--build", "no-such-compiler agent", "--run", "sh agent"]);
    assert_eq!((output.code, &*output.out), (1, ""));
    assert!(output.err.contains("no-such-compiler, which is not installed"), "{}", output.err);
}

#[test]
fn a_project_is_built_once_however_often_it_starts() {
    let folder = folder_with(&[("hw/ann/agent", b"exit")]);
    let log = folder.path().join("log");
    let [build, start] = ["b", "r"].map(|word| format!("printf {word} >> {log:?}"));
    json_of(grade(&folder, &["--build", &build, "--run", &start, "--no-sandbox"]));
    assert!(
        fs::read_to_string(log).unwrap().strip_prefix("brr").unwrap().chars().all(|c| c == 'r')
    );
}

fn assert_plays_as_in_python(starter: &str, build: &str, start: &str) {
    let starters = format!("{ROOT}/src/games/wumpus/starters");
    let source = fs::read(format!("{starters}/{starter}")).unwrap();
    let [ann, bob] = ["ann", "bob"].map(|student| format!("hw/{student}/{starter}"));
    let folder = folder_with(&[(&ann, &source), (&bob, b"oops")]);
    let rows = json_of(grade(&folder, &["--build", build, "--run", start]));
    let python = json_of(run(&format!("bench wumpus --agent {starters}/wumpus_agent.py {GAMES}")));
    for key in ["forfeits", "mean_score", "mean_steps"] {
        assert_eq!(rows[0][key], python[0][key], "{rows}");
    }
    assert!(errors(&rows)[1].contains(&format!("{starter}:1")), "{rows}");
}

#[test]
#[ignore = "needs g++"]
fn needs_cpp_and_its_starter_plays() {
    let build = "g++ -std=c++11 -Wall -Wextra -Werror -o agent *.cpp";
    assert_plays_as_in_python("wumpus_agent.cpp", build, "./agent");
}

#[test]
#[ignore = "needs javac"]
fn needs_java_and_its_starter_plays() {
    assert_plays_as_in_python("WumpusAgent.java", "javac *.java", "java WumpusAgent");
}
