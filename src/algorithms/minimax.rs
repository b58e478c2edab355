//! Minimax. MAX takes the move with the highest value, and MIN the one with the lowest. The search
//! goes to the end of the game or to a depth, where an evaluation guesses. All values are MAX's.

use super::{Tracer, TwoPlayer};
use crate::kernel::Pacer;

pub(crate) const INFINITY: i32 = i32::MAX;

/// A position's value, and the first move that has it.
pub(crate) type Best<Move> = (i32, Option<Move>);

/// The player to move is MAX.
pub(crate) async fn minimax<P: TwoPlayer>(
    position: P,
    depth: u32,
    tracer: &mut impl Tracer<Step<P::Move>>,
) -> Best<P::Move> {
    let mut search = Minimax { max: position.to_move(), tracer, pacer: Pacer::default() };
    search.value(position, depth).await
}

struct Minimax<'a, P: TwoPlayer, T> {
    max: P::Player,
    tracer: &'a mut T,
    pacer: Pacer,
}

impl<P: TwoPlayer, T: Tracer<Step<P::Move>>> Minimax<'_, P, T> {
    async fn value(&mut self, position: P, depth: u32) -> Best<P::Move> {
        self.pacer.count().await;
        if let Some(value) = leaf_value(position, depth, self.max, self.tracer) {
            return (value, None);
        }
        let is_max = position.to_move() == self.max;
        let mut best = (if is_max { -INFINITY } else { INFINITY }, None);
        for action in position.legal_moves() {
            self.tracer.record(|| Step::Try { action, alpha: -INFINITY, beta: INFINITY });
            let (value, _) = Box::pin(self.value(position.result(action), depth - 1)).await;
            self.tracer.record(|| Step::Return { value });
            if (is_max && value > best.0) || (!is_max && value < best.0) {
                best = (value, Some(action));
            }
        }
        best
    }
}

/// `None` where the search goes on.
pub(super) fn leaf_value<P: TwoPlayer>(
    position: P,
    depth: u32,
    max: P::Player,
    tracer: &mut impl Tracer<Step<P::Move>>,
) -> Option<i32> {
    let is_terminal = position.is_terminal();
    if !is_terminal && depth > 0 {
        return None;
    }
    tracer.record(|| Step::Leaf { is_terminal });
    Some(if is_terminal { position.utility(max) } else { position.evaluate(max) })
}

/// Alpha-beta reports the same steps.
#[derive(Clone, Copy)]
pub(crate) enum Step<Move> {
    /// The search goes down a move.
    Try { action: Move, alpha: i32, beta: i32 },
    /// It goes no deeper here.
    Leaf { is_terminal: bool },
    /// It leaves out the rest of this position's moves.
    Prune { skipped: usize },
    /// It comes back up the last move that it tried.
    Return { value: i32 },
}
