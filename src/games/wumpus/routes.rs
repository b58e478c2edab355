//! Shortest routes from where the explorer stands, counting turns.

use super::cell_set::CellSet;
use super::knowledge::Knowledge;
use super::pose::{Facing, Pose};
use super::{Action, HOME};
use crate::kernel::Cell;

/// Something worth walking for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// Step into an unvisited cell, arriving in this pose.
    Enter(Pose),
    Shoot(Pose),
    /// Grab the gold, in this pose.
    Fetch(Pose),
    Leave,
}

pub(super) struct Routes {
    start: Pose,
    size: (u8, u8),
    /// For each pose that was reached: at what cost, and by which last action.
    arrivals: Vec<Option<(u16, Action)>>,
}

impl Routes {
    /// Routes lead over `passable`, and may end one step beyond it.
    pub(super) fn new(known: &Knowledge, passable: CellSet) -> Self {
        let (start, size) = (known.pose, known.size);
        let arrivals = vec![None; 4 * usize::from(size.0) * usize::from(size.1)];
        let mut routes = Self { start, size, arrivals };
        let mut queue = Vec::with_capacity(routes.arrivals.len());
        routes.reach(start, 0, Action::Forward, &mut queue);
        let mut next = 0;
        while let Some(&(pose, cost)) = queue.get(next) {
            next += 1;
            if !passable.contains(pose.cell) {
                continue;
            }
            if let Some(cell) = pose.ahead(size) {
                routes.reach(Pose { cell, ..pose }, cost + 1, Action::Forward, &mut queue);
            }
            for turn in [Action::Left, Action::Right] {
                routes.reach(
                    Pose { facing: pose.facing.after(turn), ..pose },
                    cost + 1,
                    turn,
                    &mut queue,
                );
            }
        }
        routes
    }

    /// How many actions the goal takes, its last one included.
    pub(super) fn cost(&self, goal: Goal) -> Option<i32> {
        let (pose, deed) = self.destination(goal)?;
        Some(i32::from(self.arrival(pose)?.0) + i32::from(deed.is_some()))
    }

    /// The first action toward a goal. One that is out of reach gives a harmless turn.
    pub(super) fn first_action(&self, goal: Goal) -> Action {
        let first = self
            .destination(goal)
            .and_then(|(pose, deed)| self.backward(pose).last().map(|(_, action)| action).or(deed));
        first.unwrap_or(Action::Left)
    }

    /// The cells on the way to a goal, from the explorer's own.
    pub(super) fn path(&self, goal: Goal) -> Vec<Cell> {
        let steps = self.destination(goal).into_iter().flat_map(|(pose, _)| self.backward(pose));
        let mut cells: Vec<Cell> =
            steps.map(|(pose, _)| pose.cell).chain([self.start.cell]).collect();
        cells.dedup();
        cells.reverse();
        cells
    }

    pub(super) fn walk_to(&self, cell: Cell) -> Option<Vec<Action>> {
        Some(self.actions(Goal::Enter(self.nearest(cell)?)))
    }

    /// None for a goal that is out of reach.
    pub(super) fn actions(&self, goal: Goal) -> Vec<Action> {
        let Some((pose, deed)) = self.destination(goal) else { return Vec::new() };
        let backward = deed.into_iter().chain(self.backward(pose).map(|(_, action)| action));
        let mut actions: Vec<_> = backward.collect();
        actions.reverse();
        actions
    }

    /// The pose in which a cell is reached soonest.
    pub(super) fn nearest(&self, cell: Cell) -> Option<Pose> {
        let poses = Pose::all_at(cell).filter_map(|pose| Some((self.arrival(pose)?.0, pose)));
        poses.min_by_key(|&(cost, _)| cost).map(|(_, pose)| pose)
    }

    fn destination(&self, goal: Goal) -> Option<(Pose, Option<Action>)> {
        Some(match goal {
            Goal::Enter(pose) => (pose, None),
            Goal::Shoot(pose) => (pose, Some(Action::Shoot)),
            Goal::Fetch(pose) => (pose, Some(Action::Grab)),
            Goal::Leave => (self.nearest(HOME)?, Some(Action::Climb)),
        })
    }

    /// Each pose of a route with the action that led to it, the last first.
    fn backward(&self, end: Pose) -> impl Iterator<Item = (Pose, Action)> {
        let arrive =
            |pose| self.arrival(pose).filter(|&(cost, _)| cost > 0).map(|(_, by)| (pose, by));
        std::iter::successors(arrive(end), move |&(pose, action)| {
            arrive(match action {
                Action::Left => Pose { facing: pose.facing.after(Action::Right), ..pose },
                Action::Right => Pose { facing: pose.facing.after(Action::Left), ..pose },
                _ => Pose { cell: pose.behind(self.size)?, ..pose },
            })
        })
    }

    fn reach(&mut self, pose: Pose, cost: u16, by: Action, queue: &mut Vec<(Pose, u16)>) {
        if let Some(index) = self.index(pose).filter(|&index| self.arrivals[index].is_none()) {
            self.arrivals[index] = Some((cost, by));
            queue.push((pose, cost));
        }
    }

    fn arrival(&self, pose: Pose) -> Option<(u16, Action)> {
        self.arrivals[self.index(pose)?]
    }

    fn index(&self, Pose { cell, facing }: Pose) -> Option<usize> {
        let at = usize::from(cell.y) * usize::from(self.size.0) + usize::from(cell.x);
        (cell.x < self.size.0 && cell.y < self.size.1)
            .then_some(at * Facing::ALL.len() + facing as usize)
    }
}
