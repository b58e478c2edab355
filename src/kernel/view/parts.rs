//! The parts of a view that only some games have.

use serde::Serialize;

use crate::kernel::formats::Record;
use crate::kernel::{Action, Cell, Game, Mark, Message, Rng};

/// Of a game for two. They move in turn, passes included.
pub(crate) struct Sides<G: Game> {
    /// The one that opens comes first.
    pub(crate) both: fn(&G::State) -> [Side; 2],
    /// The name of an early position, if players have one for it.
    pub(crate) opening: fn(&G::State) -> Option<Message>,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Side {
    /// The value of the option `side` that gives it to the player.
    pub(crate) id: &'static str,
    pub(crate) name: Message,
    /// Of its pieces, in CSS.
    pub(crate) color: &'static str,
    pub(crate) count: u32,
    /// What is counted.
    pub(crate) unit: Message,
    pub(crate) is_to_move: bool,
}

/// Of a game whose state holds more than the player sees. A switch can reveal it.
pub(crate) struct Secrets<G: Game> {
    /// What the player senses now, or is known not to.
    pub(crate) percepts: fn(&G::State) -> Vec<Chip>,
    /// The notes that a person can pencil on a cell.
    pub(crate) pencil_marks: &'static [&'static str],
    /// For a student who has picked the wrong cell: where to look, without the answer.
    pub(crate) clue: fn(&G::State, Cell) -> Message,
    /// Whether New game may offer this start.
    pub(crate) is_inviting: fn(&G::State) -> bool,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Chip {
    pub(crate) label: Message,
    pub(crate) is_on: bool,
    /// SVG path data, as lines on a 24 × 24 grid.
    pub(crate) icon: &'static str,
}

/// Of a game that can tell a bad move at once.
pub(crate) struct Coach<G: Game> {
    /// What an action gives away, where another would not.
    pub(crate) warning: fn(&G::State, G::Action) -> Option<Warning>,
    /// The number of the puzzle that is dealt, if one is.
    pub(crate) puzzle: fn(G::Rules, Rng) -> Option<u32>,
    /// An agent that plays a puzzle perfectly.
    pub(crate) puzzle_opponent: &'static str,
    /// Whether the player can still force a win. It is asked only in puzzles.
    pub(crate) can_win: fn(&G::State) -> bool,
}

pub(crate) struct Warning {
    pub(crate) text: Message,
    pub(crate) marks: Vec<Mark>,
}

/// What can still come of a position, so that no exercise asks for more.
pub(crate) struct Limits<G: Game> {
    pub(crate) ceiling: fn(&G::State) -> Ceiling,
    /// The legal ones.
    pub(crate) actions: fn(&G::State) -> Vec<G::Action>,
    /// Whether this opponent makes no mistake from here on.
    pub(crate) is_perfect: fn(&G::State, &str) -> bool,
}

impl<G: Game> Limits<G> {
    pub(crate) const UNKNOWN: Self = Self {
        ceiling: |_| Ceiling { score: i32::MAX, can_win: true },
        actions: |state| {
            let all = G::Action::ALL.iter().copied();
            all.filter(|&action| G::check(state, action).is_ok()).collect()
        },
        is_perfect: |_, _| false,
    };
}

/// No way of playing on does better.
pub(crate) struct Ceiling {
    pub(crate) score: i32,
    pub(crate) can_win: bool,
}

/// Of a game whose start a person can draw.
pub(crate) struct Editing<G: Game> {
    pub(crate) tools: Editor,
    pub(crate) edit: Edit<G>,
}

/// Gives the position after one of the tools. Any other tool leaves it as it is.
type Edit<G> = fn(&<G as Game>::State, &str, Cell) -> Result<Record, Message>;

#[derive(Debug, Serialize, tsify::Tsify)]
pub(crate) struct Editor {
    /// Tools for a cell.
    #[tsify(type = "string[]")]
    pub(crate) brushes: &'static [&'static str],
    /// Tools for the whole board.
    #[tsify(type = "string[]")]
    pub(crate) buttons: &'static [&'static str],
}
