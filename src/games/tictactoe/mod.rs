//! Tic-tac-toe, whose whole game tree is small enough to draw. Squares are named as in Othello,
//! from a1 at the top left.

#[cfg(test)]
mod tests;
mod view;

use crate::algorithms::TwoPlayer;
use crate::games::two_player::board_game::{BoardGame, GameOf, Player, Search};
use crate::kernel::view::Grid;
use crate::kernel::{Action, Cell};

pub(crate) type TicTacToe = GameOf<Position>;

/// Rows, columns and diagonals, with a bit for each square.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// From 0 to 8, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square(u8);

impl Action for Square {
    const ALL: &[Self] =
        &[Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];
    const NAMES: &[&str] = &["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];

    fn code(self) -> u8 {
        self.0
    }
}

/// The squares of X and of O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position([u16; 2]);

impl Position {
    /// The winner, and the ends of the winning line.
    fn line(self) -> Option<(Player, [Square; 2])> {
        Player::BOTH.into_iter().find_map(|player| {
            let line = LINES.into_iter().find(|&line| self.0[player as usize] & line == line)?;
            Some((player, [line.trailing_zeros(), line.ilog2()].map(|at| Square(at as u8))))
        })
    }
}

impl TwoPlayer for Position {
    type Move = Square;
    type Player = Player;

    fn to_move(self) -> Player {
        let [x, o] = self.0.map(u16::count_ones);
        if x > o { Player::Second } else { Player::First }
    }

    fn legal_moves(self) -> impl Iterator<Item = Square> {
        let squares = if self.line().is_some() { 0..0 } else { 0..9 };
        let taken = self.0[0] | self.0[1];
        squares.filter(move |square| taken >> square & 1 == 0).map(Square)
    }

    fn result(mut self, square: Square) -> Self {
        self.0[self.to_move() as usize] |= 1 << square.0;
        self
    }

    fn is_terminal(self) -> bool {
        self.legal_moves().next().is_none()
    }

    fn utility(self, player: Player) -> i32 {
        self.line().map_or(0, |(winner, _)| if winner == player { 1 } else { -1 })
    }

    /// The lines that are still open to a player, less those that are open to the other.
    fn evaluate(self, player: Player) -> i32 {
        let open = |player: Player| {
            LINES.iter().filter(|&line| self.0[player.other() as usize] & line == 0).count() as i32
        };
        open(player) - open(player.other())
    }
}

impl BoardGame for Position {
    const NAME: &str = "tictactoe";
    const SIDES: [&str; 2] = ["x", "o"];
    const COLORS: [&str; 2] = ["#ff9a62", "#6cc7ff"];
    const GRID: Grid = Grid { size: (3, 3), margin: 0.22, is_y_up: false };
    const SEARCH: Search = Search::ToTheEnd;
    const WON_BY: &str = "line";

    fn owner(self, cell: Cell) -> Option<Player> {
        let square = Self::move_at(cell);
        Player::BOTH.into_iter().find(|&player| self.0[player as usize] >> square.0 & 1 == 1)
    }

    fn with_pieces(pieces: &[(Cell, Player)]) -> Option<Self> {
        let mut position = Self::default();
        for &(cell, player) in pieces {
            position.0[player as usize] |= 1 << Self::move_at(cell).0;
        }
        Some(position)
    }

    fn cell(self, square: Square) -> Cell {
        Cell::new(square.0 % 3, square.0 / 3)
    }

    fn move_at(cell: Cell) -> Square {
        Square(3 * cell.y + cell.x)
    }
}
