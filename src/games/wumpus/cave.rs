use super::HOME;
use super::cell_set::CellSet;
use super::rules::{Rules, UCI_SIDES};
use crate::kernel::{Cell, Rng};

/// The hidden world, as it was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cave {
    pub(super) size: (u8, u8),
    pub(super) pits: CellSet,
    pub(super) wumpus: Cell,
    pub(super) gold: Cell,
}

impl Cave {
    /// The order of the draws is part of what a seed means, and must never change.
    pub(super) fn deal(rules: Rules, rng: &mut Rng) -> Self {
        let mut side = || UCI_SIDES.start() + rng.below(UCI_SIDES.len() as u32) as u8;
        let size = rules.size.unwrap_or_else(|| (side(), side()));
        let others: Vec<Cell> = Cell::all(size).filter(|&cell| cell != HOME).collect();
        loop {
            let pits: CellSet =
                others.iter().copied().filter(|_| rng.chance(rules.pit_chance)).collect();
            let mut gold_places = others.clone();
            gold_places.retain(|&cell| rules.allows_retreat() || !pits.contains(cell));
            if let (Some(wumpus), Some(gold)) = (rng.pick(&others), rng.pick(&gold_places)) {
                let cave = Self { size, pits, wumpus, gold };
                if !rules.only_solvable || cave.is_solvable() {
                    return cave;
                }
            }
        }
    }

    /// Whether someone who saw the cave could fetch the gold. The wumpus is no obstacle: it can
    /// be shot from the cell before it.
    pub(super) fn is_solvable(&self) -> bool {
        let floor = CellSet::rectangle(self.size) - self.pits;
        let mut reached = CellSet::of(HOME);
        loop {
            let grown = reached | (reached.neighbours() & floor);
            if grown == reached {
                return reached.contains(self.gold);
            }
            reached = grown;
        }
    }
}
