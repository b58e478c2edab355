//! Expectimax over beliefs, with a goal as a move.
//!
//! A goal is skipped only when a ceiling proves that it cannot be the best, so values are exact.
//! The ceiling of a belief is the value of an easier one: the same with the wumpus dead, and for
//! that, the same with free walking too.

use rustc_hash::FxHashMap;

use super::grid::{self, Cells, PoseIndex, bits, distance_to, poses_in};
use super::pits::{Arrival, Pits, cleared, share};
use crate::games::wumpus::state::{DEATH_PENALTY, GOLD_REWARD};

const GOLD: f64 = GOLD_REWARD as f64;
const ARROW: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gold {
    Unseen,
    Held,
    /// Put down by a person, or not picked up.
    At(u8),
}

/// All that matters of a history. The pits, the wumpus and the gold stay independent in it.
#[derive(Clone, Copy)]
pub(super) struct Belief {
    pub(super) visited: Cells,
    pub(super) breezy: Cells,
    /// Where the wumpus is equally likely to be. Empty once it is dead.
    pub(super) lairs: Cells,
    pub(super) has_arrow: bool,
    pub(super) gold: Gold,
    pub(super) pose: PoseIndex,
}

#[derive(Clone, Copy)]
pub(super) enum Move {
    Enter(PoseIndex),
    Shoot(PoseIndex),
    Grab(PoseIndex),
}

impl Move {
    pub(super) fn mirrored(self) -> Self {
        match self {
            Self::Enter(pose) => Self::Enter(grid::mirror_pose(pose)),
            Self::Shoot(pose) => Self::Shoot(grid::mirror_pose(pose)),
            Self::Grab(pose) => Self::Grab(grid::mirror_pose(pose)),
        }
    }

    fn cost(self, distances: &[u8; 64]) -> u8 {
        match self {
            Self::Enter(pose) => distances[usize::from(pose)],
            Self::Shoot(pose) | Self::Grab(pose) => distances[usize::from(pose)] + 1,
        }
    }
}

impl Belief {
    /// Mirror images in the diagonal have the same value, so only one of them is remembered.
    fn canonical(self) -> Self {
        std::cmp::min_by_key(self, self.mirrored(), |belief| belief.key())
    }

    pub(super) fn mirrored(self) -> Self {
        let [visited, breezy, lairs] = [self.visited, self.breezy, self.lairs].map(grid::mirror);
        let gold = if let Gold::At(cell) = self.gold {
            Gold::At(grid::mirror_cell(cell))
        } else {
            self.gold
        };
        Self { visited, breezy, lairs, gold, pose: grid::mirror_pose(self.pose), ..self }
    }

    pub(super) fn key(self) -> u64 {
        let gold = match self.gold {
            Gold::At(cell) => cell,
            Gold::Unseen => 16,
            Gold::Held => 17,
        };
        let cells =
            u64::from(self.visited) << 32 | u64::from(self.breezy) << 16 | u64::from(self.lairs);
        cells << 12 | u64::from(gold) << 7 | u64::from(self.pose) << 1 | u64::from(self.has_arrow)
    }

    fn without_wumpus(self) -> Self {
        Self { lairs: 0, has_arrow: false, ..self }
    }

    /// Whether a move neither risks nor spends anything. These are tried first.
    fn is_plain(self, candidate: Move) -> bool {
        match candidate {
            Move::Enter(pose) => {
                poses_in(cleared(self.visited, self.breezy) & !self.lairs) >> pose & 1 == 1
            }
            Move::Shoot(_) => false,
            Move::Grab(_) => true,
        }
    }

    /// Every move but going home.
    pub(super) fn moves(self) -> impl Iterator<Item = Move> {
        let inside = poses_in(self.visited);
        let entrances = grid::forward(inside) & !inside;
        let gold = if let Gold::At(cell) = self.gold { poses_in(1 << cell) } else { 0 };
        let can_hit = move |&pose: &PoseIndex| grid::line_of_fire(pose) & self.lairs != 0;
        bits(gold)
            .map(Move::Grab)
            .chain(bits(entrances).map(Move::Enter))
            .chain(bits(if self.has_arrow { inside } else { 0 }).filter(can_hit).map(Move::Shoot))
    }

    pub(super) fn value_of_leaving(self) -> f64 {
        if self.gold == Gold::Held { GOLD } else { 0.0 }
    }
}

/// A value that is `None` ran out of fuel. What was finished is kept, so asking again goes on.
pub(super) struct Solver {
    pub(super) fuel: u32,
    pub(super) pits: Pits,
    values: FxHashMap<u64, f64>,
    /// The actions from each pose to [1,1] in a cave with nothing in the way.
    straight_home: [u8; 64],
}

