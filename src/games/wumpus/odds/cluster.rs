//! Exact probabilities for frontier cells that breezes tie together.
//!
//! Listing every world doubles the work with each cell. Instead the cells are decided one by one,
//! and partial worlds that leave the same breezes unexplained are merged: a layered graph whose
//! paths are the possible worlds.

use crate::games::wumpus::cell_set::CellSet;
use crate::kernel::{Cell, Rng};

pub(in crate::games::wumpus) struct Cluster {
    pub(in crate::games::wumpus) cells: Vec<Cell>,
    /// One for each cell, and a last one with the single node where all is explained.
    layers: Vec<Vec<Node>>,
    /// The prior of no pit, and of a pit.
    prior: [f64; 2],
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The node in the next layer without and with a pit, where that is possible.
    next: [Option<usize>; 2],
    /// The total weight of the paths that lead here, and of those that lead on to the end.
    inward: f64,
    onward: f64,
}

impl Cluster {
    /// Splits the suspects of these breezes into independent clusters.
    pub(super) fn split(mut suspects: CellSet, breezy: CellSet, pit_chance: f64) -> Vec<Self> {
        let mut clusters = Vec::new();
        while let Some(first) = suspects.iter().next() {
            // Breadth first, which keeps the number of half-explained breezes small.
            let mut cells = vec![first];
            suspects.set(first, false);
            let mut next = 0;
            while let Some(&cell) = cells.get(next) {
                let tied = (CellSet::of(cell).neighbours() & breezy).neighbours() & suspects;
                cells.extend(tied.iter());
                suspects = suspects - tied;
                next += 1;
            }
            clusters.push(Self::new(cells, breezy, pit_chance));
        }
        clusters
    }

    fn new(cells: Vec<Cell>, breezy: CellSet, pit_chance: f64) -> Self {
        let prior = [1.0 - pit_chance, pit_chance];
        let mut undecided: CellSet = cells.iter().copied().collect();
        let mut unexplained = vec![undecided.neighbours() & breezy];
        let mut layers = vec![vec![Node { inward: 1.0, ..Node::default() }]];
        for (depth, &cell) in cells.iter().enumerate() {
            undecided.set(cell, false);
            let (explained, explainable) = (CellSet::of(cell).neighbours(), undecided.neighbours());
            let outcomes = |&before: &CellSet| [before, before - explained];
            let mut after: Vec<CellSet> = unexplained.iter().flat_map(outcomes).collect();
            after.retain(|&left| (left - explainable).is_empty());
            after.sort_unstable();
            after.dedup();
            let mut layer = vec![Node::default(); after.len()];
            for (node, before) in layers[depth].iter_mut().zip(&unexplained) {
                node.next = outcomes(before).map(|left| after.binary_search(&left).ok());
                for (next, chance) in node.next.into_iter().zip(prior) {
                    next.inspect(|&next| layer[next].inward += node.inward * chance);
                }
            }
            layers.push(layer);
            unexplained = after;
        }
        let mut cluster = Self { cells, layers, prior };
        for depth in (0..cluster.layers.len()).rev() {
            for index in 0..cluster.layers[depth].len() {
                let is_end = depth == cluster.cells.len();
                let onward = if is_end { 1.0 } else { cluster.branches(depth, index).iter().sum() };
                cluster.layers[depth][index].onward = onward;
            }
        }
        cluster
    }

    /// The weight of going on from a node without a pit, and with one.
    fn branches(&self, depth: usize, index: usize) -> [f64; 2] {
        let onward =
            |next: Option<usize>| next.map_or(0.0, |next| self.layers[depth + 1][next].onward);
        let [without, with] = self.layers[depth][index].next.map(onward);
        [without * self.prior[0], with * self.prior[1]]
    }

    /// The prior probability that these cells explain all of their breezes.
    pub(in crate::games::wumpus) fn weight(&self) -> f64 {
        self.layers[0][0].onward
    }

    /// The part of [`Cluster::weight`] that has a pit in the `depth`th cell.
    pub(in crate::games::wumpus) fn weight_with_pit(&self, depth: usize) -> f64 {
        let nodes = self.layers[depth].iter().enumerate();
        nodes.map(|(index, node)| node.inward * self.branches(depth, index)[1]).sum()
    }

    pub(super) fn sample(&self, rng: &mut Rng, pits: &mut CellSet) {
        let mut index = 0;
        for (depth, &cell) in self.cells.iter().enumerate() {
            let [without, with] = self.branches(depth, index);
            let is_pit = without == 0.0 || rng.chance(with / (with + without));
            pits.set(cell, is_pit);
            // A pit never rules a world out, so that branch is always there.
            index = self.layers[depth][index].next[usize::from(is_pit)].unwrap_or(0);
        }
    }

    /// The `most` likeliest worlds with their prior weights, and how many there are in all.
    pub(in crate::games::wumpus) fn worlds(&self, most: usize) -> (Vec<(CellSet, f64)>, f64) {
        let mut reached = vec![(vec![(CellSet::default(), 1.0)], 1.0)];
        for (depth, &cell) in self.cells.iter().enumerate() {
            let mut after = vec![(Vec::new(), 0.0); self.layers[depth + 1].len()];
            for (node, (worlds, count)) in self.layers[depth].iter().zip(reached) {
                for (is_pit, next) in node.next.into_iter().enumerate() {
                    let Some((kept, total)) = next.map(|next| &mut after[next]) else { continue };
                    let added = if is_pit == 1 { CellSet::of(cell) } else { CellSet::default() };
                    kept.extend(
                        worlds.iter().map(|&(pits, w)| (pits | added, w * self.prior[is_pit])),
                    );
                    kept.sort_by(|(_, a): &(CellSet, f64), (_, b)| b.total_cmp(a));
                    kept.truncate(most);
                    *total += count;
                }
            }
            reached = after;
        }
        reached.pop().unwrap_or_default()
    }
}
