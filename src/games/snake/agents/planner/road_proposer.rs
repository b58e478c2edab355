//! Makes paths that keep to the roads.

use self::Roaming::{Hugging, Random, Straight};
use super::draft::{Draft, Proposer};
use super::grid::Grid;
use super::guide::{self, Guide, Taste};
use super::trail::Time;
use crate::games::snake::agents::roads::{INNER, OUTER};

/// How a variation picks its exits, until it makes for the food again.
#[derive(Clone, Copy)]
enum Roaming {
    /// Always the same kind where it can, which follows the edge of whatever is in the way.
    Hugging(usize),
    Straight,
    Random,
}

pub(super) struct RoadProposer {
    guides: Vec<Guide>,
}

impl RoadProposer {
    /// `soonest` is the fewest steps that it can take to the food.
    pub(super) fn new(draft: &mut Draft, grid: &Grid, soonest: Time, guides: usize) -> Self {
        let next_meal = soonest + 2 * (grid.exits.len() as Time).isqrt();
        let exposure = guide::exposure(draft.roads, grid, &draft.start, next_meal);
        let guide = |round: usize| {
            let most_slack = 4 + soonest as u32 * round as u32 / 8;
            let slack = if round == 0 { 0 } else { draft.rng.below(most_slack) };
            let taste = Taste {
                deadline: soonest + slack as Time,
                costs: [[3, 3, 3], [3, 7, 2], [6, 3, 3], [3, 4, 2]][round % 4],
                detour: [30, 56, 12][round % 3],
                exposure: [6.0, 0.0, 3.0, 12.0][round % 4],
            };
            Guide::new(draft.roads, &draft.start, draft.food, taste, &exposure)
        };
        Self { guides: (0..guides).map(guide).collect() }
    }
}

impl Proposer for RoadProposer {
    fn suggest(&self, draft: &mut Draft, round: usize) -> bool {
        let guide = &self.guides[round % self.guides.len()];
        let deadline = [guide.taste.deadline, 0][round / self.guides.len() % 2];
        draft.rewind(0);
        finish(draft, guide, deadline, None, false)
    }

    fn vary(&self, draft: &mut Draft) -> bool {
        let guide = &self.guides[draft.rng.below(self.guides.len() as u32) as usize];
        let deadline = draft.rewind_at_random();
        while let Some(&planned) = draft.model.get(draft.path.len()) {
            let exits = draft.roads[draft.trail.head].exits;
            let other = usize::from(exits[INNER] == planned);
            if exits[other] != planned && draft.trail.can_take(draft.roads, other, deadline) {
                draft.enter(exits[other]);
                let ways = [Hugging(INNER), Hugging(OUTER), Straight, Straight, Random];
                let roaming = draft.rng.pick(&ways).zip(draft.rng.pick(&[0.0, 0.85, 0.96]));
                let rejoins = draft.rng.chance(0.7);
                return finish(draft, guide, deadline, roaming, rejoins);
            }
            draft.enter(planned);
        }
        false
    }
}

/// Goes on to the food. At each fork it goes on roaming with the chance given.
fn finish(
    draft: &mut Draft,
    guide: &Guide,
    deadline: Time,
    mut roaming: Option<(Roaming, f64)>,
    rejoins: bool,
) -> bool {
    let roads = draft.roads;
    while !draft.has_arrived() {
        let head = usize::from(draft.trail.head);
        let exits = roads.places[head].exits;
        let can_take = |kind| draft.trail.can_take(roads, kind, deadline);
        let kind = match [can_take(INNER), can_take(OUTER)] {
            _ if draft.is_too_long() => return false,
            [true, true] => {
                roaming = roaming.filter(|&(_, chance)| draft.rng.chance(chance));
                match (roaming, draft.model_next[head].filter(|_| rejoins), guide.onward[head]) {
                    (Some((way, _)), ..) => roam(draft, way),
                    (_, Some(next), _) => usize::from(next == exits[OUTER]),
                    (.., [inner, outer]) if inner == outer => roam(draft, Random),
                    (.., [inner, outer]) => usize::from(outer < inner),
                }
            }
            [false, true] => OUTER,
            // On a wrapping board a loop of junctions may cut nothing off. The certificate tells.
            _ if draft.trail.opens_at(exits[INNER]) <= draft.trail.now + 1 => INNER,
            _ => return false,
        };
        draft.enter(exits[kind]);
    }
    true
}

fn roam(draft: &mut Draft, way: Roaming) -> usize {
    match way {
        Hugging(kind) => kind,
        // A straight road takes each kind of exit in turn.
        Straight => {
            let came_by_inner = |neck| draft.roads[neck].exits[INNER] == draft.trail.head;
            usize::from(draft.neck().is_some_and(came_by_inner))
        }
        Random => draft.rng.below(2) as usize,
    }
}
