//! The exact posterior over caves, given all that the explorer has sensed.
//!
//! For a given size, the pits, the wumpus and the gold are independent. Where the size is hidden,
//! each possible one is weighed by how well it explains all three.

mod cluster;
#[cfg(test)]
mod tests;

use super::cell_set::CellSet;
use super::knowledge::Knowledge;
use crate::kernel::{Cell, Rng};
pub(super) use cluster::Cluster;

/// A loaded cave can have pits where the option says that there are none.
const LEAST_CHANCE_GIVEN_A_BREEZE: f64 = 0.001;

pub(super) struct Odds {
    sizes: Vec<Size>,
    layouts: Vec<Layout>,
    pub(super) pit_chance: f64,
    /// Cells that the percepts say nothing about.
    unsensed: CellSet,
    lairs: CellSet,
}

struct Size {
    cells: CellSet,
    chance: f64,
    layout: usize,
}

/// The pits on the frontier. Sizes share one unless a wall of theirs cuts the frontier differently.
struct Layout {
    frontier: CellSet,
    clusters: Vec<Cluster>,
    /// The chance of the breezes that were and were not felt.
    likelihood: f64,
    pits: Vec<(Cell, f64)>,
}

/// A cave that fits the percepts. The gold is equally likely in each unvisited cell.
pub(super) struct Sample {
    pub(super) cells: CellSet,
    pub(super) pits: CellSet,
    /// Empty once it is dead.
    pub(super) wumpus: CellSet,
}

/// 0 where the whole is 0, which takes percepts that no cave could give.
fn share(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

impl Layout {
    fn new(known: &Knowledge, frontier: CellSet, pit_chance: f64) -> Self {
        let cleared = frontier & (known.visited - known.breezy).neighbours();
        let suspects = frontier - cleared;
        let clusters = Cluster::split(suspects, known.breezy, pit_chance);
        let is_possible = (known.breezy - suspects.neighbours()).is_empty();
        let factors =
            cleared.iter().map(|_| 1.0 - pit_chance).chain(clusters.iter().map(Cluster::weight));
        let likelihood = if is_possible { factors.product() } else { 0.0 };
        let marginals = clusters.iter().flat_map(|cluster| {
            let chance = |depth| share(cluster.weight_with_pit(depth), cluster.weight());
            cluster.cells.iter().enumerate().map(move |(depth, &cell)| (cell, chance(depth)))
        });
        Self { frontier, likelihood, pits: marginals.collect(), clusters }
    }
}

impl Odds {
    pub(super) fn new(known: &Knowledge) -> Self {
        let least = if known.breezy.is_empty() { 0.0 } else { LEAST_CHANCE_GIVEN_A_BREEZE };
        let pit_chance = known.rules.pit_chance.max(least);
        let (whole_frontier, (largest, smallest)) =
            (known.frontier(), (known.size, known.smallest_size()));
        let (mut sizes, mut layouts) = (Vec::new(), Vec::<Layout>::new());
        // The largest first, so that the first layout has the whole frontier.
        for height in (smallest.1.min(largest.1)..=largest.1).rev() {
            for width in (smallest.0.min(largest.0)..=largest.0).rev() {
                let cells = CellSet::rectangle((width, height));
                let frontier = whole_frontier & cells;
                let layout =
                    layouts.iter().position(|l| l.frontier == frontier).unwrap_or_else(|| {
                        layouts.push(Layout::new(known, frontier, pit_chance));
                        layouts.len() - 1
                    });
                let places = f64::from(cells.len() - 1);
                let is_gold_found = known.has_gold || known.gold.is_some();
                let gold_places = if is_gold_found { 1 } else { (cells - known.visited).len() };
                let wumpus_places = (known.wumpus_places & cells).len();
                let others = f64::from(gold_places) / places * f64::from(wumpus_places) / places;
                sizes.push(Size { cells, chance: layouts[layout].likelihood * others, layout });
            }
        }
        let total: f64 = sizes.iter().map(|size| size.chance).sum();
        sizes.iter_mut().for_each(|size| size.chance = share(size.chance, total));
        if total == 0.0 || sizes.len() == 1 {
            sizes[0].chance = 1.0;
        }
        let unsensed = CellSet::rectangle(largest) - known.visited - whole_frontier;
        Self { sizes, layouts, pit_chance, unsensed, lairs: known.lairs() }
    }

    fn expect(&self, value: impl Fn(&Size) -> f64) -> f64 {
        self.sizes.iter().map(|size| size.chance * value(size)).sum()
    }

    fn pit_given(&self, size: &Size, cell: Cell) -> f64 {
        if self.unsensed.contains(cell) && size.cells.contains(cell) {
            return self.pit_chance;
        }
        let suspect = self.layouts[size.layout].pits.iter().find(|&&(other, _)| other == cell);
        suspect.map_or(0.0, |&(_, chance)| chance)
    }

    fn wumpus_given(&self, size: &Size, cells: CellSet) -> f64 {
        let lairs = self.lairs & size.cells;
        share((lairs & cells).len().into(), lairs.len().into())
    }

    pub(super) fn pit(&self, cell: Cell) -> f64 {
        self.expect(|size| self.pit_given(size, cell))
    }

    /// The chance that the living wumpus is in one of these cells.
    pub(super) fn wumpus(&self, cells: CellSet) -> f64 {
        self.expect(|size| self.wumpus_given(size, cells))
    }

    /// The chance that walking into a cell kills. It is exactly 0 where that is certain.
    pub(super) fn death(&self, cell: Cell) -> f64 {
        self.expect(|size| {
            let (pit, wumpus) =
                (self.pit_given(size, cell), self.wumpus_given(size, CellSet::of(cell)));
            pit + wumpus - pit * wumpus
        })
    }

    /// Those of the cave at its largest.
    pub(super) fn clusters(&self) -> &[Cluster] {
        &self.layouts[0].clusters
    }

    /// The cluster of a cell that a breeze puts under suspicion, if the cave is at its largest.
    pub(super) fn cluster(&self, cell: Cell) -> Option<&Cluster> {
        self.clusters().iter().find(|cluster| cluster.cells.contains(&cell))
    }

    pub(super) fn sample(&self, rng: &mut Rng) -> Sample {
        let mut left = rng.unit();
        let is_drawn = |size: &&Size| {
            left -= size.chance;
            left < 0.0
        };
        let size = self.sizes.iter().find(is_drawn).unwrap_or(&self.sizes[0]);
        let mut pits: CellSet =
            (self.unsensed & size.cells).iter().filter(|_| rng.chance(self.pit_chance)).collect();
        self.layouts[size.layout]
            .clusters
            .iter()
            .for_each(|cluster| cluster.sample(rng, &mut pits));
        let lairs = self.lairs & size.cells;
        let wumpus = lairs.iter().nth(rng.below(lairs.len().max(1)) as usize).into_iter().collect();
        Sample { cells: size.cells, pits, wumpus }
    }
}
