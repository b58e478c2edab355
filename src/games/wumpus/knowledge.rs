//! The explorer's own map, drawn from percepts and actions alone. Agents and the view share it.

use super::cell_set::CellSet;
use super::pose::{Facing, Pose};
use super::rules::{Rules, UCI_SIDES, Variant};
use super::{Action, HOME, Percept, name};
use crate::kernel::{Arg, Cell, msg};

#[derive(Clone)]
pub(super) struct Knowledge {
    pub(super) rules: Rules,
    /// The largest that the cave can be. Where the size is hidden, bumps shrink it.
    pub(super) size: (u8, u8),
    pub(super) pose: Pose,
    pub(super) visited: CellSet,
    pub(super) breezy: CellSet,
    /// The cells that smelled when last visited.
    pub(super) smelly: CellSet,
    /// Where the wumpus can be, alive or dead.
    pub(super) wumpus_places: CellSet,
    /// Where the gold was last seen lying.
    pub(super) gold: Option<Cell>,
    pub(super) has_gold: bool,
    pub(super) has_arrow: bool,
    pub(super) is_wumpus_dead: bool,
    /// How many more actions the rules allow.
    pub(super) actions_left: i32,
    /// The action whose result the next percept tells.
    pending: Option<Action>,
}

impl Knowledge {
    pub(super) fn new(rules: Rules) -> Self {
        let size = rules.largest_size();
        Self {
            rules,
            size,
            pose: Pose::START,
            visited: CellSet::default(),
            breezy: CellSet::default(),
            smelly: CellSet::default(),
            wumpus_places: CellSet::rectangle(size) - CellSet::of(HOME),
            gold: None,
            has_gold: false,
            has_arrow: true,
            is_wumpus_dead: false,
            actions_left: rules.most_actions(),
            pending: None,
        }
    }

    pub(super) fn acted(&mut self, action: Action) {
        self.pending = Some(action);
    }

    /// True if anything is new but the pose.
    pub(super) fn perceive(&mut self, percept: Percept) -> bool {
        let known = |known: &Self| (known.size, known.gold, known.has_gold, known.has_arrow);
        let before = known(self);
        if let Some(action) = self.pending.take() {
            self.follow(action, percept);
        }
        let here = self.pose.cell;
        if percept.glitter {
            self.gold = Some(here);
        }
        self.smelly.set(here, percept.stench);
        let is_new_cell = !self.visited.contains(here);
        if is_new_cell {
            self.visited.insert(here);
            self.breezy.set(here, percept.breeze);
            let (places, near) = (self.wumpus_places, CellSet::around(here));
            self.wumpus_places = if percept.stench { places & near } else { places - near };
            if !self.is_wumpus_dead {
                self.wumpus_places.set(here, false);
            }
        }
        is_new_cell || before != known(self)
    }

    fn follow(&mut self, action: Action, percept: Percept) {
        let Pose { cell, facing } = self.pose;
        self.actions_left = self.actions_left.saturating_sub(1);
        match action {
            Action::Forward if percept.bump => {
                match facing {
                    Facing::East => self.size.0 = cell.x + 1,
                    Facing::North => self.size.1 = cell.y + 1,
                    Facing::West | Facing::South => {}
                }
                self.wumpus_places = self.wumpus_places & CellSet::rectangle(self.size);
            }
            Action::Forward => self.pose.cell = self.pose.ahead(self.size).unwrap_or(cell),
            Action::Left | Action::Right => self.pose.facing = facing.after(action),
            Action::Grab if self.gold == Some(cell) => (self.gold, self.has_gold) = (None, true),
            Action::Release => self.has_gold = false,
            Action::Shoot if self.has_arrow => {
                self.has_arrow = false;
                self.is_wumpus_dead = percept.scream;
                let crossed = self.pose.line_of_fire(self.size).collect();
                let places = self.wumpus_places;
                self.wumpus_places =
                    if percept.scream { places & crossed } else { places - crossed };
                if self.rules.variant == Variant::Uci {
                    self.actions_left = self.actions_left.saturating_sub(self.rules.arrow_cost());
                }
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
        self.pit_free_frontier() - self.lairs()
    }

    /// The frontier cells that would be safe once the arrow had crossed them, hit or miss.
    pub(super) fn opened_by_a_shot(&self) -> CellSet {
        if self.has_arrow { self.pit_free_frontier() & self.lairs() } else { CellSet::default() }
    }

    fn pit_free_frontier(&self) -> CellSet {
        self.frontier() & (self.visited - self.breezy).neighbours()
    }

    /// Where the living wumpus can be.
    pub(super) fn lairs(&self) -> CellSet {
        if self.is_wumpus_dead { CellSet::default() } else { self.wumpus_places }
    }

    /// The cells that certainly exist. Where the size is hidden, any other may be a wall.
    pub(super) fn certain_cells(&self) -> CellSet {
        CellSet::rectangle(self.smallest_size())
    }

    /// A cell's name, with a word of caution if it may not exist.
    pub(super) fn name(&self, cell: Cell) -> Arg {
        match self.certain_cells().contains(cell) {
            true => name(cell),
            false => msg!("wumpus-maybe-cell", cell = name(cell)).into(),
        }
    }

    /// The part of the grid that certainly exists.
    pub(super) fn smallest_size(&self) -> (u8, u8) {
        let least = self.rules.size.unwrap_or((*UCI_SIDES.start(), *UCI_SIDES.start()));
        self.visited.iter().fold(least, |(w, h), cell| (w.max(cell.x + 1), h.max(cell.y + 1)))
    }
}
