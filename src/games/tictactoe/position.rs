//! The board, and the rules as the library's algorithms see them.

use crate::algorithms::TwoPlayer;
use crate::kernel::{Action, Cell, Message, msg};

/// Rows, columns and diagonals, with a bit for each square.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    X,
    O,
}

impl Side {
    pub(super) fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }

    pub(super) fn letter(self) -> char {
        if self == Self::X { 'X' } else { 'O' }
    }

    pub(super) fn name(self) -> Message {
        if self == Self::X { msg!("tictactoe-x") } else { msg!("tictactoe-o") }
    }
}

/// From 0 to 8, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square(pub(super) u8);

impl Action for Square {
    const ALL: &[Self] =
        &[Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];
    const NAMES: &[&str] = &["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];

    fn code(self) -> u8 {
        self.0
    }
}

impl Square {
    pub(super) fn at(cell: Cell) -> Self {
        Self(3 * cell.y + cell.x)
    }

    pub(super) fn cell(self) -> Cell {
        Cell::new(self.0 % 3, self.0 / 3)
    }
}

/// The squares of X and of O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position([u16; 2]);

impl Position {
    /// Nine of `X`, `O` and `-`, in numbers that a game can have.
    pub(super) fn read(board: &str) -> Option<Self> {
        let bits = |letter| {
            (0..).zip(board.chars()).filter(|&(_, c)| c == letter).map(|(at, _)| 1 << at).sum()
        };
        let is_whole = board.len() == 9 && board.chars().all(|c| "XO-".contains(c));
        let position = is_whole.then(|| Self([bits('X'), bits('O')]))?;
        matches!(position.count(Side::X).checked_sub(position.count(Side::O))?, 0 | 1)
            .then_some(position)
    }

    pub(super) fn count(self, side: Side) -> u32 {
        self.0[side as usize].count_ones()
    }

    pub(super) fn owner(self, square: Square) -> Option<Side> {
        [Side::X, Side::O].into_iter().find(|&side| self.0[side as usize] >> square.0 & 1 == 1)
    }

    /// The winner, and the ends of the winning line.
    pub(super) fn line(self) -> Option<(Side, [Square; 2])> {
        [Side::X, Side::O].into_iter().find_map(|side| {
            let line = LINES.into_iter().find(|&line| self.0[side as usize] & line == line)?;
            Some((side, [line.trailing_zeros(), line.ilog2()].map(|at| Square(at as u8))))
        })
    }
}

impl TwoPlayer for Position {
    type Move = Square;
    type Player = Side;

    fn to_move(self) -> Side {
        if self.count(Side::X) > self.count(Side::O) { Side::O } else { Side::X }
    }

    fn legal_moves(self) -> impl Iterator<Item = Square> {
        let squares = if self.line().is_some() { 0..0 } else { 0..9 };
        squares.map(Square).filter(move |&square| self.owner(square).is_none())
    }

    fn result(mut self, square: Square) -> Self {
        self.0[self.to_move() as usize] |= 1 << square.0;
        self
    }

    fn is_terminal(self) -> bool {
        self.legal_moves().next().is_none()
    }

    fn utility(self, side: Side) -> i32 {
        self.line().map_or(0, |(winner, _)| if winner == side { 1 } else { -1 })
    }

    /// The lines that are still open to a side, less those that are open to the other.
    fn evaluate(self, side: Side) -> i32 {
        let open = |side: Side| {
            LINES.iter().filter(|&line| self.0[side.other() as usize] & line == 0).count() as i32
        };
        open(side) - open(side.other())
    }
}
