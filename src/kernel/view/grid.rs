use super::{Point, Shape, point};
use crate::kernel::Cell;

/// A board's shape on screen, measured in cells.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub(crate) size: (u8, u8),
    /// The width of the frame around the cells.
    pub(crate) margin: f32,
    /// Row 0 is the bottom one.
    pub(crate) is_y_up: bool,
}

impl Grid {
    pub(crate) fn extent(self) -> Point {
        point(self.size.0.into(), self.size.1.into())
    }

    pub(crate) fn framed_extent(self) -> Point {
        self.extent() + point(2.0, 2.0) * self.margin
    }

    /// The cells with a border of this width around them.
    pub(crate) fn area(self, border: f32, radius: f32) -> Shape<'static> {
        Shape::centered(self.extent() * 0.5, self.extent() + point(2.0, 2.0) * border, radius)
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.x < self.size.0 && cell.y < self.size.1
    }

    pub(crate) fn center(self, cell: Cell) -> Point {
        let y = f32::from(cell.y) + 0.5;
        point(f32::from(cell.x) + 0.5, if self.is_y_up { self.extent().y - y } else { y })
    }

    /// A step in the game's coordinates, on screen.
    pub(crate) fn step(self, (dx, dy): (i8, i8)) -> Point {
        point(dx.into(), f32::from(dy) * if self.is_y_up { -1.0 } else { 1.0 })
    }

    /// The cell at a point given as shares of the framed board's width and height.
    pub(crate) fn cell_at(self, share: Point) -> Option<Cell> {
        let (framed, extent) = (self.framed_extent(), self.extent());
        let x = share.x * framed.x - self.margin;
        let y = share.y * framed.y - self.margin;
        let y = if self.is_y_up { extent.y - y } else { y };
        ((0.0..extent.x).contains(&x) && (0.0..extent.y).contains(&y))
            .then(|| Cell::new(x as u8, y as u8))
    }
}
