//! A game tree written out to a depth, so that a harness needs none of the game's rules.

use serde_json::{Value, json};

use crate::algorithms::TwoPlayer;
use crate::games::othello::{Move, Position};
use crate::kernel::Action;

pub(super) const ROOT: usize = 0;
pub(super) const MAX_NODES: usize = 2500;
pub(super) const INFINITY: i32 = i32::MAX;

pub(super) struct Node {
    /// To MAX.
    pub(super) value: i32,
    /// How many moves lead to it.
    pub(super) ply: u32,
    /// None once the game is over. A node at the full depth has them too, but no children.
    pub(super) moves: Vec<Move>,
    position: Position,
    parent: usize,
    /// Its children follow one another. A leaf has 0.
    first_child: usize,
}

impl Node {
    pub(super) fn is_max(&self) -> bool {
        self.ply.is_multiple_of(2)
    }
}

/// MAX is to move at its root.
pub(super) struct Tree {
    pub(super) root: Position,
    pub(super) depth: u32,
    pub(super) nodes: Vec<Node>,
}

impl Tree {
    /// `None` if it is too large.
    pub(super) fn grow(root: Position, depth: u32) -> Option<Self> {
        let node = |position: Position, ply, parent| {
            let moves: Vec<Move> = position.actions().collect();
            let max = root.turn;
            let value =
                if moves.is_empty() { position.utility(max) } else { position.evaluate(max) };
            Node { value, ply, moves, position, parent, first_child: 0 }
        };
        // Counting is far cheaper than growing, and most deep trees are too large.
        if (1..=depth as u8).map(|depth| root.perft(depth)).sum::<u64>() >= MAX_NODES as u64 {
            return None;
        }
        let (mut nodes, mut parent) = (vec![node(root, 0, ROOT)], ROOT);
        while let Some(&Node { position, ply, .. }) = nodes.get(parent) {
            if ply < depth && !position.is_over() {
                nodes[parent].first_child = nodes.len();
                nodes.extend(
                    position.actions().map(|action| node(position.after(action), ply + 1, parent)),
                );
            }
            parent += 1;
        }
        Some(Self { root, depth, nodes })
    }

    pub(super) fn is_leaf(&self, node: usize) -> bool {
        self.nodes[node].first_child == 0
    }

    pub(super) fn children(&self, node: usize) -> impl Iterator<Item = (Move, usize)> {
        let Node { moves, first_child, .. } = &self.nodes[node];
        moves.iter().copied().zip(*first_child..).filter(move |_| !self.is_leaf(node))
    }

    /// The moves from the root.
    pub(super) fn line_to(&self, node: usize) -> Vec<Move> {
        if node == ROOT {
            return Vec::new();
        }
        let parent = self.nodes[node].parent;
        let mut line = self.line_to(parent);
        line.push(self.nodes[parent].moves[node - self.nodes[parent].first_child]);
        line
    }

    pub(super) fn minimax(&self, node: usize, leaf_value: &impl Fn(usize) -> i32) -> i32 {
        let values = self.children(node).map(|(_, child)| self.minimax(child, leaf_value));
        let best = if self.nodes[node].is_max() { values.max() } else { values.min() };
        best.unwrap_or_else(|| leaf_value(node))
    }

    pub(super) fn has_early_end(&self) -> bool {
        self.nodes.iter().any(|node| node.ply < self.depth && node.moves.is_empty())
    }

    pub(super) fn has_pass(&self) -> bool {
        self.nodes.iter().any(|node| node.ply < self.depth && node.moves == [Move::Pass])
    }

    pub(super) fn to_json(&self) -> Value {
        let write = |node: &Node| {
            let names: Vec<&str> = node.moves.iter().map(|action| action.name()).collect();
            json!([node.value, names.join(" "), node.first_child])
        };
        self.nodes.iter().map(write).collect()
    }
}
