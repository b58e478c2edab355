//! How a game looks and is played by hand. The shell builds everything from what is said here.

mod axes;
mod controls;
mod grid;
mod marks;
mod page;
mod painter;
mod parts;
pub(crate) mod screen;
mod sine;
pub(crate) mod svg;

pub(crate) use axes::AXES;
#[cfg(test)]
pub(crate) use controls::TurnQueue;
pub(crate) use controls::{Control, Controls, Input, Movement, Offer, Steering, Walking};
pub(crate) use grid::Grid;
pub(crate) use marks::{paint_line_swatch, paint_swatch};
pub(crate) use page::{Headline, Page, Preset, page_default};
pub(crate) use painter::{Color, Paint, Painter, Place, Point, Shape, point, text_width};
pub(crate) use parts::{
    Ceiling, Chip, Coach, Editing, Editor, Limits, Secrets, Side, Sides, Warning,
};
pub(crate) use sine::sine;

use serde::Serialize;

use super::formats::Formats;
use super::level::Levels;
use super::problem::Topic;
use super::{Cell, Game, Mark, Message};

pub(crate) trait View: Formats {
    const PAGE: Page;
    const MOVEMENT: Movement<Self>;
    const SIDES: Option<Sides<Self>> = None;
    const SECRETS: Option<Secrets<Self>> = None;
    const EDITING: Option<Editing<Self>> = None;
    const COACH: Option<Coach<Self>> = None;
    const LEVELS: Option<Levels> = None;
    const LIMITS: Limits<Self> = Limits::UNKNOWN;
    /// Its practice sets.
    const TOPICS: &[Topic] = &[];

    fn grid(state: &Self::State, is_revealed: bool) -> Grid;
    /// Paints in cells, from the top left corner of the grid.
    fn paint(scene: &Scene<Self>, painter: &mut dyn Painter);
    /// Paints the player of another game from the same start, over this one's picture.
    fn paint_ghost(_ghost: &Scene<Self>, _painter: &mut dyn Painter) {}
    /// What a person means by pointing at a cell.
    fn pointed(state: &Self::State, cell: Cell) -> Result<Vec<Self::Action>, Message>;
    /// A cell's name, and what a person who cannot see the picture must be told of it.
    fn describe(state: &Self::State, cell: Cell, is_revealed: bool) -> (String, Vec<Message>);
    /// The step that reached `after`, or the start, for the log and for a screen reader.
    fn narrate(step: Option<(&Self::State, Self::Action)>, after: &Self::State) -> Vec<Message>;

    /// Short facts to show beside the score.
    fn facts(_state: &Self::State) -> Vec<Message> {
        Vec::new()
    }

    /// Something that the player ought to know before moving.
    fn notice(_state: &Self::State) -> Option<Message> {
        None
    }

    /// The sound of a step that did not end the game.
    fn sound(_before: &Self::State, _after: &Self::State) -> Option<Sound> {
        Some(Sound::Move)
    }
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

/// A cell, and the place in [`Secrets::pencil_marks`] of what a person has noted on it.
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
    /// Cells are named beside the picture, so a game that does not always draw its axes should now.
    pub(crate) has_axes: bool,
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
