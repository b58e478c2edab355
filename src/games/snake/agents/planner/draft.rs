//! The path on trial, and the plan that it is a variation of.

use super::trail::{Time, Trail};
use crate::games::snake::agents::roads::{Roads, Spot};
use crate::kernel::Rng;

/// Makes paths to the food. Both calls are false if the path came to nothing.
pub(super) trait Proposer {
    /// A path of its own. Each round gives another.
    fn suggest(&self, draft: &mut Draft, round: usize) -> bool;

    /// Keeps the start of the model, turns off, roams a little, and finds a new way on.
    fn vary(&self, draft: &mut Draft) -> bool;
}

/// How often a variation turns off at once. Those find the other ways round the body.
const FRESH_START: f64 = 0.15;

pub(super) struct Draft<'a> {
    pub(super) roads: &'a Roads,
    /// From the tail to the head.
    body: Vec<Spot>,
    pub(super) food: Spot,
    pub(super) start: Trail,
    pub(super) trail: Trail,
    /// Without the head.
    pub(super) path: Vec<Spot>,
    /// The path that is being varied.
    pub(super) model: Vec<Spot>,
    /// For each cell of the model, the cell after it.
    pub(super) model_next: Vec<Option<Spot>>,
    pub(super) rng: Rng,
}

impl<'a> Draft<'a> {
    pub(super) fn new(roads: &'a Roads, body: Vec<Spot>, food: Spot, rng: Rng) -> Self {
        let start = Trail::new(roads, &body, 0);
        Self {
            roads,
            body,
            food,
            trail: start.clone(),
            start,
            path: Vec::new(),
            model: Vec::new(),
            model_next: vec![None; roads.places.len()],
            rng,
        }
    }

    #[inline]
    pub(super) fn enter(&mut self, spot: Spot) {
        self.trail.enter(self.roads, spot);
        self.path.push(spot);
    }

    /// Starts anew with this much of the model.
    pub(super) fn rewind(&mut self, kept: usize) {
        self.trail.copy_from(&self.start);
        self.path.clear();
        (0..kept).for_each(|place| self.enter(self.model[place]));
    }

    /// Rewinds to where a variation may turn off. Gives the time from which it must cut nothing
    /// off: mostly that of the meal, since no earlier body needs a certificate.
    pub(super) fn rewind_at_random(&mut self) -> Time {
        let length = self.model.len() as u32;
        let kept = if self.rng.chance(FRESH_START) { 0 } else { self.rng.below(length) };
        self.rewind(kept as usize);
        if self.rng.chance(0.2) { 0 } else { length as Time }
    }

    pub(super) fn set_model(&mut self, path: &[Spot]) {
        self.model.iter().for_each(|&spot| self.model_next[usize::from(spot)] = None);
        path.windows(2).for_each(|pair| self.model_next[usize::from(pair[0])] = Some(pair[1]));
        path.clone_into(&mut self.model);
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.path.last() == Some(&self.food)
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.path.len() >= self.model.len() + self.model.len() / 2 + 16
    }

    /// The cell that the head has come from.
    pub(super) fn neck(&self) -> Option<Spot> {
        self.body.iter().chain(&self.path).nth_back(1).copied()
    }

    /// The body after the path on trial, from the tail to the head.
    pub(super) fn fed_body(&self) -> Vec<Spot> {
        self.body.iter().chain(&self.path).skip(self.path.len() - 1).copied().collect()
    }
}
