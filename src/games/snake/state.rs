//! The board, with what agents may not see: where the next food will fall.

use super::{Board, Crash, Direction, Rules};
use crate::kernel::{Cell, Rng};

#[derive(Clone)]
pub(crate) struct State {
    pub(super) board: Board,
    /// The last move, fatal or not. A snake of one cell starts without.
    pub(super) course: Option<Direction>,
    pub(super) crash: Option<Crash>,
    world: Rng,
}

impl State {
    /// The order of the draws is part of what a seed means, and must never change.
    pub(super) fn new(rules: Rules, mut world: Rng) -> Self {
        let head = match rules.length {
            1 => rules.cell(world.below(rules.cells() as u32) as usize),
            length => Cell::new((rules.size.0 / 2).max(length - 1), rules.size.1 / 2),
        };
        let body = (0..rules.length).map(|behind| Cell::new(head.x - behind, head.y));
        let board = Board::new(rules, body, head);
        let mut state = Self { course: board.heading(), board, crash: None, world };
        state.place_food();
        state
    }

    pub(super) fn apply(&mut self, direction: Direction) {
        self.course = Some(direction);
        match self.board.try_move(direction) {
            Ok(head) => {
                if self.board.advance(head) && !self.board.is_full() {
                    self.place_food();
                }
            }
            Err(crash) => self.crash = Some(crash),
        }
    }

    fn place_food(&mut self) {
        let free = self.board.rules.cells() - self.board.len();
        self.board.food = self.board.nth_free(self.world.below(free as u32));
    }
}
