//! What a move gives away: a corner or, near the end, the game. All that it says is exact.

use super::bitboard::{Bitboard, Square};
use super::{Move, Othello, Position, State};
use crate::kernel::view::{Coach, Warning};
use crate::kernel::{Mark, Tone, msg};

/// It runs beside the page, which waits for it.
const MAX_SOLVED_EMPTIES: u32 = 12;
/// With fewer, ordering the moves costs more than it saves.
const MIN_ORDERED_EMPTIES: u32 = 6;

pub(super) const COACH: Coach<Othello> = Coach {
    warning,
    puzzle: |rules, mut world| rules.start.puzzle_number(&mut world),
    puzzle_opponent: PERFECT_IN_PUZZLES,
    can_win: |&State { rules, position, .. }| {
        let sign = if position.turn == rules.seating.player { 1 } else { -1 };
        sign * outcome(position, -1, 1) > 0
    },
};

pub(super) const PERFECT_IN_PUZZLES: &str = "expert:level=7";

pub(super) fn is_perfect(state: &State, opponent: &str) -> bool {
    let level = opponent.strip_prefix("expert:level=");
    matches!(level, Some("7" | "8" | "9" | "10"))
        && state.position.empty().len() <= MAX_SOLVED_EMPTIES
}

fn warning(&State { position, .. }: &State, action: Move) -> Option<Warning> {
    let square = action.square()?;
    let (after, other) = (position.play(square), position.turn.other().name());
    let (text, cell) = if after.is_over() {
        return None;
    } else if position.empty().len() <= MAX_SOLVED_EMPTIES {
        // Here a corner may well be worth giving.
        (outcome(after, 0, 1) > 0 && outcome(position, -1, 0) >= 0).then_some(())?;
        (msg!("othello-coach-game"), square.cell())
    } else {
        let given = |square| corners(position.play(square)) & !corners(position.pass());
        position.moves().iter().find(|&other| given(other).is_empty())?;
        let corner = given(square).iter().next()?;
        (msg!("othello-coach-corner", corner = corner.name()), corner.cell())
    };
    Some(Warning {
        text: text.with("square", square.name()).with("side", other),
        marks: vec![Mark::Choice { cell, text: "!".into(), tone: Tone::Danger }],
    })
}

/// Those that the side to move can take.
pub(super) fn corners(position: Position) -> Bitboard {
    position.moves() & Bitboard::CORNERS
}

/// 1, 0 or −1 for the side to move, by alpha-beta. Outside the window, it is only a bound.
fn outcome(position: Position, mut alpha: i32, beta: i32) -> i32 {
    let mut moves: Vec<Square> = position.moves().iter().collect();
    if moves.is_empty() {
        return match position.pass().moves().is_empty() {
            true => position.lead(position.turn).signum(),
            false => -outcome(position.pass(), -beta, -alpha),
        };
    }
    while !moves.is_empty() && alpha < beta {
        let replies = |&at: &usize| position.play(moves[at]).moves().len();
        let is_ordered = position.empty().len() >= MIN_ORDERED_EMPTIES;
        let next = is_ordered.then(|| (0..moves.len()).min_by_key(replies)).flatten();
        let after = position.play(moves.swap_remove(next.unwrap_or(0)));
        alpha = alpha.max(-outcome(after, -beta, -alpha));
    }
    alpha
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::othello::tests::random_positions;
    use crate::games::two_player::reason_tests::true_value;
    use crate::kernel::{Setup, Timeline};

    #[test]
    fn the_coach_warns_of_just_the_moves_that_give_a_corner_or_the_game_away() {
        let start = Timeline::<Othello>::new(Setup::new("othello", 0, &[]).unwrap()).state_at(0);
        let mut warned = [0, 0];
        for position in random_positions(25) {
            let empties = position.empty().len();
            if (8..=MAX_SOLVED_EMPTIES).contains(&empties) {
                continue;
            }
            let can_take = |position: Position, corner: u8| {
                position.check(Move::Place(Square(corner))).is_ok()
            };
            let is_bad = |square| match empties < 8 {
                true => true_value(position.play(square), 99, position.turn) < 0,
                false => [0, 7, 56, 63].into_iter().any(|corner| {
                    can_take(position.play(square), corner) && !can_take(position.pass(), corner)
                }),
            };
            let has_better = !position.moves().iter().all(is_bad);
            for square in position.moves().iter() {
                let said = warning(&State { position, ..start.clone() }, Move::Place(square));
                let goes_on = !position.play(square).is_over();
                assert_eq!(said.is_some(), is_bad(square) && has_better && goes_on);
                warned[usize::from(empties < 8)] += u32::from(said.is_some());
            }
        }
        assert!(warned.iter().all(|&count| count > 10), "{warned:?}");
    }
}
