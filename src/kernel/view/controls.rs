use std::collections::VecDeque;

use serde::Serialize;

use crate::kernel::{Cell, Game, Message};

/// How a person moves.
pub(crate) enum Movement<G: Game> {
    /// By pointing at a cell.
    Cursor,
    Walking(Walking<G>),
    Steering(Steering<G>),
}

pub(crate) struct Walking<G: Game> {
    pub(crate) buttons: &'static [Control],
    /// The actions that take one step this way.
    pub(crate) walk: fn(&G::State, Offset) -> Vec<G::Action>,
    /// Whether Undo takes this action back together with the one after it.
    pub(crate) is_preparation: fn(G::Action) -> bool,
    /// The few actions that apply now, and that pointing at a cell does not give.
    pub(crate) offers: fn(&G::State) -> Vec<Offer>,
    /// The actions that carry out the aimed offer against a cell.
    pub(crate) aim: Aim<G>,
    /// What the state means, after this action.
    pub(crate) tip: fn(&G::State, Option<G::Action>) -> Message,
}

type Aim<G> = fn(&<G as Game>::State, Cell) -> Result<Vec<<G as Game>::Action>, Message>;

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Offer {
    pub(crate) action: &'static str,
    pub(crate) is_main: bool,
    /// The person first picks a cell for it.
    pub(crate) is_aimed: bool,
}

type Offset = (i8, i8);

pub(crate) struct Steering<G: Game> {
    pub(crate) buttons: &'static [Control],
    /// What a tick plays when no key was pressed.
    pub(crate) coast: fn(&G::State) -> Option<G::Action>,
    /// Whether a key's action, the second, may follow the first.
    pub(crate) can_follow: fn(&G::State, G::Action, G::Action) -> bool,
    /// The cell that must stay in sight while the game waits for a key.
    pub(crate) player_cell: fn(&G::State) -> Cell,
}

impl<G: Game> Movement<G> {
    pub(crate) fn controls(self) -> Controls {
        match self {
            Self::Cursor => Controls { input: Input::Cursor, speed: 2.0, buttons: &[] },
            Self::Walking(Walking { buttons, .. }) => {
                Controls { input: Input::Walking, speed: 3.0, buttons }
            }
            Self::Steering(Steering { buttons, .. }) => {
                Controls { input: Input::Steering, speed: 8.0, buttons }
            }
        }
    }
}

/// What the shell is told of a [`Movement`].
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

/// A person's turns that wait for the next ticks. Two are enough for a quick U-turn, and more
/// would make mashed keys lag.
pub(crate) struct TurnQueue<G: Game> {
    steering: Steering<G>,
    turns: VecDeque<G::Action>,
}

impl<G: Game> TurnQueue<G> {
    const CAPACITY: usize = 2;

    /// `None` unless the game is steered.
    pub(crate) fn of(movement: Movement<G>) -> Option<Self> {
        let Movement::Steering(steering) = movement else { return None };
        Some(Self { steering, turns: VecDeque::new() })
    }

    /// Takes a key. True if the course now leads that way, as it may have done already.
    pub(crate) fn steer(&mut self, state: &G::State, action: G::Action) -> bool {
        // A key is judged against the turn before it, not against the heading on screen.
        let previous = self.turns.back().copied().or_else(|| (self.steering.coast)(state));
        if previous == Some(action) {
            return true;
        }
        let is_taken = self.turns.len() < Self::CAPACITY
            && previous.is_none_or(|previous| (self.steering.can_follow)(state, previous, action));
        if is_taken {
            self.turns.push_back(action);
        }
        is_taken
    }

    pub(crate) fn next(&mut self, state: &G::State) -> Option<G::Action> {
        self.turns.pop_front().or_else(|| (self.steering.coast)(state))
    }
}
