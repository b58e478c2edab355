//! Finds a cycle through every cell that a snake lies on. That is the proof that it cannot lose.

use super::cover;
use super::grid::Grid;
use crate::games::snake::agents::roads::{self, Cycle, Roads, Spot};
use crate::games::snake::{Board, Rules};

/// Other cycles save a few steps in a hundred, but a plan takes three or four times as long.
const MOST_CELLS_OFF_ROAD: usize = 200;

#[derive(Clone)]
pub(in crate::games::snake::agents) struct Certificate {
    /// Which of the two roads the cycle keeps to, if it keeps to any.
    pub(super) side: usize,
    pub(super) cycle: Cycle,
}

pub(in crate::games::snake::agents) struct Certifier {
    pub(in crate::games::snake::agents) roads: [Roads; 2],
    pub(super) grid: Grid,
    /// Whether any cycle will do, and not only those of the roads.
    pub(super) takes_any_cycle: bool,
}

impl Certifier {
    pub(in crate::games::snake::agents) fn new(rules: Rules) -> Self {
        let roads = Roads::both(rules);
        let takes_any_cycle = rules.cells() <= MOST_CELLS_OFF_ROAD;
        Self { grid: Grid::new(&roads[0]), roads, takes_any_cycle }
    }

    pub(in crate::games::snake::agents) fn certify(&self, board: &Board) -> Option<Certificate> {
        self.certify_body(&self.roads[0].body(board))
    }

    /// `body` runs from the tail to the head.
    pub(super) fn certify_body(&self, body: &[Spot]) -> Option<Certificate> {
        let (side, cycle) = roads::certify_body(&self.roads, body).or_else(|| {
            self.takes_any_cycle.then_some(())?;
            Some((0, cover::cycle(&self.roads[0], &self.grid, body)?))
        })?;
        Some(Certificate { side, cycle })
    }

    /// Brings a certificate up to date after a step.
    ///
    /// A cycle of the roads is always found again, but another may not be. So the one that a snake
    /// is following must be kept for as long as the snake lies on it.
    pub(super) fn carry(&self, certificate: &mut Option<Certificate>, board: &Board) {
        if self.takes_any_cycle {
            let body = self.roads[0].body(board);
            let kept = certificate.take().filter(|known| known.cycle.holds(&body));
            *certificate = kept.or_else(|| self.certify_body(&body));
        }
    }
}
