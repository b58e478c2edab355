//! The knowledge base: what was perceived, and the rules that give it meaning, as clauses.
//!
//! Sentences about pits and about the wumpus share no symbol, so each question goes to its own
//! half. Otherwise DPLL could backtrack through every guess about pits to refute one about the wumpus.

use crate::algorithms::dpll::{self, Clause, Formula, Literal};
use crate::algorithms::{Tracer, Untraced};
use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::name;
use crate::games::wumpus::pose::Pose;
use crate::kernel::{Cell, Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::games::wumpus) enum Hazard {
    Pit,
    Wumpus,
}

impl Hazard {
    /// `P[x,y]` or `W[x,y]`.
    pub(in crate::games::wumpus) fn at(self, cell: Cell) -> Literal {
        symbol(self as u16, cell)
    }

    /// `B[x,y]` or `S[x,y]`.
    fn sensed_at(self, cell: Cell) -> Literal {
        symbol(self as u16 + 2, cell)
    }

    /// The cells from which it would be sensed at `cell`.
    pub(super) fn sources(self, cell: Cell, size: (u8, u8)) -> CellSet {
        let near = CellSet::around(cell) & CellSet::rectangle(size);
        if self == Self::Pit { near - CellSet::of(cell) } else { near }
    }

    /// The rule that ties a percept to its sources.
    pub(super) fn rule(self, cell: Cell, size: (u8, u8)) -> String {
        format!("{} ⇔ ({})", write(self.sensed_at(cell)), self.write_any(self.sources(cell, size)))
    }

    pub(super) fn write_any(self, cells: CellSet) -> String {
        cells.iter().map(|cell| write(self.at(cell))).collect::<Vec<_>>().join(" ∨ ")
    }

    pub(super) fn write_none(self, cells: CellSet) -> String {
        cells.iter().map(|cell| write(!self.at(cell))).collect::<Vec<_>>().join(" ∧ ")
    }
}

fn symbol(kind: u16, cell: Cell) -> Literal {
    Literal { symbol: kind << 8 | u16::from(cell.y) << 4 | u16::from(cell.x), is_true: true }
}

/// The hazard and the cell that a literal is about, unless it is about a percept.
pub(in crate::games::wumpus) fn meaning(Literal { symbol, .. }: Literal) -> Option<(Hazard, Cell)> {
    let hazard = *[Hazard::Pit, Hazard::Wumpus].get(usize::from(symbol >> 8))?;
    Some((hazard, Cell::new((symbol % 16) as u8, (symbol / 16 % 16) as u8)))
}

pub(in crate::games::wumpus) fn write(Literal { symbol, is_true }: Literal) -> String {
    let letter = ["P", "W", "B", "S"][usize::from(symbol >> 8)];
    format!(
        "{}{letter}[{},{}]",
        if is_true { "" } else { "¬" },
        symbol % 16 + 1,
        symbol / 16 % 16 + 1
    )
}

/// One thing that the explorer has learnt about one hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::games::wumpus) enum Fact {
    Survived(Hazard, Cell),
    /// A breeze or a stench, or that there was none.
    Sensed(Hazard, Cell, bool),
    Missed(Pose),
    Killed(Pose),
}

impl Fact {
    pub(in crate::games::wumpus) fn cell(self) -> Cell {
        match self {
            Self::Survived(_, cell) | Self::Sensed(_, cell, _) => cell,
            Self::Missed(pose) | Self::Killed(pose) => pose.cell,
        }
    }

    pub(super) fn hazard(self) -> Hazard {
        match self {
            Self::Survived(hazard, _) | Self::Sensed(hazard, ..) => hazard,
            Self::Missed(_) | Self::Killed(_) => Hazard::Wumpus,
        }
    }

    pub(in crate::games::wumpus) fn in_words(self) -> Message {
        let fact = match self {
            Self::Survived(..) => msg!("wumpus-fact-survived"),
            Self::Sensed(Hazard::Pit, _, true) => msg!("wumpus-fact-breeze"),
            Self::Sensed(Hazard::Pit, _, false) => msg!("wumpus-fact-no-breeze"),
            Self::Sensed(Hazard::Wumpus, _, true) => msg!("wumpus-fact-stench"),
            Self::Sensed(Hazard::Wumpus, _, false) => msg!("wumpus-fact-no-stench"),
            Self::Missed(pose) => msg!("wumpus-fact-missed", facing = pose.facing.name()),
            Self::Killed(_) => msg!("wumpus-fact-killed"),
        };
        fact.with("cell", name(self.cell()))
    }

    /// The fact, and the rule that goes with it.
    pub(in crate::games::wumpus) fn sentences(self, size: (u8, u8)) -> Vec<String> {
        match self {
            Self::Survived(hazard, cell) => vec![write(!hazard.at(cell))],
            Self::Sensed(hazard, cell, is_true) => {
                vec![write(Literal { is_true, ..hazard.sensed_at(cell) }), hazard.rule(cell, size)]
            }
            Self::Missed(pose) => {
                let crossed: CellSet = pose.line_of_fire(size).collect();
                (!crossed.is_empty())
                    .then(|| Hazard::Wumpus.write_none(crossed))
                    .into_iter()
                    .collect()
            }
            Self::Killed(_) => vec!["¬WumpusAlive".to_owned()],
        }
    }

