//! The board, with what agents may not see: where the next food will fall.

use super::{Board, Crash, Direction, Rules, walls};
use crate::kernel::{Cell, Message, Rng, msg};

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
        let body = start(rules, &[], &mut world);
        let walls = walls::deal(rules, body[0].y, &mut world);
        Self::of(rules, body, walls, world)
    }

    /// Among walls that were drawn.
    pub(super) fn among(rules: Rules, walls: Vec<Cell>, mut world: Rng) -> Result<Self, Message> {
        let body = start(rules, &walls, &mut world);
        if body.iter().any(|cell| walls.contains(cell)) {
            return Err(msg!("snake-error-on-start"));
        }
        Ok(Self::of(rules, body, walls, world))
    }

    fn of(rules: Rules, body: Vec<Cell>, walls: Vec<Cell>, world: Rng) -> Self {
        let head = body[0];
        let board = Board::new(rules, body, head).with_walls(walls);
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
        let free = self.board.room() - self.board.len();
        self.board.food = self.board.nth_free(self.world.below(free as u32));
    }
}

/// The body, head first.
fn start(rules: Rules, walls: &[Cell], world: &mut Rng) -> Vec<Cell> {
    let head = match rules.length {
        1 => {
            let empty = Board::new(rules, [], Cell::new(0, 0)).with_walls(walls.to_vec());
            empty.nth_free(world.below(empty.room() as u32))
        }
        length => Cell::new((rules.size.0 / 2).max(length - 1), rules.size.1 / 2),
    };
    (0..rules.length).map(|behind| Cell::new(head.x - behind, head.y)).collect()
}
