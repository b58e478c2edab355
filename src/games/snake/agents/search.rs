//! Searches for the food with its body as walls, on each move, by any of the textbook's five
//! strategies. It gives no thought to what comes after the meal, so sooner or later it is trapped.
//!
//! A strategy that is not optimal may find a longer path on every move, and never arrive. So it
//! keeps to the path that it is on, unless the new one is no longer.

use std::collections::VecDeque;

use super::search_steps::{SearchSteps, traced};
use super::tail::{self, Cause};
use crate::algorithms::{Strategy, Untraced};
use crate::games::snake::paths::PathProblem;
use crate::games::snake::{Board, Direction, Snake};
use crate::kernel::{
    Agent, Alternative, Cell, DecisionContext, Explanation, Game, Kind, Mark, OptionSpec, Options,
    Tone, msg,
};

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

pub(super) struct Search {
    strategy: Strategy,
    turn_cost: u32,
    weight: f64,
    course: Option<Course>,
}

/// The path that it is on. This is brought up to date only when a move is asked for.
struct Course {
    board: Board,
    /// What is left of the path on that board. Empty if there is none.
    rest: Vec<Cell>,
    /// Whether `rest` has been weighed against a search on that board.
    is_chosen: bool,
    since: VecDeque<Direction>,
}

impl Agent<Snake> for Search {
    fn perceive(&mut self, board: &Board) {
        self.course
            .take_if(|course| course.board.food != board.food || course.board.len() != board.len());
        if self.course.is_none() && !self.is_optimal() {
            self.course = Some(Course {
                board: board.clone(),
                rest: Vec::new(),
                is_chosen: false,
                since: VecDeque::new(),
            });
        }
    }

    fn acted(&mut self, direction: Direction) {
        self.course.iter_mut().for_each(|course| course.since.push_back(direction));
    }

    fn think(&mut self, board: &Board, context: &mut DecisionContext) -> Option<Direction> {
        self.catch_up(board, context.budget)?;
        let problem = self.problem(board);
        let (found, trace) = traced(&problem, self.strategy, context.watch);
        let kept = self.course.as_mut().and_then(|course| course.choose(found.as_deref()));
        let direction = match kept.as_ref().or(found.as_ref()) {
            Some(path) => {
                context.explain(|| {
                    self.explain(board, path, found.as_ref().filter(|_| kept.is_some()))
                });
                first_move(board, path)
            }
            None => tail::follow(board, Cause::NoPath, context),
        };
        context.show_steps(|why| {
            SearchSteps::new(&problem, self.strategy, trace, found, direction, why.reason.clone())
                .going_instead(kept)
        });
        Some(direction)
    }
}

impl Course {
    /// Takes the path that was found, or gives the old one if that is shorter.
    fn choose(&mut self, found: Option<&[Cell]>) -> Option<Vec<Cell>> {
        let found = found.unwrap_or_default();
        self.is_chosen = true;
        if (1..found.len()).contains(&self.rest.len()) {
            return Some(self.rest.clone());
        }
        self.rest = found.to_vec();
        None
    }
}

pub(super) fn first_move(board: &Board, path: &[Cell]) -> Direction {
    board.rules.direction(board.head(), path[0]).expect("a path starts beside the head")
}

/// The least that a path costs after each first move.
pub(super) fn first_moves(problem: &PathProblem, chosen: Direction) -> Vec<Alternative> {
    let starting_with = |direction: Direction| {
        let openings =
            Direction::ALL.map(|other| other == direction && problem.openings[other as usize]);
        let path = PathProblem { openings, ..*problem }.solve(Strategy::AStar, &mut Untraced)?;
        let cost = path.len() + problem.turn_cost as usize * turns(problem.board, &path);
        let text = if problem.turn_cost > 0 {
            msg!("snake-value-cost", cost = cost)
        } else {
            msg!("value-steps", count = cost)
        };
        Some(
            Alternative::new::<Snake>(direction, -(cost as f64), direction == chosen).reading(text),
        )
    };
    Direction::ALL.into_iter().filter_map(starting_with).collect()
}

