//! Never loses, and hurries. Once for each food it tries many ways there, and takes the one that
//! is best when the ways to later foods are counted too. It takes only a plan that is *certified*:
//! after eating, the body must lie on a cycle through every cell, which it can always follow.
//!
//! Handed a snake that lies on no such cycle, it works its way back onto one (`recovery`).

mod certifier;
mod cover;
mod draft;
mod explain;
mod grid;
mod grid_proposer;
mod guide;
mod outlook;
pub(in crate::games::snake) mod recovery;
mod road_proposer;
mod score;
mod search;
mod shape;
#[cfg(test)]
mod tests;
mod trail;
mod weights;

use std::rc::Rc;

use crate::games::snake::{Board, Direction, Rules, Snake};
use crate::kernel::{Agent, DecisionContext, Explanation, Rng, Task, msg};
use certifier::Certificate;
pub(super) use certifier::Certifier;
use search::Plan;

/// A plan depends only on the board that it was made for. So the planner keeps the board at the
/// last meal and the moves since, and works out which plan holds only when it is asked.
pub(super) struct Planner {
    certifier: Rc<Certifier>,
    effort: u32,
    rng: Rng,
    /// The board at the last meal, or where the moves last left the plan.
    anchor: Option<Board>,
    /// What [`Certifier::carry`] has brought to the anchor, and to the present board.
    carried_to_anchor: Option<Certificate>,
    carried: Option<Certificate>,
    since: Vec<Direction>,
    has_strayed: bool,
    plan: Option<Task<Plan>>,
    /// How many of the moves since the anchor are known to follow the plan.
    checked: usize,
}

impl Planner {
    pub(super) fn new(rules: Rules, effort: u32, rng: Rng) -> Self {
        Self {
            certifier: Rc::new(Certifier::new(rules)),
            effort,
            rng,
            anchor: None,
            carried_to_anchor: None,
            carried: None,
            since: Vec::new(),
            has_strayed: false,
            plan: None,
            checked: 0,
        }
    }

    /// Moves the anchor past the first `count` moves.
    fn stray(&mut self, count: usize) {
        for direction in self.since.drain(..count) {
            self.anchor = self
                .anchor
                .take()
                .and_then(|board| Some(board.after(&[board.try_move(direction).ok()?])));
            if let Some(anchor) = &self.anchor {
                self.certifier.carry(&mut self.carried_to_anchor, anchor);
            }
        }
        (self.has_strayed, self.plan, self.checked) = (true, None, 0);
    }
}

impl Agent<Snake> for Planner {
    fn perceive(&mut self, board: &Board) {
        self.certifier.carry(&mut self.carried, board);
        if self
            .anchor
            .as_ref()
            .is_none_or(|anchor| anchor.len() != board.len() || anchor.food != board.food)
        {
            (self.anchor, self.rng) = (Some(board.clone()), self.rng.fork());
            (self.has_strayed, self.plan, self.checked) = (false, None, 0);
            self.carried_to_anchor = self.carried.clone();
            self.since.clear();
        }
    }

    fn acted(&mut self, direction: Direction) {
        self.since.push(direction);
    }

    fn think(&mut self, board: &Board, context: &mut DecisionContext) -> Option<Direction> {
        if self.plan.is_none() {
            // Someone else's moves may stray at every step, so catching up must be cheap.
            let effort = if self.has_strayed { 1 } else { self.effort };
            let anchor = self.anchor.get_or_insert_with(|| {
                self.carried_to_anchor = self.carried.clone();
                board.clone()
            });
            match self.carried_to_anchor.clone().or_else(|| self.certifier.certify(anchor)) {
                Some(certificate) => {
                    let work = search::plan(
                        self.certifier.clone(),
                        anchor.clone(),
                        certificate,
                        effort,
                        self.rng.clone(),
                    );
                    self.plan = Some(Task::new(work));
                }
                None if self.since.is_empty() => {
                    return Some(recovery::step(&self.certifier.roads, board, context));
                }
                None => self.stray(1),
            }
        }
        if let Some(plan) = self.plan.as_mut().and_then(|task| task.advance(context.budget)) {
            let agreed = self
                .since
                .iter()
                .zip(&plan.moves)
                .skip(self.checked)
                .take_while(|(played, planned)| played == planned);
            self.checked += agreed.count();
            match plan.moves.get(self.checked) {
                Some(&direction) if self.checked == self.since.len() => {
                    context
                        .explain(|| explain::following(&self.certifier, board, plan, self.checked));
                    return Some(direction);
                }
                Some(_) => self.stray(self.checked + 1),
                // Over the protocol, the boards may not fit the moves.
                None => self.anchor = None,
            }
            if self.anchor.is_none() {
                self.perceive(board);
            }
        }
        context.explain(|| Explanation::new(msg!("snake-why-planning")));
        None
    }
}
