//! A rough cost from every cell to the food, by Dijkstra's algorithm backward along the roads.
//! It only steers the trials, which check each move for themselves.

use super::grid::{Grid, WALL};
use super::trail::{Time, Trail};
use crate::games::snake::agents::roads::{INNER, OUTER, Roads, Spot};

/// More than any one move costs.
const BUCKETS: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Taste {
    /// When the food is to be reached. What is vacated in time counts as open.
    pub(super) deadline: Time,
    /// For a move within a block, into a new one, and back into one that the body is in.
    pub(super) costs: [u32; 3],
    /// For a move that would cut cells off, which means filling them first.
    pub(super) detour: u32,
    /// For each unit of a cell's [`exposure`].
    pub(super) exposure: f32,
}

pub(super) struct Guide {
    pub(super) taste: Taste,
    /// For each cell, the cost of going on by each exit.
    pub(super) onward: Vec<[u32; 2]>,
}

/// For each cell, roughly how much a body there would be in the way from `then` on: it is most in
/// the middle of the board, with nothing to lie against.
pub(super) fn exposure(roads: &Roads, grid: &Grid, trail: &Trail, then: Time) -> Vec<f32> {
    let rules = roads.rules;
    let of_cell = |(index, exits): (usize, &[Spot; 4])| {
        let lives = exits.iter().map(|&exit| match exit {
            WALL => trail.length,
            _ => (trail.opens[usize::from(exit)] - then).max(0),
        });
        // The body itself takes two of the four sides.
        let bare_sides = (2.0 - lives.sum::<Time>() as f32 / trail.length as f32).max(0.0);
        let off_centre = |at: u8, side: u8| (f32::from(at) + 0.5) / f32::from(side) - 0.5;
        let cell = rules.cell(index);
        let (x, y) = (off_centre(cell.x, rules.size.0), off_centre(cell.y, rules.size.1));
        bare_sides + if rules.wraps { 0.0 } else { 0.5 - x * x - y * y }
    };
    grid.exits.iter().enumerate().map(of_cell).collect()
}

impl Guide {
    pub(super) fn new(
        roads: &Roads,
        trail: &Trail,
        food: Spot,
        taste: Taste,
        exposure: &[f32],
    ) -> Self {
        let mut onward = vec![[u32::MAX; 2]; roads.places.len()];
        let mut buckets: Vec<Vec<(Spot, Time)>> = vec![Vec::new(); BUCKETS];
        buckets[0].push((food, taste.deadline));
        let (mut waiting, mut cost) = (1, 0);
        while waiting > 0 {
            while let Some((spot, time)) = buckets[cost as usize % BUCKETS].pop() {
                waiting -= 1;
                let is_stale =
                    spot != food && onward[usize::from(spot)].iter().any(|&least| least < cost);
                if is_stale || (spot != food && trail.opens[usize::from(spot)] > time.max(1)) {
                    continue;
                }
                let exposed = (taste.exposure * exposure[usize::from(spot)]) as u32;
                for kind in [INNER, OUTER] {
                    let from = roads[spot].entries[kind];
                    let is_in_body =
                        trail.gates[usize::from(roads[spot].loops[kind])].opens > time.max(1);
                    let step = match kind == OUTER && roads[from].partner != from {
                        true => taste.costs[1 + usize::from(is_in_body)],
                        false => taste.costs[0],
                    };
                    let is_barred = trail.allowed_from(roads, from, kind) > taste.deadline;
                    let total = cost
                        + step
                        + exposed
                        + if is_barred { taste.detour * (1 + kind as u32) } else { 0 };
                    let exits = &mut onward[usize::from(from)];
                    if total < exits[0].min(exits[1]) && from != food {
                        buckets[total as usize % BUCKETS].push((from, time - 1));
                        waiting += 1;
                    }
                    exits[kind] = exits[kind].min(total);
                }
            }
            cost += 1;
        }
        Self { taste, onward }
    }
}
