//! Holds what the library's agents say, and what their trees show, against plain recursion.

use super::diagram::{Progress, Tree};
use super::game_tree::GameTree;
use super::minimax_steps::MinimaxSteps;
use super::scale::Scale;
use super::{Method, MinimaxAgent, TwoPlayerGame, follow};
use crate::algorithms::TwoPlayer;
use crate::algorithms::tree_search::TreeSearch;
use crate::kernel::testing::assert_plain;
use crate::kernel::walkthrough::{Focus, Walkthrough};
use crate::kernel::{Action, Agent, Arg, DecisionContext, Message, Rng, Watch, msg};

pub(crate) fn true_value<P: TwoPlayer>(position: P, depth: u32, max: P::Player) -> i32 {
    let values =
        position.legal_moves().map(|action| true_value(position.result(action), depth - 1, max));
    match depth {
        _ if position.is_terminal() => position.utility(max),
        0 => position.evaluate(max),
        _ if position.to_move() == max => values.max().unwrap(),
        _ => values.min().unwrap(),
    }
}

fn ends_within<P: TwoPlayer>(position: P, depth: u32) -> bool {
    position.is_terminal()
        || (depth > 0
            && position.legal_moves().all(|action| ends_within(position.result(action), depth - 1)))
}

/// Whether a value, or a bound on one, reads true.
fn is_true(text: &Arg, value: i32, scale: Scale) -> bool {
    let order = |text: &Arg| match text.to_string().as_str() {
        "win" => i32::MAX,
        "loss" => i32::MIN,
        text if let Some(margin) =
            ["win by ", "✓"].iter().find_map(|word| text.strip_prefix(word)) =>
        {
            1_000_000 + margin.parse::<i32>().unwrap()
        }
        text if let Some(margin) =
            ["loss by ", "✗"].iter().find_map(|word| text.strip_prefix(word)) =>
        {
            -1_000_000 - margin.parse::<i32>().unwrap()
        }
        number => number.replace('−', "-").parse().unwrap(),
    };
    let truth = order(&scale.text(value));
    match text {
        Arg::Message(bound) if bound.key() == "value-at-most" => truth <= order(bound.arg("value")),
        Arg::Message(bound) if bound.key() == "value-at-least" => {
            truth >= order(bound.arg("value"))
        }
        exact => truth == order(exact),
    }
}

/// With `checks_tree`, also every value that Inside draws at any step.
pub(crate) fn check_minimax<G: TwoPlayerGame>(
    position: G::Observation,
    depth: u32,
    checks_tree: bool,
) {
    let max = position.to_move();
    let value_after = |action| true_value(position.result(action), depth - 1, max);
    let best = true_value(position, depth, max);
    for method in [
        Method::Minimax,
        Method::AlphaBeta { orders_moves: false },
        Method::AlphaBeta { orders_moves: true },
    ] {
        let mut context = DecisionContext::new(Rng::for_agent(0), u32::MAX, Watch::Reason);
        let action = MinimaxAgent::<G>::new(method, depth).think(&position, &mut context).unwrap();
        let why = context.explanation.unwrap();
        assert_plain(&why);
        assert_eq!(value_after(action), best);
        let scale = Scale::new::<G>(
            ["why-minimax-exact", "why-minimax-slow-win"].contains(&why.reason.key()),
        );
        match why.reason.key() {
            "why-minimax-exact" => {
                // Pruned moves may go on beyond the depth, so the claim is held to the whole game.
                let whole =
                    if ends_within(position, depth) { best } else { true_value(position, 99, max) };
                assert_eq!(why.reason.inner("result"), &G::result(scale.lead(whole)));
            }
            "why-minimax-slow-win" => {
                let ends = |action| position.result(action).is_terminal();
                assert!(best > 0 && !ends(action));
                assert!(
                    position.legal_moves().any(|other| ends(other) && value_after(other) == best)
                );
            }
            "why-minimax-wins" => assert!(best >= G::WIN),
            "why-minimax-loses" => assert!(best <= -G::WIN),
            _ => assert_eq!(why.reason.inner("points"), &Message::points(best)),
        }
        for row in &why.alternatives {
            let value = value_after(G::Action::parse(row.action).unwrap());
            assert!(is_true(&row.text, value, scale), "{} is {value}, not {}", row.label, row.text);
        }
        if let (true, Method::AlphaBeta { orders_moves }) = (checks_tree, method) {
            check_tree::<G>(position, depth, orders_moves);
        }
    }
}

fn check_tree<G: TwoPlayerGame>(root: G::Observation, depth: u32, orders_moves: bool) {
    let method = Method::AlphaBeta { orders_moves };
    let mut search = TreeSearch::new(root, GameTree::new(usize::MAX));
    let best = method.run(&mut search, depth, u32::MAX).unwrap();
    let tree = std::rc::Rc::new(search.tracer.finish(best.value));
    let scale = Scale::new::<G>(!tree.has_guesses);
    let has_margins = tree.nodes.iter().any(|node| scale.has_margin(node.value));
    let (counts, steps) =
        (tree.counts, MinimaxSteps::<G>::new(tree, root, method, depth, msg!("why-unexplained")));
    let mut values = std::collections::HashMap::new();
    for step in 0..steps.steps() {
        let path = steps.current(step);
        let sentence = || steps.frame(&Focus { step, ..Focus::default() }).sentence;
        if has_margins && sentence().key() == "inside-minimax-narrows" {
            let before = steps.look(&path, step - 1).caption;
            assert_ne!(steps.look(&path, step).caption, before, "{}", sentence());
        }
        let children =
            steps.moves(&path, step).into_iter().map(|code| [&path[..], &[code]].concat());
        for node in children.chain([path.clone()]) {
            let Some(text) = steps.look(&node, step).text else { continue };
            let left = depth - node.len() as u32;
            let value = *values
                .entry(node.clone())
                .or_insert_with(|| true_value(follow::<G>(root, &node), left, root.to_move()));
            assert!(is_true(&text, value, scale), "{node:?} at step {step} is {value}, not {text}");
        }
    }
    let (mut open, mut visited, mut pruned) = (vec![Vec::new()], 0, 0);
    while let Some(path) = open.pop() {
        match steps.look(&path, steps.steps() - 1).progress {
            Progress::Visited => visited += 1,
            Progress::Pruned => {
                pruned += 1;
                continue;
            }
            _ => panic!("{path:?} is neither searched nor pruned"),
        }
        open.extend(steps.moves(&path, 0).into_iter().map(|code| [&path[..], &[code]].concat()));
    }
    assert_eq!((visited, pruned), (counts.visited, counts.skipped));
}
