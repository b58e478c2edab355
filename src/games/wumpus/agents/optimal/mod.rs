//! The best possible policy for the textbook's 4×4 cave. It knows the exact expected score of every
//! goal, by expectimax over all that it could yet come to believe, and heads for the highest.
//! Under other rules it says so, and plays as `planner`.

mod grid;
mod openings;
mod pits;
mod solver;

use std::cell::RefCell;

use super::explorer::{self, Prospect, Strategy};
use super::plain_reason;
use super::planner::Planner;
use crate::games::wumpus::Action;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::routes::{Goal, Routes};
use crate::games::wumpus::rules::Variant;
use crate::kernel::{DecisionContext, Explanation, Message, Rng, msg};
use solver::{Belief, Gold, Move, Solver};

/// The solver ignores the limit on actions, which cannot bind while this many are left.
const ACTIONS_ENOUGH_FOR_ANY_PLAN: i32 = 300;

thread_local! {
    /// Exact values are the same whoever asks, so all games share them.
    static SOLVER: RefCell<Solver> = RefCell::new(Solver::new());
}

pub(in crate::games::wumpus) struct Optimal {
    stand_in: Planner,
    prospects: Option<Vec<Prospect>>,
}

impl Optimal {
    pub(in crate::games::wumpus) fn new(rng: Rng) -> Self {
        Self { stand_in: Planner::new(rng), prospects: None }
    }

    /// The goals from the present pose, the best first, and whether their values are exact.
    pub(in crate::games::wumpus) fn rank(
        &mut self,
        known: &Knowledge,
        budget: u32,
    ) -> Option<(Vec<Prospect>, bool)> {
        let routes = Routes::new(known, known.visited);
        let Some(belief) = belief(known) else {
            return Some((self.stand_in.rank(known, &routes), false));
        };
        if self.prospects.is_none() {
            self.prospects = appraise(belief, budget);
        }
        Some((explorer::rank(self.prospects.as_ref()?, &routes), true))
    }
}

impl Strategy for Optimal {
    fn learn(&mut self, known: &Knowledge) {
        self.stand_in.learn(known);
        self.prospects = None;
    }

    fn think(&mut self, known: &Knowledge, context: &mut DecisionContext) -> Option<Action> {
        if belief(known).is_none() {
            let action = self.stand_in.think(known, context);
            context.amend(|explanation| {
                explanation.noting(Some(msg!("wumpus-not-solved"))).exact(false)
            });
            return action;
        }
        let Some((ranked, _)) = self.rank(known, context.budget) else {
            context.explain(|| Explanation::new(msg!("wumpus-why-solving")));
            return None;
        };
        let routes = Routes::new(known, known.visited);

        context.explain(|| {
            let Prospect { goal, value } = ranked[0];
            let reason = msg!(
                "wumpus-why-optimal",
                goal = explorer::label(goal),
                value = Message::points(value)
            );
            explorer::by_value(reason, msg!("wumpus-measure-exact"), &ranked, &routes)
                .plainly(plain_reason::of(known, goal))
                .exact(true)
        });
        Some(routes.first_action(ranked[0].goal))
    }
}

/// `None` where the solver's answer would not be exact, or the percepts fit no cave.
fn belief(known: &Knowledge) -> Option<Belief> {
    let rules = known.rules;
    let is_solved_game = rules.variant == Variant::Textbook
        && rules.size == Some((4, 4))
        && rules.pit_chance == pits::PIT_CHANCE
        && !rules.only_solvable;
    if !is_solved_game || known.size != (4, 4) || known.actions_left < ACTIONS_ENOUGH_FOR_ANY_PLAN {
        return None;
    }
    let gold = match known.gold {
        _ if known.has_gold => Gold::Held,
        Some(cell) => Gold::At(grid::cell_index(cell)),
        None => Gold::Unseen,
    };
    let [visited, breezy, lairs] = [known.visited, known.breezy, known.lairs()].map(grid::pack);
    let is_possible =
        SOLVER.with_borrow_mut(|solver| solver.pits.likelihood(visited, breezy)) > 0.0;
    let pose = grid::pose_index(known.pose);
    is_possible.then_some(Belief { visited, breezy, lairs, has_arrow: known.has_arrow, gold, pose })
}

/// `None` until the solver has finished, which may take several budgets.
fn appraise(belief: Belief, budget: u32) -> Option<Vec<Prospect>> {
    let solve = || {
        SOLVER.with_borrow_mut(|solver| {
            solver.fuel = budget;
            belief
                .moves()
                .map(|candidate| Some((candidate, solver.value_of(belief, candidate)?)))
                .collect()
        })
    };
    let prospect = |(candidate, value)| {
        let goal = match candidate {
            Move::Enter(pose) => Goal::Enter(grid::pose_at(pose)),
            Move::Shoot(pose) => Goal::Shoot(grid::pose_at(pose)),
            Move::Grab(pose) => Goal::Fetch(grid::pose_at(pose)),
        };
        Prospect { goal, value }
    };
    let moves = openings::look_up(belief).or_else(solve)?.into_iter().map(prospect);
    Some(
        [Prospect { goal: Goal::Leave, value: belief.value_of_leaving() }]
            .into_iter()
            .chain(moves)
            .collect(),
    )
}
