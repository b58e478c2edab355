//! Sets of squares as 64 bits, and the two questions that the rules ask of them.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::kernel::Cell;

/// From 0 for a1, at the top left, along the rows to 63 for h8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square(pub(super) u8);

impl Square {
    pub(super) fn at(cell: Cell) -> Self {
        Self(cell.y * 8 + cell.x)
    }

    pub(super) fn cell(self) -> Cell {
        Cell::new(self.0 % 8, self.0 / 8)
    }

    pub(super) fn bit(self) -> Bitboard {
        Bitboard(1 << self.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Bitboard(pub(super) u64);

/// The eight directions: how far a step moves a bit, and where it may land without wrapping.
const DIRECTIONS: [(i8, u64); 8] = {
    const NOT_A: u64 = 0xfefe_fefe_fefe_fefe;
    const NOT_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    [(1, NOT_A), (-1, NOT_H), (8, !0), (-8, !0), (9, NOT_A), (-9, NOT_H), (7, NOT_H), (-7, NOT_A)]
};

fn step(bits: u64, (shift, landing): (i8, u64)) -> u64 {
    landing & if shift > 0 { bits << shift } else { bits >> -shift }
}

/// The unbroken runs of `over` that start next to `from` in one direction.
fn run(from: u64, over: u64, direction: (i8, u64)) -> u64 {
    // At most six discs lie between two others.
    (0..6).fold(0, |run, _| run | step(run | from, direction) & over)
}

impl Bitboard {
    pub(super) const CORNERS: Self = Self(0x8100_0000_0000_0081);
    pub(super) const EDGES: [Self; 4] =
        [Self(0xff), Self(0xff << 56), Self(0x0101_0101_0101_0101), Self(0x8080_8080_8080_8080)];

    /// Where the owner of these discs can play.
    pub(super) fn moves_against(self, other: Self) -> Self {
        let ends = DIRECTIONS.map(|direction| step(run(self.0, other.0, direction), direction));
        Self(ends.into_iter().fold(0, BitOr::bitor)) & !(self | other)
    }

    /// What a new disc of this owner on `square` flips, for each direction.
    pub(super) fn brackets(self, other: Self, square: Square) -> [Self; 8] {
        DIRECTIONS.map(|direction| {
            let run = run(square.bit().0, other.0, direction);
            Self(if step(run, direction) & self.0 != 0 { run } else { 0 })
        })
    }

    /// One of the eight turns and mirror images. The first four keep the usual start as it is.
    pub(super) fn turned(self, symmetry: u32) -> Self {
        let turn = |Square(at)| {
            let at = at ^ [0, 63, 7, 56][(symmetry & 1 | symmetry >> 1 & 2) as usize];
            1 << if symmetry & 2 == 0 { at } else { at % 8 * 8 + at / 8 }
        };
        Self(self.iter().map(turn).fold(0, |all, bit: u64| all | bit))
    }

    pub(super) fn contains(self, square: Square) -> bool {
        self.meets(square.bit())
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn pop(&mut self) -> Option<Square> {
        let square = (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(square)
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || self.pop())
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        self.iter().map(Square::cell)
    }
}

macro_rules! bit_operators {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Bitboard {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}
bit_operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Bitboard {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}
