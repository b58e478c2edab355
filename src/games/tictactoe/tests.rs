use std::collections::HashSet;

use super::*;
use crate::algorithms::alphabeta::alphabeta;
use crate::algorithms::minimax::{Step, minimax};
use crate::algorithms::{Trace, Untraced};
use crate::kernel::{AnyTimeline, Mover, Setup, Task, Timeline, analysis};
use crate::two_player::reason_tests;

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

fn finish<T: Clone>(work: impl Future<Output = T> + 'static) -> T {
    Task::new(work).advance(u32::MAX).cloned().unwrap()
}

#[test]
fn minimax_visits_the_549_946_nodes_of_the_whole_tree() {
    let (value, nodes, games) = finish(async {
        let mut trace = Trace::new(usize::MAX);
        let (value, _) = minimax(Position::default(), 9, &mut trace).await;
        let count =
            |is_kind: fn(&&Step<Square>) -> bool| trace.steps.iter().filter(is_kind).count();
        (
            value,
            1 + count(|step| matches!(step, Step::Try { .. })),
            count(|step| matches!(step, Step::Leaf { .. })),
        )
    });
    assert_eq!((value, nodes, games), (0, 549_946, 255_168));
}

#[test]
fn alpha_beta_agrees_with_minimax_in_every_position() {
    assert_eq!(positions().len(), 5478);
    for position in positions() {
        finish(async move {
            let whole = minimax(position, 9, &mut Untraced).await;
            assert_eq!(alphabeta(position, 9, false, &mut Untraced).await, whole);
            // Another order may find another move of the same value.
            let (value, action) = alphabeta(position, 9, true, &mut Untraced).await;
            assert_eq!(value, whole.0);
            if let Some(action) = action {
                assert_eq!(-minimax(position.result(action), 9, &mut Untraced).await.0, value);
            }
        });
    }
}

#[test]
fn reasons_and_drawn_values_are_true_in_every_position() {
    for position in positions().into_iter().filter(|position| !position.is_terminal()) {
        reason_tests::check_minimax::<TicTacToe>(position, 9, position.count(Side::X) >= 2);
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
        let rules = Rules { player: Side::X, has_opponent: true };
        assert!(TicTacToe::read(rules, json!({ "board": board })).is_err(), "{board}");
    }
}
