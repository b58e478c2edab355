//! Works out each cell's exact chance of killing, and enters the nearest cell where that is 0.
//! With none left, it shoots where the wumpus most likely is, if a hit or a miss would open a cell.
//! After that it takes the smallest risk, provided that it is below `risk`, or else goes home.

use super::explorer::{self, Errand, Strategy};
use super::{bayes_reason, bayes_steps};
use crate::games::wumpus::Action;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::odds::Odds;
use crate::games::wumpus::routes::{Goal, Routes};
use crate::kernel::{Cell, CompactSort, DecisionContext};

pub(super) struct Bayes {
    risk: f64,
    odds: Option<Odds>,
}

impl Bayes {
    pub(super) fn new(risk: f64) -> Self {
        Self { risk, odds: None }
    }
}

impl Strategy for Bayes {
    fn learn(&mut self, _: &Knowledge) {
        self.odds = None;
    }

    fn think(&mut self, known: &Knowledge, context: &mut DecisionContext) -> Option<Action> {
        let routes = Routes::new(known, known.visited);
        if let Some(errand) = Errand::due(known, &routes) {
            return Some(errand.run(known, context));
        }
        let odds = &*self.odds.get_or_insert_with(|| Odds::new(known));
        let limit = if known.rules.allows_retreat() { self.risk } else { f64::INFINITY };
        let entrances = safest_first(known, odds, &routes);
        let safest = entrances.first().map(|&(goal, cell)| (goal, odds.death(cell)));
        let (goal, chance) = match safest {
            Some((goal, 0.0)) => (goal, 0.0),
            _ => match (best_shot(known, odds, &routes, limit), safest) {
                (Some(shot), _) => shot,
                (None, Some((goal, risk))) if risk < limit => (goal, risk),
                (None, _) => (Goal::Leave, safest.map_or(1.0, |(_, risk)| risk)),
            },
        };
        let (action, choice) =
            (routes.first_action(goal), Choice { goal, chance, limit, entrances });
        context.explain(|| bayes_reason::explain(known, odds, &routes, &choice));
        context.show_steps(|why| bayes_steps::frames(known, odds, why, action));
        Some(action)
    }
}

/// What was chosen, and from what.
pub(super) struct Choice {
    pub(super) goal: Goal,
    /// That the arrow hits or, for any other goal, that the safest cell kills.
    pub(super) chance: f64,
    pub(super) limit: f64,
    pub(super) entrances: Vec<(Goal, Cell)>,
}

/// The way into each frontier cell. Among equally safe ones, the nearest is first.
fn safest_first(known: &Knowledge, odds: &Odds, routes: &Routes) -> Vec<(Goal, Cell)> {
    let mut entrances = Vec::new();
    for goal in explorer::entrances(routes, known.frontier()) {
        if let Goal::Enter(pose) = goal {
            entrances.push((goal, pose.cell));
        }
    }
    entrances.compact_sort_by_key(|&(_, cell)| rounded(odds.death(cell)));
    entrances
}

/// Of the shots through a cell that only the wumpus keeps it out of, the likeliest to hit.
fn best_shot(known: &Knowledge, odds: &Odds, routes: &Routes, limit: f64) -> Option<(Goal, f64)> {
    let is_worth_opening = |&cell: &Cell| odds.pit(cell) <= 0.0 || odds.pit(cell) < limit;
    let blocked = (known.frontier() & known.lairs()).iter().filter(is_worth_opening).collect();
    explorer::shots(known, blocked)
        .map(|(pose, crossed)| (Goal::Shoot(pose), odds.wumpus(crossed)))
        .min_by_key(|&(goal, chance)| (-rounded(chance), routes.cost(goal)))
}

/// In billionths, so that equal chances which were summed in another order compare as equal.
pub(super) fn rounded(chance: f64) -> i32 {
    (chance * 1e9).round().max(f64::from(chance > 0.0)) as i32
}
