//! The board as it is shown: the cursor, the marks, and the motion between two steps.

use serde::{Deserialize, Serialize};

use super::config::Part;
use super::play::{Control, Motion};
use super::reason_view::reason_marks;
use super::{Session, Shown};
use crate::kernel::view::screen::{LogEntry, Picture};
use crate::kernel::view::{AXES, Grid, Input, Painter};
use crate::kernel::{Cell, Mark, Message, Tone};

const LOG_STEPS: u32 = 60;
/// Nobody scrolls a log that is running, and laying it out is the slowest part of a frame.
const RUNNING_LOG_STEPS: u32 = 12;
/// Of a larger board, only a window is described.
const DESCRIBED_SIDE: u8 = 16;

#[derive(Default)]
pub(crate) struct Board {
    pub(super) is_revealed: bool,
    pub(super) is_pencil_on: bool,
    /// The next cell that is pointed at is a target.
    pub(super) is_aiming: bool,
    cursor: Option<Cell>,
    shows_cursor: bool,
    /// The name of a cell in a sentence, while it is pointed at there.
    pub(crate) highlight: Option<String>,
    /// The names of the cells in the play view's sentence.
    pub(crate) named: Vec<String>,
    pub(crate) overlay: Overlay,
    /// What the page around the element has put on the board. No tab or move takes it away.
    pub(crate) scenery: Vec<Mark>,
    /// Ambient motion has its own clock, which stands still while the picture does.
    ambient_seconds: f32,
    painted_at: f64,
}

/// What an open panel does to the board.
#[derive(Default, Deserialize, tsify::Tsify)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Overlay {
    /// In place of the agent's.
    marks: Option<Vec<Mark>>,
    /// A person who is just playing is spared the opponent's marks, until they open the details.
    pub(super) shows_replies: bool,
}

/// A cell, for someone who cannot see the picture.
#[derive(Serialize, tsify::Tsify)]
pub(crate) struct Described {
    cell: Cell,
    name: String,
    contents: Vec<Message>,
}

impl Board {
    /// `None` hides it where it is.
    pub(crate) fn set_cursor(&mut self, cell: Option<Cell>) {
        self.shows_cursor = cell.is_some();
        self.cursor = cell.or(self.cursor);
    }
}

/// Without `now`, the picture is still. True if it will have changed by the next frame.
pub(crate) fn paint(
    session: &mut Session,
    painter: &mut dyn Painter,
    width: f32,
    is_dark: bool,
    now: Option<f64>,
) -> bool {
    let Motion { from_step, began, milliseconds } = session.play.motion;
    let elapsed = now.map_or(f64::INFINITY, |now| (now - began).max(0.0));
    let motion = (elapsed < milliseconds).then(|| (from_step, (elapsed / milliseconds) as f32));
    let drifts = elapsed < 1000.0 * f64::from(session.play.config.game.ambient_seconds);
    if let Some(now) = now.filter(|_| drifts) {
        let since = now - std::mem::replace(&mut session.board.painted_at, now);
        session.board.ambient_seconds += since.clamp(0.0, 50.0) as f32 / 1000.0;
    }
    let shown @ Shown { play, game, board, .. } = session.shown();
    let is_pointing = shown.has_cursor() && play.config.game.controls.input != Input::Cursor;
    let ghost = play.challenge().and_then(|challenge| challenge.terms.ghost.as_ref());
    let step = game.step() as f32;
    let step = motion.map_or(step, |(from, done)| from as f32 + (step - from as f32) * done);
    let picture = Picture {
        ghost: ghost.map(|ghost| (&*ghost.codes, ghost.position(step))),
        width,
        motion,
        axes: shown.axes(),
        seconds: board.ambient_seconds,
        marks: &shown.marks(),
        pencil_marks: &game.pencil_marks,
        cursor: (board.shows_cursor || board.is_pencil_on).then(|| shown.cursor()),
        is_revealed: shown.shows_secrets(),
        is_dark,
        is_interactive: shown.draft.is_some() || is_pointing || play.is_persons_turn(),
    };
    game.screen.paint(painter, &picture);
    motion.is_some() || drifts
}

