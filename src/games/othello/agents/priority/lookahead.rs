//! Negamax over priorities.

use std::cell::RefCell;
use std::rc::Rc;

use super::points::Points;
use crate::games::othello::Position;
use crate::games::othello::bitboard::Square;
use crate::kernel::{Pacer, Task};

/// The move's priority, less the worth of the best reply.
async fn worth(position: Position, square: Square, depth: u32, pacer: &mut Pacer) -> i32 {
    pacer.count().await;
    let priority = Points::of(position, square).total();
    if depth == 1 {
        return priority;
    }
    priority - Box::pin(best_worth(position.play(square), depth - 1, pacer)).await
}

/// A pass has no priority.
async fn best_worth(position: Position, depth: u32, pacer: &mut Pacer) -> i32 {
    if depth > 1 && position.must_pass() {
        return -Box::pin(best_worth(position.pass(), depth - 1, pacer)).await;
    }
    let mut best = None;
    for square in position.moves().iter() {
        best = best.max(Some(worth(position, square, depth, pacer).await));
    }
    best.unwrap_or(0)
}

pub(super) struct Lookahead {
    task: Task<()>,
    worths: Rc<RefCell<Vec<(Square, i32)>>>,
}

impl Lookahead {
    pub(super) fn new(position: Position, depth: u32) -> Self {
        let worths = Rc::new(RefCell::new(Vec::new()));
        let found = worths.clone();
        let task = Task::new(async move {
            let mut pacer = Pacer::default();
            for square in position.moves().iter() {
                let worth = worth(position, square, depth, &mut pacer).await;
                found.borrow_mut().push((square, worth));
            }
        });
        Self { task, worths }
    }

    /// The moves that have been searched to the full depth.
    pub(super) fn worths(&self) -> Vec<(Square, i32)> {
        self.worths.borrow().clone()
    }

    /// True when the search is done.
    pub(super) fn advance(&mut self, budget: u32) -> bool {
        self.task.advance(budget).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::othello::tests::random_positions;

    fn worth(position: Position, square: Square, depth: u32) -> i32 {
        Points::of(position, square).total() - best(position.play(square), depth - 1)
    }

    fn best(position: Position, depth: u32) -> i32 {
        match depth {
            0 => 0,
            _ if position.must_pass() => -best(position.pass(), depth - 1),
            _ => position.moves().iter().map(|to| worth(position, to, depth)).max().unwrap_or(0),
        }
    }

    #[test]
    fn a_search_in_slices_agrees_with_plain_recursion() {
        for (index, position) in random_positions(6).enumerate() {
            let depth = 1 + index as u32 % 4;
            let mut search = Lookahead::new(position, depth);
            while !search.advance(1) {}
            let expected: Vec<_> =
                position.moves().iter().map(|to| (to, worth(position, to, depth))).collect();
            assert_eq!(search.worths(), expected);
        }
    }

    #[test]
    fn a_deep_search_pauses() {
        assert!(!Lookahead::new(Position::START, 12).advance(1));
    }
}
