//! Assignments, with right and wrong solutions, and what a class's code may do.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

use crate::programs::{CLIMBER, ROOT, column};
use crate::{folder_with, json_of, run_in};

/// A solution's file, with some of its text replaced.
pub(crate) fn solution(file: &str, changes: &[(&str, &str)]) -> Vec<u8> {
    let text = fs::read_to_string(format!("{ROOT}/tests/fixtures/solutions/{file}")).unwrap();
    let change = |text: String, (from, to): &(&str, &str)| {
        assert!(text.contains(from), "{from}");
        text.replace(from, to)
    };
    changes.iter().fold(text, change).into_bytes()
}

/// Each student is a file, with a 1 for each question that it should pass and a 0 for each other.
fn assert_marks(arguments: &str, class: &[(&str, Vec<u8>, &str)]) -> Value {
    let paths: Vec<String> =
        (0..).zip(class).map(|(index, each)| format!("hw/{index}/{}", each.0)).collect();
    let files: Vec<(&str, &[u8])> =
        paths.iter().zip(class).map(|(path, each)| (&**path, &each.1[..])).collect();
    let rows = json_of(run_in(
        &folder_with(&files),
        &format!("grade hw --assignment {arguments} --time-limit 20 --json"),
        "",
    ));
    assert_eq!(rows.as_array().unwrap().len(), class.len());
    for (row, (.., expected)) in rows.as_array().unwrap().iter().zip(class) {
        let passed: String = column(&row["questions"], "passed")
            .iter()
            .map(|&passed| if passed == true { '1' } else { '0' })
            .collect();
        assert_eq!(&passed, expected, "{}", row["questions"]);
    }
    rows
}

#[test]
fn search_gives_full_marks_under_any_tie_breaking_and_none_for_the_usual_mistakes() {
    let no_agent = ("class Agent", "class Unused");
    let wrong = |from, to| solution("search.py", &[(from, to), no_agent]);
    let early = "if problem.is_goal(after):\n                return path + [action]";
    let rows = assert_marks(
        "search --seed 4242 --games 12",
        &[
            ("a.py", solution("search.py", &[]), "1111"),
            ("a.js", solution("search.js", &[]), "1110"),
            ("a.py", wrong("itertools.count()", "itertools.count(0, -1)"), "1110"),
            ("a.py", wrong("popleft()", "pop()"), "0110"),
            ("a.py", wrong("# A test may put an early goal test here.", early), "1000"),
            ("a.py", wrong("problem, problem.heuristic", "problem, lambda _: 0"), "1100"),
            ("a.py", wrong("g + cost + heuristic(after)", "heuristic(after) or g + cost"), "1100"),
            ("a.py", solution("zigzag.py", &[]), "0000"),
        ],
    );
    assert!(rows[3]["questions"][0]["feedback"].as_str().unwrap().contains("depth-first"));
}

#[test]
fn adversarial_search_must_prune() {
    let wrong = |changes| solution("adversarial.py", changes);
    assert_marks(
        "adversarial --seed 4242 --games 6",
        &[
            ("a.js", solution("adversarial.js", &[]), "1111"),
            ("a.py", wrong(&[]), "1000"),
            (
                "a.py",
                wrong(&[("value > beta", "value >= beta"), ("best < alpha", "best <= alpha")]),
                "1000",
            ),
            ("a.py", wrong(&[("break", "pass")]), "0000"),
            ("a.py", wrong(&[("alpha = max(alpha, value)", "pass")]), "0000"),
            ("a.py", wrong(&[("best = min(best,", "best = max(-inf,")]), "0000"),
            (
                "a.js",
                fs::read(format!("{ROOT}/src/games/othello/starters/othello_agent.js")).unwrap(),
                "0000",
            ),
        ],
    );
}

#[test]
fn logic_and_probability_need_the_whole_argument() {
    let cautious = ("RISK = 0.25", "RISK = 0");
    let beside_a_calm_cell =
        r#"any(cell in BESIDE[seen["cell"]] and not seen["stench"] for seen in percepts)"#;
    assert_marks(
        "logic --seed 4242 --games 150",
        &[
            ("a.py", solution("cave.py", &[cautious]), "111"),
            (
                "a.py",
                solution(
                    "cave.py",
                    &[
                        cautious,
                        ("least > 0 and", "False and"),
                        ("cell not in lairs(percepts)", beside_a_calm_cell),
                    ],
                ),
                "010",
            ),
        ],
    );
    assert_marks(
        "probability --seed 4242 --games 150",
        &[
            ("a.py", solution("cave.py", &[]), "11"),
            (
                "a.py",
                solution("cave.py", &[cautious, ("weight = 0.2 **", "weight = 0.8 **")]),
                "00",
            ),
        ],
    );
}

