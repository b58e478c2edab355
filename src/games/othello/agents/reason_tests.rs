//! Each claim of a reason, against brute force.

use crate::algorithms::TwoPlayer;
use crate::games::othello::tests::random_positions;
use crate::games::othello::{Move, Othello, Position};
use crate::games::two_player::reason_tests::{check_minimax, true_value};
use crate::games::two_player::{Method, MinimaxAgent, TwoPlayerGame};
use crate::kernel::testing::each_decision;
use crate::kernel::{Action, Agent, DecisionContext, Rng, Watch};

fn final_lead(position: Position, action: Move) -> i32 {
    let value = true_value(position.result(action), 99, position.turn);
    value - value.signum() * Othello::WIN
}

#[test]
fn minimax_says_its_values_and_bounds_truly() {
    for (index, position) in
        random_positions(40).enumerate().filter(|(_, each)| !each.moves().is_empty())
    {
        let depth = if position.empty().len() <= 6 { 6 } else { 1 + index as u32 % 3 };
        check_minimax::<Othello>(position, depth, index % 4 == 0);
    }
}

#[test]
fn near_the_end_one_loss_is_told_from_another_by_its_margin() {
    let is_near = |each: &Position| each.empty().len() == 4 && !each.moves().is_empty();
    let mut results = std::collections::BTreeSet::new();
    for position in random_positions(20).filter(is_near) {
        check_minimax::<Othello>(position, 4, true);
        let mut context = DecisionContext::new(Rng::for_agent(0), u32::MAX, Watch::Reason);
        MinimaxAgent::<Othello>::new(Method::Minimax, 4).think(&position, &mut context);
        for row in context.explanation.unwrap().alternatives {
            if let Some((result, margin)) = row.text.to_string().split_once(" by ") {
                assert_eq!(margin.parse(), Ok(row.value.abs() - 1000.0));
                assert_eq!(result == "win", row.value > 0.0);
                results.insert(result.to_owned());
            }
        }
    }
    assert_eq!(results.len(), 2);
}

#[test]
fn a_refuted_move_is_shown_as_a_bound() {
    let mut position = Position::START;
    for name in ["c4", "e3", "f2", "b4", "e6", "f7", "c6", "e2", "c5", "c7"] {
        position = position.result(Move::parse(name).unwrap());
    }
    check_minimax::<Othello>(position, 4, true);
}

#[test]
fn what_the_engine_calls_exact_is_exact() {
    let mut checked = 0;
    for seed in 0..300 {
        let agent = ["solver", "expert:level=6"][seed as usize % 2];
        each_decision::<Othello>(seed, &[("opening", "50")], agent, |game, action, why| {
            let position = game.state().position;
            if position.empty().len() > 7 {
                return;
            }
            let best = position.actions().map(|each| final_lead(position, each)).max().unwrap();
            assert_eq!(
                (why.in_own_terms().key(), final_lead(position, action)),
                ("othello-why-exact", best)
            );
            assert_eq!(why.in_own_terms().inner("result"), &Othello::result(best));
            assert_eq!(why.reason.inner("result"), &Othello::result(best));
            for row in &why.alternatives {
                let lead = f64::from(final_lead(position, Move::parse(row.action).unwrap()));
                assert!(if row.text.to_string().starts_with('≤') {
                    lead <= row.value
                } else {
                    lead == row.value
                });
            }
            checked += 1;
        });
    }
    assert!(checked > 2000, "{checked}");
}

#[test]
fn no_lead_is_larger_than_the_board() {
    for seed in 0..120 {
        let agent = format!("expert:level={}", 2 + seed % 5);
        each_decision::<Othello>(
            seed,
            &[("opening", &(seed % 40).to_string())],
            &agent,
            |_, action, why| {
                assert!(why.alternatives.iter().all(|row| row.value.abs() <= 64.0));
                let chosen = why.alternatives.iter().find(|row| row.chosen).unwrap();
                let slack =
                    if why.in_own_terms().key() == "othello-why-varied" { 1.0 } else { 0.0 };
                assert!(
                    chosen.action == action.name()
                        && why.alternatives[0].value - chosen.value <= slack
                );
            },
        );
    }
}

