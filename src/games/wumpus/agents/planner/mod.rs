//! Looks one goal ahead, in any cave. It draws caves from the exact posterior, and values each
//! goal (enter this cell, shoot that way, go home) by playing on from it in all of them. The chance
//! of dying is exact; only what there is to gain is sampled. Then it takes the walk off each value,
//! turns included, and heads for the best.

mod rollout;

use super::explorer::{self, Errand, Prospect, Strategy};
use super::plain_reason;
use crate::games::wumpus::Action;
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::odds::{Odds, Sample};
use crate::games::wumpus::pose::Pose;
use crate::games::wumpus::routes::{Goal, Routes};
use crate::games::wumpus::state::DEATH_PENALTY;
use crate::kernel::{DecisionContext, Explanation, Message, Rng, msg};
use rollout::Rollout;

/// While a safe cell is left, the only question is whether exploring still pays.
const SAMPLES_WHILE_SAFE: usize = 16;
/// Otherwise about this many cells are drawn in all, so a larger cave gets fewer samples.
const SAMPLED_CELLS: u32 = 16_000;
/// Above this, not even certain gold would pay for the risk.
const LARGEST_RISK: f64 = 0.5;

pub(in crate::games::wumpus) struct Planner {
    /// Advanced only by learning, so that samples do not depend on which thinking came before.
    rng: Rng,
    prospects: Option<Vec<Prospect>>,
}

impl Strategy for Planner {
    fn learn(&mut self, _: &Knowledge) {
        self.rng = self.rng.fork();
        self.prospects = None;
    }

    fn think(&mut self, known: &Knowledge, context: &mut DecisionContext) -> Option<Action> {
        let routes = Routes::new(known, known.visited);
        if let Some(errand) = Errand::due(known, &routes) {
            return Some(errand.run(known, context));
        }
        let ranked = self.rank(known, &routes);
        let Some(best) = ranked.first() else { return Some(Action::Climb) };
        context.explain(|| explain(known, &ranked, &routes));
        Some(routes.first_action(best.goal))
    }
}

impl Planner {
    pub(in crate::games::wumpus) fn new(rng: Rng) -> Self {
        Self { rng, prospects: None }
    }

    /// The goals from the present pose, the best first.
    pub(in crate::games::wumpus) fn rank(
        &mut self,
        known: &Knowledge,
        routes: &Routes,
    ) -> Vec<Prospect> {
        explorer::rank(
            self.prospects.get_or_insert_with(|| appraise(known, self.rng.clone())),
            routes,
        )
    }
}

/// The value of each goal, without the walk to it.
fn appraise(known: &Knowledge, mut rng: Rng) -> Vec<Prospect> {
    let odds = Odds::new(known);
    let safe = known.safe_frontier();
    let mut prospects = Vec::new();
    if known.rules.allows_retreat() {
        prospects.push(Prospect { goal: Goal::Leave, value: 0.0 });
    }
    let mut enter = |cell, value| {
        prospects
            .extend(Pose::all_at(cell).map(|pose| Prospect { goal: Goal::Enter(pose), value }));
    };
    let mut draw = |count| -> Vec<Sample> { (0..count).map(|_| odds.sample(&mut rng)).collect() };

    if !safe.is_empty() {
        // Every order reaches the same cells in the end, so one rollout serves for all of them.
        let samples = draw(SAMPLES_WHILE_SAFE);
        let value = mean(samples.iter().map(|cave| Rollout::new(known, cave).finish()));
        safe.iter().for_each(|cell| enter(cell, value));
        return prospects;
    }

    let most_risk = if known.rules.allows_retreat() { LARGEST_RISK } else { f64::INFINITY };
    let risks: Vec<_> = known.frontier().iter().map(|cell| (cell, odds.death(cell))).collect();
    let targets = known.frontier() & known.lairs();
    let is_hopeless = risks.iter().all(|&(_, risk)| risk >= most_risk)
        && (targets.is_empty() || !known.has_arrow);
    let samples = draw(if is_hopeless {
        0
    } else {
        (SAMPLED_CELLS / CellSet::rectangle(known.size).len()) as usize
    });
    for (cell, risk) in risks {
        let survived = samples.iter().filter(|cave| !(cave.pits | cave.wumpus).contains(cell));
        let gain = match risk < most_risk {
            true => mean(survived.map(|cave| Rollout::new(known, cave).entering(cell).finish())),
            false => continue,
        };
        enter(cell, (1.0 - risk) * gain - risk * f64::from(DEATH_PENALTY));
    }
    // Poses whose arrows cross the same suspects share their rollouts.
    let mut valued: Vec<(CellSet, f64)> = Vec::new();
    for (pose, crossed) in explorer::shots(known, targets) {
        let crossed = crossed & known.lairs();
        let value = valued
            .iter()
            .find(|(other, _)| *other == crossed)
            .map(|&(_, value)| value)
            .unwrap_or_else(|| {
                let value = mean(
                    samples.iter().map(|cave| Rollout::new(known, cave).shooting(crossed).finish()),
                );
                valued.push((crossed, value));
                value
            });
        prospects.push(Prospect { goal: Goal::Shoot(pose), value });
    }
    prospects
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    if count > 0.0 { sum / count } else { 0.0 }
}

fn explain(known: &Knowledge, ranked: &[Prospect], routes: &Routes) -> Explanation {
    let Prospect { goal, value } = ranked[0];
    let reason = match goal {
        Goal::Enter(pose) if known.safe_frontier().contains(pose.cell) => {
            msg!("wumpus-why-plan-safe")
        }
        Goal::Enter(pose) => {
            let chance = crate::games::wumpus::overlays::percent(Odds::new(known).death(pose.cell));
            msg!("wumpus-why-plan-risk", chance = chance)
        }
        Goal::Shoot(_) => msg!("wumpus-why-plan-shoot"),
        Goal::Fetch(_) | Goal::Leave => msg!("wumpus-why-plan-leave"),
    };
    let reason = reason
        .with("goal", explorer::careful_label(known, goal))
        .with("value", Message::points(value.round()));
    explorer::by_value(reason, msg!("wumpus-measure-estimate"), ranked, routes)
        .plainly(plain_reason::of(known, goal))
        .exact(false)
}
