//! Proofs in numbered lines, each of which is given or follows from earlier ones by a named rule.
//!
//! A percept that is absent rules cells out, by modus tollens. One that is present gives a choice
//! of cells by modus ponens, and resolution takes out those that are ruled out.

use super::base::{Fact, Hazard, KnowledgeBase, write};
use crate::algorithms::dpll::Literal;
use crate::games::wumpus::cell_set::CellSet;
use crate::kernel::Cell;

/// What one fact proves.
pub(in crate::games::wumpus) struct Deduction {
    pub(in crate::games::wumpus) hazard: Hazard,
    pub(in crate::games::wumpus) fact: Fact,
    pub(in crate::games::wumpus) lines: Vec<Line>,
    /// Where it ends in a choice of cells that it cannot narrow, those cells.
    pub(in crate::games::wumpus) undecided: CellSet,
}

pub(in crate::games::wumpus) struct Line {
    pub(in crate::games::wumpus) formula: String,
    pub(in crate::games::wumpus) reason: Reason,
    /// What it settles about a cell of the frontier.
    pub(in crate::games::wumpus) proves: Option<Literal>,
}

/// A number is that of an earlier line, from 1. Of two, the implication or the choice comes first.
#[derive(Clone, Copy, Debug)]
pub(in crate::games::wumpus) enum Reason {
    RuleOfTheCave,
    /// So if it is near the stench, it is not in this cell.
    OneWumpus(Cell),
    Known(Fact),
    ProvedEarlier(Literal),
    BiconditionalElimination(usize),
    ModusPonens(usize, usize),
    ModusTollens(usize, usize),
    DeMorgan(usize),
    AndElimination(usize),
    Resolution(usize, usize),
}

impl Reason {
    pub(in crate::games::wumpus) fn cited(self) -> Vec<usize> {
        match self {
            Self::RuleOfTheCave | Self::OneWumpus(_) | Self::Known(_) | Self::ProvedEarlier(_) => {
                Vec::new()
            }
            Self::BiconditionalElimination(line)
            | Self::DeMorgan(line)
            | Self::AndElimination(line) => vec![line],
            Self::ModusPonens(first, second)
            | Self::ModusTollens(first, second)
            | Self::Resolution(first, second) => vec![first, second],
        }
    }
}

impl Deduction {
    pub(in crate::games::wumpus) fn proved(&self) -> impl Iterator<Item = Literal> {
        self.lines.iter().filter_map(|line| line.proves)
    }

    /// Gives the line's number.
    fn add(&mut self, formula: String, reason: Reason) -> usize {
        self.lines.push(Line { formula, reason, proves: None });
        self.lines.len()
    }

    fn conclude(&mut self, literal: Literal, reason: Reason) {
        self.lines.push(Line { formula: write(literal), reason, proves: Some(literal) });
    }
}

/// The proofs about one hazard, and what they have settled so far.
struct Prover<'a> {
    base: &'a KnowledgeBase,
    hazard: Hazard,
    frontier: CellSet,
    absent: CellSet,
    present: CellSet,
}

impl KnowledgeBase {
    /// Between them, they prove all that follows about the frontier.
    pub(in crate::games::wumpus) fn deductions(&self, frontier: CellSet) -> Vec<Deduction> {
        let mut all = Vec::new();
        for hazard in self.hazards() {
            let (absent, present) = Default::default();
            let mut prover = Prover { base: self, hazard, frontier, absent, present };
            all.extend(self.facts_about(hazard).filter_map(|fact| prover.rule_out(fact)));
            all.extend(self.warnings(hazard).filter_map(|cell| prover.track_down(cell)));
        }
        all
    }
}

impl Prover<'_> {
    fn begin(&self, fact: Fact) -> Deduction {
        Deduction { hazard: self.hazard, fact, lines: Vec::new(), undecided: CellSet::default() }
    }

    /// The cells that a fact rules out and nothing has before. From now on they count as proved.
    fn newly_ruled_out(&mut self, fact: Fact) -> CellSet {
        let cells = (self.base.ruled_out_by(fact) & self.frontier) - self.absent;
        self.absent = self.absent | cells;
        cells
    }

    /// The symbol of the percept in a cell, such as `B[2,1]`.
    fn percept(&self, cell: Cell) -> String {
        Fact::Sensed(self.hazard, cell, true).sentences(self.base.size).swap_remove(0)
    }

    /// From a percept that is absent, or an arrow that missed.
    fn rule_out(&mut self, fact: Fact) -> Option<Deduction> {
        let (hazard, mut proof) = (self.hazard, self.begin(fact));
        if !matches!(fact, Fact::Sensed(_, _, false) | Fact::Missed(_)) {
            return None;
        }
        let cells = self.newly_ruled_out(fact);
        if cells.is_empty() {
            return None;
        }
        let Fact::Sensed(_, here, _) = fact else {
            cells.iter().for_each(|cell| proof.conclude(!hazard.at(cell), Reason::Known(fact)));
            return Some(proof);
        };
        let (percept, sources) = (self.percept(here), hazard.sources(here, self.base.size));
        let any = hazard.write_any(sources);
        let rule = proof.add(hazard.rule(here, self.base.size), Reason::RuleOfTheCave);
        let implication =
            proof.add(format!("({any}) ⇒ {percept}"), Reason::BiconditionalElimination(rule));
        let absence = proof.add(format!("¬{percept}"), Reason::Known(fact));
        let denial = proof.add(format!("¬({any})"), Reason::ModusTollens(implication, absence));
        let none = proof.add(hazard.write_none(sources), Reason::DeMorgan(denial));
        for cell in cells.iter() {
            proof.conclude(!hazard.at(cell), Reason::AndElimination(none));
        }
        Some(proof)
    }

    /// From a percept that is present, unless a hazard that is proved explains it already.
    fn track_down(&mut self, here: Cell) -> Option<Deduction> {
        let (hazard, fact) = (self.hazard, Fact::Sensed(self.hazard, here, true));
        let (percept, sources) = (self.percept(here), hazard.sources(here, self.base.size));
        if sources.meets(self.present) {
            return None;
        }
        let (any, mut proof) = (hazard.write_any(sources), self.begin(fact));
        let rule = proof.add(hazard.rule(here, self.base.size), Reason::RuleOfTheCave);
        let implication =
            proof.add(format!("{percept} ⇒ ({any})"), Reason::BiconditionalElimination(rule));
        let presence = proof.add(percept, Reason::Known(fact));
        let mut choice = proof.add(any.clone(), Reason::ModusPonens(implication, presence));

        for cell in self.newly_ruled_out(fact).iter() {
            let absence = !hazard.at(cell);
            let rule = proof.add(format!("({any}) ⇒ {}", write(absence)), Reason::OneWumpus(cell));
            proof.conclude(absence, Reason::ModusPonens(rule, choice));
        }

        let (explored, mut left) = (sources - self.frontier, sources);
        for cell in explored.iter().chain((sources & self.absent).iter()) {
            let absence = !hazard.at(cell);
            let reason = match explored.contains(cell) {
                true => Reason::Known(Fact::Survived(hazard, cell)),
                false => Reason::ProvedEarlier(absence),
            };
            let denial = proof.add(write(absence), reason);
            left.set(cell, false);
            choice = proof.add(hazard.write_any(left), Reason::Resolution(choice, denial));
        }
        if left.len() == 1 {
            proof.lines[choice - 1].proves = left.iter().next().map(|cell| hazard.at(cell));
            self.present = self.present | left;
        } else {
            proof.undecided = left;
        }
        Some(proof)
    }
}
