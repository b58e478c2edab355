//! A position as bare bits, which is what the hot loops want.

use super::simd::{Pairs, Simd};
use crate::games::othello::Position;

pub(super) const CORNERS: u64 = 0x8100_0000_0000_0081;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::games::othello) struct Board {
    /// The discs of the side to move.
    pub(in crate::games::othello) own: u64,
    pub(in crate::games::othello) other: u64,
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self { own: position.own.0, other: position.other.0 }
    }
}

impl Board {
    #[inline(always)]
    pub(super) fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub(in crate::games::othello) fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    /// Outside the hot loops, which use the best instructions that there are.
    pub(in crate::games::othello) fn moves(self) -> u64 {
        Pairs.moves(self)
    }

    #[inline(always)]
    pub(super) fn play(self, square: u8, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own ^ flips ^ 1 << square }
    }

    #[inline(always)]
    pub(in crate::games::othello) fn pass(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    /// For the tables that stay in the cache. Its high bits are the best mixed.
    #[inline(always)]
    pub(super) fn hash(self) -> u64 {
        let own = (self.own ^ self.own >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = own.rotate_left(32) ^ self.other;
        (mixed ^ mixed >> 31).wrapping_mul(0xc2b2_ae3d_27d4_eb4f)
    }

    /// The lead in discs if the game ends here.
    #[inline(always)]
    pub(super) fn result(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }
}

#[inline(always)]
pub(super) fn squares(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let square = (set != 0).then_some(set.trailing_zeros() as u8 & 63)?;
            set &= set - 1;
            Some(square)
        },
    )
}

/// The squares that touch any of these, and these themselves.
#[inline(always)]
pub(super) const fn spread(set: u64) -> u64 {
    let row = set | (set & 0x7f7f_7f7f_7f7f_7f7f) << 1 | (set & 0xfefe_fefe_fefe_fefe) >> 1;
    row | row << 8 | row >> 8
}

/// The squares from `square`, which is left out, to the edge.
pub(super) const fn ray(square: usize, dx: i32, dy: i32) -> u64 {
    let (mut x, mut y, mut ray) = (square as i32 % 8 + dx, square as i32 / 8 + dy, 0);
    while x >= 0 && x < 8 && y >= 0 && y < 8 {
        ray |= 1 << (8 * y + x);
        (x, y) = (x + dx, y + dy);
    }
    ray
}

/// What a disc at `x` flips in one line of eight.
pub(super) const fn line_flips(own: usize, other: usize, x: usize) -> usize {
    let (mut up, mut down) = (2 << x, 1 << x >> 1);
    let (mut above, mut below) = (0, 0);
    while other & up != 0 {
        (above, up) = (above | up, up << 1);
    }
    while other & down != 0 {
        (below, down) = (below | down, down >> 1);
    }
    (if own & up != 0 { above } else { 0 }) | if own & down != 0 { below } else { 0 }
}

/// Column `x` as a line, with row 1 in the lowest bit.
#[inline(always)]
pub(super) fn column(set: u64, x: u8) -> usize {
    ((set >> x & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize
}

/// `std::array::from_fn`, for tables that the compiler fills.
macro_rules! tabulate {
    ($index:ident in $length:expr, $zero:expr => $value:expr) => {{
        let (mut table, mut $index) = ([$zero; $length], 0);
        while $index < $length {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}
pub(super) use tabulate;

/// A loop that is written out. For wasm the compiler keeps even short loops, and each turn of one
/// then checks its bounds and the stack.
macro_rules! unrolled {
    ($index:ident in [$($value:literal)*] $body:block) => {$({
        let $index: usize = $value;
        $body
    })*};
}
pub(super) use unrolled;
