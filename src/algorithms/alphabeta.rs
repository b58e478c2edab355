//! Alpha-beta pruning finds minimax's move in fewer positions. Alpha is the value that MAX is sure
//! of by another move on the way here, and beta the value that MIN is sure of. Once a position is
//! seen to lie outside them, one of the players will avoid it, and its other moves do not matter.

use super::minimax::{Best, INFINITY, Step, leaf_value};
use super::{Tracer, TwoPlayer};
use crate::kernel::{Pacer};

/// The player to move is MAX.
pub(crate) async fn alphabeta<P: TwoPlayer>(
    position: P,
    depth: u32,
    orders_moves: bool,
    tracer: &mut impl Tracer<Step<P::Move>>,
) -> Best<P::Move> {
    let (max, pacer) = (position.to_move(), Pacer::default());
    AlphaBeta { max, orders_moves, tracer, pacer }.value(position, depth, -INFINITY, INFINITY).await
}

struct AlphaBeta<'a, P: TwoPlayer, T> {
    max: P::Player,
    orders_moves: bool,
    tracer: &'a mut T,
    pacer: Pacer,
}

impl<P: TwoPlayer, T: Tracer<Step<P::Move>>> AlphaBeta<'_, P, T> {
    async fn value(
        &mut self,
        position: P,
        depth: u32,
        mut alpha: i32,
        mut beta: i32,
    ) -> Best<P::Move> {
        self.pacer.count().await;
        if let Some(value) = leaf_value(position, depth, self.max, self.tracer) {
            return (value, None);
        }
        let is_max = position.to_move() == self.max;
        let mut best = (if is_max { -INFINITY } else { INFINITY }, None);
        let mut moves = moves_in_order(position, self.orders_moves);
        while let Some(action) = moves.next() {
            self.tracer.record(|| Step::Try { action, alpha, beta });
            let child = position.result(action);
            let (value, _) = Box::pin(self.value(child, depth - 1, alpha, beta)).await;
            self.tracer.record(|| Step::Return { value });
            if is_max && value > best.0 {
                best = (value, Some(action));
                alpha = alpha.max(value);
            } else if !is_max && value < best.0 {
                best = (value, Some(action));
                beta = beta.min(value);
            }
            if alpha >= beta {
                self.tracer.record(|| Step::Prune { skipped: moves.count() });
                break;
            }
        }
        best
    }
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
