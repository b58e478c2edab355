use super::bitboard::{Bitboard, Square};
use super::*;
use crate::{Match, Setup};

pub(super) fn square(name: &str) -> Square {
    Square(Move::parse(name).unwrap().code())
}

/// Rows from the top between slashes, each cut short after its last disc. Black is to move.
pub(super) fn position(rows: &str) -> Position {
    let discs = |letter: char| {
        let rows = rows.split('/').enumerate();
        let bits = rows.flat_map(|(y, row)| {
            row.trim().match_indices(letter).map(move |(x, _)| 1 << (8 * y + x))
        });
        Bitboard(bits.sum())
    };
    Position { own: discs('X'), other: discs('O'), turn: Side::Black }
}

/// Every position with a move in it, of some random games.
pub(super) fn random_positions(games: u32) -> impl Iterator<Item = Position> {
    (0..games).flat_map(|seed| {
        let mut rng = Rng::for_world(seed);
        std::iter::successors(Some(Position::START), move |position| {
            let after = position.play(rng.pick(&position.moves().iter().collect::<Vec<_>>())?);
            (!after.is_over()).then(|| if after.must_pass() { after.pass() } else { after })
        })
    })
}

fn played(options: &[(&str, &str)], transcript: &str) -> Match {
    let mut game = Match::new(&Setup::new("othello", 0, options).unwrap());
    (0..transcript.len()).step_by(2).for_each(|at| game.play(&transcript[at..at + 2]).unwrap());
    game
}

#[test]
fn perft_matches_the_published_counts() {
    let counts =
        [1, 4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284, 212_258_800];
    for (depth, count) in (0..).zip(counts) {
        assert_eq!(othello_perft(depth), count, "depth {depth}");
    }
}

#[test]
fn flips_match_a_walk_over_the_squares() {
    for position in random_positions(60) {
        for start in position.empty().iter() {
            let mut expected = Bitboard(0);
            for step in (0..9).filter(|&i| i != 4).map(|i| (i % 3 - 1, i / 3 - 1)) {
                let next = |from: &Square| from.cell().offset(step, (8, 8)).map(Square::at);
                let ray: Vec<Square> = std::iter::successors(next(&start), next).collect();
                let run = ray.iter().take_while(|&&at| position.other.contains(at)).count();
                if ray.get(run).is_some_and(|&end| position.own.contains(end)) {
                    expected = ray[..run].iter().fold(expected, |all, at| all | at.bit());
                }
            }
            assert_eq!(position.flips(start), expected);
            assert_eq!(position.moves().contains(start), !expected.is_empty());
        }
    }
}

#[test]
fn a_forced_pass_is_a_step_of_its_own_and_the_game_goes_on() {
    let mut game = played(&[], "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
    assert_eq!(game.actions()[15..], ["f8", "pass"]);
    assert_eq!(game.summary().outcome, Outcome::Unfinished);
    game.seek(16).unwrap();
    assert_eq!(game.legal_actions(), ["pass"]);
    assert_eq!(game.hint("priority").unwrap().action, "pass");
}

#[test]
fn a_replay_may_leave_passes_out() {
    let mut game = played(&[], "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
    game.finish("priority").unwrap();
    assert_eq!(Match::load(&game.save().replace(" pass", "")).unwrap().save(), game.save());
}

#[test]
fn empty_squares_go_to_the_winner() {
    for (side, score, outcome) in [("black", 64, Outcome::Win), ("white", -64, Outcome::Loss)] {
        let summary = played(&[("side", side)], "e6f4e3f6g5d6e7f5c5").summary();
        assert_eq!((summary.score, summary.outcome), (score, outcome));
    }
    assert_eq!(position("X / - / O").tally(Side::Black), (32, 32));
}

#[test]
fn an_illegal_move_is_refused_with_its_cause() {
    for (action, cause) in [
        ("d4", "already taken"),
        ("a1", "flip nothing"),
        ("pass", "has a move"),
        ("i9", "a1 to h8"),
    ] {
        let error = played(&[], "").play(action).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_opening_has_that_many_discs_and_a_move_to_play() {
    for (seed, plies) in (0..400).zip((0..=50).cycle()) {
        let rules = Rules {
            seating: Seating { player: Side::Black, has_opponent: true },
            start: Start::Usual(plies),
        };
        let position = Othello::deal(rules, Rng::for_world(seed)).position;
        assert_eq!(position.empty().len(), 60 - plies);
        assert!(!position.moves().is_empty());
    }
}
