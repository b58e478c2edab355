//! The board as it is shown: the cursor, the marks, and the motion between two steps.

use serde::{Deserialize, Serialize};

use super::config::Part;
use super::turns::Control;
use super::{Mode, Session};
use crate::kernel::view::screen::{Chooser, LogEntry, Picture};
use crate::kernel::view::{Grid, Painter, Point};
use crate::kernel::{Cell, Mark, Message};

const LOG_STEPS: u32 = 60;
/// Nobody scrolls a log that is running, and laying it out is the slowest part of a frame.
const RUNNING_LOG_STEPS: u32 = 12;
/// Of a larger board, only a window is described.
const DESCRIBED_SIDE: u8 = 16;

#[derive(Default)]
pub(super) struct Board {
    pub(super) is_revealed: bool,
    pub(super) is_pencil_on: bool,
    /// When the last move was played, or was due.
    pub(super) last_move_at: f64,
    cursor: Option<Cell>,
    shows_cursor: bool,
    /// The cell that a sentence names, while it is pointed at there.
    highlight: Option<Cell>,
    motion: Motion,
    /// Ambient motion has its own clock, which stands still while the picture does.
    ambient_seconds: f32,
    painted_at: f64,
    overlay: Overlay,
}

#[derive(Default)]
struct Motion {
    from_step: u32,
    began: f64,
    milliseconds: f64,
}

/// What an open panel does to the board.
#[derive(Default, Deserialize, tsify::Tsify)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Overlay {
    /// In place of the agent's.
    marks: Option<Vec<Mark>>,
    /// A person who is just playing is spared the opponent's marks, until they open the details.
    shows_replies: bool,
}

/// A cell, for someone who cannot see the picture.
#[derive(Serialize, tsify::Tsify)]
pub(crate) struct Described {
    cell: Cell,
    name: String,
    contents: Vec<Message>,
}

impl Board {
    pub(super) fn move_from(&mut self, from_step: u32, began: f64, milliseconds: f64) {
        self.motion = Motion { from_step, began, milliseconds };
        self.highlight = None;
    }

    pub(super) fn start_anew(&mut self, now: f64) {
        self.move_from(0, now, 0.0);
        self.last_move_at = f64::MIN;
    }
}

impl Session {
    pub(super) fn shows_secrets(&self) -> bool {
        matches!(self.mode, Mode::Edit { .. })
            || (!self.config.never_reveals() && (self.board.is_revealed || self.game.is_over()))
    }

    pub(super) fn grid(&self) -> Grid {
        self.game.screen.grid(self.shows_secrets())
    }

    pub(crate) fn cursor(&self) -> Cell {
        let (width, height) = self.grid().size;
        let cursor = self.board.cursor.unwrap_or(Cell::new((width - 1) / 2, (height - 1) / 2));
        Cell::new(cursor.x.min(width - 1), cursor.y.min(height - 1))
    }

    /// `None` hides it where it is.
    pub(crate) fn set_cursor(&mut self, cell: Option<Cell>) {
        self.board.shows_cursor = cell.is_some();
        self.board.cursor = cell.or(self.board.cursor);
    }

    /// The cell at a point given as shares of the board's size.
    pub(crate) fn cell_at(&self, share: Point) -> Option<Cell> {
        self.grid().cell_at(share)
    }

    pub(crate) fn highlight(&mut self, name: Option<&str>) {
        self.board.highlight = name.and_then(|name| self.game.cell_named(name));
    }

    pub(crate) fn set_overlay(&mut self, overlay: Overlay) {
        self.board.overlay = overlay;
    }

    /// Those of the reason that is shown, where they are wanted.
    pub(super) fn reason_marks(&self) -> &[Mark] {
        if let Some(found) = self.decisive_step_shown() {
            return &found.marks;
        }
        let Some((answer, step)) = self.answer_shown() else { return &[] };
        let is_hint = self.game.hint.is_some();
        let is_reply =
            self.control == Control::Person && self.game.screen.chooser(step) == Chooser::Opponent;
        let is_wanted = is_hint
            || (self.config.shows(Part::Why) && (!is_reply || self.board.overlay.shows_replies));
        answer.explanation.as_ref().filter(|_| is_wanted).map_or(&[], |why| &why.marks)
    }

    fn marks(&self) -> Vec<Mark> {
        let mut marks = match (&self.mode, &self.board.overlay.marks) {
            (Mode::Exercise(exercise) | Mode::Practice(exercise), _) => exercise.marks(&self.game),
            (Mode::Edit { .. }, _) => Vec::new(),
            (Mode::Play, Some(marks)) => marks.clone(),
            (Mode::Play, None) => self.reason_marks().to_vec(),
        };
        marks.extend(self.board.highlight.map(|cell| Mark::Ring { cell }));
        marks
    }

    /// Without `now`, the picture is still. True if it will have changed by the next frame.
    pub(crate) fn paint(
        &mut self,
        painter: &mut dyn Painter,
        width: f32,
        is_dark: bool,
        now: Option<f64>,
    ) -> bool {
        let Motion { from_step, began, milliseconds } = self.board.motion;
        let elapsed = now.map_or(f64::INFINITY, |now| (now - began).max(0.0));
        let motion = (elapsed < milliseconds).then(|| (from_step, (elapsed / milliseconds) as f32));
        let drifts = elapsed < 1000.0 * f64::from(self.config.game.ambient_seconds);
        if let Some(now) = now.filter(|_| drifts) {
            let since = now - std::mem::replace(&mut self.board.painted_at, now);
            self.board.ambient_seconds += since.clamp(0.0, 50.0) as f32 / 1000.0;
        }
        let is_pointing = self.has_cursor()
            && self.config.game.controls.input != crate::kernel::view::Input::Cursor;
        let is_editing = matches!(self.mode, Mode::Edit { .. });
        let picture = Picture {
            width,
            motion,
            seconds: self.board.ambient_seconds,
            marks: &self.marks(),
            pencil_marks: &self.game.pencil_marks,
            cursor: (self.board.shows_cursor || self.board.is_pencil_on).then(|| self.cursor()),
            is_revealed: self.shows_secrets(),
            is_dark,
            is_interactive: is_editing || is_pointing || self.is_persons_turn(),
        };
        self.game.screen.paint(painter, &picture);
        motion.is_some() || drifts
    }

    /// The board as the player knows it, with other marks.
    pub(crate) fn paint_sketch(
        &mut self,
        painter: &mut dyn Painter,
        width: f32,
        is_dark: bool,
        marks: &[Mark],
    ) {
        self.game.screen.paint(painter, &Picture { width, marks, is_dark, ..Picture::default() });
    }

    /// The cells around the cursor, row by row as on screen.
    pub(crate) fn describe(&self) -> Vec<Vec<Described>> {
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
                .filter_map(|&(_, kind)| self.config.game.pencil_marks.get(usize::from(kind)));
            contents.extend(
                kinds.map(|kind| Message::new(format!("{}-pencil-{kind}", self.config.game.name))),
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
    pub(crate) fn log(&self) -> Vec<LogEntry> {
        let is_running = self.control == Control::Autoplay && !self.game.is_over();
        let steps = if is_running { RUNNING_LOG_STEPS } else { LOG_STEPS };
        self.game.screen.log(if self.config.game.has_log { steps } else { 1 })
    }
}
