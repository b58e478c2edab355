//! What the two methods of a first course share: the facts one at a time, and what they add up to.

use super::base::{Fact, Hazard, KnowledgeBase, Survey, meaning};
use crate::algorithms::dpll::Literal;
use crate::games::wumpus::cell_set::CellSet;
use crate::kernel::Cell;

impl KnowledgeBase {
    /// Those that can still kill.
    pub(super) fn hazards(&self) -> impl Iterator<Item = Hazard> + use<> {
        [Hazard::Pit].into_iter().chain(self.kill().is_none().then_some(Hazard::Wumpus))
    }

    pub(super) fn facts_about(&self, hazard: Hazard) -> impl Iterator<Item = Fact> {
        self.facts.iter().copied().filter(move |fact| fact.hazard() == hazard)
    }

    /// The cells in which the hazard was sensed.
    pub(super) fn warnings(&self, hazard: Hazard) -> impl Iterator<Item = Cell> {
        self.facts_about(hazard)
            .filter(|fact| matches!(fact, Fact::Sensed(_, _, true)))
            .map(Fact::cell)
    }

    /// The cells that this fact alone shows to be free of its hazard.
    pub(super) fn ruled_out_by(&self, fact: Fact) -> CellSet {
        match fact {
            Fact::Survived(_, cell) => CellSet::of(cell),
            Fact::Sensed(hazard, cell, false) => hazard.sources(cell, self.size),
            // There is only one wumpus, and it is near the stench.
            Fact::Sensed(Hazard::Wumpus, cell, true) => {
                CellSet::rectangle(self.size) - Hazard::Wumpus.sources(cell, self.size)
            }
            Fact::Missed(pose) => pose.line_of_fire(self.size).collect(),
            Fact::Sensed(Hazard::Pit, _, true) | Fact::Killed(_) => CellSet::default(),
        }
    }

    /// Sorts the cells by what has been proved of them.
    pub(in crate::games::wumpus) fn sum_up(&self, cells: CellSet, proved: &[Literal]) -> Survey {
        let (pit, wumpus) = (Hazard::Pit, Hazard::Wumpus);
        let pit_free = pit.cells(proved, false);
        let wumpus_free = if self.kill().is_some() { cells } else { wumpus.cells(proved, false) };
        Survey {
            pit_free,
            safe: pit_free & wumpus_free,
            pits: pit.cells(proved, true),
            wumpus: wumpus.cells(proved, true),
        }
    }
}

impl Hazard {
    /// The cells of which these literals say that it is there, or that it is not.
    pub(in crate::games::wumpus) fn cells(self, literals: &[Literal], is_there: bool) -> CellSet {
        let claims = literals.iter().filter(|literal| literal.is_true == is_there);
        let meanings = claims.filter_map(|&literal| meaning(literal));
        meanings.filter(|&(hazard, _)| hazard == self).map(|(_, cell)| cell).collect()
    }
}
