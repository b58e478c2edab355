use super::board::squares;
use super::estimate_table::EstimateTable;
use super::network::{COUNT_ROWS, Embedding, Estimate, STAGE_ROWS, STAGES, WIDTH};
use super::patterns::{Features, twins};
use super::simd::{Pairs, Simd, compiled_for};
use super::stability::STABILITY;
use super::weights::{Trained, Weights};
use super::{Analysis, Board, DISC, Goal};
use crate::games::othello::bitboard::{Bitboard, Square};
use crate::games::othello::tests::random_positions;
use crate::games::othello::{Position, Side};
use crate::kernel::Rng;

/// Also boards that no game reaches, as the editor can make them.
fn arbitrary_positions(count: u32) -> impl Iterator<Item = Position> {
    let mut rng = Rng::for_world(5);
    (0..count).map(move |_| {
        let (filled, ours) = (rng.unit().sqrt(), rng.unit());
        let mut draw = |chance| (0..64).map(|at| u64::from(rng.chance(chance)) << at).sum::<u64>();
        let (filled, ours) = (draw(filled), draw(ours));
        Position {
            own: Bitboard(filled & ours),
            other: Bitboard(filled & !ours),
            turn: Side::Black,
        }
    })
}

fn minimax(position: Position, depth: u32, weights: &Weights) -> i32 {
    let after = |square| -minimax(position.play(square), depth - 1, weights);
    match () {
        () if depth == 0 => weights.estimate(position.into()).value,
        () if position.is_over() => DISC * Board::from(position).result(),
        () if position.must_pass() => -minimax(position.pass(), depth, weights),
        () => position.moves().iter().map(after).max().unwrap(),
    }
}

/// Plain alpha-beta, for endgames too large for [`minimax`].
fn alpha_beta(position: Position, mut alpha: i32, beta: i32) -> i32 {
    if position.moves().is_empty() {
        return match position.is_over() {
            true => Board::from(position).result(),
            false => -alpha_beta(position.pass(), -beta, -alpha),
        };
    }
    for square in position.moves().iter() {
        if alpha < beta {
            alpha = alpha.max(-alpha_beta(position.play(square), -beta, -alpha));
        }
    }
    alpha
}

#[test]
fn vectors_give_the_moves_and_flips_of_the_plain_rules() {
    fn check(simd: impl Simd) {
        for position in random_positions(50).chain(arbitrary_positions(20_000)) {
            let board = Board::from(position);
            assert_eq!(compiled_for!(simd, simd.moves(board)), position.moves().0, "{board:x?}");
            for square in squares(board.empty()) {
                assert_eq!(
                    compiled_for!(simd, simd.flips(board, square)),
                    position.flips(Square(square)).0
                );
            }
        }
    }
    check(Pairs);
    #[cfg(target_arch = "x86_64")]
    pulp::x86::V3::try_new().into_iter().for_each(check);
}

#[test]
fn features_follow_each_move() {
    for position in random_positions(20) {
        for square in position.moves().iter() {
            let updated = Features::of(position.into()).play(square.0, position.flips(square).0);
            assert_eq!(updated, Features::of(position.play(square).into()));
        }
    }
}

#[test]
fn the_evaluation_is_the_same_in_every_mirror() {
    let weights = Weights::needed().unwrap();
    let transpose = |set: u64| squares(set).map(|at| 1 << (at % 8 * 8 + at / 8)).sum();
    for Board { own, other } in random_positions(10).map(Board::from) {
        for mirror in [u64::swap_bytes, u64::reverse_bits, transpose] {
            let image = Board { own: mirror(own), other: mirror(other) };
            assert_eq!(weights.estimate(image), weights.estimate(Board { own, other }));
        }
    }
}

