//! Alpha-beta pruning finds minimax's move in fewer positions. Alpha is the value that MAX is sure
//! of by another move on the way here, and beta the value that MIN is sure of. Once a position is
//! seen to lie outside them, one of the players will avoid it, and its other moves do not matter.

use super::tree_search::{Best, INFINITY, Paused, Step, TreeSearch};
use super::{Tracer, TwoPlayer};

pub(crate) fn alphabeta<P: TwoPlayer>(
    search: &mut TreeSearch<P, impl Tracer<Step<P::Move>>>,
    depth: u32,
) -> Result<Best<P::Move>, Paused> {
    max_value(search, search.root, depth, -INFINITY, INFINITY)
}

fn max_value<P: TwoPlayer>(
    search: &mut TreeSearch<P, impl Tracer<Step<P::Move>>>,
    position: P,
    depth: u32,
    mut alpha: i32,
    beta: i32,
) -> Result<Best<P::Move>, Paused> {
    if position.is_terminal() || depth == 0 {
        return Ok(search.leaf(position));
    }
    let mut best = Best { value: -INFINITY, action: None };
    let mut moves = moves_in_order(position, search.orders_moves);
    while let Some(action) = moves.next() {
        let child = position.result(action);
        let value = search.try_move_within(action, alpha, beta, |search| {
            min_value(search, child, depth - 1, alpha, beta)
        })?;
        if value > best.value {
            best = Best { value, action: Some(action) };
            alpha = alpha.max(value);
        }
        if value >= beta {
            search.prune(moves);
            break;
        }
    }
    Ok(best)
}

fn min_value<P: TwoPlayer>(
    search: &mut TreeSearch<P, impl Tracer<Step<P::Move>>>,
    position: P,
    depth: u32,
    alpha: i32,
    mut beta: i32,
) -> Result<Best<P::Move>, Paused> {
    if position.is_terminal() || depth == 0 {
        return Ok(search.leaf(position));
    }
    let mut best = Best { value: INFINITY, action: None };
    let mut moves = moves_in_order(position, search.orders_moves);
    while let Some(action) = moves.next() {
        let child = position.result(action);
        let value = search.try_move_within(action, alpha, beta, |search| {
            max_value(search, child, depth - 1, alpha, beta)
        })?;
        if value < best.value {
            best = Best { value, action: Some(action) };
            beta = beta.min(value);
        }
        if value <= alpha {
            search.prune(moves);
            break;
        }
    }
    Ok(best)
}

/// With `orders_moves`, the moves that look best come first, so that more of the rest are pruned.
pub(crate) fn moves_in_order<P: TwoPlayer>(
    position: P,
    orders_moves: bool,
) -> impl Iterator<Item = P::Move> {
    let mut moves: Vec<P::Move> = position.legal_moves().collect();
    if orders_moves {
        let player = position.to_move();
        moves.sort_by_cached_key(|&action| match position.result(action) {
            after if after.is_terminal() => -after.utility(player).signum() * INFINITY,
            after => -after.evaluate(player),
        });
    }
    moves.into_iter()
}
