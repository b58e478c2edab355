//! The nodes that a graph search has yet to expand, in the order of its strategy.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::search::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    /// The oldest node first.
    BreadthFirst,
    /// The newest node first.
    DepthFirst,
    /// The lowest g first.
    UniformCost,
    /// The lowest h first.
    Greedy,
    /// The lowest g + h first.
    AStar,
}

impl Strategy {
    pub(crate) fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar)
    }

    /// `None` where only a node's age counts.
    pub(crate) fn priority<State>(self, node: &Node<State>) -> Option<f64> {
        match self {
            Self::BreadthFirst | Self::DepthFirst => None,
            Self::UniformCost => Some(node.g.into()),
            Self::Greedy => Some(node.h),
            Self::AStar => Some(f64::from(node.g) + node.h),
        }
    }
}

/// It holds the nodes' ids.
pub(crate) struct Frontier {
    strategy: Strategy,
    by_age: VecDeque<u32>,
    /// A tie goes to the lower h, and then to the older node.
    by_priority: BinaryHeap<Reverse<(u64, u64, u32)>>,
}

impl Frontier {
    pub(crate) fn new(strategy: Strategy) -> Self {
        Self { strategy, by_age: VecDeque::new(), by_priority: BinaryHeap::new() }
    }

    #[inline]
    pub(crate) fn push<State>(&mut self, node: &Node<State>) {
        match self.strategy.priority(node) {
            None => self.by_age.push_back(node.id),
            // Numbers that are not negative are in the order of their bits.
            Some(f) => self.by_priority.push(Reverse((f.to_bits(), node.h.to_bits(), node.id))),
        }
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<u32> {
        match self.strategy {
            Strategy::BreadthFirst => self.by_age.pop_front(),
            Strategy::DepthFirst => self.by_age.pop_back(),
            _ => self.by_priority.pop().map(|Reverse((_, _, id))| id),
        }
    }
}
