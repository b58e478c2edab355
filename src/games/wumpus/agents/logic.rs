//! The textbook's knowledge-based agent. It tells a propositional knowledge base every percept,
//! and enters only cells that DPLL proves safe, the nearest first. With none left, it shoots the
//! wumpus if it has located it and that opens a cell. Otherwise it goes home, so it never dies,
//! unless the rules forbid retreat and it has to gamble.

use super::explorer::{self, Errand, Strategy};
use super::logic_steps::{self, LogicSteps};
use super::plain_reason;
use crate::algorithms::{Trace, Untraced};
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::logic::{Fact, Hazard, KnowledgeBase, Survey};
use crate::games::wumpus::routes::{Goal, Routes};
use crate::games::wumpus::{Action, name, overlays};
use crate::kernel::{Arg, DecisionContext, Explanation, Watch, msg};

#[derive(Default)]
pub(super) struct Logic {
    base: KnowledgeBase,
    survey: Option<Survey>,
}

impl Strategy for Logic {
    fn learn(&mut self, known: &Knowledge) {
        self.base.tell(known);
        self.survey = None;
    }

    fn think(&mut self, known: &Knowledge, context: &mut DecisionContext) -> Option<Action> {
        let routes = Routes::new(known, known.visited);
        if let Some(errand) = Errand::due(known, &routes) {
            return Some(errand.run(known, context));
        }
        let frontier = known.frontier();
        let mut trace = Trace::new(logic_steps::MAX_TRACED_EVENTS);
        let survey = match context.watch {
            Watch::Steps => self.base.survey(frontier, &mut trace),
            _ => *self.survey.get_or_insert_with(|| self.base.survey(frontier, &mut Untraced)),
        };

        let mut goals = explorer::entrances(&routes, survey.safe);
        if goals.is_empty() {
            let is_stuck = !known.rules.allows_retreat();
            let targets = if is_stuck { survey.wumpus } else { survey.wumpus & survey.pit_free };
            goals.extend(explorer::shots(known, targets).map(|(pose, _)| Goal::Shoot(pose)));
            goals.sort_by_key(|&goal| routes.cost(goal).unwrap_or(0));
        }
        if goals.is_empty() && !known.rules.allows_retreat() {
            let hopeful = frontier - survey.pits - survey.wumpus;
            goals =
                explorer::entrances(&routes, if hopeful.is_empty() { frontier } else { hopeful });
        }
        if goals.is_empty() {
            goals.push(Goal::Leave);
        }
        context.explain(|| self.explain(known, &survey, &routes, &goals));
        let action = routes.first_action(goals[0]);
        context.show_steps(|why| LogicSteps::new(trace, frontier, why, action));
        Some(action)
    }
}

impl Logic {
    fn explain(
        &self,
        known: &Knowledge,
        survey: &Survey,
        routes: &Routes,
        goals: &[Goal],
    ) -> Explanation {
        let facts_for = |hazard, cell, is_there| -> Vec<Fact> {
            self.base.prove(hazard, cell, is_there).map(|proof| proof.facts).unwrap_or_default()
        };
        let (reason, facts) = match (goals[0], survey.wumpus.iter().next()) {
            (Goal::Enter(pose), _) if survey.safe.contains(pose.cell) => {
                let facts =
                    [Hazard::Pit, Hazard::Wumpus].map(|hazard| facts_for(hazard, pose.cell, false));
                (msg!("wumpus-why-proved-safe", cell = known.name(pose.cell)), facts.concat())
            }
            (Goal::Enter(pose), _) => {
                (msg!("wumpus-why-forced-gamble", cell = known.name(pose.cell)), Vec::new())
            }
            (Goal::Shoot(_), Some(cell)) => (
                msg!("wumpus-why-proved-wumpus", cell = name(cell)),
                facts_for(Hazard::Wumpus, cell, true),
            ),
            _ => (msg!("wumpus-why-nothing-proved"), Vec::new()),
        };
        let in_words = |fact: &Fact| match (fact, goals[0]) {
            (&Fact::Sensed(Hazard::Wumpus, cell, true), Goal::Enter(_)) => {
                msg!("wumpus-fact-stench-elsewhere", cell = name(cell))
            }
            _ => fact.in_words(),
        };
        let reason = reason.with("facts", Arg::list(facts.iter().map(in_words)));
        explorer::by_distance(reason, routes, goals, goals[0])
            .plainly(plain_reason::of(known, goals[0]))
            .marking(overlays::verdicts(survey, known))
            .marking(overlays::evidence(&facts))
            .marking(explorer::route(routes, goals[0]))
    }
}
