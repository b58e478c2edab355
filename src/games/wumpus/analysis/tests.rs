use super::*;
use crate::games::wumpus::Action;
use crate::games::wumpus::tests::{at, textbook_cave};
use crate::kernel::{
    Action as _, AnyTimeline, Mover, Setup, analysis::ask, analysis::decisive_step as decisive,
};

fn played(actions: &str) -> Timeline<Wumpus> {
    let setup = Setup::new("wumpus", 0, &[]).unwrap();
    let mut timeline =
        Timeline::new(Setup { position: textbook_cave().into_record().position, ..setup });
    actions
        .split_whitespace()
        .for_each(|action| timeline.play(Action::parse(action).unwrap(), Mover::Person).unwrap());
    timeline
}

#[test]
fn a_cell_gets_a_proof_or_two_caves() {
    let logic = |actions, cell| {
        ask(&played(actions), WumpusQuery::Logic { cell: Some(cell) })["answer"].clone()
    };
    let unknown = logic("forward", at(2, 2));
    assert_eq!(unknown["verdict"]["key"], "wumpus-verdict-unknown");
    assert_ne!(unknown["caves"][0]["marks"], unknown["caves"][1]["marks"]);
    let both = "forward left left forward right forward";
    assert_eq!(logic(both, at(2, 2))["verdict"]["key"], "wumpus-verdict-safe");
    assert_eq!(logic(both, at(3, 1))["arguments"][0]["claim"]["key"], "wumpus-claim-pit");
    assert_eq!(logic(both, at(1, 3))["arguments"][1]["claim"]["key"], "wumpus-claim-wumpus");
    assert!(logic(both, Cell::new(200, 3))["verdict"].is_null());
}

#[test]
fn a_cell_is_news_only_at_the_step_that_settles_it() {
    let news = |actions| -> Vec<String> {
        let report = ask(&played(actions), WumpusQuery::Logic { cell: None });
        let told = |proof: &serde_json::Value| {
            let (key, cell) = (&proof["verdict"]["key"], &proof["verdict"]["args"]["cell"]);
            format!("{} {}", cell.as_str().unwrap(), &key.as_str().unwrap()[15..])
        };
        report["news"].as_array().unwrap().iter().map(told).collect()
    };
    assert_eq!(news(""), ["[2,1] safe", "[1,2] safe"]);
    assert!(news("forward").is_empty() && news("forward left").is_empty());
    let both = "forward left left forward right forward";
    assert_eq!(news(both), ["[2,2] safe", "[3,1] deadly", "[1,3] deadly"]);
    assert!(news(&format!("{both} right")).is_empty());
}

#[test]
fn the_review_names_a_needless_gamble_and_the_better_choice() {
    let game = played("forward forward");
    assert_eq!(game.summary().cause, Some("pit"));
    let review = ask(&game, WumpusQuery::Review);
    assert_eq!(review["summary"]["args"], serde_json::json!({"gambles": 1.0, "needless": 1.0}));
    let lines = &review["moments"][1]["lines"];
    assert_eq!(lines[1]["args"]["cells"][0], "[1,2]");
    assert_eq!(lines[2]["args"]["goal"]["args"]["cell"], "[1,2]");
    assert_eq!(lines[2]["args"]["basis"], "exact");
}

#[test]
fn each_kind_of_ending_has_its_decisive_step() {
    let to_the_gold = "forward left left forward right forward right forward left forward";
    let home = "left left forward forward right forward climb";
    for (actions, step, key) in [
        ("forward forward", 1, "gamble"),
        ("climb", 0, "left"),
        (&format!("{to_the_gold} {home}"), 16, "gold-left"),
        (&format!("{to_the_gold} grab {home}"), 9, "gold"),
        (&format!("forward left forward forward grab {home}"), 2, "gamble"),
    ] {
        let found = decisive(&played(actions));
        assert_eq!(found["step"], step, "{actions}");
        assert_eq!(found["text"]["key"], format!("wumpus-decisive-{key}"), "{actions}");
    }
    let fall = &decisive(&played("forward forward"))["text"]["args"];
    assert_eq!((&fall["risk"], &fall["other"]["args"]["cell"]), (&"56%".into(), &"[1,2]".into()));
}
