use serde::{Deserialize, Serialize};

/// A cell of a board, counted from 0. Each game says which way `y` runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
pub(crate) struct Cell {
    pub(crate) x: u8,
    pub(crate) y: u8,
}

impl Cell {
    pub(crate) const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The cell `(dx, dy)` away, if a board of this size has one there.
    pub(crate) fn offset(self, (dx, dy): (i8, i8), (width, height): (u8, u8)) -> Option<Self> {
        let x = self.x.checked_add_signed(dx).filter(|&x| x < width)?;
        let y = self.y.checked_add_signed(dy).filter(|&y| y < height)?;
        Some(Self { x, y })
    }

    /// Every cell of a board, row by row.
    pub(crate) fn all((width, height): (u8, u8)) -> impl Iterator<Item = Self> {
        (0..height).flat_map(move |y| (0..width).map(move |x| Self { x, y }))
    }
}
