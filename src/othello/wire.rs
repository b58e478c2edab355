use serde::Deserialize;

use super::bitboard::{Bitboard, Square};
use super::{Othello, Position, Rules, Side};
use crate::kernel::{Message, Wire, msg};

#[derive(Deserialize)]
struct Observation {
    board: String,
    turn: String,
}

fn letter(side: Side) -> char {
    if side == Side::Black { 'X' } else { 'O' }
}

impl Wire for Othello {
    fn write(position: &Position) -> serde_json::Value {
        let owner = |square| {
            [Side::Black, Side::White].into_iter().find(|&s| position.discs(s).contains(square))
        };
        let board: String = (0..64).map(|index| owner(Square(index)).map_or('-', letter)).collect();
        let legal: Vec<_> = position.moves().iter().map(Square::name).collect();
        serde_json::json!({ "board": board, "turn": letter(position.turn), "legal": legal })
    }

    fn read(_: Rules, json: serde_json::Value) -> Result<Position, Message> {
        let Observation { board, turn } =
            serde_json::from_value(json).map_err(Message::bad_json)?;
        let board = board.to_ascii_uppercase();
        let turn = [Side::Black, Side::White]
            .into_iter()
            .find(|&side| turn.eq_ignore_ascii_case(&letter(side).to_string()))
            .filter(|_| board.len() == 64 && board.chars().all(|square| "XO-".contains(square)))
            .ok_or_else(|| msg!("othello-error-board"))?;
        let discs = |side| Bitboard(board.match_indices(letter(side)).map(|(at, _)| 1 << at).sum());
        let position = Position { own: discs(turn), other: discs(turn.other()), turn };
        match position.moves().is_empty() {
            true => Err(msg!("othello-error-no-move", side = turn.name())),
            false => Ok(position),
        }
    }
}
