use std::cmp::Ordering;
use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::programs::column;
use crate::{Output, json_of, run, run_in};

#[test]
fn list_describes_every_game_option_and_agent() {
    let text = run("list").out;
    assert!(!text.contains('{'), "{text}");
    let listed = json_of(run("list --json"));
    assert_eq!(column(&listed["games"], "name"), ["wumpus", "snake", "othello", "tictactoe"]);
    for game in listed["games"].as_array().unwrap() {
        for entry in ["options", "agents"].iter().flat_map(|list| game[list].as_array().unwrap()) {
            assert!(text.contains(entry["name"].as_str().unwrap()));
        }
    }
}

#[test]
fn a_saved_run_replays_however_an_editor_stored_it() {
    let folder = tempdir().unwrap();
    let ran = json_of(run_in(
        &folder,
        "run snake --agent greedy --set size=6x6 --save a.json --explain --json",
        "",
    ));
    assert_eq!(ran["actions"].as_array().unwrap().len() as u64, ran["steps"]);
    let saved: Value =
        serde_json::from_slice(&fs::read(folder.path().join("a.json")).unwrap()).unwrap();
    let pretty = format!("\u{feff}{saved:#}\n\n").replace('\n', "\r\n");
    let utf16: Vec<u8> = pretty.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [saved.to_string().into_bytes(), pretty.into_bytes(), utf16] {
        fs::write(folder.path().join("b.json"), bytes).unwrap();
        assert_eq!(json_of(run_in(&folder, "replay b.json --json", "")), ran);
    }
}

#[test]
fn explain_gives_a_line_a_move() {
    let out = run("run othello --agent priority --seed 1 --explain").out;
    assert!(out.lines().filter(|line| line.contains("the most points")).count() > 50);
    assert!(out.lines().last().unwrap().starts_with("othello, seed 1: "));
}

#[test]
fn bench_plays_the_games_that_run_plays_on_any_number_of_threads() {
    let score = |seed: u32| {
        let side = ["black", "white"][seed as usize % 2];
        let run =
            run(&format!("run othello --agent random --seed {seed} --set side={side} --json"));
        json_of(run)["score"].as_f64().unwrap()
    };
    let scores: Vec<f64> = (10..14).map(score).collect();
    let mean = scores.iter().sum::<f64>() / 4.0;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / 3.0;
    // Student's t for three degrees of freedom, from a table.
    let margin = 3.1824 * (variance / 4.0).sqrt();
    let counts = [Ordering::Greater, Ordering::Equal, Ordering::Less]
        .map(|sign| scores.iter().filter(|score| score.total_cmp(&0.0) == sign).count());
    for threads in [1, 3] {
        let bench = format!(
            "bench othello --agent random priority --games 4 --seed 10 --threads {threads} --json"
        );
        let rows = json_of(run(&bench));
        assert_eq!((&rows[0]["mean_score"], &rows[1]["agent"]), (&json!(mean), &json!("priority")));
        assert_eq!(
            ["wins", "draws", "losses"].map(|count| &rows[0][count]),
            counts.map(Value::from).each_ref()
        );
        assert!((rows[0]["score_ci95"].as_f64().unwrap() / margin - 1.0).abs() < 1e-3, "{rows}");
        assert!(["mean_steps", "cpu_seconds"].iter().all(|key| rows[0][key].is_f64()));
    }
}

#[test]
fn explaining_a_game_does_not_change_it() {
    for game in [
        "wumpus --agent bayes",
        "snake --agent careful --set size=6",
        "othello --agent alphabeta:depth=3",
    ] {
        let command = format!("run {game} --seed 3 --json");
        assert_eq!(json_of(run(&format!("{command} --explain"))), json_of(run(&command)));
    }
}

#[test]
fn trying_a_world_again_does_not_narrow_an_interval() {
    let bench = |tries: u32| {
        json_of(run(&format!("bench wumpus --agent logic --games 30 --set tries={tries} --json")))
    };
    let (once, four_times) = (bench(1), bench(4));
    assert_eq!(four_times[0]["games"], 120);
    for key in ["mean_score", "score_ci95", "mean_steps", "steps_ci95"] {
        assert_eq!(four_times[0][key].as_f64().unwrap(), once[0][key].as_f64().unwrap(), "{key}");
    }
}

