//! What an agent does while it cannot go for the food: it follows its tail, which always makes room.

use crate::games::snake::paths::way_to_tail;
use crate::games::snake::{Board, Direction, Snake};
use crate::kernel::{Alternative, Cell, DecisionContext, Explanation, Mark, Tone, msg};

#[derive(Clone, Copy)]
pub(super) enum Cause {
    NoPath,
    UnsafePath,
    BlockedCycle,
}

/// What a move leaves: the way to the tail or, without one, the room.
struct Outlook {
    direction: Direction,
    way: Result<Vec<Cell>, Vec<Cell>>,
    value: f64,
}

pub(super) fn follow(board: &Board, cause: Cause, context: &mut DecisionContext) -> Direction {
    let outlooks = outlooks(board);
    context.explain(|| match best(&outlooks) {
        Some(best) => explain(board, cause, &outlooks, best),
        None => Explanation::new(msg!("snake-why-trapped")),
    });
    choose(board, &outlooks)
}

pub(super) fn direction(board: &Board) -> Direction {
    choose(board, &outlooks(board))
}

fn choose(board: &Board, outlooks: &[Outlook]) -> Direction {
    best(outlooks).map(|best| best.direction).or(board.heading()).unwrap_or(Direction::Up)
}

/// The move after which the tail is farthest, and yet in reach. Failing that, the roomiest.
fn best(outlooks: &[Outlook]) -> Option<&Outlook> {
    outlooks.iter().max_by(|a, b| a.value.total_cmp(&b.value))
}

fn outlooks(board: &Board) -> Vec<Outlook> {
    let outlook = |direction| {
        let way = way_to_tail(&board.after(&[board.try_move(direction).ok()?]));
        let value = match &way {
            Ok(way) => way.len() as f64,
            // Below 0, and so worse than any way to the tail.
            Err(room) => room.len() as f64 / board.rules.cells() as f64 - 1.0,
        };
        Some(Outlook { direction, way, value })
    };
    Direction::ALL.into_iter().filter_map(outlook).collect()
}

fn explain(board: &Board, cause: Cause, outlooks: &[Outlook], best: &Outlook) -> Explanation {
    let cause = match cause {
        Cause::NoPath => msg!("snake-because-no-path"),
        Cause::UnsafePath => msg!("snake-because-unsafe-path"),
        Cause::BlockedCycle => msg!("snake-because-blocked-cycle"),
    };
    let reason =
        if best.way.is_ok() { msg!("snake-why-follow-tail") } else { msg!("snake-why-roomiest") };
    let alternatives = outlooks.iter().map(|Outlook { direction, way, value }| {
        Alternative::new::<Snake>(*direction, *value, *direction == best.direction).reading(
            match way {
                Ok(way) => msg!("value-steps", count = way.len()),
                Err(room) => msg!("snake-value-cut-off", room = room.len()),
            },
        )
    });
    let way = best.way.iter().map(|way| {
        let cells = board.try_move(best.direction).into_iter().chain(way.iter().copied());
        Mark::path(cells, Tone::Caution).explained(msg!("snake-legend-to-tail"))
    });
    Explanation::new(reason.with("cause", cause))
        .ranking(msg!("snake-measure-tail"), alternatives.collect())
        .marking(way)
        .marking([Mark::arrow(board.head(), best.direction.step())])
}
