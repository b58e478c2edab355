//! A path problem written out, so that a harness needs none of the game's rules.

use serde_json::{Value, json};

use crate::algorithms::search::{Problem, Step, search};
use crate::algorithms::{Strategy, Trace};
use crate::games::snake::Direction;
use crate::games::snake::paths::{Arrival, PathProblem};
use crate::kernel::{Action, Cell};

/// On average. A search that expands stale entries too, as the textbook does, stays far below it.
pub(super) const MAX_EXPANSIONS_A_STATE: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: usize,
    pub(super) direction: Direction,
    pub(super) cost: u32,
}

/// The start is state 0.
pub(super) struct Graph {
    pub(super) states: Vec<Arrival>,
    pub(super) edges: Vec<Vec<Edge>>,
    pub(super) heuristics: Vec<u32>,
    pub(super) goals: Vec<usize>,
}

impl Problem for Graph {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, state: usize) -> bool {
        self.goals.contains(&state)
    }

    fn successors(&self, state: usize) -> impl Iterator<Item = (usize, u32)> {
        self.edges[state].iter().map(|edge| (edge.to, edge.cost))
    }

    fn heuristic(&self, state: usize) -> f64 {
        self.heuristics[state].into()
    }

    fn number(&self, state: usize) -> usize {
        state
    }

    fn state_count(&self) -> usize {
        self.states.len()
    }
}

impl Graph {
    /// `extra_cost` is for entering a cell, on top of the problem's own cost.
    pub(super) fn new(problem: &PathProblem, extra_cost: impl Fn(Cell) -> u32) -> Self {
        let keep = |state: Arrival| Arrival {
            heading: state.heading.filter(|_| problem.tells_headings_apart),
            ..state
        };
        let (mut states, mut edges) = (vec![keep(problem.start())], Vec::new());
        let mut numbers = vec![None; problem.state_count()];
        while let Some(&from) = states.get(edges.len()) {
            let edge = |(to, cost): (Arrival, u32)| Edge {
                to: *numbers[problem.number(to)].get_or_insert_with(|| {
                    states.push(keep(to));
                    states.len() - 1
                }),
                direction: to.heading.expect("a move has a direction"),
                cost: cost + extra_cost(to.cell),
            };
            edges.push(problem.successors(from).map(edge).collect());
        }
        let heuristics = states.iter().map(|&state| problem.heuristic(state) as u32).collect();
        let goals = (0..states.len()).filter(|&number| problem.is_goal(states[number])).collect();
        Self { states, edges, heuristics, goals }
    }

    /// Each state's least cost from the start.
    pub(super) fn least_costs(&mut self) -> Vec<u32> {
        let (goals, mut trace) = (std::mem::take(&mut self.goals), Trace::new(usize::MAX));
        search(self, Strategy::UniformCost, &mut trace);
        self.goals = goals;
        let mut costs = vec![0; self.states.len()];
        for step in trace.steps {
            if let Step::Pop(node) = step {
                costs[node.state] = node.g;
            }
        }
        costs
    }

    /// A harness stops a search that expands more often, since it may never end.
    pub(super) fn most_work(&self) -> usize {
        MAX_EXPANSIONS_A_STATE * self.states.len()
    }

    pub(super) fn to_json(&self) -> Value {
        let state = |&Arrival { cell, heading }: &Arrival| match heading {
            Some(heading) => json!([cell.x, cell.y, heading.name()]),
            None => json!([cell.x, cell.y]),
        };
        let edges = self.edges.iter().map(|edges| {
            edges.iter().map(|edge| (edge.to, edge.direction.name(), edge.cost)).collect::<Vec<_>>()
        });
        json!({ "problem": {
            "states": self.states.iter().map(state).collect::<Vec<_>>(),
            "edges": edges.collect::<Vec<_>>(),
            "heuristics": self.heuristics,
            "goals": self.goals,
            "most": self.most_work(),
        }})
    }
}