#[test]
fn a_shape_sees_a_move_that_flips_outside_it() {
    // c1 flips c2. The edge's own squares would be the same without the disc on c3.
    let board = Board { own: 1 << 18, other: 1 << 10 };
    let numbers = |moves, replies| Features::of(board).with_moves(moves, replies);
    let (own_edge, others_edge, c1) = (0, 32, 2 * 4_u16.pow(2));
    let added = |numbers_now: [u16; _]| {
        [own_edge, others_edge].map(|lane| numbers_now[lane] - numbers(0, 0)[lane])
    };
    assert_eq!(added(numbers(board.moves(), 0)), [c1, 0]);
    assert_eq!(added(numbers(0, board.moves())), [0, c1]);
}

#[test]
fn the_last_squares_are_estimated_too() {
    let weights = Weights::needed().unwrap();
    let miss = |position: Position| {
        (weights.estimate(position.into()).value - minimax(position, 64, &weights)).abs()
    };
    let misses: Vec<_> = random_positions(100).filter(|p| p.empty().len() < 4).map(miss).collect();
    assert!(misses.iter().sum::<i32>() < 4 * DISC * misses.len() as i32);
}

#[test]
fn boards_that_differ_in_one_disc_share_no_estimate() {
    let mut table = EstimateTable::new(0);
    for (first, second) in (1..64).flat_map(|first| (1..first).map(move |second| (first, second))) {
        for square in [first, second] {
            let (board, own) =
                (Board { own: 1, other: 1 << square }, Estimate { value: square, doubt: 0 });
            assert_eq!(table.find_or(board, || own), own);
        }
    }
}

#[test]
fn a_side_with_no_move_is_estimated_after_its_pass() {
    let weights = Weights::needed().unwrap();
    let stuck: Vec<_> = arbitrary_positions(3000).filter(|p| p.moves().is_empty()).collect();
    assert!(stuck.iter().any(|p| p.is_over()) && stuck.iter().any(|p| p.must_pass()));
    for position in stuck {
        let expected = match position.is_over() {
            true => DISC * Board::from(position).result(),
            false => -weights.estimate(position.pass().into()).value,
        };
        assert_eq!(weights.estimate(position.into()).value, expected);
    }
}

#[test]
fn weights_are_read_as_they_were_written_and_only_for_these_shapes() {
    let shipped = Trained::read(include_bytes!("../weights.bin")).unwrap();
    assert!(Trained::read(&shipped.write()) == Some(shipped));
    let rows = vec![[0; WIDTH]; COUNT_ROWS + STAGES * STAGE_ROWS];
    for count in [twins().count() - 1, twins().count() + 1] {
        let embeddings = vec![Embedding { step: 1, multiples: [1; WIDTH] }; count];
        assert!(Weights::new(&Trained::new(rows.clone(), &embeddings)).is_none());
    }
    assert!(Weights::new(&Trained::nothing()).is_some());
}

#[test]
fn a_stable_disc_is_never_flipped() {
    let (mut rng, mut found) = (Rng::for_world(1), 0);
    for start in random_positions(100).chain(arbitrary_positions(3000)) {
        let (stable, mut position) = (STABILITY.discs(start.into()), start);
        found += stable.count_ones();
        while !position.is_over() {
            let moves: Vec<_> = position.moves().iter().collect();
            position = rng.pick(&moves).map_or(position.pass(), |square| position.play(square));
            assert_eq!(position.discs(start.turn).0 & stable, stable);
        }
    }
    assert!(found > 10_000);
}

#[test]
fn the_solver_agrees_with_plain_minimax() {
    let weights = Weights::needed().unwrap();
    let positions = random_positions(60).chain(arbitrary_positions(3000));
    for position in positions.filter(|p| p.empty().len() <= 8 && !p.moves().is_empty()) {
        let goal = Goal::every_move(64);
        let report = Analysis::with(
            Pairs,
            weights.clone(),
            position.into(),
            goal,
            (goal.table(position.into()), None),
        )
        .finish();
        assert!(report.is_exact);
        for valued in report.moves {
            assert_eq!(valued.value, -minimax(position.play(valued.square), 64, &weights));
        }
    }
}

