//! The most actions that a careful explorer needs, however unlucky its choices.
//!
//! It goes to a nearest cell that is proved safe. Where there is none, it takes a nearest shot that
//! opens one, hit or miss, and failing that it enters a cell with the best odds. Every tie is
//! broken in the worst way, and so that it cannot stumble on the gold, it may also leave that cell
//! for last.

use std::collections::BTreeMap;

use crate::games::wumpus::cell_set::CellSet;
use crate::games::wumpus::odds::Odds;
use crate::games::wumpus::pose::Pose;
use crate::games::wumpus::routes::{Goal, Routes};
use crate::games::wumpus::{Action, State};

/// What was visited, where the wumpus can be, the pose, and whether the arrow is left.
type Known = (CellSet, CellSet, [u8; 3], bool);

/// `None` if any of those ways fails.
pub(super) fn par(start: &State) -> Option<u32> {
    worst(start, &mut BTreeMap::new())
}

fn worst(state: &State, solved: &mut BTreeMap<Known, u32>) -> Option<u32> {
    let (known, Pose { cell, facing }) = (&state.sensed, state.pose);
    let key = (known.visited, known.lairs(), [cell.x, cell.y, facing as u8], known.has_arrow);
    if state.fate.is_some() {
        return None;
    } else if let Some(&actions) = solved.get(&key) {
        return Some(actions);
    }
    let routes = Routes::new(known, known.visited);
    if state.percept.glitter {
        return Some(1 + routes.cost(Goal::Leave)? as u32);
    }
    let mut most = None;
    for goal in choices(state, &routes) {
        let (mut next, actions) = (state.clone(), routes.actions(goal));
        actions.iter().for_each(|&action: &Action| next.apply(action));
        most = most.max(Some(actions.len() as u32 + worst(&next, solved)?));
    }
    solved.insert(key, most?);
    most
}

fn choices(state: &State, routes: &Routes) -> Vec<Goal> {
    let known = &state.sensed;
    let ways_into = |cells: CellSet| cells.iter().flat_map(Pose::all_at).map(Goal::Enter).collect();
    let nearest = |mut goals: Vec<Goal>| {
        let least = goals.iter().filter_map(|&goal| routes.cost(goal)).min();
        goals.retain(|&goal| least.is_some() && routes.cost(goal) == least);
        goals
    };
    let safe = known.safe_frontier();
    if !safe.is_empty() {
        let without_gold = safe - CellSet::of(state.cave.gold);
        return [safe, without_gold].map(|cells| nearest(ways_into(cells))).concat();
    }
    let blocked = known.opened_by_a_shot();
    if !blocked.is_empty() {
        let poses = known.visited.iter().flat_map(Pose::all_at);
        let aimed = poses.filter(|pose| blocked.meets(pose.line_of_fire(known.size).collect()));
        return nearest(aimed.map(Goal::Shoot).collect());
    }
    let odds = Odds::new(known);
    let least = known.frontier().iter().map(|cell| odds.death(cell)).fold(1.0, f64::min);
    let safest = known.frontier().iter().filter(|&cell| odds.death(cell) < least + 1e-9);
    safest.filter_map(|cell| routes.nearest(cell)).map(Goal::Enter).collect()
}
