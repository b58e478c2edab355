//! The names of a board's columns and rows, on its frame.

use super::{Color, Grid, Painter, point, text_width};
use crate::kernel::Cell;

/// The width of a frame with room for them, as a share of the board's longer side.
pub(crate) const AXES: f32 = 0.05;
/// Of the frame's width. Digits stand lower than their type size.
const TYPE_SHARE: f32 = 0.7;
const MAX_TYPE_SHARE: f32 = 1.6;

impl Grid {
    /// With a frame of at least this share of its longer side.
    pub(crate) fn framed_by(self, share: f32) -> Self {
        Self { margin: self.margin.max(share * f32::from(self.size.0.max(self.size.1))), ..self }
    }

    /// `names` gives those of the column and of the row with an index. They stand at the edges
    /// where the count begins, and where they would touch, only some of them do.
    pub(crate) fn paint_axes(
        self,
        painter: &mut dyn Painter,
        ink: Color,
        names: &dyn Fn(u8) -> [String; 2],
    ) {
        let (size, out) =
            ((TYPE_SHARE * self.margin).max(painter.least_type()), -self.margin / 2.0);
        if size > MAX_TYPE_SHARE * self.margin {
            return;
        }
        let width = size * (text_width(&names(self.size.0 - 1)[0]) + 0.4);
        let every = [1, 2, 5].into_iter().find(|&cells| f32::from(cells) >= width).unwrap_or(10_u8);
        let edge = if self.is_y_up { self.extent().y - out } else { out };
        for index in (0..self.size.0.max(self.size.1)).step_by(every.into()) {
            let ([column, row], at) = (names(index), self.center(Cell::new(index, index)));
            if index < self.size.0 {
                painter.text(&column, point(at.x, edge), size, ink);
            }
            if index < self.size.1 {
                painter.text(&row, point(out, at.y), size.min(self.margin / text_width(&row)), ink);
            }
        }
    }
}
