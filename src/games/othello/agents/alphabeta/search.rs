//! Minimax with alpha-beta pruning. All values are MAX's, as in the textbook's figures.

use super::Evaluation;
use crate::games::othello::{Move, Position, Side};
use crate::kernel::{WORK_BETWEEN_PAUSES, pause};

/// A won game is worth this plus the lead in discs, which is more than any evaluation.
pub(in crate::games::othello) const WON: i32 = 1000;
const INFINITE: i32 = i32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::games::othello) enum Bound {
    Exact,
    AtMost,
    AtLeast,
}

/// What the search of one move found.
#[derive(Clone, Debug)]
pub(in crate::games::othello) struct Branch {
    pub(in crate::games::othello) action: Move,
    pub(in crate::games::othello) value: i32,
    pub(in crate::games::othello) bound: Bound,
    /// Alpha and beta as the search of this move began. `None` is infinite.
    pub(in crate::games::othello) window: [Option<i32>; 2],
    pub(in crate::games::othello) nodes: u64,
}

impl Branch {
    /// The first of the best, since a later one may only be bounded by it.
    pub(in crate::games::othello) fn best(branches: &[Self], is_max: bool) -> Option<&Self> {
        branches.iter().min_by_key(|branch| if is_max { -branch.value } else { branch.value })
    }

    pub(in crate::games::othello) fn text(&self) -> String {
        let sign = match self.bound {
            Bound::Exact => "",
            Bound::AtMost => "≤",
            Bound::AtLeast => "≥",
        };
        format!("{sign}{}", self.value).replace('-', "−")
    }
}

pub(in crate::games::othello) struct Search {
    max: Side,
    is_pruning: bool,
    nodes: u64,
    /// The moves from the root to the position being searched.
    path: Vec<Move>,
    /// The whole tree is too large to keep, so only the branches at the end of this path are.
    watched: Vec<Move>,
    branches: Vec<Branch>,
}

impl Search {
    /// Searches `root`, and gives the branches that were not cut off below the node at `watched`.
    pub(in crate::games::othello) async fn branches(
        root: Position,
        depth: u32,
        is_pruning: bool,
        watched: Vec<Move>,
    ) -> Vec<Branch> {
        let mut search = Self {
            max: root.turn,
            is_pruning,
            nodes: 0,
            path: Vec::new(),
            watched,
            branches: Vec::new(),
        };
        search.value(root, depth, -INFINITE, INFINITE).await;
        search.branches
    }

    async fn value(
        &mut self,
        position: Position,
        depth: u32,
        mut alpha: i32,
        mut beta: i32,
    ) -> i32 {
        self.nodes += 1;
        if self.nodes.is_multiple_of(WORK_BETWEEN_PAUSES.into()) {
            pause().await;
        }
        if position.is_over() {
            let lead = position.lead(self.max);
            return lead.signum() * WON + lead;
        }
        if depth == 0 {
            return Evaluation::of(position, self.max).total();
        }
        let is_max = position.turn == self.max;
        let mut best = if is_max { -INFINITE } else { INFINITE };
        for action in position.actions() {
            let nodes_before = self.nodes;
            self.path.push(action);
            let value = Box::pin(self.value(position.after(action), depth - 1, alpha, beta)).await;
            self.path.pop();
            if self.path == self.watched {
                self.record(action, value, [alpha, beta], self.nodes - nodes_before);
            }
            best = if is_max { best.max(value) } else { best.min(value) };
            if self.is_pruning {
                (alpha, beta) =
                    if is_max { (alpha.max(best), beta) } else { (alpha, beta.min(best)) };
                if alpha >= beta {
                    break;
                }
            }
        }
        best
    }

    fn record(&mut self, action: Move, value: i32, [alpha, beta]: [i32; 2], nodes: u64) {
        let bound = if nodes == 1 || (alpha < value && value < beta) {
            Bound::Exact
        } else if value <= alpha {
            Bound::AtMost
        } else {
            Bound::AtLeast
        };
        let window = [alpha, beta].map(|edge| (edge.abs() < INFINITE).then_some(edge));
        self.branches.push(Branch { action, value, bound, window, nodes });
    }
}
