//! A rough cost from every cell to the food, by Dijkstra's algorithm backward along the roads.
//! It only steers the trials, which check each move for themselves.

use super::trail::{Time, Trail};
use crate::games::snake::agents::roads::{INNER, OUTER, Roads, Spot};

/// More than any one move costs.
const BUCKETS: usize = 128;

#[derive(Clone, Copy)]
pub(super) struct Taste {
    /// When the food is to be reached. What is vacated in time counts as open.
    pub(super) deadline: Time,
    /// For a move within a block, into a new one, and back into one that the body is in.
    pub(super) costs: [u32; 3],
    /// For a move that would cut cells off, which means filling them first.
    pub(super) detour: u32,
}

pub(super) struct Guide {
    pub(super) taste: Taste,
    /// For each cell, the cost of going on by each exit.
    pub(super) onward: Vec<[u32; 2]>,
}

impl Guide {
    pub(super) fn new(roads: &Roads, trail: &Trail, food: Spot, taste: Taste) -> Self {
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
                for kind in [INNER, OUTER] {
                    let from = roads[spot].entries[kind];
                    let is_in_body =
                        trail.gates[usize::from(roads[spot].loops[kind])].opens > time.max(1);
                    let step = match kind == OUTER && roads[from].partner != from {
                        true => taste.costs[1 + usize::from(is_in_body)],
                        false => taste.costs[0],
                    };
                    let is_barred = trail.allowed_from(roads, from, kind) > taste.deadline;
                    let total =
                        cost + step + if is_barred { taste.detour * (1 + kind as u32) } else { 0 };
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
