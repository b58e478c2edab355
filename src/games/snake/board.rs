use std::collections::VecDeque;
use std::sync::Arc;

use super::{Direction, Rules};
use crate::kernel::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Crash {
    Wall,
    Body,
}

/// The snake, the food and the walls: all that an agent sees.
#[derive(Clone)]
pub(crate) struct Board {
    pub(super) rules: Rules,
    /// On a full board, where the last food was.
    pub(super) food: Cell,
    /// Head first.
    body: VecDeque<Cell>,
    /// A bit for each cell of the body or a wall.
    occupied: Vec<u64>,
    /// `None` without any, since searches copy a board many times.
    walls: Option<Arc<Vec<Cell>>>,
}

impl Board {
    pub(super) fn new(rules: Rules, body: impl IntoIterator<Item = Cell>, food: Cell) -> Self {
        let occupied = vec![0; rules.cells().div_ceil(64)];
        let mut board = Self { rules, food, body: VecDeque::new(), occupied, walls: None };
        for cell in body {
            board.body.push_back(cell);
            board.toggle(cell);
        }
        board
    }

    /// They must lie on free cells.
    pub(super) fn with_walls(mut self, walls: Vec<Cell>) -> Self {
        walls.iter().for_each(|&wall| self.toggle(wall));
        self.walls = (!walls.is_empty()).then(|| walls.into());
        self
    }

    pub(super) fn walls(&self) -> &[Cell] {
        self.walls.as_deref().map_or(&[], Vec::as_slice)
    }

    /// How many cells the snake can fill.
    pub(super) fn room(&self) -> usize {
        self.rules.cells() - self.walls().len()
    }

    pub(super) fn body(&self) -> &VecDeque<Cell> {
        &self.body
    }

    pub(super) fn len(&self) -> usize {
        self.body.len()
    }

    pub(super) fn head(&self) -> Cell {
        self.body[0]
    }

    pub(super) fn tail(&self) -> Cell {
        self.body[self.len() - 1]
    }

    pub(super) fn is_full(&self) -> bool {
        self.len() == self.room()
    }

    pub(super) fn is_occupied(&self, cell: Cell) -> bool {
        let index = self.rules.index(cell);
        self.occupied[index / 64] >> (index % 64) & 1 == 1
    }

    /// A bit for each occupied cell, row by row, on a board of up to 128 cells.
    pub(super) fn bits(&self) -> Option<u128> {
        match self.occupied[..] {
            [low] => Some(low.into()),
            [low, high] => Some(u128::from(high) << 64 | u128::from(low)),
            _ => None,
        }
    }

    /// The way from the neck to the head. A snake of one cell has none.
    pub(super) fn heading(&self) -> Option<Direction> {
        self.rules.direction(*self.body.get(1)?, self.head())
    }

    /// The cell that a move leads to, or why it kills.
    pub(super) fn try_move(&self, direction: Direction) -> Result<Cell, Crash> {
        let cell = self.rules.neighbour(self.head(), direction).ok_or(Crash::Wall)?;
        // A snake of two cannot swap ends: its tail is its neck.
        let is_leaving = self.rules.is_tail_free && self.len() > 2 && cell == self.tail();
        match self.is_occupied(cell) && !is_leaving {
            true if self.walls().contains(&cell) => Err(Crash::Wall),
            true => Err(Crash::Body),
            false => Ok(cell),
        }
    }

    /// Moves the head to a cell from [`Board::try_move`]. True if it ate.
    pub(super) fn advance(&mut self, head: Cell) -> bool {
        let eats = head == self.food;
        if !eats {
            self.toggle(self.tail());
            self.body.pop_back();
        }
        self.body.push_front(head);
        self.toggle(head);
        eats
    }

    /// The board once the head has gone along these cells. Food that is eaten stays where it was.
    pub(super) fn after(&self, path: &[Cell]) -> Self {
        let mut board = self.clone();
        path.iter().for_each(|&cell| _ = board.advance(cell));
        board
    }

    /// The `n`th free cell, row by row. There must be that many.
    pub(super) fn nth_free(&self, mut n: u32) -> Cell {
        for (word, bits) in self.occupied.iter().enumerate() {
            if n < bits.count_zeros() {
                let free = (0..n).fold(!bits, |free, _| free & (free - 1));
                return self.rules.cell(word * 64 + free.trailing_zeros() as usize);
            }
            n -= bits.count_zeros();
        }
        unreachable!("the board has too few free cells")
    }

    fn toggle(&mut self, cell: Cell) {
        let index = self.rules.index(cell);
        self.occupied[index / 64] ^= 1 << (index % 64);
    }
}
