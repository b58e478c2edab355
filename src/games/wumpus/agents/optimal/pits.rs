//! The cave without the walking: the chance of each percept, and what exploring is worth at most.

use rustc_hash::FxHashMap;

use super::grid::{Cells, bits, neighbours};
use crate::games::wumpus::state::{DEATH_PENALTY, GOLD_REWARD};

pub(super) const PIT_CHANCE: f64 = 0.2;

/// The dead are spared the walk home, which takes at most nine actions.
const LENIENT_DEATH: f64 = DEATH_PENALTY as f64 - 9.0;

#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) breezy: Cells,
    pub(super) lairs: Cells,
    pub(super) chance: f64,
}

pub(super) fn share(part: Cells, whole: Cells) -> f64 {
    f64::from(part.count_ones()) / f64::from(whole.count_ones())
}

#[derive(Default)]
pub(super) struct Pits {
    likelihoods: FxHashMap<(Cells, Cells), f64>,
    ceilings: FxHashMap<(Cells, Cells, Cells), f64>,
}

pub(super) fn cleared(visited: Cells, breezy: Cells) -> Cells {
    neighbours(visited & !breezy) & !visited
}

impl Pits {
    /// The prior chance that `visited` has no pit, and that just its `breezy` cells lie beside one.
    pub(super) fn likelihood(&mut self, visited: Cells, breezy: Cells) -> f64 {
        *self.likelihoods.entry((visited, breezy)).or_insert_with(|| {
            let power =
                |base: f64, cells: Cells| (0..cells.count_ones()).map(|_| base).product::<f64>();
            let free = visited | cleared(visited, breezy);
            let suspects = neighbours(breezy) & !free;
            let subsets = std::iter::successors(Some(suspects), |&pits| {
                Some(pits.checked_sub(1)? & suspects)
            });
            let fitting = subsets.filter(|&pits| breezy & !neighbours(pits) == 0);
            let weight = |pits| power(PIT_CHANCE, pits) * power(1.0 - PIT_CHANCE, suspects & !pits);
            fitting.map(weight).sum::<f64>() * power(1.0 - PIT_CHANCE, free & !1)
        })
    }

    /// The four ways to survive entering `cell`: with and without a breeze and a stench.
    pub(super) fn arrivals(
        &mut self,
        visited: Cells,
        breezy: Cells,
        lairs: Cells,
        cell: Cells,
    ) -> [Arrival; 4] {
        let before = self.likelihood(visited, breezy);
        let breezes =
            [breezy, breezy | cell].map(|b| (b, self.likelihood(visited | cell, b) / before));
        let (near, far) = (lairs & neighbours(cell), lairs & !neighbours(cell) & !cell);
        let smells = if lairs == 0 {
            [(0, 1.0), (0, 0.0)]
        } else {
            [near, far].map(|l| (l, share(l, lairs)))
        };
        std::array::from_fn(|index| {
            let ((breezy, pit_chance), (lairs, chance)) = (breezes[index / 2], smells[index % 2]);
            Arrival { breezy, lairs, chance: pit_chance * chance }
        })
    }

    /// With the gold unseen and no arrow, no policy can expect more than this, less the actions that
    /// it takes to get home.
    pub(super) fn ceiling(&mut self, visited: Cells, breezy: Cells, lairs: Cells) -> f64 {
        if let Some(&ceiling) = self.ceilings.get(&(visited, breezy, lairs)) {
            return ceiling;
        }
        // When walking is free, any safe cell may as well come first.
        let safe = cleared(visited, breezy) & !lairs;
        let choices =
            if safe != 0 { safe & safe.wrapping_neg() } else { neighbours(visited) & !visited };
        let gold_chance = 1.0 / f64::from(visited.count_zeros());
        let mut best = 0.0_f64;
        for cell in bits(choices.into()).map(|index| 1 << index) {
            let outcomes = self.arrivals(visited, breezy, lairs, cell);
            let survival: f64 = outcomes.iter().map(|arrival| arrival.chance).sum();
            if survival < 0.49 {
                // Even certain gold would not pay.
                continue;
            }
            let mut value = (survival - 1.0) * LENIENT_DEATH;
            for Arrival { breezy, lairs, chance } in outcomes.into_iter().filter(|a| a.chance > 0.0)
            {
                let later = (1.0 - gold_chance) * self.ceiling(visited | cell, breezy, lairs);
                value += chance * (gold_chance * f64::from(GOLD_REWARD) + later);
            }
            best = best.max(value);
        }
        self.ceilings.insert((visited, breezy, lairs), best);
        best
    }
}
