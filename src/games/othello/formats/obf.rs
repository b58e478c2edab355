//! A position as we write it: 64 squares of `X`, `O` or `-` from a1 along the rows, and the side to
//! move. What people bring in other forms goes through `board`, which a page loads only on need.

use crate::games::othello::bitboard::{Bitboard, Square};
use crate::games::othello::{Position, Side};
use crate::kernel::{Message, msg};

pub(in crate::games::othello) fn letter(side: Side) -> char {
    if side == Side::Black { 'X' } else { 'O' }
}

pub(in crate::games::othello) fn squares(position: Position) -> String {
    (0..64).map(|at| position.owner(Square(at)).map_or('-', letter)).collect()
}

pub(in crate::games::othello) fn write(position: Position) -> String {
    format!("{} {}", squares(position), letter(position.turn))
}

pub(super) fn position(squares: &[Option<Side>], turn: Side) -> Position {
    let discs =
        |side| Bitboard((0..64).filter(|&at| squares[at] == Some(side)).map(|at| 1 << at).sum());
    Position::new(discs(Side::Black), discs(Side::White), turn)
}

pub(in crate::games::othello) fn parse(text: &str) -> Result<Position, Message> {
    let mut owners = Vec::new();
    for letter in text.bytes() {
        match letter.to_ascii_uppercase() {
            b'X' => owners.push(Some(Side::Black)),
            b'O' => owners.push(Some(Side::White)),
            b'-' | b'.' => owners.push(None),
            b';' | ..=b' ' => {}
            _ => return Err(msg!("othello-error-board")),
        }
    }
    match owners.get(64..) {
        Some(&[Some(turn)]) => Ok(position(&owners, turn)),
        _ => Err(msg!("othello-error-board")),
    }
}
