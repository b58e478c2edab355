//! Makes paths that may take any free neighbour. Most such paths leave no cycle, so it passes no
//! cell that would become a dead end, and cuts none off.

use self::Roaming::{Leftmost, Random, Rightmost, Straight};
use super::draft::{Draft, Proposer};
use super::grid::Grid;
use super::trail::Time;
use crate::games::snake::agents::roads::Spot;

/// How many steps more than the fewest each guide allows the body for getting out of the way.
const SLACKS: [Time; 3] = [0, 2, 6];
const FAR: Time = 1 << 16;

/// Which turn a variation prefers, until it makes for the food again.
#[derive(Clone, Copy)]
enum Roaming {
    Leftmost,
    Rightmost,
    Straight,
    Random,
}

pub(super) struct GridProposer<'a> {
    grid: &'a Grid,
    /// The steps from each cell to the food.
    guides: [Vec<Time>; SLACKS.len()],
}

impl<'a> GridProposer<'a> {
    /// `soonest` is the fewest steps that it can take to the food.
    pub(super) fn new(draft: &Draft, grid: &'a Grid, soonest: Time) -> Self {
        let guide = |slack| {
            let mut steps = vec![FAR; grid.exits.len()];
            steps[usize::from(draft.food)] = 0;
            let (mut queue, mut done) = (vec![draft.food], 0);
            while let Some(&spot) = queue.get(done) {
                done += 1;
                let further = steps[usize::from(spot)] + 1;
                for exit in grid.exits[usize::from(spot)] {
                    let is_free =
                        draft.start.opens_at(exit) <= Time::max(soonest + slack - further, 1);
                    if is_free && steps[usize::from(exit)] == FAR {
                        steps[usize::from(exit)] = further;
                        queue.push(exit);
                    }
                }
            }
            steps
        };
        Self { grid, guides: SLACKS.map(guide) }
    }

    /// The ways that the head may go, as bits, if the body need only be in order from `deadline` on.
    fn ways(&self, draft: &Draft, deadline: Time) -> u8 {
        let (trail, mut allowed, mut forced) = (&draft.trail, 0, 0);
        let then = deadline.max(trail.now + 1);
        for (way, exit) in self.grid.exits[usize::from(trail.head)].into_iter().enumerate() {
            if trail.opens_at(exit) <= trail.now + 1
                && self.grid.allowed_from(trail, exit, way) <= then
            {
                // The cycle may go on into the tail.
                let is_open = |&&beyond: &&Spot| trail.opens_at(beyond) <= then + 2;
                let is_last_chance =
                    self.grid.exits[usize::from(exit)].iter().filter(is_open).count() < 2;
                allowed |= 1 << way;
                forced |= u8::from(is_last_chance && exit != draft.food) << way;
            }
        }
        if forced == 0 { allowed } else { forced }
    }

    /// Goes on to the food. At each step it goes on roaming with the chance given.
    fn finish(
        &self,
        draft: &mut Draft,
        deadline: Time,
        mut roaming: Option<(Roaming, f64)>,
        rejoins: bool,
    ) -> bool {
        let guide = &self.guides[draft.rng.below(SLACKS.len() as u32) as usize];
        let mut heading =
            draft.neck().and_then(|neck| self.grid.way(neck, draft.trail.head)).unwrap_or(0);
        while !draft.has_arrived() {
            roaming = match roaming {
                Some((_, chance)) => roaming.filter(|_| draft.rng.chance(chance)),
                None if draft.rng.chance(0.1) => pick_roaming(draft, &[0.7]),
                None => None,
            };
            let head = usize::from(draft.trail.head);
            let (exits, noise) = (self.grid.exits[head], draft.rng.below(1 << 16) as Time);
            let rank = |&way: &usize| {
                let (turn, noise) = ((way + 4 - heading) as Time % 4, noise >> (4 * way) & 15);
                match roaming {
                    Some((Leftmost, _)) => (turn + 1) % 4,
                    Some((Rightmost, _)) => (5 - turn) % 4,
                    Some((Straight, _)) => 16 * turn.min(1) + noise,
                    Some((Random, _)) => noise,
                    None if rejoins && draft.model_next[head] == Some(exits[way]) => -1,
                    None => 32 * guide[usize::from(exits[way])] + 6 * turn.min(1) + noise,
                }
            };
            match each(self.ways(draft, deadline)).min_by_key(rank) {
                Some(way) if !draft.is_too_long() => heading = way,
                _ => return false,
            }
            draft.enter(exits[heading]);
        }
        true
    }
}

impl Proposer for GridProposer<'_> {
    fn suggest(&self, draft: &mut Draft, round: usize) -> bool {
        draft.rewind(0);
        self.finish(draft, [draft.model.len() as Time, 0][round % 2], None, false)
    }

    fn vary(&self, draft: &mut Draft) -> bool {
        let deadline = draft.rewind_at_random();
        while let Some(&planned) = draft.model.get(draft.path.len()) {
            let exits = self.grid.exits[usize::from(draft.trail.head)];
            let first = draft.rng.below(4) as usize;
            let others = each(self.ways(draft, deadline)).filter(|&way| exits[way] != planned);
            if let Some(way) = others.min_by_key(|way| way ^ first) {
                draft.enter(exits[way]);
                let (roaming, rejoins) =
                    (pick_roaming(draft, &[0.0, 0.5, 0.92]), draft.rng.chance(0.4));
                return self.finish(draft, deadline, roaming, rejoins);
            }
            draft.enter(planned);
        }
        false
    }
}

fn each(ways: u8) -> impl Iterator<Item = usize> {
    (0..4).filter(move |way| ways >> way & 1 == 1)
}

fn pick_roaming(draft: &mut Draft, chances: &[f64]) -> Option<(Roaming, f64)> {
    draft.rng.pick(&[Leftmost, Rightmost, Straight, Random]).zip(draft.rng.pick(chances))
}
