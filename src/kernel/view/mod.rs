//! How a game looks and is played by hand. The shell builds everything from what is said here.

mod controls;
mod grid;
mod marks;
mod painter;
mod screen;

pub(crate) use controls::{Control, Controls, Editor, Input, Panel};
pub(crate) use grid::Grid;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub(crate) use marks::{paint_line_swatch, paint_swatch};
pub(crate) use painter::{Color, Paint, Painter, Place, Point, Shape, point};
#[cfg(any(test, all(target_arch = "wasm32", feature = "page")))]
pub(crate) use screen::{AnyScreen, Screen};

use super::formats::{Formats, Record};
use super::{Cell, Game, Mark, Message, msg};

pub(crate) trait View: Formats {
    const CONTROLS: Controls;
    /// The options of the game that plays itself on the home page.
    const SHOWCASE: &'static [(&'static str, &'static str)];
    /// Options whose default on a page is not the usual one.
    const PAGE_DEFAULTS: &'static [(&'static str, &'static str)] = &[];
    /// The game's own views, which `www/panels/GAME` builds.
    const PANELS: &'static [Panel] = &[];
    const EDITOR: Option<Editor> = None;
    /// Whether a person's best score is worth keeping.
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
    /// What a person means by pointing at a cell.
    fn pointed(state: &Self::State, cell: Cell) -> Result<Vec<Self::Action>, Message>;

    /// A cell's name, and what a person who cannot see the picture must be told of it.
    fn describe(state: &Self::State, cell: Cell, is_revealed: bool) -> (String, Vec<Message>);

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
