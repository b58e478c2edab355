use std::collections::VecDeque;

use serde::Serialize;

use super::View;

#[derive(Debug, Serialize, tsify::Tsify)]
pub(crate) struct Controls {
    pub(crate) input: Input,
    /// Steps a second, unless the `speed` option says otherwise.
    pub(crate) speed: f32,
    #[tsify(type = "Control[]")]
    pub(crate) buttons: &'static [Control],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Input {
    /// Arrow keys walk, and each other key plays one action.
    Walking,
    /// A clock plays, and keys steer.
    Steering,
    /// Arrow keys move a cursor, and Enter points at its cell.
    Cursor,
}

/// An action's button and keys.
#[derive(Debug, Serialize, tsify::Tsify)]
pub(crate) struct Control {
    pub(crate) action: &'static str,
    /// Values of `KeyboardEvent.key`, letters in lower case. The first is shown on the button.
    #[tsify(type = "string[]")]
    pub(crate) keys: &'static [&'static str],
    /// The button's row and column on the pad, from 1, and how many of its 12 columns it takes.
    pub(crate) slot: (u8, u8, u8),
    /// SVG path data, as lines on a 24 × 24 grid.
    pub(crate) icon: &'static str,
}

#[derive(Debug, Serialize, tsify::Tsify)]
pub(crate) struct Editor {
    /// Tools for a cell.
    #[tsify(type = "string[]")]
    pub(crate) brushes: &'static [&'static str],
    /// Tools for the whole board.
    #[tsify(type = "string[]")]
    pub(crate) buttons: &'static [&'static str],
}

/// A person's turns that wait for the next ticks. Two are enough for a quick U-turn, and more
/// would make mashed keys lag.
pub(crate) struct TurnQueue<G: View>(VecDeque<G::Action>);

impl<G: View> TurnQueue<G> {
    const CAPACITY: usize = 2;

    pub(crate) fn new() -> Self {
        Self(VecDeque::new())
    }

    /// Takes a key. True if the course now leads that way, as it may have done already.
    pub(crate) fn steer(&mut self, state: &G::State, action: G::Action) -> bool {
        // A key is judged against the turn before it, not against the heading on screen.
        let previous = self.0.back().copied().or_else(|| G::coast(state));
        if previous == Some(action) {
            return true;
        }
        let is_taken = self.0.len() < Self::CAPACITY
            && previous.is_none_or(|previous| G::can_follow(state, previous, action));
        if is_taken {
            self.0.push_back(action);
        }
        is_taken
    }

    pub(crate) fn next(&mut self, state: &G::State) -> Option<G::Action> {
        self.0.pop_front().or_else(|| G::coast(state))
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}
