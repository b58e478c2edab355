//! A score sheet: a board on which each square has the number of the move that was played there.

use super::symbol::Symbol;
use crate::games::othello::bitboard::Square;
use crate::games::othello::formats::Entry;
use crate::games::othello::formats::movetext::Moves;
use crate::games::othello::{Move, Position};
use crate::kernel::{Message, msg};

/// A 1 or a 2 may as well be a disc.
pub(super) fn is_meant(squares: &[Symbol]) -> bool {
    let is_disc = |&at: &u8| squares[usize::from(at)].usual_side().is_some();
    squares.iter().any(|square| matches!(square, Symbol::Number(3..)))
        && (0..64).filter(is_disc).all(|at| Position::START.owner(Square(at)).is_some())
}

pub(super) fn read(squares: &[Symbol], line: usize) -> Result<Entry, Message> {
    let is_move = |square: &&Symbol| matches!(square, Symbol::Number(1..)) || !square.is_known();
    let mut moves = Moves::default();
    for number in 1..=squares.iter().filter(is_move).count() as i8 {
        let mut places = (0..64).filter(|&at| squares[usize::from(at)] == Symbol::Number(number));
        let place = places.next().filter(|_| places.next().is_none()).ok_or_else(|| {
            msg!("othello-error-move-number", line = line.to_string(), number = i32::from(number))
        })?;
        moves.push(Ok(Move::Place(Square(place))));
    }
    Ok(Entry::new(Position::START, moves))
}
