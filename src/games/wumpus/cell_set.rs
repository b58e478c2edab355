use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use super::rules::LARGEST_SIDE;
use crate::kernel::Cell;

const ROWS: usize = LARGEST_SIDE as usize;

/// A set of cells: a bit for each, and a word for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CellSet([u16; ROWS]);

impl CellSet {
    pub(super) fn of(cell: Cell) -> Self {
        let mut set = Self::default();
        set.insert(cell);
        set
    }

    /// The cell and those beside it. Some may lie outside the cave.
    pub(super) fn around(cell: Cell) -> Self {
        Self::of(cell) | Self::of(cell).neighbours()
    }

    pub(super) fn rectangle((width, height): (u8, u8)) -> Self {
        let row = ((1_u32 << width) - 1) as u16;
        Self(array::from_fn(|y| if y < usize::from(height) { row } else { 0 }))
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.y)] >> cell.x & 1 == 1
    }

    pub(super) fn insert(&mut self, cell: Cell) {
        self.set(cell, true);
    }

    pub(super) fn set(&mut self, cell: Cell, is_member: bool) {
        let row = &mut self.0[usize::from(cell.y)];
        *row = *row & !(1 << cell.x) | u16::from(is_member) << cell.x;
    }

    pub(super) fn len(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The cells beside any member. Some may lie outside the cave.
    pub(super) fn neighbours(&self) -> Self {
        let row = |y: usize| self.0.get(y).copied().unwrap_or(0);
        Self(array::from_fn(|y| row(y) << 1 | row(y) >> 1 | row(y.wrapping_sub(1)) | row(y + 1)))
    }

    pub(super) fn meets(&self, other: Self) -> bool {
        !(*self & other).is_empty()
    }

    /// Row by row, from the bottom.
    pub(super) fn iter(self) -> impl Iterator<Item = Cell> {
        (0..LARGEST_SIDE).flat_map(move |y| {
            let mut row = self.0[usize::from(y)];
            std::iter::from_fn(move || {
                let x = (row != 0).then(|| row.trailing_zeros() as u8)?;
                row &= row - 1;
                Some(Cell::new(x, y))
            })
        })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl BitOr for CellSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl Sub for CellSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & !other.0[y]))
    }
}
