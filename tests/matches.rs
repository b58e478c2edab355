//! Particular matches: stalls, long games, figures, and the worlds that seeds deal.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use agent_arcade::{AgentServer, Batch, Match, Outcome, Program, Setup};
use serde_json::{Value, json};

fn deal(game: &str, seed: u32, options: &[(&str, &str)]) -> Match {
    Match::new(&Setup::new(game, seed, options).unwrap())
}

/// A seed whose first food is off the snake's row, so that going straight on never eats.
fn endless_snake() -> Match {
    let mut games = (0..).map(|seed| deal("snake", seed, &[("size", "6x6"), ("edges", "wrap")]));
    games.find(|game| !game.observation().ends_with(",3]}")).unwrap()
}

#[test]
fn danger_map_wins_about_half_of_the_games_without_retreat() {
    let setup = Setup::new("wumpus", 1_000_000, &[("rules", "no-retreat")]).unwrap();
    let batch = Batch::new(&setup, "danger-map", 20_000.try_into().unwrap()).unwrap();
    let wins = batch.play(|| ()).unwrap().wins;
    assert!((9_400..=10_600).contains(&wins), "{wins}");
}

#[test]
fn a_program_finishes_a_match_and_plays_a_batch_as_the_agent_that_it_serves() {
    let command = format!("cmd:\"{}\" agent wumpus --agent logic", env!("CARGO_BIN_EXE_arcade"));
    let program = Program::new(&command).unwrap().unwrap().with_time_limit(Duration::from_secs(20));
    let setup = Setup::new("wumpus", 1, &[]).unwrap();
    let (mut expected, mut game) = (Match::new(&setup), Match::new(&setup));
    expected.finish("logic").unwrap();
    let mut told = Vec::new();
    program.finish(&mut game, |step, hint| told.push((step, hint.action))).unwrap();
    assert_eq!(game.summary(), expected.summary());
    assert_eq!(told, (1..).zip(expected.actions()).collect::<Vec<_>>());

    let games = 20.try_into().unwrap();
    let batches =
        [Batch::of_program(&setup, program, games), Batch::new(&setup, "logic", games).unwrap()];
    let [served, built_in] = batches.map(|batch| {
        let calls = AtomicU32::new(0);
        let standing = batch.play(|| _ = calls.fetch_add(1, Relaxed)).unwrap();
        assert_eq!((standing.games, calls.into_inner()), (20, 20));
        (standing.wins, standing.mean_score, standing.mean_steps)
    });
    assert_eq!(served, built_in);
}

#[test]
fn a_person_never_stalls_and_can_seek_anywhere_in_a_long_game() {
    let mut game = endless_snake();
    let mut seen = Vec::new();
    for step in 0..100_000 {
        if step < 6 {
            seen.push(game.observation());
        }
        game.play("right").unwrap();
    }
    assert_eq!(game.summary().outcome, Outcome::Unfinished);
    for step in (0..100_000).rev().step_by(997) {
        game.seek(step).unwrap();
        assert_eq!(game.observation(), seen[step as usize % 6]);
    }
}

#[test]
fn an_agent_that_stops_eating_stalls_and_the_replay_says_so() {
    let finished = (0..).map(|seed| {
        let mut game = deal("snake", seed, &[("size", "12x12")]);
        game.finish("random").unwrap();
        game
    });
    let ate_and_stalled =
        |game: &Match| game.summary().score > 0 && game.summary().cause == Some("stalled");
    let mut game = finished.take(200).find(ate_and_stalled).unwrap();
    assert_eq!(Match::load(&game.save()).unwrap().summary(), game.summary());
    let (score, last_meal) = (game.summary().score, game.length() - 4 * 144);
    game.seek(last_meal).unwrap();
    assert_eq!(game.summary().score, score);
    game.seek(last_meal - 1).unwrap();
    assert_eq!(game.summary().score, score - 1);
}

#[test]
fn patience_counts_from_the_takeover() {
    let mut game = endless_snake();
    (0..1000).for_each(|_| game.play("right").unwrap());
    game.step("greedy").unwrap();
    assert_eq!(game.summary().outcome, Outcome::Unfinished);
}

#[test]
fn a_history_lets_a_served_agent_take_over() {
    let quiet =
        json!({"stench": false, "breeze": false, "glitter": false, "bump": false, "scream": false});
    let mut glitter = quiet.clone();
    glitter["glitter"] = true.into();
    let steps = [
        (&quiet, "forward"),
        (&glitter, "grab"),
        (&quiet, "left"),
        (&quiet, "left"),
        (&quiet, "forward"),
    ];
    let history =
        steps.map(|(observation, action)| json!({"observation": observation, "action": action}));
    let mut server = AgentServer::new("wumpus", "danger-map").unwrap();
    server.answer(&json!({"start": {"game": "wumpus", "history": history}}).to_string()).unwrap();
    let answer = server.answer(&json!({"observe": quiet}).to_string()).unwrap().unwrap();
    assert_eq!(serde_json::from_str::<Value>(&answer).unwrap()["action"], "climb");
}

#[test]
fn stored_replays_still_end_as_they_did() {
    let lines: Vec<&str> = include_str!("fixtures/replays-v1.jsonl").lines().collect();
    assert_eq!(lines.len(), 7);
    for line in lines {
        let stored: Value = serde_json::from_str(line).unwrap();
        let summary = Match::load(&stored["replay"].to_string()).unwrap().summary();
        assert_eq!(
            json!([summary.score, summary.steps, summary.cause]),
            stored["result"],
            "{line}"
        );
    }
}

#[test]
fn options_are_read_as_people_type_them() {
    let plain = deal("snake", 5, &[("size", "8x6"), ("edges", "wrap")]).save();
    for size in ["8X6", " 8 x 6 ", "8×6", "08*6"] {
        assert_eq!(
            deal("Snake ", 0, &[("SIZE", size), ("edges", "Wrap"), ("seed", " 5")]).save(),
            plain
        );
    }
}

#[test]
fn a_bad_value_is_named_with_its_option_and_what_is_allowed() {
    let cases = [
        ("wumpus", "size", "17x4", "2 to 16"),
        ("wumpus", "pits", "NaN", "0 to 0.9"),
        ("wumpus", "solvable", "maybe", "0, 1"),
        ("wumpus", "rules", "mine", "textbook, no-retreat"),
        ("snake", "size", "300x-1", "4 to 100"),
        ("snake", "length", "16", "1 to 15"),
        ("snake", "seed", "4294967296", "0 to 4294967295"),
        ("othello", "opponent", "nobody", "human"),
        ("othello", "opening", "1.5", "0 to 50"),
    ];
    for (game, option, value, allowed) in cases {
        let error = Setup::new(game, 0, &[(option, value)]).unwrap_err().to_string();
        assert!([option, value, allowed].iter().all(|part| error.contains(part)), "{error}");
    }
}
