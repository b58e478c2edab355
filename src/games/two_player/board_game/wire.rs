//! A board game as text: a list of moves, and the agent protocol's observations.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{BoardGame, GameOf, Player, cell_name, own_message};
use crate::games::two_player::Seating;
use crate::kernel::formats::{File, Formats, Record, Records};
use crate::kernel::{Action, Cell, Message, Wire};

impl<B: BoardGame> Formats for GameOf<B> {
    /// The moves, such as `b2 a1`.
    fn import(file: File) -> Result<Records, Message> {
        let record = Record { actions: file.text.to_owned(), ..Record::default() };
        Ok(Records { records: vec![record], ..Records::default() })
    }
}

impl<B: BoardGame> Wire for GameOf<B> {
    fn cell(json: &Value) -> Option<Cell> {
        let name = json.as_str()?.trim();
        Cell::all(B::GRID.size).find(|&cell| cell_name(cell).eq_ignore_ascii_case(name))
    }

    fn write(position: &B) -> Value {
        let board: String =
            Cell::all(B::GRID.size).map(|cell| position.owner(cell).map_or('-', letter)).collect();
        let legal: Vec<_> = position.legal_moves().map(Action::name).collect();
        json!({ "board": board, "turn": letter(position.to_move()), "legal": legal })
    }

    fn read(_: Seating<Player>, json: Value) -> Result<B, Message> {
        let board = String::deserialize(&json["board"]).map_err(Message::bad_json)?;
        read_board(&board).ok_or_else(|| own_message::<B>("error-board"))
    }
}

fn letter(player: Player) -> char {
    if player == Player::First { 'X' } else { 'O' }
}

/// `None` unless it is of a game that goes on.
fn read_board<B: BoardGame>(board: &str) -> Option<B> {
    let [first, second] = Player::BOTH.map(|player| board.matches(letter(player)).count());
    let is_whole = board.len() == Cell::all(B::GRID.size).count()
        && first + second + board.matches('-').count() == board.len();
    if !is_whole || !(second..=second + 1).contains(&first) {
        return None;
    }
    let owner = |written| Player::BOTH.into_iter().find(|&player| letter(player) == written);
    let cells = Cell::all(B::GRID.size).zip(board.chars());
    let pieces: Vec<_> =
        cells.filter_map(|(cell, written)| Some((cell, owner(written)?))).collect();
    B::with_pieces(&pieces).filter(|position| !position.is_terminal())
}