#[test]
fn learning_needs_the_discount_the_max_and_the_end_of_a_game() {
    let changed = |from, to| solution("learning.py", &[(from, to)]);
    assert_marks(
        "learning",
        &[
            ("a.py", solution("learning.py", &[]), "11"),
            ("a.py", changed("gamma * ", ""), "00"),
            ("a.py", changed("max(expected, default=0)", "max(expected + [0])"), "01"),
            ("a.py", changed("max(q[next_state].values())", "q[next_state][action]"), "10"),
            ("a.py", changed(" if next_state else 0", ""), "10"),
        ],
    );
}

#[test]
fn a_class_is_listed_corrected_graded_and_resumed() {
    let turner = b"class Agent:\n    plan = ['climb', 'left']\n    def act(self, seen):\n        self.plan = self.plan[::-1]\n        return self.plan[0]\n";
    let source = ["%matplotlib inline\n", "import missing_plots\n"];
    let cells = json!([{ "cell_type": "code", "source": source }, { "cell_type": "code", "source": str::from_utf8(CLIMBER).unwrap() }]);
    let utf16: Vec<u8> = "\u{feff}export default class { act() { return 'climb'; } }"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let folder = folder_with(&[
        ("hw/li_1_2_agent.py", CLIMBER),
        ("hw/li_1_3_v2.py", turner),
        ("hw/wu_4_5_hw.ipynb", json!({ "cells": cells }).to_string().as_bytes()),
        ("hw/yu_6_7_agent.js", &utf16),
    ]);
    let listed = json_of(run_in(&folder, "grade wumpus hw --dry-run --json", ""));
    assert_eq!(column(&listed, "file"), ["agent.py", "hw.ipynb", "agent.js"]);
    assert!(listed[0]["notes"][0].as_str().unwrap().contains("guess"));
    let first = run_in(&folder, "grade wumpus hw --games 2 --time-limit 20 --out out --json", "");
    assert!(first.err.contains("secret seed"));
    assert_eq!(column(&json_of(first), "mean_score"), [-1.0; 3]);
    let second = run_in(
        &folder,
        "grade wumpus hw --games 2 --time-limit 20 --out out --entry li=v2.py --json",
        "",
    );
    assert!(second.err.contains("resumed 2"));
    assert_eq!(column(&json_of(second), "mean_score"), [-2.0, -1.0, -1.0]);
    assert!(fs::read_to_string(folder.path().join("out/grades.csv")).unwrap().contains("v2.py"));
}

