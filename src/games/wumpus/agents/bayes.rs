//! Works out each cell's exact chance of killing, and enters the nearest cell where that is 0.
//! With none left, it shoots where the wumpus most likely is, if a hit or a miss would open a cell.
//! After that it takes the smallest risk, provided that it is below `risk`, or else goes home.

use super::explorer::{self, Errand, Strategy};
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::odds::Odds;
use crate::games::wumpus::overlays::{self, two_places};
use crate::games::wumpus::routes::{Goal, Routes};
use crate::games::wumpus::{Action, name};
use crate::kernel::{Cell, DecisionContext, Explanation, msg};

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
            return Some(errand.run(&routes, context));
        }
        let odds = &*self.odds.get_or_insert_with(|| Odds::new(known));
        let limit = if known.rules.allows_retreat() { self.risk } else { f64::INFINITY };

        let mut entrances: Vec<(Goal, Cell)> = Vec::new();
        for goal in explorer::entrances(&routes, known.frontier()) {
            if let Goal::Enter(pose) = goal {
                entrances.push((goal, pose.cell));
            }
        }
        entrances.sort_by_cached_key(|&(_, cell)| rounded(odds.death(cell)));
        let safest = entrances.first().map(|&(goal, cell)| (goal, odds.death(cell)));
        let blocked = (known.frontier() & known.lairs())
            .iter()
            .filter(|&cell| odds.pit(cell) <= 0.0 || odds.pit(cell) < limit);
        let best_shot = || {
            let shots = explorer::shots(known, blocked.collect());
            shots.min_by_key(|&(pose, crossed)| {
                (-rounded(odds.wumpus(crossed)), routes.cost(Goal::Shoot(pose)))
            })
        };
        let (goal, chance) = match safest {
            Some((goal, 0.0)) => (goal, 0.0),
            _ => match (best_shot(), safest) {
                (Some((pose, crossed)), _) => (Goal::Shoot(pose), odds.wumpus(crossed)),
                (None, Some((goal, risk))) if risk < limit => (goal, risk),
                (None, _) => (Goal::Leave, safest.map_or(1.0, |(_, risk)| risk)),
            },
        };

        context.explain(|| {
            let reason = match goal {
                Goal::Enter(pose) if chance == 0.0 => {
                    msg!("wumpus-why-no-risk", cell = name(pose.cell))
                }
                Goal::Enter(pose) if limit.is_finite() => {
                    msg!("wumpus-why-small-risk", cell = name(pose.cell))
                }
                Goal::Enter(pose) => msg!("wumpus-why-least-risk", cell = name(pose.cell)),
                Goal::Shoot(_) => msg!("wumpus-why-guess", goal = explorer::label(goal)),
                Goal::Fetch(_) | Goal::Leave => msg!("wumpus-why-too-risky"),
            };
            let mut alternatives: Vec<_> = entrances
                .iter()
                .map(|&(other, cell)| {
                    let survival = 100.0 - rounded(odds.death(cell)) as f64 / 1e7;
                    let [pit, wumpus] =
                        [odds.pit(cell), odds.wumpus(CellSet::of(cell))].map(two_places);
                    explorer::alternative(&routes, other, survival, other == goal)
                        .detailing([msg!("wumpus-chances", pit = pit, wumpus = wumpus)])
                })
                .collect();
            if !matches!(goal, Goal::Enter(_)) {
                alternatives.push(explorer::alternative(&routes, goal, 100.0, true));
            }
            Explanation::new(reason.with("chance", two_places(chance)).with("limit", self.risk))
                .ranking(msg!("wumpus-measure-survival"), alternatives)
                .marking(overlays::heat(odds, known))
                .marking(explorer::route(&routes, goal))
        });
        Some(routes.first_action(goal))
    }
}

/// In billionths, so that equal chances which were summed in another order compare as equal.
fn rounded(chance: f64) -> i64 {
    (chance * 1e9).round().max(f64::from(chance > 0.0)) as i64
}