#[test]
fn the_simple_agents_count_truly() {
    for seed in 0..40 {
        each_decision::<Othello>(seed, &[], "greedy", |game, action, why| {
            let position = game.state().position;
            let gain = |each| {
                f64::from(position.result(each).discs(position.turn).len() - position.own.len() - 1)
            };
            let most = position.actions().map(gain).fold(0.0, f64::max);
            let equals = position.actions().filter(|&each| gain(each) == most).count() as f64;
            assert_eq!(
                (
                    gain(action),
                    why.in_own_terms().number("flips"),
                    why.in_own_terms().number("equals")
                ),
                (most, most, equals)
            );
        });
        each_decision::<Othello>(seed, &[], "random", |game, _, why| {
            assert_eq!(
                why.in_own_terms().number("count"),
                game.state().position.actions().count() as f64
            );
        });
        for agent in ["priority", "priority:depth=2"] {
            each_decision::<Othello>(seed, &[], agent, |game, action, why| {
                assert_eq!(why.alternatives.len(), game.state().position.actions().count());
                assert_eq!(
                    (why.alternatives[0].action, why.alternatives[0].value),
                    (action.name(), why.in_own_terms().number("worth"))
                );
            });
        }
        each_decision::<Othello>(
            seed,
            &[("opening", "30")],
            "mcts:playouts=40",
            |_, action, why| {
                assert_eq!(
                    why.alternatives.iter().map(|row| row.value).sum::<f64>(),
                    why.in_own_terms().number("all")
                );
                assert_eq!(
                    (why.alternatives[0].action, why.alternatives[0].value),
                    (action.name(), why.in_own_terms().number("visits"))
                );
            },
        );
    }
}

#[test]
fn the_fact_beside_a_move_is_true() {
    let mut said = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let agent = ["expert:level=1", "expert:level=4", "priority"][seed as usize % 3];
        each_decision::<Othello>(seed, &[("opponent", "human")], agent, |game, action, why| {
            let (before, reason) = (game.state().position, &why.reason);
            let after = before.result(action);
            let legal = |position: Position| {
                let names = Move::NAMES[..64].iter().copied();
                names.filter(move |name| position.check(Move::parse(name).unwrap()).is_ok())
            };
            let (name, replies) = (action.name(), legal(after).count() as f64);
            let flips = f64::from(after.discs(before.turn).len() - before.own.len() - 1);
            assert_eq!(reason.arg("square").to_string(), name);
            assert!(match reason.key().trim_start_matches("othello-plain-") {
                "wipe-out" => after.discs(before.turn.other()).is_empty(),
                "end" => after.is_over(),
                "corner" => ["a1", "h1", "a8", "h8"].contains(&name),
                "only" => legal(before).count() == 1,
                "exact" => reason.inner("result") == &Othello::result(final_lead(before, action)),
                "pass" => replies == 0.0 && !after.is_over(),
                "gives" => legal(after).any(|name| name == reason.arg("corner").to_string()),
                "few" => replies == reason.number("replies") && replies <= 3.0,
                "edge" => name.contains(['a', 'h', '1', '8']) && flips == reason.number("flips"),
                "counts" => (flips, replies) == (reason.number("flips"), reason.number("replies")),
                other => panic!("{other} is not checked"),
            });
            said.insert(reason.key().to_owned());
        });
    }
    let (position, last) = (Position::of_moves("d3c3b3d2e1d6d7e3"), Move::parse("f4").unwrap());
    let wipe_out = super::plain_reason::of(position, last.square().unwrap());
    assert_eq!(wipe_out.key(), "othello-plain-wipe-out");
    said.insert(wipe_out.key().to_owned());
    assert_eq!(said.len(), 10);
}
