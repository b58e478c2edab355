//! Finds a shortest path to the food by breadth-first search, anew on each move. It takes that
//! path only if, at its end, it could still reach its own tail. Otherwise it follows its tail,
//! the long way round, until the food is safe to fetch.
//!
//! It seldom dies. But on a crowded board the food may never become safe, and it circles forever.

use super::search::first_move;
use super::search_reason::first_moves;
use super::search_steps::{SearchSteps, traced};
use super::tail::{self, Cause};
use crate::algorithms::Strategy::BreadthFirst;
use crate::algorithms::Untraced;
use crate::games::snake::paths::{PathProblem, way_to_tail};
use crate::games::snake::{Board, Direction, Snake};
use crate::kernel::{Cell, DecisionContext, Explanation, Game, Mark, Reflex, Tone, msg};

pub(in crate::games::snake) struct Pathfinder;

impl Pathfinder {
    /// Its move alone, for a module that has no room for the steps of its search.
    pub(in crate::games::snake) fn direction(board: &Board) -> Direction {
        let path = PathProblem::new(board, board.food).solve(BreadthFirst, &mut Untraced);
        match path.filter(|path| is_safe(board, path)) {
            Some(path) => first_move(board, &path),
            None => tail::direction(board),
        }
    }
}

impl Reflex for Pathfinder {
    type Game = Snake;

    fn decide(&self, board: &Board, context: &mut DecisionContext) -> Direction {
        let problem = PathProblem::new(board, board.food);
        let (path, trace) = traced(&problem, BreadthFirst, context.watch);
        let direction = match &path {
            Some(path) if is_safe(board, path) => {
                context.explain(|| explain(&problem, path));
                first_move(board, path)
            }
            Some(path) => {
                let direction = tail::follow(board, Cause::UnsafePath, context);
                let refused = || Mark::path(path.iter().copied(), Tone::Danger);
                context
                    .amend(|why| why.marking([refused().explained(msg!("snake-legend-refused"))]));
                direction
            }
            None => tail::follow(board, Cause::NoPath, context),
        };
        context.show_steps(|why| {
            let is_refused = path.as_ref().is_some_and(|path| !is_safe(board, path));
            let instead = is_refused.then(|| board.try_move(direction).into_iter().collect());
            SearchSteps::new(
                &problem,
                BreadthFirst,
                trace,
                path,
                direction,
                why.in_own_terms().clone(),
            )
            .going_instead(instead)
        });
        direction
    }
}

fn is_safe(board: &Board, path: &[Cell]) -> bool {
    let fed = board.after(path);
    fed.is_full() || way_to_tail(&fed).is_ok()
}

fn explain(problem: &PathProblem, path: &[Cell]) -> Explanation {
    let (board, chosen) = (problem.board, first_move(problem.board, path));
    let (reason, plain) = if board.len() + 1 == board.room() {
        (msg!("snake-why-shortest-path"), msg!("snake-plain-shortest"))
    } else {
        (msg!("snake-why-path"), msg!("snake-plain-safe-path"))
    };
    Explanation::new(reason.with("action", Snake::label(chosen)).with("steps", path.len()))
        .plainly(plain)
        .ranking_costs(msg!("snake-measure-path"), first_moves(problem, chosen))
        .marking([
            Mark::path(path.iter().copied(), Tone::Chosen).explained(msg!("snake-legend-path"))
        ])
}
