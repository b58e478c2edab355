//! Plays on in one sampled cave, taking no more risks, and estimates the score still to come.
//!
//! It uses only what the explorer would sense there. Safe cells are entered a whole wave at a
//! time, and the walking is estimated rather than routed.

use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::knowledge::Knowledge;
use crate::games::wumpus::odds::Sample;
use crate::games::wumpus::state::GOLD_REWARD;
use crate::kernel::Cell;

const ACTIONS_PER_NEW_CELL: f64 = 2.0;
const ACTIONS_TO_AIM: f64 = 4.0;
/// Without retreat, running out of safe cells means more gambles, and most end badly.
const STUCK_WITHOUT_RETREAT: f64 = -400.0;

pub(super) struct Rollout<'a> {
    known: &'a Knowledge,
    cave: &'a Sample,
    visited: CellSet,
    lairs: CellSet,
    has_arrow: bool,
    score: f64,
}

impl<'a> Rollout<'a> {
    pub(super) fn new(known: &'a Knowledge, cave: &'a Sample) -> Self {
        Self {
            known,
            cave,
            visited: known.visited,
            lairs: known.lairs(),
            has_arrow: known.has_arrow,
            score: 0.0,
        }
    }

    pub(super) fn entering(mut self, cell: Cell) -> Self {
        self.visit(CellSet::of(cell) & self.cave.cells);
        self
    }

    pub(super) fn shooting(mut self, crossed: CellSet) -> Self {
        self.score -= f64::from(self.known.rules.arrow_cost());
        self.has_arrow = false;
        self.lairs =
            if crossed.meets(self.cave.wumpus) { CellSet::default() } else { self.lairs - crossed };
        self
    }

    pub(super) fn finish(mut self) -> f64 {
        let breezy = self.cave.pits.neighbours();
        loop {
            let pit_free = ((self.visited - breezy).neighbours() & self.cave.cells) - self.visited;
            let safe = pit_free - self.lairs;
            if !safe.is_empty() {
                self.visit(safe);
            } else if let Some(target) = pit_free.iter().next().filter(|_| self.has_arrow) {
                // This shot is needed only if the gold has not turned up by now.
                let (score, searching) = (self.score, 1.0 - self.chance_of_gold());
                self = self.shooting(CellSet::of(target));
                self.score = score + searching * (self.score - score - ACTIONS_TO_AIM);
            } else {
                break;
            }
        }
        let (found, new_cells) = (self.chance_of_gold(), self.visited - self.known.visited);
        // The search stops at the gold, which on average is halfway.
        let searching = ACTIONS_PER_NEW_CELL * f64::from(new_cells.len()) * (1.0 - found / 2.0);
        let from_home = super::mean(new_cells.iter().map(|cell| f64::from(cell.x + cell.y)));
        let stuck = if self.known.rules.allows_retreat() { 0.0 } else { STUCK_WITHOUT_RETREAT };
        self.score + found * f64::from(GOLD_REWARD) + (1.0 - found) * stuck
            - searching
            - from_home
            - 3.0
    }

    fn visit(&mut self, cells: CellSet) {
        self.visited = self.visited | cells;
        let smelly = cells & self.cave.wumpus.neighbours();
        self.lairs = self.lairs - cells - (cells - smelly).neighbours();
        for cell in smelly.iter() {
            self.lairs = self.lairs & CellSet::of(cell).neighbours();
        }
    }

    fn chance_of_gold(&self) -> f64 {
        let unvisited = (self.cave.cells - self.known.visited).len();
        f64::from((self.visited - self.known.visited).len()) / f64::from(unvisited.max(1))
    }
}