#[test]
fn bench_writes_csv_and_a_table() {
    let csv = run("bench wumpus --agent random --agent danger-map --games 5 --csv").out;
    assert!(csv.starts_with("agent,games,wins,draws,losses,") && csv.lines().count() == 3, "{csv}");
    assert!(run("bench wumpus --agent random --games 5").out.contains('±'));
}

#[test]
fn perft_prints_the_count() {
    assert_eq!(run("othello perft 9").out, "3005288\n");
}

#[test]
fn agent_answers_only_observations_and_names_a_bad_line() {
    let start = r#"{"start": {"game": "snake", "seed": 1, "options": {"size": "5x5"}}}"#;
    let observe = r#"{"observe": {"body": [[2,2],[1,2]], "food": [2,0]}}"#;
    let serve = |lines: &[&str]| {
        run_in(&tempdir().unwrap(), "agent snake --agent greedy", &lines.join("\r\n"))
    };
    let served = serve(&[start, observe, "", r#"{"end": {"score": 0}}"#, start, observe]);
    assert_eq!((served.code, served.out.matches(r#""action":"up""#).count()), (0, 2));

    let bad_lines = [
        (r#"{"observe": {"body": [], "food": [0,0]}}"#, "chain"),
        (r#"{"observe": {"body": [[9,9]], "food": [0,0]}}"#, "outside"),
        (r#"{"observe": {"body": [[0,0]], "food": [0,0]}}"#, "twice"),
        (r#"{"start": {"game": "othello"}}"#, "plays snake"),
        ("hello", "protocol"),
    ];
    for (line, cause) in bad_lines {
        let Output { code, err, .. } = serve(&[start, line]);
        assert!(code == 1 && err.contains("line 2") && err.contains(cause), "{err}");
    }
    assert!(serve(&[observe]).err.contains("before any"));
}

#[test]
fn bad_input_exits_1_and_bad_usage_2_with_the_cause_on_stderr() {
    let cases = [
        ("run chess --agent random", 1, "wumpus, snake, othello"),
        ("run snake --agent genius", 1, "genius"),
        ("run snake --agent genius --explain", 1, "genius"),
        ("run snake --agent greedy --set colour=red", 1, "colour"),
        ("run snake --agent greedy --seed -1", 1, "0 to 4294967295"),
        ("run othello --agent priority:depth=0", 1, "depth"),
        ("bench snake --agent greedy --agent genius", 1, "genius"),
        ("run snake --agent greedy --set tries=0", 1, "tries"),
        ("bench snake --agent greedy --set opponent=cmd:true", 1, "a game with an opponent"),
        ("replay missing.json", 1, "missing.json"),
        ("run snake", 2, "--agent"),
        ("run snake --agent greedy --set size", 2, "KEY=VALUE"),
        ("bench snake --agent greedy --games 0", 2, "--games"),
        ("dance", 2, "dance"),
    ];
    for (arguments, expected, cause) in cases {
        let Output { code, out, err } = run(arguments);
        assert!(
            code == expected && out.is_empty() && err.contains(cause),
            "{arguments}: {code} {err}"
        );
    }
}

#[test]
fn a_replay_that_cannot_be_played_is_refused_with_its_cause() {
    let replay = |version: u32, actions: &str| {
        json!({"format": "agent-arcade-replay", "version": version, "game": "othello", "seed": 0, "actions": actions})
            .to_string()
    };
    let cases = [
        (replay(1, "f5 a1"), "step 2"),
        (replay(1, "f5*4000000000"), "at most"),
        (replay(2, "f5"), "newer"),
        (replay(1, "f5")[..40].to_owned(), "cut off"),
        (replay(1, "f5").replace("\"seed\":0,", ""), "lacks the key “seed”"),
        (replay(1, "f5").replace(":0", ":\"0\""), "without quotes"),
        (replay(1, "f5").replace("\"f5\"", "[\"f5\"]"), "“actions”"),
        (replay(1, "f5").replace('}', ",\"options\":{\"opening\":4}}"), "numbers too"),
        ("[1]".to_owned(), "not a replay"),
        (" ".repeat(65 << 20), "64 MB"),
    ];
    let folder = tempdir().unwrap();
    for (text, cause) in cases {
        fs::write(folder.path().join("r.json"), text).unwrap();
        let Output { code, err, .. } = run_in(&folder, "replay r.json", "");
        assert!(code == 1 && err.contains(cause), "{err}");
    }
}
