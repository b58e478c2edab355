//! The explorer's own map, drawn from percepts and actions alone. Agents and the view share it.

use std::collections::VecDeque;

use super::cell_set::CellSet;
use super::pose::{Facing, Pose};
use super::rules::Rules;
use super::{Action, HOME, Percept};
use crate::kernel::Cell;

#[derive(Clone)]
pub(super) struct Knowledge {
    /// The largest that the cave can be. Where the size is hidden, bumps shrink it.
    pub(super) size: (u8, u8),
    pub(super) pose: Pose,
    pub(super) visited: CellSet,
    pub(super) breezy: CellSet,
    /// The cells that smelled when last visited.
    pub(super) smelly: CellSet,
    /// Where the living wumpus can be.
    pub(super) lairs: CellSet,
    /// Where the gold was last seen lying.
    pub(super) gold: Option<Cell>,
    pub(super) has_gold: bool,
    pub(super) has_arrow: bool,
    pub(super) is_wumpus_dead: bool,
    /// The action whose result the next percept tells.
    pending: Option<Action>,
}

impl Knowledge {
    pub(super) fn new(rules: Rules) -> Self {
        let size = rules.largest_size();
        Self {
            size,
            pose: Pose::START,
            visited: CellSet::default(),
            breezy: CellSet::default(),
            smelly: CellSet::default(),
            lairs: CellSet::rectangle(size) - CellSet::of(HOME),
            gold: None,
            has_gold: false,
            has_arrow: true,
            is_wumpus_dead: false,
            pending: None,
        }
    }

    pub(super) fn acted(&mut self, action: Action) {
        self.pending = Some(action);
    }

    pub(super) fn perceive(&mut self, percept: Percept) {
        if let Some(action) = self.pending.take() {
            self.follow(action, percept);
        }
        let here = self.pose.cell;
        if percept.glitter {
            self.gold = Some(here);
        }
        self.smelly.set(here, percept.stench);
        if !self.visited.contains(here) {
            self.visited.insert(here);
            self.breezy.set(here, percept.breeze);
            let beside = CellSet::of(here).neighbours();
            self.lairs = if percept.stench { self.lairs & beside } else { self.lairs - beside };
            self.lairs.set(here, false);
        }
    }

    fn follow(&mut self, action: Action, percept: Percept) {
        let Pose { cell, facing } = self.pose;
        match action {
            Action::Forward if percept.bump => {
                match facing {
                    Facing::East => self.size.0 = cell.x + 1,
                    Facing::North => self.size.1 = cell.y + 1,
                    Facing::West | Facing::South => {}
                }
                self.lairs = self.lairs & CellSet::rectangle(self.size);
            }
            Action::Forward => self.pose.cell = self.pose.ahead(self.size).unwrap_or(cell),
            Action::Left | Action::Right => self.pose.facing = facing.after(action),
            Action::Grab if self.gold == Some(cell) => (self.gold, self.has_gold) = (None, true),
            Action::Release => self.has_gold = false,
            Action::Shoot if self.has_arrow => {
                self.has_arrow = false;
                self.is_wumpus_dead = percept.scream;
                let crossed = self.pose.line_of_fire(self.size).collect();
                self.lairs = if percept.scream { CellSet::default() } else { self.lairs - crossed };
            }
            Action::Grab | Action::Shoot | Action::Climb => {}
        }
    }

    /// The unvisited cells beside visited ones.
    pub(super) fn frontier(&self) -> CellSet {
        (self.visited.neighbours() & CellSet::rectangle(self.size)) - self.visited
    }

    /// The frontier cells that are certainly safe. Pits are independent, so only a neighbour
    /// without a breeze can rule one out.
    pub(super) fn safe_frontier(&self) -> CellSet {
        (self.frontier() & (self.visited - self.breezy).neighbours()) - self.lairs
    }

    /// The fewest actions that lead over visited cells into `goal`.
    pub(super) fn route(&self, goal: Cell) -> Option<Vec<Action>> {
        let mut seen = [CellSet::default(); 4];
        let mut queue = VecDeque::from([(self.pose, Vec::new())]);
        while let Some((pose, route)) = queue.pop_front() {
            if pose.cell == goal {
                return Some(route);
            }
            let seen = &mut seen[pose.facing as usize];
            if seen.contains(pose.cell) || !self.visited.contains(pose.cell) {
                continue;
            }
            seen.insert(pose.cell);
            for action in [Action::Forward, Action::Left, Action::Right] {
                let cell = match action {
                    Action::Forward => pose.ahead(self.size).unwrap_or(pose.cell),
                    _ => pose.cell,
                };
                let next = Pose { cell, facing: pose.facing.after(action) };
                queue.push_back((next, [&route[..], &[action]].concat()));
            }
        }
        None
    }
}
