//! Minimax values as people read them.

use super::TwoPlayerGame;
use super::game_tree::Bound;
use crate::algorithms::tree_search::INFINITY;
use crate::kernel::{Arg, Message, msg};

#[derive(Clone, Copy)]
pub(super) struct Scale {
    win: i32,
    /// Every leaf is the end of the game, so values are results. Otherwise they are points.
    pub(super) is_exact: bool,
}

impl Scale {
    pub(super) fn new<G: TwoPlayerGame>(is_exact: bool) -> Self {
        Self { win: G::WIN, is_exact }
    }

    /// The lead that a finished game's utility stands for.
    pub(super) fn lead(self, value: i32) -> i32 {
        value - value.signum() * self.win
    }

    /// Among points, a value that only a finished game can have.
    pub(super) fn is_decided(self, value: i32) -> bool {
        !self.is_exact && value.abs() >= self.win
    }

    pub(super) fn text(self, value: i32) -> Arg {
        match value {
            INFINITY => "∞".into(),
            _ if value == -INFINITY => "−∞".into(),
            _ if self.is_exact => Arg::signed(self.lead(value)),
            1.. if self.is_decided(value) => msg!("value-win").into(),
            _ if self.is_decided(value) => msg!("value-loss").into(),
            _ => Arg::signed(value),
        }
    }

    pub(super) fn bounded(self, value: i32, bound: Bound) -> Arg {
        match bound {
            Bound::Exact => self.text(value),
            Bound::AtMost => msg!("value-at-most", value = self.text(value)).into(),
            Bound::AtLeast => msg!("value-at-least", value = self.text(value)).into(),
        }
    }

    pub(super) fn meaning<G: TwoPlayerGame>(self, max: Message) -> Message {
        if self.is_exact { G::utility_meaning(max) } else { msg!("measure-points", side = max) }
    }
}
