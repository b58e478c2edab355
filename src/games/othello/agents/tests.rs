use std::num::NonZeroU32;

use crate::{Batch, Match, Setup};

/// The share of the points that `agent` takes, with both colours, from varied openings.
fn share(agent: &str, opponent: &str, games: u32) -> f64 {
    let setup = Setup::new("othello", 0, &[("opponent", opponent), ("opening", "4")]).unwrap();
    let standing =
        Batch::new(&setup, agent, NonZeroU32::new(games).unwrap()).unwrap().play(|| {}).unwrap();
    (f64::from(standing.wins) + f64::from(standing.draws) / 2.0) / f64::from(games)
}

fn opened(seed: u32, plies: u32) -> Match {
    Match::new(
        &Setup::new("othello", seed, &[("opening", &plies.to_string()), ("opponent", "human")])
            .unwrap(),
    )
}

#[test]
fn pruning_changes_neither_the_move_nor_its_value() {
    for seed in 0..50 {
        let mut game = opened(seed, seed);
        let [pruned, whole] = ["alphabeta:depth=3", "alphabeta:depth=3,pruning=0"]
            .map(|agent| game.hint(agent).unwrap());
        assert_eq!((pruned.action, pruned.alternatives[0]), (whole.action, whole.alternatives[0]));
    }
}

#[test]
fn an_easy_level_does_not_misjudge_its_only_move() {
    let mut game = opened(0, 50);
    while game.legal_actions().len() != 1 {
        game.play(game.legal_actions()[0]).unwrap();
    }
    let [second, third] =
        ["expert:level=2", "expert:level=3"].map(|agent| game.hint(agent).unwrap());
    assert!(!second.alternatives.is_empty());
    assert_eq!(second.alternatives, third.alternatives);
}

#[test]
fn the_searching_agents_beat_the_rules_of_thumb() {
    assert!(share("alphabeta:depth=3", "priority", 40) > 0.7);
    assert!(share("mcts:playouts=200", "greedy", 20) > 0.7);
}

#[test]
fn the_first_level_loses_to_the_most_flips_and_each_level_beats_the_one_below() {
    assert!(share("greedy", "expert:level=1", 1000) > 0.58);
    for level in 2..=7 {
        assert!(
            share(&format!("expert:level={level}"), &format!("expert:level={}", level - 1), 60)
                > 0.65,
            "level {level}"
        );
    }
}

#[test]
fn the_solver_gets_the_result_that_it_promised() {
    for seed in 0..6 {
        let mut game = opened(seed, 46);
        let hint = game.hint("solver").unwrap();
        game.finish("solver").unwrap();
        assert_eq!((hint.exact, hint.alternatives[0].1), (Some(true), game.summary().score.into()));
    }
}

#[test]
fn a_timed_search_gives_a_move_on_the_shortest_clock() {
    let mut game = opened(0, 20);
    game.finish("expert:time=1").unwrap();
    assert_eq!(game.summary().cause, Some("discs"));
}

#[test]
fn a_high_level_opens_in_many_ways() {
    let result = |seed| {
        let setup =
            crate::kernel::Setup::new("othello", seed, &[("opponent", "expert:level=6")]).unwrap();
        let mut game = crate::Match::new(&setup);
        game.finish("expert:level=6").unwrap();
        game.summary().score
    };
    assert!((0..12).map(result).collect::<std::collections::BTreeSet<_>>().len() > 5);
}
