//! Why `search` takes its path, and what the other first moves would cost.

use super::search::{Method, first_move};
use crate::algorithms::{Strategy, Untraced};
use crate::games::snake::paths::PathProblem;
use crate::games::snake::{Board, Direction, Snake};
use crate::kernel::{Alternative, Cell, Explanation, Game, Mark, Tone, msg};

/// `refused` is a longer path that the search has just found.
pub(super) fn explain(
    method: Method,
    board: &Board,
    path: &[Cell],
    refused: Option<&[Cell]>,
) -> Explanation {
    let (chosen, turns, problem) =
        (first_move(board, path), turns(board, path), method.problem(board));
    let turn_cost = if problem.tells_headings_apart { method.turn_cost } else { 0 };
    let measure = if turn_cost > 0 && method.is_optimal() {
        msg!("snake-measure-cost")
    } else {
        msg!("snake-measure-path")
    };
    // A search that is not optimal has compared nothing.
    let alternatives = match method.is_optimal() {
        true => first_moves(&PathProblem { turn_cost, weight: 1.0, ..problem }, chosen),
        false => vec![
            Alternative::new::<Snake>(chosen, -(path.len() as f64), true)
                .reading(msg!("value-steps", count = path.len())),
        ],
    };
    let reason = match method.strategy {
        _ if let Some(longer) = refused => msg!("snake-why-kept-path", longer = longer.len()),
        Strategy::DepthFirst | Strategy::Greedy => msg!("snake-why-first-path"),
        Strategy::AStar if method.weight > 1.0 => msg!("snake-why-weighted-path"),
        Strategy::UniformCost | Strategy::AStar if method.turn_cost > 0 => {
            let cost = path.len() + turns * method.turn_cost as usize;
            msg!("snake-why-cheapest-path", turns = turns, cost = cost)
        }
        _ => msg!("snake-why-shortest-path"),
    };
    let plain = match method.is_optimal() {
        true if turn_cost > 0 => msg!("snake-plain-cheapest"),
        true => msg!("snake-plain-shortest"),
        false => msg!("snake-plain-any-path"),
    };
    Explanation::new(reason.with("action", Snake::label(chosen)).with("steps", path.len()))
        .plainly(plain)
        .ranking_costs(measure, alternatives)
        .marking([
            Mark::path(path.iter().copied(), Tone::Chosen).explained(msg!("snake-legend-plan"))
        ])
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
