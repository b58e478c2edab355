use serde_json::json;

use crate::{folder_with, json_of, run, run_in};

const CAVE: &[u8] = b"size 4\r\nwumpus 1 3\r\ngold 2 3\r\npit 3 1\r\npit 3 3\r\npit 4 4\r\n";
const PIT_OUTSIDE: &[u8] = b"4\t4\n1\t1\n2\t2\n1\n4\t0\n";

#[test]
fn a_cave_is_shown_and_played() {
    let folder = folder_with(&[("cave.txt", CAVE)]);
    assert_eq!(
        json_of(run_in(&folder, "show wumpus cave.txt --json", "")),
        json!({"width": 4, "height": 4, "wumpus": [1, 3], "gold": [2, 3], "pits": [[3, 1], [3, 3], [4, 4]]})
    );
    assert_eq!(
        json_of(run_in(&folder, "run wumpus --agent optimal --load cave.txt --json", ""))["score"],
        982
    );
}

#[test]
fn a_folder_is_played_once_with_one_line_for_its_dropped_pits() {
    let folder = folder_with(&[
        ("set/a.txt", CAVE),
        ("set/b.txt", PIT_OUTSIDE),
        ("set/c.txt", PIT_OUTSIDE),
        ("set/.DS_Store", b"\0"),
    ]);
    let output = run_in(&folder, "bench wumpus --agent logic --load set --json", "");
    assert_eq!(output.err.lines().count(), 1, "{}", output.err);
    assert_eq!(json_of(output)[0]["games"], 3);
}

#[test]
fn a_bad_game_of_many_is_a_warning() {
    let folder = folder_with(&[("games.txt", b"f5d6\nf5a1\ne6f4e3f6g5d6e7f5c5\n")]);
    let output = run_in(&folder, "show othello games.txt --json", "");
    assert!(output.err.contains("Game 2: Ply 2"), "{}", output.err);
    let games = json_of(output);
    assert_eq!(
        json!([games[0]["moves"], games[1]["black"], games[1]["over"]]),
        json!(["f5d6", 13, true])
    );
}

#[test]
fn over_every_world_the_optimal_agent_has_the_known_value() {
    let score = json_of(run("wumpus exact --agent optimal --json"))["mean_score"].as_f64().unwrap();
    assert!((score - 345.673718).abs() < 1e-6, "{score}");
}

#[test]
fn the_logic_agent_never_dies_and_each_rung_scores_more() {
    let rows = json_of(run("bench wumpus --agent logic bayes --games 3000 --json"));
    let [logic, bayes] = [0, 1].map(|row| rows[row]["mean_score"].as_f64().unwrap());
    assert!(0.0 < logic && logic < bayes, "{rows}");
    for seed in 0..1000 {
        let size = ["4x4", "7x5", "2x3", "10x10"][seed as usize % 4];
        let mut game = agent_arcade::Match::new(
            &agent_arcade::Setup::new("wumpus", seed, &[("size", size), ("pits", "0.1")]).unwrap(),
        );
        game.finish("logic").unwrap();
        assert!(!matches!(game.summary().cause, Some("pit" | "wumpus")), "{}", game.save());
    }
}

#[test]
fn a_learner_is_written_and_played_and_refused_by_name_in_another_game() {
    let folder = folder_with(&[("cut.json", b"{\"format\":")]);
    let learned = run_in(
        &folder,
        "learn snake --episodes 500 --features danger,food --out it.json --json",
        "",
    );
    assert_eq!(json_of(learned)["episodes"], 500);
    let rows = json_of(run_in(&folder, "bench snake --agent it.json --set size=10 --json", ""));
    assert!(rows[0]["mean_score"].as_f64().unwrap() > 12.0);
    for (command, named) in [
        ("run othello --agent it.json", "it.json"),
        ("run snake --agent cut.json", "cut.json"),
        ("learn snake --features dangr --out it.json", "dangr"),
    ] {
        let output = run_in(&folder, command, "");
        assert!(output.code == 1 && output.err.contains(named), "{}", output.err);
    }
}

#[test]
fn a_misspelt_key_of_a_replay_is_named() {
    let replay = br#"{"format":"agent-arcade-replay","version":1,"game":"snake","seed":1,"optoins":{},"actions":""}"#;
    let output = run_in(&folder_with(&[("a.json", replay)]), "replay a.json", "");
    assert!(output.code == 1 && output.err.contains("optoins"), "{}", output.err);
    let noted = String::from_utf8_lossy(replay).replace("optoins", "note");
    let output = run_in(&folder_with(&[("a.json", noted.as_bytes())]), "replay a.json", "");
    assert!(output.code == 0 && output.err.contains("note"), "{}", output.err);
}

#[test]
fn a_file_is_read_in_the_encoding_that_it_states_and_in_no_other() {
    // In Shift JIS this name ends with the byte of a backslash, which would hide the bracket.
    let sgf = |label: &str| [b"(;GM[2]", label.as_bytes(), b"PB[\x94\x5c];B[f5];W[d6])"].concat();
    let folder = folder_with(&[
        ("stated.sgf", &sgf("CA[Shift_JIS]")),
        ("wrong.sgf", &sgf("CA[UTF-8]")),
        ("unstated.sgf", &sgf("")),
        ("ascii.sgf", b"(;GM[2]CA[unheard-of];B[f5];W[d6])"),
        ("latin.txt", b"Caf\xe9\nW G\nS ."),
        ("unmarked.txt", b"W\0 \0G\0"),
    ]);
    for file in ["stated.sgf", "ascii.sgf"] {
        let games = json_of(run_in(&folder, &format!("show othello {file} --json"), ""));
        assert_eq!(games[0]["moves"], "f5d6");
    }
    for (command, cause) in [
        ("show othello wrong.sgf", "CA property"),
        ("show othello unstated.sgf", "not text in UTF-8"),
        ("show othello unmarked.txt", "not text in UTF-8"),
        ("show wumpus unmarked.txt", "not text in UTF-8"),
        ("show wumpus latin.txt", "not text in UTF-8"),
        ("replay latin.txt", "not text in UTF-8"),
    ] {
        let output = run_in(&folder, command, "");
        assert!(output.code == 1 && output.err.contains(cause), "{command}: {}", output.err);
    }
}
