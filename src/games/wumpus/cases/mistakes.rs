//! The classic mistakes in proving a cell safe, and in working out the chance of a pit.

use super::Query;
use crate::games::wumpus::cell_set::CellSet;
use crate::kernel::case::Formula;
use crate::kernel::{Cell, Message, msg};

const SIZE: (u8, u8) = (4, 4);
const PRIOR: f64 = 0.2;

type Mistakes = Vec<(Message, Formula<Query>)>;

fn beside(cell: Cell) -> CellSet {
    CellSet::of(cell).neighbours() & CellSet::rectangle(SIZE)
}

pub(super) fn of_proofs() -> Mistakes {
    fn safe_if(is_safe: bool) -> Option<f64> {
        Some(is_safe.into())
    }
    vec![
        (msg!("grade-mistake-ignores-wumpus"), |query| safe_if(query.has_no_pit())),
        (msg!("grade-mistake-ignores-pits"), |query| safe_if(query.has_no_wumpus())),
        (msg!("grade-mistake-either-danger"), |query| {
            safe_if(query.has_no_pit() || query.has_no_wumpus())
        }),
        (msg!("grade-mistake-any-warning"), |query| {
            safe_if(!beside(query.cell).meets(query.known().breezy | query.known().smelly))
        }),
        (msg!("grade-mistake-one-quiet-cell"), |query| {
            safe_if(beside(query.cell).meets(query.calm() - query.known().smelly))
        }),
        (msg!("grade-mistake-many-wumpuses"), |query| {
            safe_if(query.has_no_pit() && beside(query.cell).meets(query.odourless()))
        }),
        (msg!("grade-mistake-stenches-alone"), |query| {
            let smelly = query.known().smelly;
            safe_if(
                query.has_no_pit()
                    && (smelly.is_empty() || !(smelly - beside(query.cell)).is_empty()),
            )
        }),
        (msg!("grade-mistake-not-proven-deadly"), |query| {
            let is_wumpus = query.known().lairs() == CellSet::of(query.cell);
            safe_if(!query.proven_pits().contains(query.cell) && !is_wumpus)
        }),
        (msg!("grade-mistake-explained-breeze"), |query| {
            let pits = query.proven_pits();
            let unexplained = query.known().breezy - pits.neighbours();
            let is_cleared = !pits.contains(query.cell) && !beside(query.cell).meets(unexplained);
            safe_if((query.has_no_pit() || is_cleared) && query.has_no_wumpus())
        }),
    ]
}

pub(super) fn of_chances() -> Mistakes {
    vec![
        (msg!("grade-mistake-prior"), |query| Some(if query.has_no_pit() { 0.0 } else { PRIOR })),
        (msg!("grade-mistake-even-share"), |query| {
            let breezes = beside(query.cell) & query.known().breezy;
            let share = |breeze| 1.0 / f64::from((beside(breeze) & query.suspects()).len());
            Some(if query.has_no_pit() {
                0.0
            } else {
                breezes.iter().map(share).fold(0.0, f64::max)
            })
        }),
        (msg!("grade-mistake-equal-weights"), |query| {
            Enumeration { with_pit: 1.0, without_pit: 1.0, ..Enumeration::right(query) }.chance()
        }),
        (msg!("grade-mistake-swapped-prior"), |query| {
            Enumeration { with_pit: 1.0 - PRIOR, without_pit: PRIOR, ..Enumeration::right(query) }
                .chance()
        }),
        (msg!("grade-mistake-only-pits-weigh"), |query| {
            Enumeration { without_pit: 1.0, ..Enumeration::right(query) }.chance()
        }),
        (msg!("grade-mistake-not-normalised"), |query| Some(Enumeration::right(query).weights().0)),
        (msg!("grade-mistake-near-breezes"), |query| {
            let breezes = query.known().breezy & beside(query.cell);
            Enumeration { breezes, ..Enumeration::right(query) }.chance()
        }),
        (msg!("grade-mistake-ignores-calm"), |query| {
            Enumeration { suspects: query.known().frontier(), ..Enumeration::right(query) }.chance()
        }),
        (msg!("grade-mistake-pit-in-visited"), |query| {
            let known = query.known();
            let near = known.breezy.neighbours() & CellSet::rectangle(SIZE);
            let suspects = near - query.calm().neighbours() - CellSet::of(Cell::new(0, 0));
            Enumeration { suspects, ..Enumeration::right(query) }.chance()
        }),
        (msg!("grade-mistake-one-pit-a-breeze"), |query| {
            Enumeration { most_pits_a_breeze: 1, ..Enumeration::right(query) }.chance()
        }),
        (msg!("grade-mistake-no-pit-with-wumpus"), |query| {
            let lairs = query.known().lairs();
            let suspects =
                if lairs.len() == 1 { query.suspects() - lairs } else { query.suspects() };
            Enumeration { suspects, ..Enumeration::right(query) }.chance()
        }),
        (msg!("grade-mistake-rounds"), |query| {
            Some((100.0 * query.odds.pit(query.cell)).round() / 100.0)
        }),
    ]
}