type Estimate = fn(&mut Solver, Belief) -> Option<f64>;

impl Solver {
    pub(super) fn new() -> Self {
        let straight_home =
            std::array::from_fn(|pose| distance_to(&grid::distances(pose as u8, !0), 0));
        Self { fuel: 0, pits: Pits::default(), values: FxHashMap::default(), straight_home }
    }

    /// The expected score from a move on, without the actions that it takes.
    pub(super) fn value_of(&mut self, belief: Belief, chosen: Move) -> Option<f64> {
        self.expect(belief, chosen, Self::value)
    }

    fn value(&mut self, belief: Belief) -> Option<f64> {
        // With the gold in hand, only shortcuts are left to weigh, which is too quick to remember.
        if belief.gold == Gold::Held {
            return self.best(belief);
        }
        let belief = belief.canonical();
        if let Some(&value) = self.values.get(&belief.key()) {
            return Some(value);
        }
        self.fuel = self.fuel.checked_sub(1)?;
        let value = self.best(belief)?;
        self.values.insert(belief.key(), value);
        Some(value)
    }

    fn best(&mut self, belief: Belief) -> Option<f64> {
        let distances = grid::distances(belief.pose, belief.visited);
        let home = distance_to(&distances, 0);
        let mut best = belief.value_of_leaving() - f64::from(home) - 1.0;
        if belief.gold == Gold::Held && home == self.straight_home[usize::from(belief.pose)] {
            return Some(best);
        }
        let mut moves: Vec<(u8, Move)> = belief.moves().map(|m| (m.cost(&distances), m)).collect();
        moves.sort_by_key(|&(cost, candidate)| (!belief.is_plain(candidate), cost));
        for (cost, candidate) in moves {
            let cost = f64::from(cost);
            let (Move::Enter(pose) | Move::Shoot(pose) | Move::Grab(pose)) = candidate;
            if belief.gold != Gold::Unseen
                && GOLD - cost - f64::from(self.straight_home[usize::from(pose)]) - 1.0 <= best
            {
                continue;
            }
            if self.expect(belief, candidate, Self::ceiling)? - cost > best {
                best = best.max(self.value_of(belief, candidate)? - cost);
            }
        }
        Some(best)
    }

    fn ceiling(&mut self, belief: Belief) -> Option<f64> {
        let home = f64::from(self.straight_home[usize::from(belief.pose)]);
        match belief.gold {
            Gold::Held => Some(GOLD - home - 1.0),
            Gold::At(_) => Some(GOLD - home - 2.0),
            Gold::Unseen if belief.has_arrow => self.value(belief.without_wumpus()),
            Gold::Unseen => {
                Some(self.pits.ceiling(belief.visited, belief.breezy, belief.lairs) - home - 1.0)
            }
        }
    }

    /// Averages `estimate` over what a move can bring.
    fn expect(&mut self, belief: Belief, chosen: Move, estimate: Estimate) -> Option<f64> {
        match chosen {
            Move::Grab(pose) => estimate(self, Belief { pose, gold: Gold::Held, ..belief }),
            Move::Shoot(pose) => {
                let after = Belief { pose, has_arrow: false, ..belief };
                let missed = belief.lairs & !grid::line_of_fire(pose);
                let miss_chance = share(missed, belief.lairs);
                // Even as a ceiling, a hit is worth solving: other bounds need it too.
                let hit = if belief.gold == Gold::Unseen { Self::value } else { estimate };
                let mut value = (1.0 - miss_chance) * hit(self, after.without_wumpus())? - ARROW;
                if missed != 0 {
                    value += miss_chance * estimate(self, Belief { lairs: missed, ..after })?;
                }
                Some(value)
            }
            Move::Enter(pose) => {
                let cell: Cells = 1 << (pose % 16);
                let glitter = if belief.gold == Gold::Unseen {
                    1.0 / f64::from(belief.visited.count_zeros())
                } else {
                    0.0
                };
                let mut value = -f64::from(DEATH_PENALTY);
                let outcomes =
                    self.pits.arrivals(belief.visited, belief.breezy, belief.lairs, cell);
                for Arrival { breezy, lairs, chance } in
                    outcomes.into_iter().filter(|a| a.chance > 0.0)
                {
                    let after =
                        Belief { visited: belief.visited | cell, breezy, lairs, pose, ..belief };
                    let mut later = f64::from(DEATH_PENALTY);
                    if glitter > 0.0 {
                        later +=
                            glitter * (estimate(self, Belief { gold: Gold::Held, ..after })? - 1.0);
                    }
                    if glitter < 1.0 {
                        later += (1.0 - glitter) * estimate(self, after)?;
                    }
                    value += chance * later;
                }
                Some(value)
            }
        }
    }
}
