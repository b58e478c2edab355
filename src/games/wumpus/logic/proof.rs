//! Turns an entailment into a minimal set of facts, and the steps from them to the conclusion.

use serde::Serialize;

use super::base::{Fact, Hazard, KnowledgeBase, formula, write};
use crate::algorithms::Untraced;
use crate::algorithms::dpll::Literal;
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::name;
use crate::kernel::{Arg, Cell, CompactSort, Message, msg};

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
pub(crate) struct Step {
    pub(in crate::games::wumpus) words: Message,
    pub(in crate::games::wumpus) formula: String,
    /// For the board: a word on the cell that it argues from, and one on each that it settles.
    pub(in crate::games::wumpus) premise: Option<(Cell, Message)>,
    pub(in crate::games::wumpus) settles: Vec<(Cell, Message)>,
}

impl Step {
    pub(in crate::games::wumpus) fn new(words: Message, formula: String) -> Self {
        Self { words, formula, premise: None, settles: Vec::new() }
    }

    fn arguing_from(self, fact: Fact) -> Self {
        let word = match fact {
            Fact::Sensed(Hazard::Pit, _, true) => msg!("wumpus-tag-breeze"),
            Fact::Sensed(Hazard::Pit, _, false) => msg!("wumpus-tag-no-breeze"),
            Fact::Sensed(Hazard::Wumpus, _, true) => msg!("wumpus-tag-stench"),
            Fact::Sensed(Hazard::Wumpus, _, false) => msg!("wumpus-tag-no-stench"),
            Fact::Missed(_) => msg!("wumpus-tag-missed"),
            Fact::Survived(..) | Fact::Killed(_) => return self,
        };
        Self { premise: Some((fact.cell(), word)), ..self }
    }

    fn settling(self, cells: CellSet, hazard: Hazard, word: Message) -> Self {
        let word = concerning(hazard, word);
        Self { settles: cells.iter().map(|cell| (cell, word.clone())).collect(), ..self }
    }
}

pub(in crate::games::wumpus) struct Proof {
    /// Without any one of them, the conclusion would not follow.
    pub(in crate::games::wumpus) facts: Vec<Fact>,
    pub(in crate::games::wumpus) steps: Vec<Step>,
}

impl KnowledgeBase {
    /// A proof that the hazard is at `cell`, or that it cannot harm there, if that follows.
    pub(in crate::games::wumpus) fn prove(
        &self,
        hazard: Hazard,
        cell: Cell,
        is_there: bool,
    ) -> Option<Proof> {
        if let (Hazard::Wumpus, Some(kill)) = (hazard, self.kill()) {
            let step = Step::new(msg!("wumpus-step-dead"), "Scream ⊢ ¬WumpusAlive".into())
                .settling(CellSet::of(cell), hazard, msg!("wumpus-tag-none"));
            return (!is_there).then(|| Proof { facts: vec![kill], steps: vec![step] });
        }
        let facts =
            self.minimal_facts(hazard, cell, Literal { is_true: is_there, ..hazard.at(cell) })?;
        let steps = match is_there {
            true => self.eliminate(hazard, cell, &facts),
            false => facts.iter().map(|&fact| self.rule_out(fact, CellSet::of(cell))).collect(),
        };
        Some(Proof { facts, steps })
    }

    fn follows(&self, hazard: Hazard, facts: &[Fact], literal: Literal) -> bool {
        formula(hazard, facts, self.size, &mut Untraced)
            .is_some_and(|formula| formula.entails(literal, &mut Untraced))
    }

    /// Takes the nearest facts until they suffice, then drops each that the rest can do without.
    fn minimal_facts(&self, hazard: Hazard, cell: Cell, claim: Literal) -> Option<Vec<Fact>> {
        let mut facts = self.facts.clone();
        facts.retain(|fact| fact.hazard() == hazard);
        facts.compact_sort_by_key(|fact| {
            fact.cell().x.abs_diff(cell.x) + fact.cell().y.abs_diff(cell.y)
        });
        let mut enough = 0;
        while !self.follows(hazard, &facts[..enough], claim) {
            enough = (enough < facts.len()).then(|| (2 * enough + 4).min(facts.len()))?;
        }
        facts.truncate(enough);
        for index in (0..enough).rev() {
            let fact = facts.remove(index);
            if !self.follows(hazard, &facts, claim) {
                facts.insert(index, fact);
            }
        }
        Some(facts)
    }

    /// Some cell of a group has the hazard, and every other one is ruled out.
    fn eliminate(&self, hazard: Hazard, cell: Cell, facts: &[Fact]) -> Vec<Step> {
        let percept = facts.iter().copied().find(|fact| matches!(fact, Fact::Sensed(_, _, true)));
        let suspects =
            percept.map_or(CellSet::rectangle(self.size), |p| hazard.sources(p.cell(), self.size));
        let any = hazard.write_any(suspects);
        let mut steps = vec![match percept {
            Some(fact) => {
                let words =
                    msg!("wumpus-step-among", fact = fact.in_words(), cells = names(suspects));
                let formula = format!("{} ⊢ {any}", fact.sentences(self.size).join(",  "));
                Step::new(concerning(hazard, words), formula).arguing_from(fact).settling(
                    suspects,
                    hazard,
                    msg!("wumpus-tag-maybe"),
                )
            }
            None => Step::new(msg!("wumpus-step-somewhere"), any.clone()),
        }];
        let mut left = suspects - CellSet::of(cell);
        for &fact in facts {
            let is_ruled_out = |&other: &Cell| self.follows(hazard, &[fact], !hazard.at(other));
            let cleared: CellSet = left.iter().filter(is_ruled_out).collect();
            if !cleared.is_empty() {
                steps.push(self.rule_out(fact, cleared));
                left = left - cleared;
            }
        }
        let others = hazard.write_none(suspects - CellSet::of(cell));
        let last = Step::new(
            concerning(hazard, msg!("wumpus-step-only-left", cell = name(cell))),
            format!("{any},  {others} ⊢ {}", write(hazard.at(cell))),
        );
        steps.push(last.settling(CellSet::of(cell), hazard, msg!("wumpus-tag-there")));
        steps
    }

    /// It never takes more than one fact to rule a cell out.
    fn rule_out(&self, fact: Fact, cells: CellSet) -> Step {
        let hazard = fact.hazard();
        let mut premises = fact.sentences(self.size);
        let words = if let Fact::Sensed(_, _, true) = fact {
            premises.push("AtMostOne(W)".to_owned());
            msg!("wumpus-step-too-far")
        } else {
            concerning(hazard, msg!("wumpus-step-none"))
        };
        let (premises, conclusion) = (premises.join(",  "), hazard.write_none(cells));
        let formula = if premises == conclusion {
            conclusion
        } else {
            format!("{premises} ⊢ {conclusion}")
        };
        Step::new(words.with("fact", fact.in_words()).with("cells", names(cells)), formula)
            .arguing_from(fact)
            .settling(cells, hazard, msg!("wumpus-tag-none"))
    }
}

fn concerning(hazard: Hazard, message: Message) -> Message {
    message.with("hazard", if hazard == Hazard::Pit { "pit" } else { "wumpus" })
}

fn names(cells: CellSet) -> Arg {
    Arg::list(cells.iter().map(name))
}
