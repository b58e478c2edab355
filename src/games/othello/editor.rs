//! What the position editor's brushes and buttons do.

use super::bitboard::{Bitboard, Square};
use super::{Position, Side};
use crate::kernel::Cell;
use crate::kernel::view::Editor;

pub(super) const EDITOR: Editor =
    Editor { brushes: &["black", "white", "erase"], buttons: &["turn", "clear", "start"] };

pub(super) fn edit(position: Position, tool: &str, cell: Cell) -> Position {
    let square = Square::at(cell).bit();
    let [black, white] = [Side::Black, Side::White].map(|side| position.discs(side) & !square);
    match tool {
        "black" => Position::new(black | square, white, position.turn),
        "white" => Position::new(black, white | square, position.turn),
        "erase" => Position::new(black, white, position.turn),
        "turn" => position.pass(),
        "clear" => Position::new(Bitboard(0), Bitboard(0), position.turn),
        "start" => Position::START,
        _ => position,
    }
}
