//! The options, and the geometry that follows from them.

use super::Direction;
use crate::kernel::{Cell, Kind, Message, OptionSpec, Options, msg};

const LARGEST_SIDE: u8 = 100;
pub(super) const MOST_WALLS: u8 = 200;

pub(super) const OPTIONS: &[OptionSpec] = &[
    OptionSpec::new("size", "16x16", Kind::Size { min: 4, max: LARGEST_SIDE }),
    OptionSpec::choice("edges", &["walls", "wrap"]),
    OptionSpec::choice("tail", &["free", "solid"]),
    OptionSpec::new("length", "3", Kind::Integer { min: 1, max: LARGEST_SIDE as u32 - 1 }),
    OptionSpec::new("walls", "0", Kind::Integer { min: 0, max: MOST_WALLS as u32 }),
];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub(super) size: (u8, u8),
    pub(super) wraps: bool,
    /// The head may enter the cell that the tail is leaving.
    pub(super) is_tail_free: bool,
    /// At the start.
    pub(super) length: u8,
    /// How many are dealt inside the board. Where they are drawn, it is above 0.
    pub(super) walls: u8,
}

impl Rules {
    pub(super) fn new(options: &Options) -> Result<Self, Message> {
        let (size, length) = (options.size("size"), options.integer("length") as u8);
        if length >= size.0 {
            return Err(msg!(
                "snake-error-length",
                length = length,
                width = size.0,
                most = size.0 - 1
            ));
        }
        let (wraps, is_tail_free) =
            (options.text("edges") == "wrap", options.text("tail") == "free");
        Ok(Self { size, wraps, is_tail_free, length, walls: options.integer("walls") as u8 })
    }

    pub(super) fn cells(self) -> usize {
        usize::from(self.size.0) * usize::from(self.size.1)
    }

    /// An odd × odd board has no cycle through every cell, and then a solid tail is in the way.
    pub(super) fn lacks_last_cell(self) -> bool {
        self.cells() % 2 == 1 && !self.wraps && !self.is_tail_free && self.walls == 0
    }

    pub(super) fn index(self, cell: Cell) -> usize {
        usize::from(cell.y) * usize::from(self.size.0) + usize::from(cell.x)
    }

    pub(super) fn cell(self, index: usize) -> Cell {
        let width = usize::from(self.size.0);
        Cell::new((index % width) as u8, (index / width) as u8)
    }

    /// `None` beyond the edge.
    pub(super) fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        cell.offset(direction.step(), self.size).or_else(|| {
            self.wraps.then_some(match direction {
                Direction::Up => Cell::new(cell.x, self.size.1 - 1),
                Direction::Down => Cell::new(cell.x, 0),
                Direction::Left => Cell::new(self.size.0 - 1, cell.y),
                Direction::Right => Cell::new(0, cell.y),
            })
        })
    }

    /// `None` unless the cells are neighbours.
    pub(super) fn direction(self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.neighbour(from, direction) == Some(to))
    }

    /// How far right and down `to` lies from `from`, the short way round where edges wrap.
    pub(super) fn displacement(self, from: Cell, to: Cell) -> (i32, i32) {
        let along = |from: u8, to: u8, side: u8| {
            let (direct, side) = (i32::from(to) - i32::from(from), i32::from(side));
            let is_longer_way = self.wraps && 2 * direct.abs() > side;
            if is_longer_way { direct - side * direct.signum() } else { direct }
        };
        (along(from.x, to.x, self.size.0), along(from.y, to.y, self.size.1))
    }
}