    fn add_clauses(self, size: (u8, u8), clauses: &mut Vec<Clause>) {
        match self {
            Self::Survived(hazard, cell) => clauses.push(vec![!hazard.at(cell)]),
            Self::Sensed(hazard, cell, is_true) => {
                let percept = hazard.sensed_at(cell);
                let sources = || hazard.sources(cell, size).iter().map(|source| hazard.at(source));
                clauses.push(vec![Literal { is_true, ..percept }]);
                clauses.push(sources().chain([!percept]).collect());
                clauses.extend(sources().map(|source| vec![!source, percept]));
            }
            Self::Missed(pose) => {
                clauses.extend(pose.line_of_fire(size).map(|cell| vec![!Hazard::Wumpus.at(cell)]));
            }
            // Where a dead wumpus lies no longer matters.
            Self::Killed(_) => {}
        }
    }
}

/// The half of the knowledge base that these facts make up, unless they contradict each other.
pub(super) fn formula(
    hazard: Hazard,
    facts: &[Fact],
    size: (u8, u8),
    tracer: &mut impl Tracer<dpll::Step>,
) -> Option<Formula> {
    let mut clauses = Vec::new();
    facts
        .iter()
        .filter(|fact| fact.hazard() == hazard)
        .for_each(|f| f.add_clauses(size, &mut clauses));
    if hazard == Hazard::Pit {
        return Formula::new(clauses, 0..0, tracer);
    }
    clauses.push(Cell::all(size).map(|cell| hazard.at(cell)).collect());
    let first = hazard.at(Cell::new(0, 0)).symbol;
    Formula::new(clauses, first..first + 16 * u16::from(size.1), tracer)
}

/// What the knowledge base entails about some cells.
#[derive(Clone, Copy, Default)]
pub(in crate::games::wumpus) struct Survey {
    pub(in crate::games::wumpus) pit_free: CellSet,
    pub(in crate::games::wumpus) safe: CellSet,
    pub(in crate::games::wumpus) pits: CellSet,
    /// The living wumpus.
    pub(in crate::games::wumpus) wumpus: CellSet,
}

#[derive(Clone, Default)]
pub(in crate::games::wumpus) struct KnowledgeBase {
    /// In the order in which they were learnt.
    pub(super) facts: Vec<Fact>,
    pub(super) size: (u8, u8),
    told: CellSet,
    is_arrow_told: bool,
}

impl KnowledgeBase {
    /// Adds what the latest step has shown. Call it after every step that showed something.
    pub(in crate::games::wumpus) fn tell(&mut self, known: &Knowledge) {
        let (pose, here) = (known.pose, known.pose.cell);
        self.size = known.size;
        if !known.has_arrow && !std::mem::replace(&mut self.is_arrow_told, true) {
            self.facts.push(if known.is_wumpus_dead {
                Fact::Killed(pose)
            } else {
                Fact::Missed(pose)
            });
        }
        if !self.told.contains(here) {
            self.told.insert(here);
            let percepts = [(Hazard::Pit, known.breezy), (Hazard::Wumpus, known.smelly)];
            for (hazard, sensed) in
                percepts.into_iter().take(if known.is_wumpus_dead { 1 } else { 2 })
            {
                self.facts.push(Fact::Survived(hazard, here));
                self.facts.push(Fact::Sensed(hazard, here, sensed.contains(here)));
            }
        }
    }

    pub(in crate::games::wumpus) fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub(super) fn kill(&self) -> Option<Fact> {
        self.facts.iter().copied().find(|fact| matches!(fact, Fact::Killed(_)))
    }

    /// Asks, for each cell and hazard, whether it must be there and whether it cannot.
    pub(in crate::games::wumpus) fn survey(
        &self,
        cells: CellSet,
        tracer: &mut impl Tracer<dpll::Step>,
    ) -> Survey {
        let mut ask = |hazard: Hazard| {
            let (mut absent, mut present) = (CellSet::default(), CellSet::default());
            let Some(formula) = formula(hazard, &self.facts, self.size, tracer) else {
                return (absent, present);
            };
            for cell in cells.iter() {
                if formula.entails(!hazard.at(cell), tracer) {
                    absent.insert(cell);
                } else if formula.entails(hazard.at(cell), tracer) {
                    present.insert(cell);
                }
            }
            (absent, present)
        };
        let (pit_free, pits) = ask(Hazard::Pit);
        let (wumpus_free, wumpus) = match self.kill() {
            Some(_) => (cells, CellSet::default()),
            None => ask(Hazard::Wumpus),
        };
        Survey { pit_free, safe: pit_free & wumpus_free, pits, wumpus }
    }

    /// The hazard's cells in some cave that fits the facts, where `cell` has it or not.
    pub(in crate::games::wumpus) fn example(
        &self,
        hazard: Hazard,
        cell: Cell,
        is_there: bool,
    ) -> Option<CellSet> {
        let literal = Literal { is_true: is_there, ..hazard.at(cell) };
        let model = formula(hazard, &self.facts, self.size, &mut Untraced)?
            .model_with(literal, &mut Untraced)?;
        Some(
            Cell::all(self.size)
                .filter(|&cell| model.value(hazard.at(cell)) == Some(true))
                .collect(),
        )
    }
}
