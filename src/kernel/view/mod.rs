//! How a game looks and is played by hand. The shell builds everything from what is said here.

mod controls;
mod grid;
mod marks;
mod painter;
pub(crate) mod screen;
pub(crate) mod svg;

#[cfg(test)]
pub(crate) use controls::TurnQueue;
pub(crate) use controls::{Control, Controls, Editor, Input};
pub(crate) use grid::Grid;
pub(crate) use marks::{paint_line_swatch, paint_swatch};
pub(crate) use painter::{Color, Paint, Painter, Place, Point, Shape, point};

use serde::Serialize;

use super::formats::{Formats, Record};
use super::{Cell, Game, Mark, Message, msg};

pub(crate) trait View: Formats {
    const CONTROLS: Controls;
    /// Without one, a game is a teaching aid: it has a page and can be embedded, but is not on the
    /// home page, in the header or in the lab.
    const HEADLINE: Option<Headline> = None;
    /// Options whose default on a page is not the usual one.
    const PAGE_DEFAULTS: &'static [(&'static str, &'static str)] = &[];
    /// The algorithms whose steps Inside can show, each with the agent that plays by it.
    const ALGORITHMS: &'static [(&'static str, &'static str)];
    /// The agent whose steps are shown while one without any is chosen.
    const STAND_IN: &'static str;
    /// Further views under Inside, and `review`, which `www/panels/GAME` builds.
    const PANELS: &'static [&'static str] = &[];
    /// A regular expression for the names that [`View::describe`] gives to cells.
    const CELL_PATTERN: &'static str;
    /// The notes that a person can pencil on a cell.
    const PENCIL_MARKS: &'static [&'static str] = &[];
    /// Other starts that are one click away.
    const PRESETS: &'static [Preset] = &[];
    const EDITOR: Option<Editor> = None;
    /// Whether the score only rises, so that a person's best is worth keeping.
    const KEEPS_BEST: bool = false;
    /// Whether [`View::narrate`] has anything to say.
    const HAS_LOG: bool = false;
    /// Whether the state holds something that a switch can reveal.
    const HAS_SECRETS: bool = false;
    /// How long the picture keeps drifting after a step. Then it rests, and costs nothing.
    const AMBIENT_SECONDS: f32 = 0.0;

    fn grid(state: &Self::State, is_revealed: bool) -> Grid;
    /// Paints in cells, from the top left corner of the grid.
    fn paint(scene: &Scene<Self>, painter: &mut dyn Painter);
    /// Short facts to show beside the score.
    fn facts(state: &Self::State) -> Vec<Message>;
    /// The name of an early position, if players have one for it.
    fn opening(_state: &Self::State) -> Option<Message> {
        None
    }
    /// What a person means by pointing at a cell.
    fn pointed(state: &Self::State, cell: Cell) -> Result<Vec<Self::Action>, Message>;

    /// A cell's name, and what a person who cannot see the picture must be told of it.
    fn describe(state: &Self::State, cell: Cell, is_revealed: bool) -> (String, Vec<Message>);

    /// Both sides of a game for two, the one that opens first. They move in turn, passes included.
    fn sides(_state: &Self::State) -> Vec<Side> {
        Vec::new()
    }

    /// What the player senses now, or is known not to.
    fn percepts(_state: &Self::State) -> Vec<Chip> {
        Vec::new()
    }

    /// Under [`Input::Walking`], the actions that take one step this way.
    fn walk(_state: &Self::State, _step: (i8, i8)) -> Vec<Self::Action> {
        Vec::new()
    }

    /// Whether Undo takes this action back together with the one after it.
    fn is_preparation(_action: Self::Action) -> bool {
        false
    }

    /// The sound of a step that did not end the game.
    fn sound(_before: &Self::State, _after: &Self::State) -> Option<Sound> {
        Some(Sound::Move)
    }

    /// For a student who has picked the wrong cell: where to look, without the answer.
    fn clue(_state: &Self::State, _cell: Cell) -> Option<Message> {
        None
    }

    /// The position after one of [`View::EDITOR`]'s tools. Any other tool leaves it as it is.
    fn edit(_state: &Self::State, _tool: &str, _cell: Cell) -> Result<Record, Message> {
        Err(msg!("error-only-replays"))
    }

    /// Something that the player ought to know before moving.
    fn notice(_state: &Self::State) -> Option<Message> {
        None
    }

    /// The log's lines for the step that reached `after`, or for the start.
    fn narrate(_step: Option<(&Self::State, Self::Action)>, _after: &Self::State) -> Vec<Message> {
        Vec::new()
    }

    /// The cell that must stay in sight while the game waits for a key.
    fn player_cell(_state: &Self::State) -> Option<Cell> {
        None
    }

    /// Whether New game may offer this start.
    fn is_inviting(_start: &Self::State) -> bool {
        true
    }

    /// Under [`Input::Steering`], what a tick plays when no key was pressed.
    fn coast(_state: &Self::State) -> Option<Self::Action> {
        None
    }

    /// Under [`Input::Steering`], whether a person's key may follow the action before it.
    fn can_follow(_state: &Self::State, _previous: Self::Action, _next: Self::Action) -> bool {
        true
    }
}

/// A name, and the options that it sets. `load` may be one.
pub(crate) type Preset = (&'static str, &'static [(&'static str, &'static str)]);

/// What the home page and the lab need to know of a game.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Headline {
    /// The options of the game that plays itself on the home page.
    #[tsify(type = "[string, string][]")]
    pub(crate) showcase: &'static [(&'static str, &'static str)],
    /// The lab's usual batch: quick enough for a Python agent, and varied enough to tell agents apart.
    pub(crate) lab_games: u32,
    #[tsify(type = "[string, string][]")]
    pub(crate) lab_options: &'static [(&'static str, &'static str)],
    /// The agents that a student's own is first compared with.
    #[tsify(type = "string[]")]
    pub(crate) rivals: &'static [&'static str],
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

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Chip {
    pub(crate) label: Message,
    pub(crate) is_on: bool,
    /// SVG path data, as lines on a 24 × 24 grid.
    pub(crate) icon: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sound {
    Move,
    Gain,
    Warning,
    Win,
    Loss,
}

/// A cell, and the place in [`View::PENCIL_MARKS`] of what a person has noted on it.
pub(crate) type PencilMark = (Cell, u8);

/// One frame's worth of what to draw.
pub(crate) struct Scene<'a, G: Game> {
    pub(crate) state: &'a G::State,
    /// The state that the picture is moving from, while it moves.
    pub(crate) before: Option<&'a G::State>,
    /// From 0 at `before` to 1 at `state`.
    pub(crate) progress: f32,
    /// The clock of ambient motion.
    pub(crate) seconds: f32,
    pub(crate) grid: Grid,
    /// For their sprites. The other marks are drawn on top afterwards.
    pub(crate) marks: &'a [Mark],
    pub(crate) pencil_marks: &'a [PencilMark],
    pub(crate) is_revealed: bool,
    pub(crate) is_dark: bool,
    /// Whether a person can move now.
    pub(crate) is_interactive: bool,
    /// The cell under the mouse or the keyboard's cursor.
    pub(crate) cursor: Option<Cell>,
}

impl<G: Game> Scene<'_, G> {
    /// `progress`, starting and ending gently.
    pub(crate) fn eased(&self) -> f32 {
        self.progress * self.progress * (3.0 - 2.0 * self.progress)
    }
}
