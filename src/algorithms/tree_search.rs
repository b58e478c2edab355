//! What minimax and alpha-beta need besides the textbook's lines: to report their steps, and to
//! pause.
//!
//! A search whose budget is spent returns [`Paused`], and is later called again from the root. The
//! moves that it had finished then give their values at once, so it is soon back where it was.

use super::{Tracer, TwoPlayer};

pub(crate) const INFINITY: i32 = i32::MAX;

/// A position's value, and the first move that has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Best<Move> {
    pub(crate) value: i32,
    pub(crate) action: Option<Move>,
}

#[derive(Debug)]
pub(crate) struct Paused;

pub(crate) struct TreeSearch<P, T> {
    /// The player to move here is MAX.
    pub(super) root: P,
    /// Whether alpha-beta tries the moves that look best first.
    pub(crate) orders_moves: bool,
    pub(crate) tracer: T,
    /// How many more positions it may enter.
    budget: u32,
    /// The moves tried so far in each position on the way down from the root.
    tried: Vec<Tried>,
    /// The place in `tried` of the next move. It is short of the end only on the way back down.
    next: usize,
}

enum Tried {
    Open,
    Finished { value: i32 },
}

impl<P: TwoPlayer, T: Tracer<Step<P::Move>>> TreeSearch<P, T> {
    pub(crate) fn new(root: P, tracer: T) -> Self {
        Self { root, orders_moves: false, tracer, budget: 0, tried: Vec::new(), next: 0 }
    }

    /// Readies it for one call of the algorithm, which may enter this many new positions.
    pub(crate) fn resume(&mut self, budget: u32) -> &mut Self {
        self.budget = budget.max(1);
        self.next = 0;
        self
    }

    /// The utility of a finished game, or else the evaluation.
    pub(super) fn leaf(&mut self, position: P) -> Best<P::Move> {
        let (max, is_terminal) = (self.root.to_move(), position.is_terminal());
        self.tracer.record(|| Step::Leaf { is_terminal });
        let value = if is_terminal { position.utility(max) } else { position.evaluate(max) };
        Best { value, action: None }
    }

    /// The value that `search_below` finds after a move.
    pub(super) fn try_move(
        &mut self,
        action: P::Move,
        search_below: impl FnOnce(&mut Self) -> Result<Best<P::Move>, Paused>,
    ) -> Result<i32, Paused> {
        self.try_move_within(action, -INFINITY, INFINITY, search_below)
    }

    pub(super) fn try_move_within(
        &mut self,
        action: P::Move,
        alpha: i32,
        beta: i32,
        search_below: impl FnOnce(&mut Self) -> Result<Best<P::Move>, Paused>,
    ) -> Result<i32, Paused> {
        let place = self.next;
        self.next += 1;
        match self.tried.get(place) {
            Some(&Tried::Finished { value }) => return Ok(value),
            Some(Tried::Open) => {}
            None => {
                self.budget = self.budget.checked_sub(1).ok_or(Paused)?;
                self.tried.push(Tried::Open);
                self.tracer.record(|| Step::Try { action, alpha, beta });
            }
        }
        let value = search_below(self)?.value;
        self.tracer.record(|| Step::Return { value });
        self.next = place + 1;
        self.tried.truncate(self.next);
        self.tried[place] = Tried::Finished { value };
        Ok(value)
    }

    pub(super) fn prune(&mut self, moves_left: impl Iterator<Item = P::Move>) {
        self.tracer.record(|| Step::Prune { skipped: moves_left.count() });
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
