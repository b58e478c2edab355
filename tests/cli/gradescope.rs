//! The autograder's two scripts, in Gradescope's layout of folders.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use zip::ZipArchive;

use crate::confinement::{prober, without_landlock, worked};
use crate::programs::{CLIMBER, column, zipped};
use crate::{Output, arcade_in, folder_with, output_of};

const SEED: &str = "48151623";
const WHEEL: &str = "agent_arcade_games-linux_x86_64.whl";

/// It has a question on games, one on a function, and another on the same games.
fn unpacked(flags: &[&str], submission: (&str, &[u8])) -> TempDir {
    let games = json!({ "kind": "performance", "games": 2, "value": -5, "points": 2 });
    let function = json!({ "kind": "function", "check": "is_safe", "cases": 2, "points": 1 });
    let assignment =
        json!({ "game": "wumpus", "seconds": 100, "questions": [games, function, games] });
    // Packing the whole program for each test would be slow, so this wheel only starts it.
    let program = env!("CARGO_BIN_EXE_arcade");
    let start = format!("import os, sys; os.execv({program:?}, sys.argv)");
    let folder = folder_with(&[
        (WHEEL, &zipped(&[("agent_arcade/__main__.py", start.as_bytes())])),
        ("homework.json", assignment.to_string().as_bytes()),
        (&format!("submission/{}", submission.0), submission.1),
        ("results/.keep", b""),
    ]);
    let mut command = arcade_in(&folder);
    command.args(["autograder", "--assignment", "homework.json", "--seed", SEED]).args(flags);
    let written = output_of(command.args(["--wheel", WHEEL]));
    assert_eq!(written.code, 0, "{}", written.err);
    let path = |name: &str| folder.path().join(name);
    let mut zip = ZipArchive::new(File::open(path("autograder.zip")).unwrap()).unwrap();
    zip.extract(path("source")).unwrap();
    fs::rename(path("source/run_autograder"), path("run_autograder")).unwrap();
    fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
    folder
}

fn script(folder: &TempDir, name: &str) -> Command {
    let mut command = Command::new("bash");
    // A function goes before any program, so nothing is installed.
    command.arg(folder.path().join(name)).env("BASH_FUNC_apt-get%%", "() { echo \"$@\"; }");
    command
}

fn results(folder: &TempDir) -> Option<Value> {
    let bytes = fs::read(folder.path().join("results/results.json")).ok()?;
    Some(serde_json::from_slice(&bytes).unwrap())
}

fn graded(folder: &TempDir) -> Value {
    let output = output_of(&mut script(folder, "run_autograder"));
    assert_eq!(output.code, 0, "{}", output.err);
    results(folder).unwrap()
}

#[test]
fn a_student_reads_neither_the_seed_nor_the_results() {
    let folder = unpacked(&[], ("agent.py", b""));
    let home = folder.path().display();
    let statements = [
        "open('own.txt', 'w')",
        &format!("open('{home}/source/settings.json')"),
        &format!("open('{home}/results/results.json')"),
        &format!("open('{home}/results/other.json', 'w')"),
        &format!("open(f'/proc/{{os.getppid()}}/cmdline').read().count('{SEED}') or {{}}[0]"),
    ];
    fs::write(folder.path().join("submission/agent.py"), prober(&statements)).unwrap();
    let check = || assert_eq!(worked(&statements, &graded(&folder).to_string()), statements[..1]);
    check();
    // Gradescope runs it as root. Any other user has nobody to change to, and is refused.
    without_landlock(|| match rustix::process::geteuid().is_root() {
        true => check(),
        false => {
            assert_eq!(output_of(&mut script(&folder, "run_autograder")).code, 1);
            assert_eq!(results(&folder), None);
        }
    });
}

#[test]
fn results_are_written_as_each_question_ends_and_grading_keeps_to_its_time() {
    let slow = b"import time\ndef is_safe(percepts, cell):\n    raise ValueError('reached')\n\
        class Agent:\n    def act(self, seen):\n        time.sleep(90)\n";
    let folder = unpacked(&["--minutes", "2"], ("agent.py", slow));
    let path = folder.path().join("source/settings.json");
    let settings = fs::read_to_string(&path).unwrap();
    assert!(settings.contains(r#""seconds":60"#));
    fs::write(path, settings.replace(r#""seconds":60"#, r#""seconds":10"#)).unwrap();

    let mut running = script(&folder, "run_autograder").stderr(Stdio::null()).spawn().unwrap();
    while !results(&folder).is_some_and(|so_far| so_far.to_string().contains("reached")) {
        assert!(running.try_wait().unwrap().is_none(), "{:?}", results(&folder));
        thread::sleep(Duration::from_millis(20));
    }
    assert!(running.try_wait().unwrap().is_none());
    assert!(running.wait().unwrap().success());
    let tests = &results(&folder).unwrap()["tests"];
    let is_late = |output: &Value| output.to_string().contains("not finished in the 10 s");
    assert_eq!(
        column(tests, "output").into_iter().map(is_late).collect::<Vec<_>>(),
        [true, false, true]
    );
    assert_eq!(column(tests, "number"), ["1", "2", "3"]);
    assert_eq!(column(tests, "score"), [0.0; 3]);
}

#[test]
fn what_is_not_graded_leaves_no_total_and_says_why() {
    let lacking = [b"def is_safe(*_):\n    import not_installed\n", CLIMBER].concat();
    // Its first question has been written by the time that a game shows what it lacks.
    let later = b"class Agent:\n    def act(self, seen):\n        import not_installed\n";
    for (code, cause) in
        [(&lacking[..], "not_installed"), (later, "not_installed"), (b"", "is empty")]
    {
        let folder = unpacked(&[], ("agent.py", code));
        let Output { code, err, .. } = output_of(&mut script(&folder, "run_autograder"));
        assert!(code == 1 && err.contains("NOT GRADED") && err.contains(cause), "{err}");
        assert_eq!(results(&folder), None);
    }
    assert_eq!(graded(&unpacked(&[], ("agent.py", b"def is_safe(\n")))["score"], 0.0);
}

#[test]
fn a_project_is_built_and_marked() {
    let climber = b"while read line; do case $line in *observe*) echo '\"climb\"';; esac; done";
    let folder =
        unpacked(&["--build", "cp agent.txt agent", "--run", "./agent"], ("agent.txt", climber));
    let results = graded(&folder);
    assert_eq!(column(&results["tests"], "score"), [2.0, 0.0, 2.0], "{results}");
    assert_eq!(results["score"], 4.0);
}

#[test]
fn setup_fails_where_the_grader_cannot_start() {
    let set_up = |folder: &TempDir| -> Output { output_of(&mut script(folder, "source/setup.sh")) };
    let folder = unpacked(&["--run", "sh agent", "--install", "g++"], ("agent", b""));
    let output = set_up(&folder);
    assert!(output.code == 0 && output.out.contains("python3 g++"), "{}", output.err);
    fs::write(folder.path().join("source/agent_arcade/__main__.py"), "import missing").unwrap();
    assert_ne!(set_up(&folder).code, 0);

    let output = set_up(&unpacked(&["--run", "no-such-runtime agent"], ("agent", b"")));
    assert!(output.code == 1 && output.err.contains("no-such-runtime"), "{}", output.err);
}
