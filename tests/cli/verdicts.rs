//! The verdicts on functions and positions, and what their feedback says.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};

use crate::programs::{CLIMBER, ROOT};
use crate::{folder_with, json_of, run_in};

const PUBLIC_SEED: u32 = 1_000_000;
const MESSAGES: &str = include_str!("../../www/locales/en/verdicts.ftl");
const ASSIGNMENTS: [(&str, &str); 5] = [
    ("search", "snake"),
    ("adversarial", "othello"),
    ("logic", "wumpus"),
    ("probability", "wumpus"),
    ("learning", "wumpus"),
];

/// The marks of one file, for each question.
fn grade(game: &str, questions: Value, file: &str, code: &[u8], seed: u32) -> Vec<Value> {
    let assignment = json!({ "game": game, "seed": seed, "seconds": 20, "questions": questions });
    let folder = folder_with(&[("task.json", assignment.to_string().as_bytes()), (file, code)]);
    let command = format!("grade --assignment task.json {file} --seed {seed} --json");
    json_of(run_in(&folder, &command, ""))[0]["questions"].as_array().unwrap().clone()
}

fn feedback(mark: &Value) -> &str {
    mark["feedback"].as_str().unwrap()
}

/// A solution is named `CHECK__VERDICT`, perhaps with `__` and a note after that. The verdict is
/// `right`, `wrong`, or the mistake that the feedback must name.
fn solutions(code: &str) -> Vec<&str> {
    let lines = code.lines().map(|line| line.trim_start_matches("def "));
    let names =
        lines.filter_map(|line| line.trim_start_matches("export const ").split([' ', '(']).next());
    names.filter(|name| name.contains("__")).collect()
}

fn is_as_named(solution: &str, mark: &Value) -> bool {
    match solution.split("__").nth(1).unwrap() {
        "right" => mark["passed"] == true,
        "wrong" => mark["passed"] == false,
        mistake => {
            let key = format!("grade-mistake-{} = ", mistake.replace('_', "-"));
            let text = MESSAGES.lines().find_map(|line| line.strip_prefix(&key)).expect(&key);
            mark["passed"] == false && feedback(mark).contains(text.trim())
        }
    }
}

/// Prints how often each solution passed, and how often its verdict was the one in its name.
fn assert_verdicts(seeds: &[u32]) {
    let (mut tally, mut faults) = (BTreeMap::<String, (u32, u32)>::new(), Vec::new());
    for ((assignment, game), language) in
        ASSIGNMENTS.iter().flat_map(|each| [(each, "py"), (each, "js")])
    {
        let file = format!("{assignment}.{language}");
        let code = fs::read_to_string(format!("{ROOT}/tests/fixtures/solutions/functions/{file}"))
            .unwrap();
        let names = solutions(&code);
        let question = |name: &&str| json!({ "kind": "function", "check": name.split("__").next(), "function": name });
        for &seed in seeds {
            let marks =
                grade(game, names.iter().map(question).collect(), &file, code.as_bytes(), seed);
            assert_eq!(marks.len(), names.len());
            for (name, mark) in names.iter().zip(&marks) {
                let (passes, as_named) = tally.entry(format!("{file} {name}")).or_default();
                *passes += u32::from(mark["passed"] == true);
                match is_as_named(name, mark) {
                    true => *as_named += 1,
                    false => faults.push(format!("{file} {name}, seed {seed}: {}", feedback(mark))),
                }
            }
        }
    }
    for (solution, (passes, as_named)) in tally {
        println!("{solution:55} passes on {passes:3}, as named on {as_named:3} of {}", seeds.len());
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_solution_gets_its_verdict_on_the_public_seed_and_another() {
    assert_verdicts(&[PUBLIC_SEED, 3_141_592_653]);
}

#[test]
#[ignore = "it takes minutes"]
fn each_solution_gets_its_verdict_on_100_seeds() {
    assert_verdicts(&(0..100).map(|index| PUBLIC_SEED + 42_424_243 * index).collect::<Vec<_>>());
}

#[test]
fn code_that_cannot_be_loaded_is_not_told_as_a_failing_case() {
    let questions = json!([
        { "kind": "function", "check": "alphabeta" },
        { "kind": "position", "position": "f5", "moves": ["d6"] },
    ]);
    for (file, code, cause) in [
        ("a.py", "\ndef alphabeta(state, depth)\n", "a.py, line 2: SyntaxError"),
        ("a.py", "\nundefined_name\n", "a.py, line 2: NameError"),
        ("a.js", "\nexport function alphabeta(state, depth) }\n", "a.js, line 2: SyntaxError"),
    ] {
        for mark in grade("othello", questions.clone(), file, code.as_bytes(), 1) {
            assert!(mark["passed"] == false && feedback(&mark).starts_with(cause), "{mark}");
        }
    }
    let raises = b"def alphabeta(state, depth):\n    1 / 0\nclass Agent:\n    def act(self, seen):\n        1 / 0\n";
    let marks = grade("othello", questions, "a.py", raises, 1);
    assert!(feedback(&marks[0]).starts_with("The smallest failing case"), "{}", marks[0]);
    assert!(feedback(&marks[1]).starts_with("It was asked for a move"), "{}", marks[1]);
}

#[test]
fn feedback_has_the_paths_colour_and_says_when_there_is_no_path() {
    let code = fs::read(format!("{ROOT}/tests/fixtures/solutions/functions/search.py")).unwrap();
    let question =
        |name| json!({ "kind": "function", "check": "bfs", "function": name, "cases": 1 });
    let questions = json!([question("bfs__path_backwards"), question("bfs__assumes_a_path")]);
    let marks = grade("snake", questions, "a.py", &code, 1);
    assert!(feedback(&marks[0]).contains("the yellow one"), "{}", marks[0]);
    assert!(feedback(&marks[1]).contains("there is no path from"), "{}", marks[1]);
    assert!(marks[0]["demand"].as_str().unwrap().starts_with("In 20 cases"));
}

#[test]
fn a_right_wumpus_agent_needs_no_recall_and_a_wrong_one_still_fails() {
    let position = |actions: &str, right: &str| {
        let replay = json!({
            "format": "agent-arcade-replay", "version": 1, "game": "wumpus", "seed": 0,
            "position": ". . . W/. . . ./G . . ./S . . .", "actions": actions,
        });
        json!({ "kind": "position", "position": replay, "moves": [right] })
    };
    // No agent turns right three times. The second position is one that it never comes to.
    let questions = json!([
        position("right right right forward", "grab"),
        position("forward forward left forward left forward forward", "grab"),
    ]);
    let right = fs::read_to_string(format!("{ROOT}/tests/fixtures/solutions/cave.py")).unwrap();
    let never_grabs = right.replace(r#"["grab"] * seen["glitter"]"#, "[]");
    let turns_first = "class Agent:\n    def __init__(self):\n        self.plan = ['left', 'forward', 'left', 'grab', 'left', 'forward', 'climb']\n    def act(self, seen):\n        return self.plan.pop(0)\n";
    for (code, says) in [
        (right.as_bytes(), ["It is right", "It is right"]),
        (never_grabs.as_bytes(), ["did not bring it out", "did not bring it out"]),
        (turns_first.as_bytes(), ["Expected: grab. Got: left", "It is right"]),
        (CLIMBER, ["could prove", "could prove"]),
    ] {
        for (mark, says) in grade("wumpus", questions.clone(), "a.py", code, 1).iter().zip(says) {
            assert!(feedback(mark).contains(says), "{mark}");
            assert_eq!(mark["passed"], says == "It is right");
        }
    }
}
