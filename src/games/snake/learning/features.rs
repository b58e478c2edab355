//! What a learning snake can see. All boards that look alike to it are one state.

use crate::games::snake::paths::way_to_tail;
use crate::games::snake::{Board, Direction, Rules};
use crate::kernel::{Cell, Options};

/// Which of three moves kill, which cut the tail off, and in which of nine directions the food is.
pub(super) const STATES: usize = 8 * 8 * 9;

pub(super) struct Features {
    sees_danger: bool,
    sees_food: bool,
    sees_tail: bool,
    /// The board's cells as bits: all, those with a cell to their left, and to their right.
    masks: [u128; 3],
}

/// The three moves: straight on, left and right.
pub(super) fn moves(board: &Board) -> [Direction; 3] {
    board.heading().unwrap_or(Direction::Right).turns()
}

impl Features {
    pub(super) fn new(settings: &Options, rules: Rules) -> Self {
        let mask = |has: &dyn Fn(Cell) -> bool| {
            (0..rules.cells().min(128))
                .filter(|&index| has(rules.cell(index)))
                .map(|index| 1 << index)
                .sum()
        };
        Self {
            sees_danger: settings.flag("danger"),
            sees_food: settings.flag("food"),
            sees_tail: settings.flag("tail"),
            masks: [
                mask(&|_| true),
                mask(&|cell| cell.x > 0),
                mask(&|cell| cell.x + 1 < rules.size.0),
            ],
        }
    }

    /// It is not told which moves kill, and avoids them all the same, since they lose the tail too.
    pub(super) fn implies_danger(&self) -> bool {
        self.sees_tail && !self.sees_danger
    }

    pub(super) fn state(&self, board: &Board) -> usize {
        let (moves, mut state) = (moves(board), 0);
        for direction in moves {
            let cell = board.try_move(direction).ok();
            let is_deadly = self.sees_danger && cell.is_none();
            let is_cut_off =
                self.sees_tail && !cell.is_some_and(|cell| self.keeps_tail(board, cell));
            state = 4 * state + 2 * usize::from(is_deadly) + usize::from(is_cut_off);
        }
        let (right, down) = board.rules.displacement(board.head(), board.food);
        let toward = |direction: Direction| {
            let (dx, dy) = direction.step();
            let along = right * i32::from(dx) + down * i32::from(dy);
            if self.sees_food { (1 + along.signum()) as usize } else { 0 }
        };
        9 * state + 3 * toward(moves[0]) + toward(moves[1])
    }

    /// Whether there is a way from the head to the tail, once the head has moved to this cell.
    pub(super) fn keeps_tail(&self, board: &Board, head: Cell) -> bool {
        let rules = board.rules;
        // Training asks this millions of times, so the usual board is flood-filled as one number.
        let Some(body) =
            board.bits().filter(|_| rules.is_tail_free && !rules.wraps && board.len() > 2)
        else {
            return way_to_tail(&board.after(&[head])).is_ok();
        };
        let bit = |cell: Cell| 1_u128 << rules.index(cell);
        let tail = bit(board.body()[board.len() - 1 - usize::from(head != board.food)]);
        let [all, has_left, has_right] = self.masks;
        let (open, mut reached) = (all & !body | bit(board.tail()) | tail, bit(head));
        loop {
            let sideways = (reached & has_left) >> 1 | (reached & has_right) << 1;
            let grown =
                reached | open & (sideways | reached << rules.size.0 | reached >> rules.size.0);
            if grown & tail != 0 || grown == reached {
                return grown & tail != 0;
            }
            reached = grown;
        }
    }
}
