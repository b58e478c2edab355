//! Model checking on paper: a row for each way that a few propositions can be true or false, and
//! the facts cross rows out. What is true in every row that is left follows from the facts.
//!
//! One table for all the cells would have too many rows to read. Small ones prove as much, since a
//! single fact is enough to rule a cell out, and a percept has at most three unexplored sources.

use super::base::{Fact, Hazard, KnowledgeBase};
use crate::algorithms::dpll::Literal;
use crate::games::wumpus::cell_set::CellSet;
use crate::kernel::Cell;

const MAX_COLUMNS: u32 = 3;

pub(in crate::games::wumpus) struct TruthTable {
    pub(in crate::games::wumpus) hazard: Hazard,
    /// Each has a column, for the proposition that the hazard is there.
    pub(in crate::games::wumpus) cells: CellSet,
    /// Each crosses out a row that those before it have left.
    pub(in crate::games::wumpus) premises: Vec<Premise>,
}

/// What is known of a table's cells.
#[derive(Clone, Copy)]
pub(in crate::games::wumpus) enum Premise {
    AtMostOne,
    InOneOf(CellSet, Fact),
    InNoneOf(CellSet, Fact),
}

impl Premise {
    pub(in crate::games::wumpus) fn is_true_in(self, row: CellSet) -> bool {
        match self {
            Self::AtMostOne => row.len() <= 1,
            Self::InOneOf(cells, _) => row.meets(cells),
            Self::InNoneOf(cells, _) => !row.meets(cells),
        }
    }

    /// In symbols, unless that would be too long to read.
    pub(in crate::games::wumpus) fn formula(self) -> Option<String> {
        match self {
            Self::AtMostOne => None,
            Self::InOneOf(cells, fact) => Some(fact.hazard().write_any(cells)),
            Self::InNoneOf(cells, fact) => Some(fact.hazard().write_none(cells)),
        }
    }
}

impl TruthTable {
    /// Each row as the cells whose proposition is true in it, from all of them down to none.
    pub(in crate::games::wumpus) fn rows(&self) -> impl Iterator<Item = CellSet> + use<> {
        let (cells, count) = (self.cells, self.cells.len());
        (0..1_u32 << count).rev().map(move |bits| {
            let columns = cells.iter().zip((0..count).rev());
            columns.filter(|&(_, place)| bits >> place & 1 == 1).map(|(cell, _)| cell).collect()
        })
    }

    /// The rows that the first so many premises leave.
    pub(in crate::games::wumpus) fn rows_left(&self, premises: usize) -> Vec<CellSet> {
        let premises = &self.premises[..premises];
        self.rows().filter(|&row| premises.iter().all(|each| each.is_true_in(row))).collect()
    }

    /// What all the rows that are left say of a cell, if they agree.
    pub(in crate::games::wumpus) fn verdict(&self, cell: Cell) -> Option<Literal> {
        let rows = self.rows_left(self.premises.len());
        let is_true = rows.first()?.contains(cell);
        rows.iter()
            .all(|row| row.contains(cell) == is_true)
            .then(|| Literal { is_true, ..self.hazard.at(cell) })
    }

    pub(in crate::games::wumpus) fn proved(&self) -> impl Iterator<Item = Literal> {
        self.cells.iter().filter_map(|cell| self.verdict(cell))
    }
}

impl KnowledgeBase {
    /// Between them, they prove all that follows about the frontier.
    pub(in crate::games::wumpus) fn truth_tables(&self, frontier: CellSet) -> Vec<TruthTable> {
        let tables_of = |hazard| {
            let groups = self.groups(hazard, frontier).into_iter();
            groups.map(move |cells| self.truth_table(hazard, cells, frontier))
        };
        self.hazards().flat_map(tables_of).collect()
    }

    /// The cells that could explain a percept share a table, and every cell is in one.
    fn groups(&self, hazard: Hazard, frontier: CellSet) -> Vec<CellSet> {
        let suspects = self.warnings(hazard).map(|cell| hazard.sources(cell, self.size) & frontier);
        let mut groups: Vec<CellSet> = Vec::new();
        for cells in suspects.chain(frontier.iter().map(CellSet::of)) {
            if groups.iter().any(|&group| (cells - group).is_empty()) {
                continue;
            }
            match groups.iter_mut().find(|group| (**group | cells).len() <= MAX_COLUMNS) {
                Some(group) => *group = *group | cells,
                None => groups.push(cells),
            }
        }
        groups
    }

    fn truth_table(&self, hazard: Hazard, cells: CellSet, frontier: CellSet) -> TruthTable {
        let premise = |fact: Fact| {
            let suspects = hazard.sources(fact.cell(), self.size) & frontier;
            match fact {
                Fact::Sensed(_, _, true) if (suspects - cells).is_empty() => {
                    Premise::InOneOf(suspects, fact)
                }
                _ => Premise::InNoneOf(self.ruled_out_by(fact) & cells, fact),
            }
        };
        let at_most_one = (hazard == Hazard::Wumpus).then_some(Premise::AtMostOne);
        let mut table = TruthTable { hazard, cells, premises: Vec::new() };
        let mut rows: Vec<CellSet> = table.rows().collect();
        for premise in at_most_one.into_iter().chain(self.facts_about(hazard).map(premise)) {
            if rows.iter().any(|&row| !premise.is_true_in(row)) {
                rows.retain(|&row| premise.is_true_in(row));
                table.premises.push(premise);
            }
        }
        table
    }
}
