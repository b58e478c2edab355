//! Breadth-first search from the head, over the cells that are free now.

use super::{Board, Direction};
use crate::kernel::Cell;

pub(super) struct Flood {
    /// In the order in which they were found, the head first, each with where it was found from.
    found: Vec<(Cell, usize)>,
    /// How many of them have been expanded.
    expanded: usize,
}

impl Flood {
    /// Stops at `goal`, which may be the tail: by the time the head gets there, it has moved on.
    pub(super) fn until(board: &Board, goal: Cell) -> Self {
        let rules = board.rules;
        let mut flood = Self { found: vec![(board.head(), 0)], expanded: 0 };
        let mut is_seen = vec![false; rules.cells()];
        while let Some(&(cell, _)) = flood.found.get(flood.expanded) {
            for direction in Direction::ALL {
                let Some(next) = rules.neighbour(cell, direction) else { continue };
                let is_open = match flood.expanded {
                    0 => board.try_move(direction).is_ok(),
                    _ => !board.is_occupied(next) || next == goal,
                };
                if is_open && !std::mem::replace(&mut is_seen[rules.index(next)], true) {
                    flood.found.push((next, flood.expanded));
                    if next == goal {
                        return flood;
                    }
                }
            }
            flood.expanded += 1;
        }
        flood
    }

    /// Without the head.
    pub(super) fn path_to(&self, goal: Cell) -> Option<Vec<Cell>> {
        let last =
            Some(self.found.len() - 1).filter(|&last| last > 0 && self.found[last].0 == goal)?;
        let places = std::iter::successors(Some(last), |&at| {
            Some(self.found[at].1).filter(|&from| from > 0)
        });
        let mut path: Vec<Cell> = places.map(|at| self.found[at].0).collect();
        path.reverse();
        Some(path)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.found[1..].iter().map(|&(cell, _)| cell)
    }

    /// The cells that were found but not yet expanded.
    pub(super) fn frontier(&self) -> impl Iterator<Item = Cell> {
        self.cells().skip(self.expanded)
    }
}
