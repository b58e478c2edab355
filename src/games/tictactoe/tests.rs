use std::collections::HashSet;

use serde_json::json;

use super::*;
use crate::algorithms::tree_search::{Best, Step, TreeSearch};
use crate::algorithms::{Trace, Untraced};
use crate::games::two_player::{Method, Seating, reason_tests};
use crate::kernel::{AnyTimeline, Mover, Outcome, Setup, Timeline, Wire, analysis};

fn positions() -> Vec<Position> {
    let (mut all, mut seen, mut next) = (vec![Position::default()], HashSet::new(), 0);
    while let Some(&position) = all.get(next) {
        all.extend(
            position
                .legal_moves()
                .map(|to| position.result(to))
                .filter(|&after| seen.insert(after)),
        );
        next += 1;
    }
    all
}

const METHODS: [Method; 3] = [
    Method::Minimax,
    Method::AlphaBeta { orders_moves: false },
    Method::AlphaBeta { orders_moves: true },
];

fn solve(position: Position, method: Method) -> Best<Square> {
    method.run(&mut TreeSearch::new(position, Untraced), 9, u32::MAX).unwrap()
}

/// The result, every step, and the number of slices.
fn traced(
    position: Position,
    method: Method,
    budget: u32,
) -> (Best<Square>, Vec<Step<Square>>, u32) {
    let mut search = TreeSearch::new(position, Trace::new(usize::MAX));
    let finished = |slices| Some((method.run(&mut search, 9, budget).ok()?, slices));
    let (best, slices) = (1..).find_map(finished).unwrap();
    (best, search.tracer.steps, slices)
}

#[test]
fn minimax_visits_the_549_946_nodes_of_the_whole_tree() {
    let (best, steps, _) = traced(Position::default(), Method::Minimax, u32::MAX);
    let nodes = 1 + steps.iter().filter(|step| matches!(step, Step::Try { .. })).count();
    let games = steps.iter().filter(|step| matches!(step, Step::Leaf { .. })).count();
    assert_eq!((best.value, nodes, games), (0, 549_946, 255_168));
}

#[test]
fn alpha_beta_agrees_with_minimax_in_every_position() {
    assert_eq!(positions().len(), 5478);
    for position in positions() {
        let [whole, pruned, ordered] = METHODS.map(|method| solve(position, method));
        assert_eq!(pruned, whole);
        // Another order may find another move of the same value.
        assert_eq!(ordered.value, whole.value);
        if let Some(action) = ordered.action {
            assert_eq!(-solve(position.result(action), Method::Minimax).value, whole.value);
        }
    }
}

#[test]
fn a_search_keeps_to_its_budget_and_takes_the_same_steps_wherever_it_pauses() {
    for (index, position) in (0..).zip(positions()).skip(10).step_by(7) {
        for method in METHODS {
            let budget = 1 + index % 11;
            let (best, steps, slices) = traced(position, method, budget);
            let entered = steps.iter().filter(|step| matches!(step, Step::Try { .. })).count();
            assert_eq!(slices, (entered as u32).div_ceil(budget).max(1));
            assert_eq!((best, steps, 1), traced(position, method, u32::MAX));
        }
    }
}

#[test]
fn reasons_and_drawn_values_are_true_in_every_position() {
    for position in positions().into_iter().filter(|position| !position.is_terminal()) {
        reason_tests::check_minimax::<TicTacToe>(position, 9, position.0[0].count_ones() >= 2);
    }
}

#[test]
fn the_decisive_step_is_the_move_that_lost() {
    let decisive = |moves: &str| {
        let mut game = Timeline::<TicTacToe>::new(Setup::new("tictactoe", 0, &[]).unwrap());
        moves
            .split(' ')
            .for_each(|name| game.play(Square::parse(name).unwrap(), Mover::Person).unwrap());
        (game.summary().outcome, analysis::decisive_step(&game)["step"].as_u64())
    };
    assert_eq!(decisive("b2 b1 a1 c3 a3 a2 c1"), (Outcome::Win, Some(1)));
    assert_eq!(decisive("b2 a1 c1 a3 a2 c2 b1 b3 c3"), (Outcome::Draw, None));
}

#[test]
fn the_protocol_refuses_a_board_that_no_game_has() {
    for board in ["XXX------", "OO-------", "XO", "xo-------", "XXXOO----"] {
        let rules = Seating { player: Player::First, has_opponent: true };
        assert!(TicTacToe::read(rules, json!({ "board": board })).is_err(), "{board}");
    }
}
