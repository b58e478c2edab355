//! What a plan leaves behind: how far the next food will be, wherever it falls.

use super::grid::{Grid, WALL};
use super::trail::{Time, Trail};
use crate::games::snake::agents::roads::{INNER, OUTER, Roads, Spot};

/// No mean distance is larger, on the largest board.
pub(super) const FARTHEST: f32 = 1e4;
const NONE: u16 = u16::MAX;

/// The working memory of a search for the earliest arrival at every cell.
pub(super) struct Outlook {
    arrivals: Vec<u16>,
    /// Which of a cell's exits the search has taken. Coming back through those is allowed.
    taken: Vec<[bool; 2]>,
    /// For each time, the first of a chain of entries that link a cell to the next entry.
    due: Vec<u16>,
    entries: Vec<(Spot, u16)>,
}

impl Outlook {
    pub(super) fn new(roads: &Roads) -> Self {
        let cells = roads.places.len();
        Self {
            arrivals: vec![0; cells],
            taken: vec![[false; 2]; cells],
            due: vec![NONE; cells + 2],
            entries: Vec::new(),
        }
    }

    /// The last search's steps to a cell.
    pub(super) fn arrival(&self, spot: Spot) -> Time {
        self.arrivals[usize::from(spot)].into()
    }

    #[inline]
    fn reach(&mut self, spot: Spot, time: Time) {
        if time < self.arrival(spot) {
            self.arrivals[usize::from(spot)] = time as u16;
            self.entries.push((spot, self.due[time as usize]));
            self.due[time as usize] = self.entries.len() as u16 - 1;
        }
    }

    /// The mean number of steps to the free cells, for a snake that has just grown by `growth`.
    /// It is taken to be able to while away time, and keeps to the roads unless it has a `grid`.
    /// `None` as soon as the mean must exceed `most`.
    pub(super) fn mean_distance(
        &mut self,
        roads: &Roads,
        grid: Option<&Grid>,
        trail: &Trail,
        growth: Time,
        most: f32,
    ) -> Option<f32> {
        let free = roads.length() as Time - trail.length - growth;
        if free <= 0 {
            return Some(0.0);
        }
        let since = trail.now - growth;
        // Following a cycle reaches any cell by then.
        let latest = free as usize;
        self.arrivals.fill(latest as u16);
        self.taken.fill([false; 2]);
        self.due[..=latest].fill(NONE);
        self.entries.clear();
        self.entries.push((trail.head, NONE));
        self.due[0] = 0;
        let (mut left, mut sum, most) = (free, 0, (most * free as f32) as Time);
        for time in 0..latest {
            let mut entry = self.due[time];
            while let Some(&(spot, next)) = self.entries.get(usize::from(entry)) {
                entry = next;
                if time > 0 && usize::from(self.arrivals[usize::from(spot)]) < time {
                    continue;
                }
                left -= Time::from(trail.opens[usize::from(spot)] <= since + 1);
                let soonest = time as Time + 1;
                if let Some(grid) = grid {
                    for (way, exit) in grid.exits[usize::from(spot)].into_iter().enumerate() {
                        if exit != WALL && self.arrival(exit) > soonest {
                            let allowed = grid.allowed_from(trail, exit, way);
                            let opens = allowed.max(trail.opens[usize::from(exit)]);
                            self.reach(exit, (opens - since).max(soonest));
                        }
                    }
                    continue;
                }
                let place = &roads[spot];
                for kind in [INNER, OUTER] {
                    let exit = place.exits[kind];
                    if self.arrival(exit) <= soonest {
                        continue;
                    }
                    let is_way_back = self.taken[usize::from(place.partner)][kind];
                    let allowed =
                        if is_way_back { 0 } else { trail.allowed_from(roads, spot, kind) };
                    let arrival =
                        (allowed.max(trail.opens[usize::from(exit)]) - since).max(soonest);
                    self.reach(exit, arrival);
                    self.taken[usize::from(spot)][kind] = arrival == soonest;
                }
            }
            sum += left;
            if sum > most {
                return None;
            } else if left == 0 {
                break;
            }
        }
        Some(sum as f32 / free as f32)
    }
}
