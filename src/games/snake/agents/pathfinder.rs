//! Finds a shortest path to the food by breadth-first search, anew on each move. It takes that
//! path only if, at its end, it could still reach its own tail. Otherwise it follows its tail,
//! the long way round, until the food is safe to fetch.
//!
//! It seldom dies. But on a crowded board the food may never become safe, and it circles forever.

use crate::games::snake::flood::Flood;
use crate::games::snake::{Board, Direction, Snake};
use crate::kernel::{
    Alternative, Cell, DecisionContext, Explanation, Game, Mark, Reflex, Tone, msg,
};

pub(super) struct Pathfinder;

impl Reflex<Snake> for Pathfinder {
    fn decide(&self, board: &Board, context: &mut DecisionContext) -> Direction {
        let search = Flood::until(board, board.food);
        let Some(path) = search.path_to(board.food) else {
            let direction = follow_tail(board, context);
            context.amend(|why| why.noting(Some(msg!("snake-note-no-path"))));
            return direction;
        };
        let fed = board.after(&path);
        let way_out = Flood::until(&fed, fed.tail());
        let first = board.rules.direction(board.head(), path[0]);
        let Some(direction) =
            first.filter(|_| fed.is_full() || way_out.path_to(fed.tail()).is_some())
        else {
            let direction = follow_tail(board, context);
            let pocket = Mark::zone(
                way_out.cells().chain([board.food]),
                Tone::Danger,
                msg!("snake-legend-refused"),
            );
            context.amend(|why| why.noting(Some(msg!("snake-note-refused"))).marking(pocket));
            return direction;
        };
        context.explain(|| {
            let distance = |way| {
                let after = board.after(&[board.try_move(way).ok()?]);
                let rest = if after.head() == board.food {
                    0
                } else {
                    Flood::until(&after, board.food).path_to(board.food)?.len()
                };
                // The tail moves on meanwhile, but the search does not count on that.
                let steps = if way == direction { path.len() } else { path.len().max(rest + 1) };
                Some(Alternative::new::<Snake>(way, -(steps as f64), way == direction))
            };
            Explanation::new(msg!(
                "snake-why-path",
                action = Snake::label(direction),
                distance = path.len(),
                searched = search.cells().count()
            ))
            .ranking(
                msg!("snake-measure-path"),
                Direction::ALL.into_iter().filter_map(distance).collect(),
            )
            .marking(Mark::zone(search.frontier(), Tone::Neutral, msg!("snake-legend-frontier")))
            .marking([
                Mark::path(path.iter().copied(), Tone::Chosen).explained(msg!("snake-legend-path"))
            ])
        });
        direction
    }
}

/// The move after which the tail is farthest, and yet in reach. Failing that, the roomiest.
pub(super) fn follow_tail(board: &Board, context: &mut DecisionContext) -> Direction {
    let outlook = |direction| {
        let after = board.after(&[board.try_move(direction).ok()?]);
        let search = Flood::until(&after, after.tail());
        let way: Option<Vec<Cell>> =
            search.path_to(after.tail()).map(|way| [vec![after.head()], way].concat());
        let room = search.cells().count() as f64 / board.rules.cells() as f64 - 1.0;
        Some((direction, way.as_ref().map_or(room, |way| (way.len() - 1) as f64), way))
    };
    let outlooks: Vec<_> = Direction::ALL.into_iter().filter_map(outlook).collect();
    let Some((best, _, way)) = outlooks.iter().max_by(|a, b| a.1.total_cmp(&b.1)) else {
        context.explain(|| Explanation::new(msg!("snake-why-trapped")));
        return board.heading().unwrap_or(Direction::Up);
    };
    context.explain(|| {
        let reason =
            if way.is_some() { msg!("snake-why-follow-tail") } else { msg!("snake-why-roomiest") };
        let alternatives = outlooks
            .iter()
            .map(|(way, value, _)| Alternative::new::<Snake>(*way, *value, way == best));
        Explanation::new(reason.with("action", Snake::label(*best)))
            .ranking(msg!("snake-measure-tail"), alternatives.collect())
            .marking(
                way.clone().map(|way| {
                    Mark::path(way, Tone::Caution).explained(msg!("snake-legend-to-tail"))
                }),
            )
            .marking([Mark::arrow(board.head(), best.step())])
    });
    *best
}
