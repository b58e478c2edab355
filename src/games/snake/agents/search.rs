//! Searches for the food with its body as walls, on each move, by any of the textbook's five
//! strategies. It gives no thought to what comes after the meal, so sooner or later it is trapped.
//!
//! A strategy that is not optimal may find a longer path on every move, and never arrive. So it
//! keeps to the path that it is on, unless the new one is no longer.

use super::path_memory::PathMemory;
use super::search_reason::explain;
use super::search_steps::{SearchSteps, traced};
use super::tail::{self, Cause};
use crate::algorithms::Strategy;
use crate::games::snake::paths::PathProblem;
use crate::games::snake::{Board, Direction, Snake};
use crate::kernel::{Agent, Cell, DecisionContext, Kind, OptionSpec, Options};

pub(super) struct Search {
    method: Method,
    memory: PathMemory,
}

impl Agent<Snake> for Search {
    fn perceive(&mut self, board: &Board) {
        self.memory.perceive(board);
    }

    fn acted(&mut self, direction: Direction) {
        self.memory.acted(direction);
    }

    fn think(&mut self, board: &Board, context: &mut DecisionContext) -> Option<Direction> {
        self.memory.update(board, context.budget)?;
        let (problem, strategy) = (self.method.problem(board), self.method.strategy);
        let (found, trace) = traced(&problem, strategy, context.watch);
        let kept = self.memory.keep_if_shorter(found.as_deref());
        let direction = match kept.as_ref().or(found.as_ref()) {
            Some(path) => {
                let refused = found.as_deref().filter(|_| kept.is_some());
                context.explain(|| explain(self.method, board, path, refused));
                first_move(board, path)
            }
            None => tail::follow(board, Cause::NoPath, context),
        };
        context.show_steps(|why| {
            SearchSteps::new(
                &problem,
                strategy,
                trace,
                found,
                direction,
                why.in_own_terms().clone(),
            )
            .going_instead(kept)
        });
        Some(direction)
    }
}

pub(super) fn first_move(board: &Board, path: &[Cell]) -> Direction {
    board.rules.direction(board.head(), path[0]).expect("a path starts beside the head")
}

#[derive(Clone, Copy)]
pub(super) struct Method {
    pub(super) strategy: Strategy,
    pub(super) turn_cost: u32,
    pub(super) weight: f64,
}

impl Method {
    pub(super) fn problem(self, board: &Board) -> PathProblem<'_> {
        let is_free =
            |direction| board.try_move(direction).is_ok_and(|cell| !board.is_occupied(cell));
        let counts_costs = matches!(self.strategy, Strategy::UniformCost | Strategy::AStar);
        PathProblem {
            openings: Direction::ALL.map(is_free),
            turn_cost: self.turn_cost,
            tells_headings_apart: counts_costs && self.turn_cost > 0,
            weight: if self.strategy == Strategy::AStar { self.weight } else { 1.0 },
            ..PathProblem::new(board, board.food)
        }
    }

    pub(super) fn is_optimal(self) -> bool {
        match self.strategy {
            Strategy::BreadthFirst | Strategy::UniformCost => true,
            Strategy::DepthFirst | Strategy::Greedy => false,
            Strategy::AStar => self.weight <= 1.0,
        }
    }
}

const NAMES: &[&str] = &["bfs", "dfs", "ucs", "greedy", "astar"];
const STRATEGIES: [Strategy; 5] = [
    Strategy::BreadthFirst,
    Strategy::DepthFirst,
    Strategy::UniformCost,
    Strategy::Greedy,
    Strategy::AStar,
];

pub(super) const OPTIONS: &[OptionSpec] = &[
    OptionSpec::new("algorithm", "astar", Kind::Choice { choices: NAMES }),
    OptionSpec::new("turn", "0", Kind::Integer { min: 0, max: 1000 }),
    OptionSpec::new("weight", "1", Kind::Decimal { min: 0.0, max: 100.0 }),
];

impl Search {
    pub(super) fn new(options: &Options) -> Self {
        let index = NAMES.iter().position(|&name| name == options.text("algorithm"));
        let method = Method {
            strategy: STRATEGIES[index.expect("the option is one of the names")],
            turn_cost: options.integer("turn"),
            weight: options.decimal("weight"),
        };
        Self { method, memory: PathMemory::new(method) }
    }
}
