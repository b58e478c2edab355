//! The textbook's knowledge-based agent. It tells a propositional knowledge base every percept,
//! and enters only cells that it proves safe, the nearest first. With none left, it shoots the
//! wumpus if it has located it and that opens a cell. Otherwise it goes home, so it never dies,
//! unless the rules forbid retreat and it has to gamble.

use super::explorer::{self, Errand, Strategy};
use super::logic_steps::{self, LogicSteps};
use super::{logic_rule_steps, logic_table_steps, plain_reason};
use crate::algorithms::{Trace, Untraced, dpll};
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::logic::{Deduction, Fact, Hazard, KnowledgeBase, Survey, TruthTable};
use crate::games::wumpus::routes::{Goal, Routes};
use crate::games::wumpus::{Action, name, overlays};
use crate::kernel::walkthrough::Frame;
use crate::kernel::{Action as _, Arg, CompactSort, DecisionContext, Explanation, Watch, msg};

/// Each proves just the same. They differ in their steps.
#[derive(Clone, Copy)]
enum Method {
    Dpll,
    TruthTables,
    NamedRules,
}

/// What a method wrote down on its way.
enum Workings {
    Dpll(Trace<dpll::Step>),
    TruthTables(Vec<TruthTable>),
    NamedRules(Vec<Deduction>),
}

pub(super) struct Logic {
    method: Method,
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
        let (survey, workings) = match self.survey {
            Some(survey) if context.watch < Watch::Steps => (survey, None),
            _ => self.reason(frontier, context.watch),
        };
        self.survey = Some(survey);

        let mut goals = explorer::entrances(&routes, survey.safe);
        if goals.is_empty() {
            let is_stuck = !known.rules.allows_retreat();
            let targets = if is_stuck { survey.wumpus } else { survey.wumpus & survey.pit_free };
            goals.extend(explorer::shots(known, targets).map(|(pose, _)| Goal::Shoot(pose)));
            goals.compact_sort_by_key(|&goal| routes.cost(goal).unwrap_or(0));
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
        if let Some(workings) = workings {
            workings.show(frontier, action, context);
        }
        Some(action)
    }
}

impl Workings {
    fn show(self, frontier: CellSet, action: Action, context: &mut DecisionContext) {
        let last = |why: &Explanation| Frame {
            marks: why.marks.clone(),
            action: Some(action.name()),
            ..Frame::new(why.in_own_terms().clone(), None, 0)
        };
        match self {
            Self::Dpll(trace) => {
                context.show_steps(|why| LogicSteps::new(trace, frontier, last(why)))
            }
            Self::TruthTables(tables) => context
                .show_steps(|why| [logic_table_steps::frames(&tables), vec![last(why)]].concat()),
            Self::NamedRules(proofs) => context
                .show_steps(|why| [logic_rule_steps::frames(&proofs), vec![last(why)]].concat()),
        }
    }
}

impl Logic {
    pub(super) fn new(method: &str) -> Self {
        let method = match method {
            "table" => Method::TruthTables,
            "rules" => Method::NamedRules,
            _ => Method::Dpll,
        };
        Self { method, base: KnowledgeBase::default(), survey: None }
    }

    fn reason(&self, frontier: CellSet, watch: Watch) -> (Survey, Option<Workings>) {
        match self.method {
            Method::Dpll if watch < Watch::Steps => {
                (self.base.survey(frontier, &mut Untraced), None)
            }
            Method::Dpll => {
                let mut trace = Trace::new(logic_steps::MAX_TRACED_EVENTS);
                (self.base.survey(frontier, &mut trace), Some(Workings::Dpll(trace)))
            }
            Method::TruthTables => {
                let tables = self.base.truth_tables(frontier);
                let proved: Vec<_> = tables.iter().flat_map(TruthTable::proved).collect();
                (self.base.sum_up(frontier, &proved), Some(Workings::TruthTables(tables)))
            }
            Method::NamedRules => {
                let proofs = self.base.deductions(frontier);
                let proved: Vec<_> = proofs.iter().flat_map(Deduction::proved).collect();
                (self.base.sum_up(frontier, &proved), Some(Workings::NamedRules(proofs)))
            }
        }
    }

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
