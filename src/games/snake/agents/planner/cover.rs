//! Looks for any cycle through every cell that has a body as one stretch.
//!
//! To give each cell a successor of its own is a bipartite matching, and covers the board with
//! loops. Two loops that run side by side become one when they swap successors there. Where no two
//! do, the cover is changed at random and the joining goes on. So a cycle that is found is real,
//! but one that exists may be missed.

use super::grid::{Grid, WALL};
use crate::games::snake::agents::roads::{Cycle, INNER, Roads, Spot, root};
use crate::kernel::Rng;

const MAX_CHANGES: usize = 16;
const NONE: Spot = Spot::MAX;

/// `body` runs from the tail to the head. The answer depends on nothing else.
pub(super) fn cycle(roads: &Roads, grid: &Grid, body: &[Spot]) -> Option<Cycle> {
    let mut cover = Cover::new(roads, grid, body)?;
    let mut rng = Rng::for_agent(0);
    for _ in 0..MAX_CHANGES {
        let mut crossings = cover.join_loops(body[0]);
        if crossings.is_empty() {
            let cycle = Cycle::off_road(cover.next);
            let length = cycle.after(body[0]).take_while(|&spot| spot != body[0]).count() + 1;
            return (length == roads.length()).then_some(cycle);
        }
        // One cycle would have to take one of them.
        rng.shuffle(&mut crossings);
        crossings.into_iter().find(|&(from, to)| cover.force(from, to))?;
    }
    None
}

struct Cover<'a> {
    grid: &'a Grid,
    next: Vec<Spot>,
    previous: Vec<Spot>,
    /// Whether the move into each cell is settled, as those of the body are.
    is_settled: Vec<bool>,
    /// The cells whose successor is not the body's to say.
    loose: Vec<Spot>,
}

impl<'a> Cover<'a> {
    /// `None` if no loops can cover the board.
    fn new(roads: &Roads, grid: &'a Grid, body: &[Spot]) -> Option<Self> {
        let cells = grid.exits.len();
        let mut cover = Self {
            grid,
            next: vec![NONE; cells],
            previous: vec![NONE; cells],
            is_settled: vec![false; cells],
            loose: Vec::new(),
        };
        // The corner and the spare cell are one spot, which a cycle passes only once.
        for pair in body.windows(2) {
            if pair[1] == body[0] || !cover.is_open(pair[1]) {
                return None;
            }
            cover.link(pair[0], pair[1]);
            cover.is_settled[usize::from(pair[1])] = true;
        }
        if let Some(spare) = roads.spare {
            cover.link(spare, spare);
        }
        let loose: Vec<Spot> =
            (0..cells as Spot).filter(|&spot| cover.after(spot) == NONE).collect();
        // The blocks are loops already, and leave little to be matched.
        for &spot in &loose {
            if cover.before(roads[spot].exits[INNER]) == NONE {
                cover.link(spot, roads[spot].exits[INNER]);
            }
        }
        let is_covered = loose.iter().all(|&spot| cover.after(spot) != NONE || cover.augment(spot));
        is_covered.then_some(Self { loose, ..cover })
    }

    fn after(&self, spot: Spot) -> Spot {
        self.next[usize::from(spot)]
    }

    fn before(&self, spot: Spot) -> Spot {
        self.previous[usize::from(spot)]
    }

    fn is_open(&self, spot: Spot) -> bool {
        spot != WALL && !self.is_settled[usize::from(spot)]
    }

    fn link(&mut self, from: Spot, to: Spot) {
        self.next[usize::from(from)] = to;
        self.previous[usize::from(to)] = from;
    }

    /// Finds a cell a successor, by a shortest chain of cells that each give theirs up for another.
    fn augment(&mut self, first: Spot) -> bool {
        let mut takers = vec![NONE; self.next.len()];
        let (mut queue, mut done) = (Vec::with_capacity(self.next.len()), 0);
        queue.push(first);
        while let Some(&from) = queue.get(done) {
            done += 1;
            for mut to in self.grid.exits[usize::from(from)] {
                if !self.is_open(to) || takers[usize::from(to)] != NONE {
                    continue;
                }
                takers[usize::from(to)] = from;
                if self.before(to) != NONE {
                    queue.push(self.before(to));
                    continue;
                }
                loop {
                    let taker = takers[usize::from(to)];
                    let given_up = self.after(taker);
                    self.link(taker, to);
                    if taker == first {
                        return true;
                    }
                    to = given_up;
                }
            }
        }
        false
    }

    /// Makes one cell follow another, if some cover has that.
    fn force(&mut self, from: Spot, to: Spot) -> bool {
        let (left, displaced) = (self.after(from), self.before(to));
        self.link(from, to);
        self.previous[usize::from(left)] = NONE;
        self.is_settled[usize::from(to)] = true;
        let is_covered = self.augment(displaced);
        self.is_settled[usize::from(to)] = false;
        if !is_covered {
            self.link(from, left);
            self.link(displaced, to);
        }
        is_covered
    }

    /// Joins all the loops that run side by side. Gives the moves that still lead from one to another.
    fn join_loops(&mut self, tail: Spot) -> Vec<(Spot, Spot)> {
        let mut groups = vec![NONE; self.next.len()];
        for first in 0..groups.len() as Spot {
            let mut spot = first;
            while groups[usize::from(spot)] == NONE {
                groups[usize::from(spot)] = first;
                spot = self.after(spot);
            }
        }
        let (grid, mut crossings, mut has_joined) = (self.grid, Vec::new(), true);
        while std::mem::take(&mut has_joined) {
            crossings.clear();
            for place in 0..self.loose.len() {
                let from = self.loose[place];
                for to in grid.exits[usize::from(from)] {
                    if !self.is_open(to) {
                        continue;
                    }
                    let (ours, theirs) = (root(&mut groups, from), root(&mut groups, to));
                    if ours == theirs {
                        continue;
                    }
                    let left = self.after(from);
                    if grid.way(self.before(to), left).is_none() {
                        let is_beside = grid.way(self.after(to), left).is_some();
                        if !is_beside || theirs == root(&mut groups, tail) {
                            crossings.push((from, to));
                            continue;
                        }
                        self.reverse(to);
                    }
                    self.link(self.before(to), left);
                    self.link(from, to);
                    groups[usize::from(ours.max(theirs))] = ours.min(theirs);
                    has_joined = true;
                }
            }
        }
        crossings
    }

    fn reverse(&mut self, first: Spot) {
        let mut at = usize::from(first);
        loop {
            std::mem::swap(&mut self.next[at], &mut self.previous[at]);
            at = self.previous[at].into();
            if at == usize::from(first) {
                return;
            }
        }
    }
}
