//! Finds balanced openings and endgame puzzles with the engine.

use super::random_opening;
use crate::games::othello::engine::weights::Weights;
use crate::games::othello::engine::{Analysis, DISC, Goal, Report};
use crate::games::othello::{Position, Side, formats};
use crate::kernel::{Message, Rng};

const OPENING_PLIES: usize = 8;

/// Lines like those of one of the two lists. Other weights find others, but the lists never change,
/// since a seed picks from them.
pub(crate) fn find(kind: &str, count: usize) -> Result<Vec<String>, Message> {
    let weights = Weights::needed()?;
    let search =
        |position: Position, goal| Analysis::new(weights.clone(), position.into(), goal).finish();
    let mut seen = Vec::new();
    let found = (0..).map(Rng::for_world).filter_map(|mut rng| {
        if kind == "puzzle" { puzzle(&mut rng, &search) } else { balanced(&mut rng, &search) }
    });
    let is_new = |&(position, _): &(Position, String)| {
        let is_new = (0..8).all(|symmetry| !seen.contains(&position.turned(symmetry)));
        seen.push(position);
        is_new
    };
    Ok(found.filter(is_new).map(|(_, line)| line).take(count).collect())
}

/// Random moves, after which a search of 16 plies sees a lead of at most two discs.
fn balanced(
    rng: &mut Rng,
    search: &dyn Fn(Position, Goal) -> Report,
) -> Option<(Position, String)> {
    let mut moves = "f5".to_owned();
    while moves.len() < 2 * OPENING_PLIES {
        moves += rng.pick(&Position::of_moves(&moves).moves().iter().collect::<Vec<_>>())?.name();
    }
    let position = Position::of_moves(&moves);
    let is_within = |(depth, discs): (u32, i32)| {
        search(position, Goal { depth, ..Goal::SOLVE }).moves[0].value.abs() <= discs * DISC
    };
    (!position.moves().is_empty() && [(6, 3), (16, 2)].into_iter().all(is_within))
        .then_some((position, moves))
}

/// From a game between weak searches, with 6 to 10 empty squares and at least four moves.
fn puzzle(rng: &mut Rng, search: &dyn Fn(Position, Goal) -> Report) -> Option<(Position, String)> {
    let (mut position, empties) = (random_opening(8, rng), 6 + rng.below(5));
    while position.empty().len() > empties && !position.moves().is_empty() {
        position =
            position.play(search(position, Goal { depth: 2, ..Goal::SOLVE }).moves[0].square);
    }
    let position = Position { turn: Side::Black, ..position };
    let has_one_win = || matches!(search(position, Goal::every_move(empties)).moves[..], [best, next, ..] if best.value > 0 && next.value < 0);
    (position.moves().len() >= 4 && has_one_win())
        .then(|| (position, formats::obf::write(position)))
}

#[cfg(test)]
mod tests {
    use super::super::{BALANCED, PUZZLES, Start};
    use super::*;

    fn wins(position: Position) -> bool {
        let side = position.turn;
        fn result(position: Position, side: Side) -> bool {
            let mut results = position.actions().map(|action| result(position.after(action), side));
            match position.turn == side {
                _ if position.is_over() => position.lead(side) > 0,
                true => results.any(|wins| wins),
                false => results.all(|wins| wins),
            }
        }
        position.moves().iter().filter(|&square| result(position.play(square), side)).count() == 1
    }

    #[test]
    fn balanced_openings_are_even_on_average_by_a_shallower_search_too() {
        let lead = |moves: &str| {
            assert_eq!(moves.len(), 2 * OPENING_PLIES);
            let (position, goal) = (Position::of_moves(moves), Goal { depth: 10, ..Goal::SOLVE });
            let report = Analysis::new(Weights::needed().unwrap(), position.into(), goal).finish();
            report.moves[0].value.abs()
        };
        let found = find("balanced", 2).unwrap();
        let openings = BALANCED.lines().step_by(10).chain(found.iter().map(String::as_str));
        let leads: Vec<i32> = openings.map(lead).collect();
        assert!(leads.iter().sum::<i32>() < 3 * DISC * leads.len() as i32, "{leads:?}");
    }

    #[test]
    fn exactly_one_move_wins_a_puzzle() {
        let found = find("puzzle", 2).unwrap();
        let mut lines = PUZZLES.lines().chain(found.iter().map(String::as_str));
        assert!(lines.all(|line| wins(formats::obf::parse(line).unwrap())));
        let dealt = Start::Puzzle.deal(Side::White, &mut Rng::for_world(1));
        assert!(dealt.turn == Side::White && wins(dealt));
    }
}
