//! Graph search. Breadth-first, depth-first, uniform-cost, greedy best-first and A* are one
//! algorithm, and differ in which node the frontier gives up next.

use super::{Frontier, Strategy, Tracer};

pub(crate) trait Problem {
    type State: Copy;

    fn start(&self) -> Self::State;
    fn is_goal(&self, state: Self::State) -> bool;
    /// Each state that is one step away, with the cost of that step.
    fn successors(&self, state: Self::State) -> impl Iterator<Item = (Self::State, u32)>;
    /// An estimate of the cost that is left.
    fn heuristic(&self, state: Self::State) -> f64;
    /// States are numbered from 0, so that a table of them needs no hashing.
    fn number(&self, state: Self::State) -> usize;
    fn state_count(&self) -> usize;
}

/// Gives the states from the start to a goal, if there is a way.
pub(crate) fn search<P: Problem>(
    problem: &P,
    strategy: Strategy,
    tracer: &mut impl Tracer<Step<P::State>>,
) -> Option<Vec<P::State>> {
    let mut reached = Reached::new(problem, strategy);
    let mut frontier = Frontier::new(strategy);
    let start = reached.add(problem.start(), None, 0);
    frontier.push(&start);
    tracer.record(|| Step::Push(start));

    while let Some(id) = frontier.pop() {
        let Some(node) = reached.expand(id) else { continue };
        tracer.record(|| Step::Pop(node));
        if problem.is_goal(node.state) {
            return Some(reached.path_to(node));
        }
        for (state, cost) in problem.successors(node.state) {
            if reached.is_improved(state, node.g + cost) {
                let child = reached.add(state, Some(id), node.g + cost);
                frontier.push(&child);
                tracer.record(|| Step::Push(child));
            }
        }
    }
    None
}

#[derive(Clone, Copy)]
pub(crate) enum Step<State> {
    /// It replaces any node of the same state that is still in the frontier.
    Push(Node<State>),
    Pop(Node<State>),
}

/// One way to a state.
#[derive(Clone, Copy)]
pub(crate) struct Node<State> {
    /// Nodes are numbered in the order in which they are made.
    pub(crate) id: u32,
    pub(crate) parent: Option<u32>,
    pub(crate) state: State,
    /// The cost so far.
    pub(crate) g: u32,
    /// The heuristic, or 0 if the strategy uses none.
    pub(crate) h: f64,
}

/// The latest way to each state that the search has reached.
struct Reached<'a, P: Problem> {
    problem: &'a P,
    strategy: Strategy,
    nodes: Vec<Node<P::State>>,
    /// By state: its node, and whether that has been expanded.
    latest: Vec<Option<(u32, bool)>>,
}

impl<'a, P: Problem> Reached<'a, P> {
    fn new(problem: &'a P, strategy: Strategy) -> Self {
        let count = problem.state_count();
        Self { problem, strategy, nodes: Vec::with_capacity(count), latest: vec![None; count] }
    }

    fn is_improved(&self, state: P::State, g: u32) -> bool {
        let Some((id, is_expanded)) = self.latest[self.problem.number(state)] else { return true };
        match self.strategy {
            Strategy::BreadthFirst | Strategy::Greedy => false,
            Strategy::DepthFirst => !is_expanded,
            Strategy::UniformCost | Strategy::AStar => g < self.nodes[id as usize].g,
        }
    }

    fn add(&mut self, state: P::State, parent: Option<u32>, g: u32) -> Node<P::State> {
        let h = if self.strategy.is_informed() { self.problem.heuristic(state) } else { 0.0 };
        let node = Node { id: self.nodes.len() as u32, parent, state, g, h };
        self.nodes.push(node);
        self.latest[self.problem.number(state)] = Some((node.id, false));
        node
    }

    /// `None` if a later way to its state has replaced the node.
    fn expand(&mut self, id: u32) -> Option<Node<P::State>> {
        let node = self.nodes[id as usize];
        let latest = &mut self.latest[self.problem.number(node.state)];
        (*latest == Some((id, false))).then(|| {
            *latest = Some((id, true));
            node
        })
    }

    fn path_to(&self, goal: Node<P::State>) -> Vec<P::State> {
        let parent = |node: &Node<P::State>| node.parent.map(|id| self.nodes[id as usize]);
        let mut path: Vec<_> =
            std::iter::successors(Some(goal), parent).map(|node| node.state).collect();
        path.reverse();
        path
    }
}
