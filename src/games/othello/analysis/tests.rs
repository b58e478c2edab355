use super::*;
use crate::kernel::analysis::{ask, decisive_step};
use crate::kernel::{AnyTimeline, Mover, Rng, Setup};

/// As three workers would do it.
fn in_parts(timeline: &Timeline<Othello>, game: bool) -> serde_json::Value {
    let part = |part| ask(timeline, OthelloQuery::Search { game, part: (part, 3) })["found"].take();
    let found = (0..3)
        .flat_map(|each| serde_json::from_value::<Vec<_>>(part(each)).unwrap_or_default())
        .collect();
    ask(
        timeline,
        if game { OthelloQuery::Review { found } } else { OthelloQuery::Values { found } },
    )
}

fn random_game(opening: &str) -> Timeline<Othello> {
    let mut timeline =
        Timeline::<Othello>::new(Setup::new("othello", 3, &[("opening", opening)]).unwrap());
    let mut rng = Rng::for_agent(3);
    while let Some(action) = rng.pick(&timeline.state().position.actions().collect::<Vec<_>>()) {
        timeline.play(action, Mover::Person).unwrap();
    }
    timeline
}

#[test]
fn in_a_solved_game_the_losses_add_up_to_the_result() {
    let mut timeline = random_game("48");
    let (review, result) = (in_parts(&timeline, true), timeline.summary().score);
    timeline.seek(0).unwrap();
    let analysis = in_parts(&timeline, false);
    assert_eq!(analysis["isExact"], true);
    let signed = |judged: &serde_json::Value| {
        judged["loss"].as_f64().unwrap() * if judged["isBlack"] == true { -1.0 } else { 1.0 }
    };
    let swing: f64 = review["moves"].as_array().unwrap().iter().map(signed).sum();
    assert_eq!(analysis["moves"][0][1].as_f64().unwrap() + swing, f64::from(result));
}

#[test]
fn the_worst_moves_come_first_and_the_decisive_one_is_the_losers() {
    let timeline = random_game("44");
    let review = in_parts(&timeline, true);
    let (moves, worst) = (review["moves"].as_array().unwrap(), review["worst"].as_array().unwrap());
    let loss = |judged: &serde_json::Value| judged["loss"].as_f64().unwrap();
    assert_eq!(review["all"], moves.len());
    assert_eq!(loss(&worst[0]), moves.iter().map(loss).fold(0.0, f64::max));
    for judged in worst {
        let better = judged["better"].as_array().unwrap();
        assert!(better.contains(&judged["best"]) && !better.contains(&judged["played"]));
    }
    let step = &decisive_step(&timeline)["step"];
    let decisive = moves.iter().find(|judged| judged["step"] == *step).unwrap();
    assert_eq!(decisive["isBlack"], timeline.summary().score < 0);
    assert!(loss(decisive) > 0.0);
}

#[test]
fn a_review_judges_no_move_of_a_dealt_opening() {
    let timeline = random_game("46");
    let placed =
        timeline.state_at(0).position.empty().len() - timeline.state().position.empty().len();
    let review = in_parts(&timeline, true);
    assert!(placed <= 14);
    assert_eq!(review["moves"].as_array().unwrap().len() as u32, placed);
}