impl Query {
    /// The visited cells without a breeze.
    fn calm(&self) -> CellSet {
        self.known().visited - self.known().breezy
    }

    fn odourless(&self) -> CellSet {
        self.known().visited - self.known().smelly
    }

    /// The frontier cells that may have a pit.
    fn suspects(&self) -> CellSet {
        self.known().frontier() - self.calm().neighbours()
    }

    fn proven_pits(&self) -> CellSet {
        let causes = self.known().breezy.iter().map(|breeze| beside(breeze) & self.suspects());
        causes.filter(|cells| cells.len() == 1).flat_map(CellSet::iter).collect()
    }

    fn has_no_pit(&self) -> bool {
        !self.suspects().contains(self.cell)
    }

    fn has_no_wumpus(&self) -> bool {
        !self.known().lairs().contains(self.cell)
    }
}

/// The textbook's sum over the ways in which pits can lie.
struct Enumeration {
    cell: Cell,
    suspects: CellSet,
    /// Those that the pits must explain.
    breezes: CellSet,
    most_pits_a_breeze: u32,
    /// A cell's factor in the weight of a way.
    with_pit: f64,
    without_pit: f64,
}

impl Enumeration {
    fn right(query: &Query) -> Self {
        Self {
            cell: query.cell,
            suspects: query.suspects(),
            breezes: query.known().breezy,
            most_pits_a_breeze: 4,
            with_pit: PRIOR,
            without_pit: 1.0 - PRIOR,
        }
    }

    /// Of the ways with a pit in the cell, and of all ways.
    fn weights(&self) -> (f64, f64) {
        let bits = |cells: CellSet| {
            let bit = |(index, cell)| u32::from(cells.contains(cell)) << index;
            self.suspects.iter().enumerate().map(bit).sum::<u32>()
        };
        let causes: Vec<u32> = self.breezes.iter().map(|breeze| bits(beside(breeze))).collect();
        let (asked, count) = (bits(CellSet::of(self.cell)), self.suspects.len());
        let (mut with_pit, mut all) = (0.0, 0.0);
        for pits in 0..1_u32 << count {
            let explains =
                |cells: &u32| (1..=self.most_pits_a_breeze).contains(&(pits & cells).count_ones());
            if causes.iter().all(explains) {
                let factor = |index| {
                    if pits >> index & 1 == 1_u32 { self.with_pit } else { self.without_pit }
                };
                let weight: f64 = (0..count).map(factor).product();
                all += weight;
                with_pit += if pits & asked == 0 { 0.0 } else { weight };
            }
        }
        (with_pit, all)
    }

    /// `None` where no way fits, and it divides by 0.
    fn chance(&self) -> Option<f64> {
        let (with_pit, all) = self.weights();
        (all > 0.0).then(|| with_pit / all)
    }
}