fn turns(board: &Board, path: &[Cell]) -> usize {
    let cells = [board.head()].into_iter().chain(path.iter().copied());
    let moves = cells.zip(path).filter_map(|(from, &to)| board.rules.direction(from, to));
    let headings: Vec<Direction> = board.heading().into_iter().chain(moves).collect();
    headings.windows(2).filter(|pair| pair[0] != pair[1]).count()
}

impl Search {
    pub(super) fn new(options: &Options) -> Self {
        let index = NAMES.iter().position(|&name| name == options.text("algorithm"));
        Self {
            strategy: STRATEGIES[index.expect("the option is one of the names")],
            turn_cost: options.integer("turn"),
            weight: options.decimal("weight"),
            course: None,
        }
    }

    fn is_optimal(&self) -> bool {
        match self.strategy {
            Strategy::BreadthFirst | Strategy::UniformCost => true,
            Strategy::DepthFirst | Strategy::Greedy => false,
            Strategy::AStar => self.weight <= 1.0,
        }
    }

    /// Goes through the moves that were played meanwhile. `None` if that takes another slice.
    fn catch_up(&mut self, board: &Board, budget: u32) -> Option<()> {
        let Some(mut course) = self.course.take() else { return Some(()) };
        for _ in 0..=budget as usize / board.rules.cells() {
            let Some(direction) = course.since.pop_front() else { break };
            if !course.is_chosen {
                course.choose(
                    self.problem(&course.board).solve(self.strategy, &mut Untraced).as_deref(),
                );
            }
            let Ok(cell) = course.board.try_move(direction) else { continue };
            let followed = if course.rest.first() == Some(&cell) { 1 } else { course.rest.len() };
            course.rest.drain(..followed);
            course.board.advance(cell);
            course.is_chosen = false;
        }
        let is_done = course.since.is_empty();
        // Over the protocol, the boards may not fit the moves.
        self.course = Some(course).filter(|course| !is_done || course.board.body() == board.body());
        is_done.then_some(())
    }

    fn problem<'a>(&self, board: &'a Board) -> PathProblem<'a> {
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

    /// `refused` is a longer path that the search has just found.
    fn explain(&self, board: &Board, path: &[Cell], refused: Option<&Vec<Cell>>) -> Explanation {
        let (chosen, turns, problem) =
            (first_move(board, path), turns(board, path), self.problem(board));
        let turn_cost = if problem.tells_headings_apart { self.turn_cost } else { 0 };
        let measure = if turn_cost > 0 && self.is_optimal() {
            msg!("snake-measure-cost")
        } else {
            msg!("snake-measure-path")
        };
        // A search that is not optimal has compared nothing.
        let alternatives = match self.is_optimal() {
            true => first_moves(&PathProblem { turn_cost, weight: 1.0, ..problem }, chosen),
            false => vec![
                Alternative::new::<Snake>(chosen, -(path.len() as f64), true)
                    .reading(msg!("value-steps", count = path.len())),
            ],
        };
        let reason = match self.strategy {
            _ if let Some(longer) = refused => msg!("snake-why-kept-path", longer = longer.len()),
            Strategy::DepthFirst | Strategy::Greedy => msg!("snake-why-first-path"),
            Strategy::AStar if self.weight > 1.0 => msg!("snake-why-weighted-path"),
            Strategy::UniformCost | Strategy::AStar if self.turn_cost > 0 => {
                let cost = path.len() + turns * self.turn_cost as usize;
                msg!("snake-why-cheapest-path", turns = turns, cost = cost)
            }
            _ => msg!("snake-why-shortest-path"),
        };
        Explanation::new(reason.with("action", Snake::label(chosen)).with("steps", path.len()))
            .ranking(measure, alternatives)
            .marking([
                Mark::path(path.iter().copied(), Tone::Chosen).explained(msg!("snake-legend-plan"))
            ])
    }
}
