//! What each action does.

use super::cave::Cave;
use super::knowledge::Knowledge;
use super::pose::{Facing, Pose};
use super::rules::{Rules, Variant};
use super::{Action, HOME, Percept};
use crate::kernel::Cell;

pub(super) const GOLD_REWARD: i32 = 1000;
pub(super) const DEATH_PENALTY: i32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    LeftWithGold,
    LeftEmptyHanded,
    Fell,
    Eaten,
    OutOfTime,
}

#[derive(Clone)]
pub(crate) struct State {
    pub(super) rules: Rules,
    pub(super) cave: Cave,
    pub(super) pose: Pose,
    /// Where the gold lies, unless the explorer holds it.
    pub(super) gold: Option<Cell>,
    pub(super) has_arrow: bool,
    pub(super) is_wumpus_alive: bool,
    pub(super) score: i32,
    pub(super) percept: Percept,
    pub(super) fate: Option<Fate>,
    /// What the explorer has sensed, which is all that a person is shown.
    pub(super) sensed: Knowledge,
    actions_taken: i32,
}

impl State {
    pub(super) fn new(rules: Rules, cave: Cave) -> Self {
        let mut state = Self {
            rules,
            cave,
            pose: Pose::START,
            gold: Some(cave.gold),
            has_arrow: true,
            is_wumpus_alive: true,
            score: 0,
            percept: Percept::default(),
            fate: None,
            sensed: Knowledge::new(rules),
            actions_taken: 0,
        };
        state.sense();
        state
    }

    pub(super) fn apply(&mut self, action: Action) {
        self.score -= 1;
        self.actions_taken += 1;
        self.percept = Percept::default();
        let here = self.pose.cell;
        match action {
            Action::Forward => self.walk(),
            Action::Left | Action::Right => self.pose.facing = self.pose.facing.after(action),
            Action::Grab if self.gold == Some(here) => self.gold = None,
            Action::Release if self.gold.is_none() => self.gold = Some(here),
            Action::Shoot if self.has_arrow => self.shoot(),
            Action::Climb if self.can_leave() => self.leave(),
            Action::Grab | Action::Release | Action::Shoot | Action::Climb => {}
        }
        let spent =
            if self.rules.variant == Variant::Uci { -self.score } else { self.actions_taken };
        let is_out_of_time = spent >= self.rules.most_actions();
        self.fate = self.fate.or(is_out_of_time.then_some(Fate::OutOfTime));
        self.sensed.acted(action);
        self.sense();
    }

    pub(super) fn is_smelly(&self, cell: Cell) -> bool {
        let wumpus = self.cave.wumpus;
        let is_near = cell.x.abs_diff(wumpus.x) + cell.y.abs_diff(wumpus.y) <= 1;
        is_near && (self.is_wumpus_alive || self.rules.variant != Variant::NoRetreat)
    }

    pub(super) fn is_breezy(&self, cell: Cell) -> bool {
        let beside = Facing::ALL.map(|facing| cell.offset(facing.step(), self.cave.size));
        beside.into_iter().flatten().any(|cell| self.cave.pits.contains(cell))
    }

    fn sense(&mut self) {
        let here = self.pose.cell;
        self.percept.stench = self.is_smelly(here);
        self.percept.breeze = self.is_breezy(here);
        self.percept.glitter = self.gold == Some(here);
        self.sensed.perceive(self.percept);
    }

    fn walk(&mut self) {
        let is_door = !self.rules.allows_retreat() && self.pose.facing == Facing::West;
        match self.pose.ahead(self.cave.size) {
            Some(cell) => self.enter(cell),
            None if is_door && self.can_leave() => self.leave(),
            None => self.percept.bump = true,
        }
    }

    fn enter(&mut self, cell: Cell) {
        self.pose.cell = cell;
        if self.cave.pits.contains(cell) {
            self.fate = Some(Fate::Fell);
        } else if self.is_wumpus_alive && self.cave.wumpus == cell {
            self.fate = Some(Fate::Eaten);
        }
        if self.fate.is_some() {
            self.score -= DEATH_PENALTY;
        }
    }

    fn shoot(&mut self) {
        self.has_arrow = false;
        self.score -= self.rules.arrow_cost();
        if self.pose.line_of_fire(self.cave.size).any(|cell| cell == self.cave.wumpus) {
            self.is_wumpus_alive = false;
            self.percept.scream = true;
        }
    }

    fn can_leave(&self) -> bool {
        self.pose.cell == HOME && (self.gold.is_none() || self.rules.allows_retreat())
    }

    fn leave(&mut self) {
        if self.gold.is_none() {
            self.score += GOLD_REWARD;
            self.fate = Some(Fate::LeftWithGold);
        } else {
            self.fate = Some(Fate::LeftEmptyHanded);
        }
    }
}