#[test]
fn larger_endgames_agree_with_plain_alpha_beta() {
    let weights = Weights::needed().unwrap();
    for position in random_positions(4)
        .filter(|p| (13..=14).contains(&p.empty().len()) && !p.moves().is_empty())
    {
        let best = Analysis::new(weights.clone(), position.into(), Goal::SOLVE).finish().moves[0];
        let value = best.value / DISC;
        assert_eq!(alpha_beta(position, value - 1, value + 1), value);
        assert_eq!(alpha_beta(position.play(best.square), -value - 1, -value + 1), -value);
    }
}

#[test]
fn the_line_of_a_small_endgame_is_played_to_its_result() {
    let weights = Weights::needed().unwrap();
    for start in random_positions(20).filter(|p| p.empty().len() <= 13 && !p.moves().is_empty()) {
        let report = Analysis::new(weights.clone(), start.into(), Goal::SOLVE).finish();
        let play = |position: Position, &square| {
            if position.must_pass() { position.pass() } else { position }.play(square)
        };
        let end = report.line.iter().fold(start, play);
        let sign = if end.turn == start.turn { 1 } else { -1 };
        assert!(end.is_over());
        assert_eq!(sign * DISC * Board::from(end).result(), report.moves[0].value);
    }
}

#[test]
fn without_selectivity_the_search_agrees_with_plain_minimax() {
    let weights = Weights::needed().unwrap();
    for position in
        random_positions(3).step_by(5).filter(|p| p.empty().len() > 6 && !p.moves().is_empty())
    {
        let goal = Goal { depth: 5, is_selective: false, ..Goal::SOLVE };
        let report = Analysis::new(weights.clone(), position.into(), goal).finish();
        assert_eq!(report.moves[0].value, minimax(position, 5, &weights));
    }
}

#[test]
fn a_search_is_the_same_in_any_slices_with_any_vectors_and_after_any_other() {
    let weights = Weights::needed().unwrap();
    for position in random_positions(2).step_by(7).filter(|p| !p.moves().is_empty()) {
        let goal = Goal { depth: 9, ..Goal::SOLVE };
        let whole = Analysis::new(weights.clone(), position.into(), goal).finish();
        let mut sliced = Analysis::with(
            Pairs,
            weights.clone(),
            position.into(),
            goal,
            (goal.table(position.into()), None),
        );
        while !sliced.advance(1) {}
        let sliced = sliced.report();
        assert_eq!(
            (whole.nodes, whole.moves[0].value, whole.line),
            (sliced.nodes, sliced.moves[0].value, sliced.line)
        );
    }
}

#[test]
fn threads_and_a_kept_table_change_no_exact_value() {
    let weights = Weights::needed().unwrap();
    for position in random_positions(3)
        .filter(|p| (15..=17).contains(&p.empty().len()) && !p.moves().is_empty())
    {
        let value =
            |goal| Analysis::new(weights.clone(), position.into(), goal).finish().moves[0].value;
        let alone = value(Goal::SOLVE);
        assert_eq!(value(Goal { remembers: true, ..Goal::SOLVE }), alone);
        assert_eq!(Analysis::solve_on_threads(&weights, position.into(), 3).moves[0].value, alone);
    }
}

/// From games of `expert` against `random` and `greedy`. Each has 26 empty squares.
#[test]
fn a_wipe_out_is_proved_from_few_positions() {
    for squares in [
        "OOO-----OOOX----OOOXXX--OOOXXX--OOOXXXX-OXOXXXX---XXX-----X--X--",
        "--OOOOOO--XXOXX-XXXXXOXX-XXXXOOX--XXOOXO---XXXXO-----X----------",
    ] {
        let discs =
            |of| squares.bytes().rev().fold(0, |set, disc| set << 1 | u64::from(disc == of));
        let board = Board { own: discs(b'X'), other: discs(b'O') };
        let report = Analysis::new(Weights::needed().unwrap(), board, Goal::SOLVE).finish();
        assert!(report.is_exact && report.moves[0].value == -64 * DISC);
        assert!(report.nodes < 1_000_000, "{}", report.nodes);
    }
}
