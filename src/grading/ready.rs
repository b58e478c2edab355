//! The assignments that come with the site.

use serde_json::{Value, json};

use super::Assignment;
use crate::arena::results::Tell;
use crate::kernel::{Arg, Message, msg};

pub(super) const PUBLISHED_SEED: u32 = 1_000_000;
pub(super) const NAMES: [&str; 5] = ["search", "adversarial", "logic", "probability", "learning"];

/// The game's usual starter, and after it the functions to fill in.
macro_rules! starters {
    ($name:literal, $game:literal) => {
        json!({ "python": starters!($name, $game, "py"), "javascript": starters!($name, $game, "js") })
    };
    ($name:literal, $game:literal, $extension:literal) => {
        concat!(
            include_str!(concat!("../games/", $game, "/starters/", $game, "_agent.", $extension)),
            "\n\n",
            include_str!(concat!("starters/", $name, ".", $extension)),
        )
    };
}

fn function(points: u32, check: &str) -> Value {
    json!({ "kind": "function", "points": points, "check": check, "function": check })
}

fn performance(points: u32, games: u32, measure: &str, against: &str, value: i32) -> Value {
    json!({ "kind": "performance", "points": points, "games": games, "measure": measure, "against": against, "value": value })
}

/// `text` is a name, or an address with `assignment=NAME`.
pub(super) fn find(text: &str, tell: Tell) -> Result<Assignment, Message> {
    let text = text.trim();
    let name = text
        .split_once("assignment=")
        .map_or(text, |(_, rest)| rest.split(['&', '#']).next().unwrap_or(rest))
        .to_lowercase();
    let mut assignment = match name.as_str() {
        "search" => {
            // A zigzag fills the board in the end, so the games are short.
            let mut race = performance(2, 50, "score", "pathfinder", -4);
            race["steps"] = 400.into();
            json!({
                "game": "snake", "options": { "size": "10x10" }, "starters": starters!("search", "snake"),
                "questions": [function(2, "bfs"), function(3, "ucs"), function(3, "astar"), race],
            })
        }
        "adversarial" => {
            let endgame = |position: &str, action: &str| json!({ "kind": "position", "position": position, "moves": [action] });
            json!({
                "game": "othello", "options": { "opponent": "priority", "opening": "4" }, "starters": starters!("adversarial", "othello"),
                "questions": [
                    function(5, "alphabeta"),
                    endgame("-OOOOXXXOOOOXXX-XXXXXXOXOOXOXXOXOOOOXOXXOOOOXOX-OXXOOOO-OOOOOOOO X", "h2"),
                    endgame("OOOOO-O-OOXOOOO-OOOOOOOOOXOOXXOOOXXOOOXO-OXOOXOOOOOXXXOOXO-OXXX- X", "c8"),
                    performance(3, 60, "wins", "alphabeta:depth=2", -25),
                ],
            })
        }
        "logic" => json!({
            "game": "wumpus", "starters": starters!("logic", "wumpus"),
            "questions": [function(5, "is_safe"), performance(3, 1000, "score", "logic", -60), performance(2, 1000, "score", "logic", -12)],
        }),
        "probability" => json!({
            "game": "wumpus", "starters": starters!("probability", "wumpus"),
            "questions": [function(6, "pit_chance"), performance(4, 3000, "score", "bayes", -22)],
        }),
        "learning" => json!({
            "game": "wumpus", "starters": starters!("learning", "wumpus"),
            "questions": [function(5, "bellman"), function(5, "q_update")],
        }),
        _ => {
            return Err(msg!(
                "grade-unknown-assignment",
                text = Arg::excerpt(text),
                names = Arg::list(NAMES)
            ));
        }
    };
    assignment["seed"] = PUBLISHED_SEED.into();
    assignment["title"] = tell(&Message::new(format!("grade-ready-{name}-title"))).into();
    assignment["brief"] = tell(&Message::new(format!("grade-ready-{name}"))).into();
    Ok(serde_json::from_value(assignment).expect("a ready assignment is well formed"))
}
