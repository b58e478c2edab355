//! Minimax. MAX takes the move with the highest value, and MIN the one with the lowest. The search
//! goes to the end of the game or to a depth, where an evaluation guesses. All values are MAX's.

use super::tree_search::{Best, INFINITY, Paused, Step, TreeSearch};
use super::{Tracer, TwoPlayer};

pub(crate) fn minimax<P: TwoPlayer>(
    search: &mut TreeSearch<P, impl Tracer<Step<P::Move>>>,
    depth: u32,
) -> Result<Best<P::Move>, Paused> {
    max_value(search, search.root, depth)
}

fn max_value<P: TwoPlayer>(
    search: &mut TreeSearch<P, impl Tracer<Step<P::Move>>>,
    position: P,
    depth: u32,
) -> Result<Best<P::Move>, Paused> {
    if position.is_terminal() || depth == 0 {
        return Ok(search.leaf(position));
    }
    let mut best = Best { value: -INFINITY, action: None };
    for action in position.legal_moves() {
        let child = position.result(action);
        let value = search.try_move(action, |search| min_value(search, child, depth - 1))?;
        if value > best.value {
            best = Best { value, action: Some(action) };
        }
    }
    Ok(best)
}

fn min_value<P: TwoPlayer>(
    search: &mut TreeSearch<P, impl Tracer<Step<P::Move>>>,
    position: P,
    depth: u32,
) -> Result<Best<P::Move>, Paused> {
    if position.is_terminal() || depth == 0 {
        return Ok(search.leaf(position));
    }
    let mut best = Best { value: INFINITY, action: None };
    for action in position.legal_moves() {
        let child = position.result(action);
        let value = search.try_move(action, |search| max_value(search, child, depth - 1))?;
        if value < best.value {
            best = Best { value, action: Some(action) };
        }
    }
    Ok(best)
}
