use serde::Deserialize;

use super::bitboard::Square;
use super::formats::obf;
use super::{Move, Othello, Position, Rules, State};
use crate::kernel::case::Check;
use crate::kernel::{Action, Cell, Game, Message, Wire, msg};

#[derive(Deserialize)]
struct Observation {
    board: String,
    turn: String,
}

impl Wire for Othello {
    const CHECKS: &[Check] = super::cases::CHECKS;

    const CHOICES: usize = 64;

    /// A plane for the discs of the side to move, and one for the other's.
    fn shape(_: Rules) -> Option<Vec<usize>> {
        Some(vec![2, 8, 8])
    }

    fn encode(state: &State, observation: &mut [u8], mask: &mut [u8]) {
        // A game may end on the opponent's turn, and the player still sees it from their own side.
        let position =
            if Self::is_opponents_turn(state) { state.position.pass() } else { state.position };
        let (own, other) = observation.split_at_mut(64);
        for (squares, plane) in
            [(position.own, own), (position.other, other), (position.moves(), mask)]
        {
            squares.iter().for_each(|square| plane[usize::from(square.0)] = 1);
        }
    }

    fn cell(json: &serde_json::Value) -> Option<Cell> {
        Some(Move::parse(json.as_str()?).ok()?.square()?.cell())
    }

    fn write(position: &Position) -> serde_json::Value {
        let board = obf::squares(*position);
        let legal: Vec<_> = position.moves().iter().map(Square::name).collect();
        serde_json::json!({ "board": board, "turn": obf::letter(position.turn), "legal": legal })
    }

    fn read(_: Rules, json: serde_json::Value) -> Result<Position, Message> {
        let Observation { board, turn } =
            serde_json::from_value(json).map_err(Message::bad_json)?;
        let position = obf::parse(&format!("{board} {turn}"))?;
        match position.moves().is_empty() {
            true => Err(msg!("othello-error-no-move", side = position.turn.name())),
            false => Ok(position),
        }
    }
}