#[test]
fn a_learner_replaces_only_a_learner() {
    let folder = folder_with(&[("homework.json", b"{}")]);
    let learn =
        |arguments: &str| run_in(&folder, &format!("learn {arguments} --episodes 2"), "").code;
    assert_eq!(
        ["snake --out a.json", "wumpus --out a.json", "snake --out homework.json"].map(learn),
        [0, 0, 1]
    );
    assert_eq!(fs::read(folder.path().join("homework.json")).unwrap(), b"{}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn named_files_do_not_see_each_other_but_keep_their_helper() {
    let user = [b"import fractions, util\nfractions.Fraction(util.ONE)\n", CLIMBER].concat();
    let folder =
        folder_with(&[("a.py", &user), ("fractions.py", CLIMBER), ("util.py", b"ONE = 1")]);
    let output =
        run_in(&folder, "grade wumpus a.py fractions.py --games 1 --time-limit 20 --json", "");
    assert!(output.err.contains("util.py"));
    assert_eq!(column(&json_of(output), "forfeits"), [0, 0]);
}

#[test]
fn a_download_named_file_by_file_keeps_its_students_and_their_functions() {
    let solution = solution("cave.py", &[]);
    let functions = String::from_utf8(solution).unwrap().replace("class Agent", "class Unused");
    let functions = functions.replace("def act", "def unused");
    let folder =
        folder_with(&[("li_1_2_my.py", CLIMBER), ("li_1_3_logic.py", functions.as_bytes())]);
    let command =
        "grade --assignment logic li_1_2_my.py li_1_3_logic.py --games 2 --time-limit 20 --json";
    let rows = json_of(run_in(&folder, command, ""));
    assert_eq!(column(&rows, "id"), ["1"]);
    assert_eq!(rows[0]["questions"][0]["passed"], true);
}

#[test]
fn an_odd_label_forfeits_nothing_and_a_broken_opponent_stops_the_run() {
    let folder = folder_with(&[
        ("a.py", b"class Agent:\n    def act(self, seen):\n        return {'action': 'climb', 'reason': '\\ud800', 'marks': [{'cell': [1, 1], 'label': 1e999}]}\n"),
        ("a.js", b"export default class { act() { console.log('\\ud800'); return 'climb'; } }"),
    ]);
    let command = "bench wumpus --agent a.py a.js --games 1 --time-limit 20 --json";
    assert_eq!(column(&json_of(run_in(&folder, command, "")), "forfeits"), [0, 0]);
    let command = "bench othello --agent greedy --set opponent=a.py --games 6 --time-limit 20";
    for command in [
        command,
        &command.replace("bench othello --agent greedy", "grade othello a.js --agent greedy"),
    ] {
        let output = run_in(&folder, command, "");
        assert!(output.code == 1 && output.out.is_empty(), "{command}");
        assert!(output.err.contains("nothing can be judged"), "{}", output.err);
    }
}

#[test]
fn without_python_the_run_stops_and_nobody_is_charged() {
    let folder = folder_with(&[("a.py", CLIMBER)]);
    for command in ["grade wumpus a.py", "bench wumpus --agent a.py", "run wumpus --agent a.py"] {
        let output = cargo_bin_cmd!("arcade")
            .current_dir(&folder)
            .env("PATH", "")
            .args(command.split(' '))
            .output()
            .unwrap();
        assert!(output.status.code() == Some(1) && output.stdout.is_empty(), "{command}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("python"));
    }
}

#[test]
fn a_tournament_rates_everyone_and_keeps_every_game() {
    let first = b"export default class { act({ legal }) { return legal[0]; } }";
    let folder =
        folder_with(&[("hw/first.js", first), ("hw/broken.py", CLIMBER), ("hw/none.pdf", b"")]);
    let command = "grade othello hw --tournament --agent alphabeta:depth=2 --games 3 --seed 77 --time-limit 20 --out out --json";
    let rows = json_of(run_in(&folder, command, ""));
    assert_eq!(column(&rows, "games"), [8, 8, 8, 0]);
    // Each beats those after it every time. The figures maximise that result's likelihood.
    assert_eq!(column(&rows, "wins"), [8, 0, 4, 0]);
    assert_eq!(json!(column(&rows, "rating")), json!([1898.0, 1102.0, 1500.0, null]));
    assert_eq!(json!(column(&rows, "rating_ci95")), json!([503.0, 503.0, 355.0, null]));
    let replay = |number| {
        json_of(run_in(
            &folder,
            &format!("replay out/games/alphabeta_depth_2/first_js-{number}.json --json"),
            "",
        ))
    };
    let saved = fs::read_to_string(folder.path().join("out/games/broken_py/first_js-1.json"));
    assert!(saved.is_ok_and(|saved| saved.contains("broken.py") && saved.contains("first.js")));
    assert_eq!([&replay(3)["seed"], &replay(4)["seed"]], [78, 78]);

    let against = |agent: &str| {
        format!(
            "othello --agent {agent} --set opponent=hw/first.js --set side=black --seed 1 --time-limit 20 --json"
        )
    };
    let played = json_of(run_in(&folder, &format!("run {}", against("greedy")), ""));
    let rows = json_of(run_in(&folder, &format!("bench {} --games 1", against("greedy")), ""));
    assert_eq!(rows[0]["mean_score"].as_f64(), played["score"].as_f64());
}

#[test]
fn errors_show_where_they_are_and_a_random_crash_replays() {
    let folder = folder_with(&[
        ("lucky.py", b"import random\ndef draw():\n    assert random.random() < 0.7\nclass Agent:\n    def act(self, seen):\n        draw()\n        return 'climb'\n"),
        ("loops.py", b"class Agent:\n    def act(self, seen):\n        print('so far')\n        while True: pass\n"),
        ("asks.py", b"import sys\nclass Agent:\n    def act(self, seen):\n        sys.stdout.buffer.write(b'bytes')\n        input()\n"),
        ("ends.py", &[CLIMBER, b"    def end(self, score):\n        raise KeyError(score)\n"].concat()),
        ("prints.js", b"export default class { act() { console.log(new Set([1]), new Map([['a', [2]]])); return 'climb'; } }"),
    ]);
    let error = json_of(run_in(
        &folder,
        "bench wumpus --agent lucky.py --seed 500 --games 30 --time-limit 20 --json",
        "",
    ))[0]["error"]
        .to_string();
    let seed = error.split([' ', ':']).nth(1).unwrap();
    let said =
        |agent: &str| run_in(&folder, &format!("run wumpus --seed {seed} --agent {agent}"), "").err;
    for (agent, parts) in [
        ("lucky.py --time-limit 20", ["line 6, in act", "line 3: AssertionError"]),
        ("loops.py", ["so far", "loops.py, at line 4"]),
        ("asks.py --time-limit 20", ["bytes", "input()"]),
        ("ends.py --time-limit 20", ["end() failed", "KeyError: -1"]),
        ("prints.js --time-limit 20", ["Set {1}", r#"Map {"a" => [2]}"#]),
    ] {
        let said = said(agent);
        assert!(parts.iter().all(|part| said.contains(part)), "{said}");
    }
}

#[test]
fn course_agents_score_as_in_their_simulators() {
    let learner = b"import Action, Percept\nclass Agent:\n    tries = 0\n    def Initialize(self):\n        self.turns = self.tries\n        self.last = Percept.Percept()\n    def Process(self, percept):\n        self.turns -= 1\n        return Action.CLIMB if self.turns < 0 else Action.TURNLEFT\n    def GameOver(self, score):\n        self.tries += 1\n";
    let functions = b"import Action\ndef PyAgent_Constructor():\n    global turns\n    turns = 3\ndef PyAgent_Process(stench, breeze, glitter, bump, scream):\n    global turns\n    turns -= 1\n    return Action.CLIMB if turns < 0 else Action.TURNLEFT\n";
    let idler = b"from Agent import Agent\nclass MyAI(Agent):\n    idle = 4\n    def getAction(self, *percepts):\n        self.idle -= 1\n        return Agent.Action.CLIMB if self.idle < 0 else None\n";
    let folder =
        folder_with(&[("a/Agent.py", learner), ("b/PyAgent.py", functions), ("c/MyAI.py", idler)]);
    let rows = json_of(run_in(
        &folder,
        "grade wumpus a b c --set rules=holder --set tries=3 --games 2 --time-limit 20 --json",
        "",
    ));
    assert_eq!(column(&rows, "games"), [6; 3]);
    assert_eq!(column(&rows, "mean_score"), [-2.0, -2.0, -7.0 / 3.0], "{rows}");
}

/// Each plays at random, and fails unless its helpers foresaw what the referee then shows it.
#[test]
fn the_othello_helpers_agree_with_the_rules() {
    let python = b"import random\nfrom othello import *\nclass Agent:\n    board = None\n    def act(self, seen):\n        board, turn = seen['board'], seen['turn']\n        assert sorted(legal_moves(board, turn)) == sorted(seen['legal'])\n        if self.board:\n            assert self.board == board and (self.turn == turn) == (not legal_moves(board, other(self.turn)))\n        move = random.choice(seen['legal'])\n        self.board, self.turn = play(board, turn, move), turn\n        return move\n";
    let script = b"const { legalMoves, play, other } = othello;\nexport default class { act({ board, turn, legal }) {\nif (legalMoves(board, turn).sort().join() !== [...legal].sort().join()) throw 'moves';\nif (this.board && (this.board !== board || (this.turn === turn) !== !legalMoves(board, other(this.turn)).length)) throw 'board';\nconst move = legal[Math.floor(Math.random() * legal.length)];\n[this.board, this.turn] = [play(board, turn, move), turn];\nreturn move; } }";
    let command =
        "bench othello --agent a.py a.js --set opponent=human --games 40 --time-limit 20 --json";
    let rows = json_of(run_in(&folder_with(&[("a.py", python), ("a.js", script)]), command, ""));
    assert_eq!(column(&rows, "forfeits"), [0, 0], "{rows}");
    assert!(rows[0]["mean_steps"].as_f64() > Some(58.0));
}
