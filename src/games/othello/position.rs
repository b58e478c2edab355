use std::cmp::Ordering;

use super::Move;
use super::bitboard::{Bitboard, Square};
use crate::kernel::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Black,
    White,
}

impl Side {
    pub(super) fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }

    pub(super) fn name(self) -> Message {
        if self == Self::Black { msg!("othello-black") } else { msg!("othello-white") }
    }
}

/// The discs, as the side to move sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(super) own: Bitboard,
    pub(super) other: Bitboard,
    pub(super) turn: Side,
}

impl Position {
    pub(super) const START: Self = Self {
        own: Bitboard(0x0000_0008_1000_0000),
        other: Bitboard(0x0000_0010_0800_0000),
        turn: Side::Black,
    };

    pub(super) fn new(black: Bitboard, white: Bitboard, turn: Side) -> Self {
        let position = Self { own: black, other: white, turn: Side::Black };
        if turn == Side::Black { position } else { position.pass() }
    }

    /// After moves such as `f5d6`, which must be legal and have no pass.
    pub(super) fn of_moves(moves: &str) -> Self {
        let square = |&[x, y]: &[u8; 2]| Square(8 * (y - b'1') + x - b'a');
        moves.as_bytes().as_chunks().0.iter().map(square).fold(Self::START, Self::play)
    }

    pub(super) fn turned(self, symmetry: u32) -> Self {
        Self { own: self.own.turned(symmetry), other: self.other.turned(symmetry), ..self }
    }

    pub(super) fn discs(self, side: Side) -> Bitboard {
        if side == self.turn { self.own } else { self.other }
    }

    pub(super) fn owner(self, square: Square) -> Option<Side> {
        [Side::Black, Side::White].into_iter().find(|&side| self.discs(side).contains(square))
    }

    pub(super) fn empty(self) -> Bitboard {
        !(self.own | self.other)
    }

    pub(super) fn moves(self) -> Bitboard {
        self.own.moves_against(self.other)
    }

    pub(super) fn flips(self, square: Square) -> Bitboard {
        self.own.brackets(self.other, square).into_iter().fold(Bitboard(0), |all, run| all | run)
    }

    /// `square` must be one of [`Position::moves`].
    pub(super) fn play(self, square: Square) -> Self {
        let flips = self.flips(square);
        Self { own: self.own | flips | square.bit(), other: self.other ^ flips, ..self }.pass()
    }

    pub(super) fn pass(self) -> Self {
        Self { own: self.other, other: self.own, turn: self.turn.other() }
    }

    /// The legal moves, or the pass that is forced.
    pub(super) fn actions(self) -> impl Iterator<Item = Move> {
        self.moves().iter().map(Move::Place).chain(self.must_pass().then_some(Move::Pass))
    }

    pub(super) fn after(self, action: Move) -> Self {
        action.square().map_or(self.pass(), |square| self.play(square))
    }

    /// Says why a move is illegal, if it is.
    pub(super) fn check(self, action: Move) -> Result<(), Message> {
        match action {
            Move::Pass if self.moves().is_empty() => Ok(()),
            Move::Pass => Err(msg!("othello-error-pass", side = self.turn.name())),
            Move::Place(square)
                if self.empty().contains(square) && !self.flips(square).is_empty() =>
            {
                Ok(())
            }
            Move::Place(square) if self.empty().contains(square) => {
                Err(msg!("othello-error-no-flip", square = square.name(), side = self.turn.name()))
            }
            Move::Place(square) => Err(msg!("othello-error-taken", square = square.name())),
        }
    }

    pub(super) fn must_pass(self) -> bool {
        self.moves().is_empty() && !self.pass().moves().is_empty()
    }

    pub(super) fn is_over(self) -> bool {
        self.moves().is_empty() && self.pass().moves().is_empty()
    }

    /// The discs of `side` and of the other. At the end, empty squares go to the winner.
    pub(super) fn tally(self, side: Side) -> (u32, u32) {
        let (own, other) = (self.discs(side).len(), self.discs(side.other()).len());
        let left = if self.is_over() { self.empty().len() } else { 0 };
        match own.cmp(&other) {
            Ordering::Greater => (own + left, other),
            Ordering::Equal => (own + left / 2, other + left / 2),
            Ordering::Less => (own, other + left),
        }
    }

    pub(super) fn lead(self, side: Side) -> i32 {
        let (own, other) = self.tally(side);
        own as i32 - other as i32
    }

    pub(super) fn perft(self, depth: u8) -> u64 {
        let moves = self.moves();
        match depth {
            0 => 1,
            1 => moves.len().max(1).into(),
            _ if !moves.is_empty() => moves.iter().map(|to| self.play(to).perft(depth - 1)).sum(),
            _ if self.must_pass() => self.pass().perft(depth - 1),
            _ => 1,
        }
    }
}
