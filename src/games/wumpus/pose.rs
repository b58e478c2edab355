use super::{Action, HOME};
use crate::kernel::{Cell, Message, msg};

/// Counter-clockwise, so that the next one is to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Facing {
    East,
    North,
    West,
    South,
}

impl Facing {
    pub(super) const ALL: [Self; 4] = [Self::East, Self::North, Self::West, Self::South];

    pub(super) fn step(self) -> (i8, i8) {
        [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize]
    }

    pub(super) fn after(self, action: Action) -> Self {
        match action {
            Action::Left => Self::ALL[(self as usize + 1) % 4],
            Action::Right => Self::ALL[(self as usize + 3) % 4],
            _ => self,
        }
    }

    /// The first action of walking in the direction `wanted`.
    pub(super) fn action_toward(self, wanted: Self) -> Action {
        match wanted {
            _ if wanted == self => Action::Forward,
            _ if wanted == self.after(Action::Right) => Action::Right,
            _ => Action::Left,
        }
    }

    pub(super) fn name(self) -> Message {
        match self {
            Self::East => msg!("wumpus-east"),
            Self::North => msg!("wumpus-north"),
            Self::West => msg!("wumpus-west"),
            Self::South => msg!("wumpus-south"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pose {
    pub(super) cell: Cell,
    pub(super) facing: Facing,
}

impl Pose {
    pub(super) const START: Self = Self { cell: HOME, facing: Facing::East };

    pub(super) fn ahead(self, size: (u8, u8)) -> Option<Cell> {
        self.cell.offset(self.facing.step(), size)
    }

    pub(super) fn behind(self, size: (u8, u8)) -> Option<Cell> {
        let (dx, dy) = self.facing.step();
        self.cell.offset((-dx, -dy), size)
    }

    pub(super) fn all_at(cell: Cell) -> impl Iterator<Item = Self> {
        Facing::ALL.into_iter().map(move |facing| Self { cell, facing })
    }

    /// The cells that an arrow would cross on its way to the wall.
    pub(super) fn line_of_fire(self, size: (u8, u8)) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.ahead(size), move |cell| cell.offset(self.facing.step(), size))
    }
}
