//! Keeps the steps of minimax or alpha-beta as the tree that they went through.

use crate::algorithms::Tracer;
use crate::algorithms::tree_search::{INFINITY, Step};
use crate::kernel::Action;

/// How a value that the search returned stands to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtMost,
    AtLeast,
}

pub(super) struct Node {
    /// Of the move that leads here.
    pub(super) code: u8,
    pub(super) depth: u8,
    pub(super) is_leaf: bool,
    pub(super) bound: Bound,
    pub(super) parent: u32,
    /// The first node that is not below it.
    pub(super) end: u32,
    /// As they were when the search came here.
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) value: i32,
    /// The places among the events at which it is entered, and at which its value is passed up.
    pub(super) entered: u32,
    pub(super) returned: u32,
    /// How many of its moves were pruned. That is the event before `returned`.
    pub(super) skipped: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum EventKind {
    Enter,
    Prune,
    Return,
}

#[derive(Clone, Copy)]
pub(super) struct Event {
    pub(super) kind: EventKind,
    pub(super) node: u32,
    pub(super) counts: Counts,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub(super) visited: u32,
    pub(super) skipped: u32,
}

/// A position that the search is in, whether or not it is kept.
struct Open {
    node: Option<u32>,
    /// The least and the most that its true value can be, by the moves that have returned.
    range: (i32, i32),
    is_leaf: bool,
}

pub(super) struct GameTree {
    /// In the order in which they were entered, so the root is first.
    pub(super) nodes: Vec<Node>,
    pub(super) events: Vec<Event>,
    pub(super) counts: Counts,
    /// Some leaf was evaluated, and not the end of the game.
    pub(super) has_guesses: bool,
    pub(super) deepest: u8,
    /// Past this many nodes, only the root's own moves are kept.
    cap: usize,
    open: Vec<Open>,
}

impl GameTree {
    pub(super) fn new(cap: usize) -> Self {
        let mut tree = Self {
            nodes: Vec::new(),
            events: Vec::new(),
            counts: Counts::default(),
            has_guesses: false,
            deepest: 0,
            cap,
            open: Vec::new(),
        };
        tree.enter(0, -INFINITY, INFINITY);
        tree
    }

    /// Takes the root's value.
    pub(super) fn finish(mut self, value: i32) -> Self {
        self.leave(value);
        self
    }

    pub(super) fn is_cut(&self) -> bool {
        self.counts.visited as usize > self.nodes.len()
    }

    pub(super) fn children(&self, node: u32) -> impl Iterator<Item = u32> {
        let end = self.nodes[node as usize].end;
        let within = move |child: u32| (child < end).then_some(child);
        std::iter::successors(within(node + 1), move |&child| {
            within(self.nodes[child as usize].end)
        })
    }

    /// The first of the root's best moves. A later one may only be bounded by it.
    pub(super) fn best(&self) -> &Node {
        let moves = self.children(0).map(|child| &self.nodes[child as usize]);
        moves.min_by_key(|node| -node.value).expect("the root has a move")
    }

    fn note(&mut self, kind: EventKind, node: u32) -> u32 {
        self.events.push(Event { kind, node, counts: self.counts });
        self.events.len() as u32 - 1
    }

    fn enter(&mut self, code: u8, alpha: i32, beta: i32) {
        let depth = self.open.len() as u8;
        self.counts.visited = self.counts.visited.saturating_add(1);
        self.deepest = self.deepest.max(depth);
        let node = (depth <= 1 || self.nodes.len() < self.cap).then(|| {
            let id = self.nodes.len() as u32;
            let entered = self.note(EventKind::Enter, id);
            self.nodes.push(Node {
                code,
                depth,
                is_leaf: false,
                bound: Bound::Exact,
                parent: self.open.last().and_then(|open| open.node).unwrap_or(0),
                end: id + 1,
                alpha,
                beta,
                value: 0,
                entered,
                returned: 0,
                skipped: 0,
            });
            id
        });
        let worst = if depth.is_multiple_of(2) { -INFINITY } else { INFINITY };
        self.open.push(Open { node, range: (worst, worst), is_leaf: false });
    }

    fn prune(&mut self, skipped: usize) {
        let is_max = self.open.len() % 2 == 1;
        let Some(open) = self.open.last_mut().filter(|_| skipped > 0) else { return };
        // A move that was not tried may be anything.
        open.range = if is_max { (open.range.0, INFINITY) } else { (-INFINITY, open.range.1) };
        self.counts.skipped = self.counts.skipped.saturating_add(skipped as u32);
        if let Some(id) = open.node {
            self.nodes[id as usize].skipped = skipped as u8;
            self.note(EventKind::Prune, id);
        }
    }

    fn leave(&mut self, value: i32) {
        let Some(Open { node, range, is_leaf }) = self.open.pop() else { return };
        let (least, most) = if is_leaf { (value, value) } else { range };
        let is_parent_max = self.open.len() % 2 == 1;
        if let Some(Open { range, .. }) = self.open.last_mut() {
            let better = if is_parent_max { i32::max } else { i32::min };
            *range = (better(range.0, least), better(range.1, most));
        }
        if let Some(id) = node {
            let (returned, end) = (self.note(EventKind::Return, id), self.nodes.len() as u32);
            let node = &mut self.nodes[id as usize];
            node.bound = match value {
                _ if least == most || (node.alpha < value && value < node.beta) => Bound::Exact,
                _ if value <= node.alpha => Bound::AtMost,
                _ => Bound::AtLeast,
            };
            (node.value, node.is_leaf, node.returned, node.end) = (value, is_leaf, returned, end);
        }
    }
}

impl<A: Action> Tracer<Step<A>> for GameTree {
    fn record(&mut self, step: impl FnOnce() -> Step<A>) {
        match step() {
            Step::Try { action, alpha, beta } => self.enter(action.code(), alpha, beta),
            Step::Leaf { is_terminal } => {
                self.has_guesses |= !is_terminal;
                self.open.last_mut().into_iter().for_each(|open| open.is_leaf = true);
            }
            Step::Prune { skipped } => self.prune(skipped),
            Step::Return { value } => self.leave(value),
        }
    }
}
