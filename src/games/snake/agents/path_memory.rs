//! The path that `search` is on.
//!
//! A decision may not depend on who moved before it, so this is the path that the agent would have
//! if it had searched on every move since the last meal. Searches that it has missed are made only
//! when a move is asked for, since following a long game would otherwise take too long.

use std::collections::VecDeque;

use super::search::Method;
use crate::algorithms::Untraced;
use crate::games::snake::{Board, Direction};
use crate::kernel::Cell;

pub(super) struct PathMemory {
    method: Method,
    /// An optimal strategy needs none.
    plan: Option<Plan>,
}

struct Plan {
    board: Board,
    /// What is left of the path on that board. Empty if there is none.
    path: Vec<Cell>,
    /// Whether `path` has been compared with a search on that board.
    has_searched: bool,
    later_moves: VecDeque<Direction>,
}

impl PathMemory {
    pub(super) fn new(method: Method) -> Self {
        Self { method, plan: None }
    }

    pub(super) fn perceive(&mut self, board: &Board) {
        self.plan.take_if(|plan| plan.board.food != board.food || plan.board.len() != board.len());
        if self.plan.is_none() && !self.method.is_optimal() {
            self.plan = Some(Plan {
                board: board.clone(),
                path: Vec::new(),
                has_searched: false,
                later_moves: VecDeque::new(),
            });
        }
    }

    pub(super) fn acted(&mut self, direction: Direction) {
        if let Some(plan) = &mut self.plan {
            plan.later_moves.push_back(direction);
        }
    }

    /// Goes through the moves that were played meanwhile. `None` if that takes another slice.
    pub(super) fn update(&mut self, board: &Board, budget: u32) -> Option<()> {
        let Some(plan) = &mut self.plan else { return Some(()) };
        for _ in 0..=budget as usize / board.rules.cells() {
            let Some(direction) = plan.later_moves.pop_front() else { break };
            if !plan.has_searched {
                let problem = self.method.problem(&plan.board);
                let found = problem.solve(self.method.strategy, &mut Untraced);
                plan.keep_if_shorter(found.as_deref());
            }
            plan.advance(direction);
        }
        if !plan.later_moves.is_empty() {
            return None;
        }
        // Over the protocol, the boards may not fit the moves.
        self.plan.take_if(|plan| plan.board.body() != board.body());
        Some(())
    }

    /// Gives the old path if it is shorter than the one that was found, and else takes that one.
    pub(super) fn keep_if_shorter(&mut self, found: Option<&[Cell]>) -> Option<Vec<Cell>> {
        self.plan.as_mut()?.keep_if_shorter(found)
    }
}

impl Plan {
    fn keep_if_shorter(&mut self, found: Option<&[Cell]>) -> Option<Vec<Cell>> {
        let found = found.unwrap_or_default();
        self.has_searched = true;
        if !self.path.is_empty() && self.path.len() < found.len() {
            return Some(self.path.clone());
        }
        self.path = found.to_vec();
        None
    }

    fn advance(&mut self, direction: Direction) {
        let Ok(cell) = self.board.try_move(direction) else { return };
        if self.path.first() == Some(&cell) {
            self.path.remove(0);
        } else {
            self.path.clear();
        }
        self.board.advance(cell);
        self.has_searched = false;
    }
}
