//! The best that an explorer could do who saw the whole cave.

use std::collections::{BTreeSet, VecDeque};

use super::state::Fate;
use super::{Action, State};
use crate::kernel::view::Ceiling;

/// By breadth-first search, since the fewest actions to a position also cost the least.
pub(super) fn ceiling(start: &State) -> Ceiling {
    use Action::*;
    // With no way out, waiting for the end costs less than dying.
    let mut idle = start.clone();
    while idle.fate.is_none() {
        idle.apply(Left);
    }
    let mut best = Ceiling { score: idle.score, can_win: false };
    let (mut frontier, mut reached) = (VecDeque::from([start.clone()]), BTreeSet::new());
    while let Some(state) = frontier.pop_front() {
        for action in [Forward, Left, Right, Grab, Shoot, Climb] {
            let mut next = state.clone();
            next.apply(action);
            let State { pose, gold, has_arrow, is_wumpus_alive, .. } = next;
            let place = [pose.cell.x, pose.cell.y, pose.facing as u8];
            if let Some(fate) = next.fate {
                best.score = best.score.max(next.score);
                best.can_win |= fate == Fate::LeftWithGold;
            } else if reached.insert((place, gold.is_some(), has_arrow, is_wumpus_alive)) {
                frontier.push_back(next);
            }
        }
    }
    best
}
