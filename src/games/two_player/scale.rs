//! Minimax values as people read them.

use super::TwoPlayerGame;
use super::game_tree::Bound;
use crate::algorithms::tree_search::INFINITY;
use crate::kernel::{Arg, Message, msg};

#[derive(Clone, Copy)]
pub(super) struct Scale {
    win: i32,
    has_margins: bool,
    /// For the nodes of a diagram, which have room for a few signs.
    is_brief: bool,
    /// Every leaf is the end of the game, so values are results. Otherwise they are points.
    pub(super) is_exact: bool,
}

impl Scale {
    pub(super) fn new<G: TwoPlayerGame>(is_exact: bool) -> Self {
        Self { win: G::WIN, has_margins: G::HAS_MARGINS, is_brief: false, is_exact }
    }

    pub(super) fn brief(self) -> Self {
        Self { is_brief: true, ..self }
    }

    /// Whether a value reads as a win or a loss by so much.
    pub(super) fn has_margin(self, value: i32) -> bool {
        self.has_margins && self.is_decided(value)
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
            _ if self.is_decided(value) => self.result(self.lead(value)).into(),
            _ => Arg::signed(value),
        }
    }

    /// The search tells a small loss from a large one, so the words must too.
    fn result(self, lead: i32) -> Message {
        match (lead > 0, self.has_margins, self.is_brief) {
            (true, false, _) => msg!("value-win"),
            (false, false, _) => msg!("value-loss"),
            (true, true, false) => msg!("value-win-by", margin = lead),
            (false, true, false) => msg!("value-loss-by", margin = -lead),
            (true, true, true) => msg!("value-win-by-brief", margin = lead),
            (false, true, true) => msg!("value-loss-by-brief", margin = -lead),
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