impl Shown<'_> {
    pub(super) fn shows_secrets(self) -> bool {
        // A challenge that was lost is tried again.
        let is_done = self.game.is_over() && (!self.permissions.is_challenge || self.play.is_won());
        let is_uncovered = self.board.is_revealed || is_done;
        self.draft.is_some() || (is_uncovered && !self.permissions.never_reveals())
    }

    pub(crate) fn grid(self) -> Grid {
        self.game.screen.grid(self.shows_secrets()).framed_by(self.axes())
    }

    /// A reason or a question names cells. The play view lights them instead.
    fn axes(self) -> f32 {
        let names_cells = self.play.is_asking() || self.permissions.shows(Part::Why);
        if self.is_presenting() || self.play.is_studied && names_cells { AXES } else { 0.0 }
    }

    /// Whether the arrow keys move a cursor, and Enter points at its cell.
    pub(super) fn has_cursor(self) -> bool {
        self.play.config.game.controls.input == Input::Cursor
            || self.board.is_pencil_on
            || self.board.is_aiming
            || self.draft.is_some()
            || self.play.exercise.iter().any(|exercise| exercise.asks_for_cell())
    }

    pub(crate) fn cursor(self) -> Cell {
        let (width, height) = self.grid().size;
        let cursor = self.board.cursor.unwrap_or(Cell::new((width - 1) / 2, (height - 1) / 2));
        Cell::new(cursor.x.min(width - 1), cursor.y.min(height - 1))
    }

    fn marks(self) -> Vec<Mark> {
        let (play, board) = (self.play, self.board);
        let mut marks = match (&play.exercise, &board.overlay.marks) {
            _ if self.draft.is_some() => Vec::new(),
            (Some(exercise), _) if play.is_asking() => exercise.marks(&*self.game.screen),
            (_, Some(marks)) => marks.clone(),
            (_, None) => reason_marks(self).to_vec(),
        };
        // A hint's way shows over a panel's marks, and it is all that the play view shows.
        let is_way = |mark: &Mark| match mark {
            Mark::Path { tone, .. } => *tone == Tone::Chosen,
            other => matches!(other, Mark::Arrow { .. } | Mark::Ring { .. }),
        };
        if board.overlay.marks.is_some() && self.game.hint.is_some() {
            marks.extend(reason_marks(self).iter().filter(|mark| is_way(mark)).cloned());
        }
        marks.retain(|mark| play.is_studied || is_way(mark));
        let lit = board.named.iter().filter(|_| !play.is_studied).chain(&board.highlight);
        let lit = lit.filter_map(|name| self.game.screen.cell_named(name));
        marks.extend(lit.map(|cell| Mark::Ring { cell }));
        marks.extend(play.warning.iter().flat_map(|warning| &warning.marks).cloned());
        marks.extend(board.scenery.iter().cloned());
        marks
    }

    /// The board as the player knows it, with other marks.
    pub(crate) fn paint_with(
        self,
        painter: &mut dyn Painter,
        width: f32,
        is_dark: bool,
        marks: &[Mark],
    ) {
        self.game.screen.paint(painter, &Picture { width, marks, is_dark, ..Picture::default() });
    }

    /// The cells around the cursor, row by row as on screen.
    pub(crate) fn describe(self) -> Vec<Vec<Described>> {
        let (grid, cursor) = (self.grid(), self.cursor());
        let around = |at: u8, side: u8| {
            let first =
                at.saturating_sub(DESCRIBED_SIDE / 2).min(side.saturating_sub(DESCRIBED_SIDE));
            first..side.min(first + DESCRIBED_SIDE)
        };
        let described = |cell| {
            let (name, mut contents) = self.game.screen.describe(cell, self.shows_secrets());
            let pencil = self.game.pencil_marks.iter().filter(|&&(marked, _)| marked == cell);
            let kinds = pencil
                .filter_map(|&(_, kind)| self.play.config.game.pencil_marks.get(usize::from(kind)));
            contents.extend(
                kinds.map(|kind| {
                    Message::new(format!("{}-pencil-{kind}", self.play.config.game.name))
                }),
            );
            Described { cell, name, contents }
        };
        let row = |y| around(cursor.x, grid.size.0).map(|x| described(Cell::new(x, y))).collect();
        let mut rows: Vec<_> = around(cursor.y, grid.size.1).map(row).collect();
        if grid.is_y_up {
            rows.reverse();
        }
        rows
    }

    /// The latest steps, oldest first.
    pub(crate) fn log(self) -> Vec<LogEntry> {
        let is_running = self.play.control == Control::Autoplay && !self.game.is_over();
        let steps = if is_running { RUNNING_LOG_STEPS } else { LOG_STEPS };
        self.game.screen.log(if self.play.config.game.has_log { steps } else { 1 })
    }
}
