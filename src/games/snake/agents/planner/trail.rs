//! Where the snake has been, and so which way it may go next.
//!
//! The thrown switches join blocks, and the passed ones join junctions. The body lies on a cycle
//! as long as neither kind closes a loop. So there is one rule for both: enter a block or a
//! junction only if the body has left it, or by the switch through which it last came out.

use crate::games::snake::agents::roads::{INNER, OUTER, Roads, Spot};

/// In steps from the start of the plan.
pub(super) type Time = i32;

#[derive(Clone, Copy, Default)]
pub(super) struct Gate {
    /// When the body will have left the loop.
    pub(super) opens: Time,
    /// The cell from which it may be entered before that.
    pub(super) way_back: Spot,
}

#[derive(Clone)]
pub(super) struct Trail {
    /// When each cell can be entered. The tail counts as solid, which is safe under either rule.
    pub(super) opens: Vec<Time>,
    pub(super) gates: Vec<Gate>,
    pub(super) head: Spot,
    pub(super) now: Time,
    pub(super) length: Time,
}

impl Trail {
    /// `body` runs from the tail to the head. Its first `off_road` cells are mere obstacles.
    pub(super) fn new(roads: &Roads, body: &[Spot], off_road: usize) -> Self {
        let length = body.len() as Time;
        let mut trail = Self {
            opens: vec![0; roads.places.len()],
            gates: vec![Gate::default(); roads.loops],
            head: body[off_road],
            now: -length,
            length,
        };
        for (place, &spot) in body.iter().enumerate() {
            if place >= off_road {
                trail.enter(roads, spot);
            } else {
                trail.now += 1;
                trail.opens[usize::from(spot)] = trail.now + length + 1;
            }
        }
        trail
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        self.opens.copy_from_slice(&other.opens);
        self.gates.copy_from_slice(&other.gates);
        (self.head, self.now, self.length) = (other.head, other.now, other.length);
    }

    /// When a cell can be entered. A wall never can.
    #[inline]
    pub(super) fn opens_at(&self, spot: Spot) -> Time {
        self.opens.get(usize::from(spot)).copied().unwrap_or(Time::MAX)
    }

    #[inline]
    pub(super) fn enter(&mut self, roads: &Roads, spot: Spot) {
        (self.head, self.now) = (spot, self.now + 1);
        let gate = Gate { opens: self.now + self.length + 1, way_back: roads[spot].partner };
        self.opens[usize::from(spot)] = gate.opens;
        for kind in [INNER, OUTER] {
            self.gates[usize::from(roads[spot].loops[kind])] = gate;
        }
    }

    /// From when the rule allows a move of this kind from a cell.
    #[inline]
    pub(super) fn allowed_from(&self, roads: &Roads, from: Spot, kind: usize) -> Time {
        let place = &roads[from];
        let entered = roads[place.exits[kind]].loops[kind];
        let gate = self.gates[usize::from(entered)];
        if place.partner == from || gate.way_back == from { 0 } else { gate.opens }
    }

    /// Whether the head's next move can be of this kind, if the rule need only hold from `deadline` on.
    #[inline]
    pub(super) fn can_take(&self, roads: &Roads, kind: usize, deadline: Time) -> bool {
        let next = self.now + 1;
        self.opens[usize::from(roads[self.head].exits[kind])] <= next
            && self.allowed_from(roads, self.head, kind) <= next.max(deadline)
    }
}
