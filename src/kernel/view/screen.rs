//! The match on screen: a timeline, with what is needed to draw it and play it by hand.

use serde::{Deserialize, Serialize};

use super::controls::TurnQueue;
use super::{Grid, Painter, Place, Point, Scene, View, marks, point};
use crate::kernel::formats::{self, File};
use crate::kernel::{
    Action, AnyTimeline, Cell, Ladder, Mark, Message, Mover, Replay, Setup, Summary, Timeline,
};

const LOG_STEPS: u32 = 60;
/// Of a larger board, only a window is described.
const DESCRIBED_SIDE: u8 = 16;

/// All that the shell shows around the board.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Status {
    summary: Summary,
    /// The number of steps on the timeline, those after the cursor included.
    length: u32,
    /// The opponent's agent, while it is to move.
    opponent_to_move: Option<String>,
    facts: Vec<Message>,
    notice: Option<Message>,
    epilogue: Vec<Message>,
    /// The board's width over its height.
    aspect: f32,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct LogEntry {
    step: u32,
    lines: Vec<Message>,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Frame {
    /// In CSS pixels.
    width: f32,
    /// The step that the picture is moving from, and how far it has come.
    from_step: u32,
    progress: f32,
    seconds: f32,
    is_dark: bool,
    is_interactive: bool,
    shows_cursor: bool,
    /// Marks to draw in place of those that were set, on the board as the player knows it.
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    sketch: Option<Vec<Mark>>,
}

/// A cell, for someone who cannot see the picture.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Described {
    cell: Cell,
    name: String,
    contents: Vec<Message>,
}

pub(crate) struct Screen<G: View> {
    timeline: Timeline<G>,
    opponent: Option<String>,
    turns: TurnQueue<G>,
    marks: Vec<Mark>,
    cursor: Cell,
    is_revealed: bool,
    /// Not even the end uncovers the secrets, as in an exercise.
    is_sealed: bool,
    /// The state that the picture moves from, by its branch and step.
    before: Option<((u32, u32), G::State)>,
}

impl<G: View + Ladder> Screen<G> {
    pub(crate) fn new(setup: Setup) -> Self {
        let opponent = setup.opponent::<G>().map(|choice| choice.to_string());
        let timeline = Timeline::<G>::new(setup);
        let (width, height) = G::grid(timeline.state(), false).size;
        Self {
            timeline,
            opponent,
            turns: TurnQueue::new(),
            marks: Vec::new(),
            cursor: Cell::new((width - 1) / 2, (height - 1) / 2),
            is_revealed: false,
            is_sealed: false,
            before: None,
        }
    }

    fn shows_secrets(&self) -> bool {
        self.is_revealed || (!self.is_sealed && self.timeline.ending().is_some())
    }

    fn grid(&self) -> Grid {
        G::grid(self.timeline.state(), self.shows_secrets())
    }
}

/// A [`Screen`] of whichever game.
pub(crate) trait AnyScreen {
    fn timeline(&self) -> &dyn AnyTimeline;
    fn timeline_mut(&mut self) -> &mut dyn AnyTimeline;
    fn status(&self) -> Status;
    /// The latest steps, oldest first.
    fn log(&self) -> Vec<LogEntry>;
    fn is_inviting(&self) -> bool;
    fn paint(&mut self, painter: &mut dyn Painter, frame: &Frame);
    fn set_marks(&mut self, marks: Vec<Mark>);
    fn set_revealed(&mut self, is_revealed: bool, is_sealed: bool);
    /// Puts the cursor at a point given as shares of the board's size. False off the cells.
    fn aim(&mut self, share: Point) -> bool;
    /// Moves the cursor by a step on the screen.
    fn nudge(&mut self, dx: i8, dy: i8);
    /// The actions that pointing at the cursor's cell stands for.
    fn pointed(&self) -> Result<Vec<&'static str>, Message>;
    /// Offers a key to the turn queue. True if the course now leads that way.
    fn steer(&mut self, action: &str) -> Result<bool, Message>;
    /// Plays a person's next turn, or straight on. False while there is no course yet.
    fn tick(&mut self) -> Result<bool, Message>;
    fn drop_turns(&mut self);

    fn cursor(&self) -> Cell;
    fn set_cursor(&mut self, cell: Cell);
    /// The cells around the cursor, row by row as on screen.
    fn describe(&self) -> Vec<Vec<Described>>;

    fn import(&self, file: File) -> Result<(Vec<Replay>, Vec<Message>), Message>;
    fn export(&self, format: &str) -> Result<String, Message>;
    /// A match that starts from the position on screen, changed by an editor's tool at the cursor.
    fn edit(&self, tool: &str) -> Result<Replay, Message>;
}

impl<G: View + Ladder> AnyScreen for Screen<G> {
    fn timeline(&self) -> &dyn AnyTimeline {
        &self.timeline
    }

    fn timeline_mut(&mut self) -> &mut dyn AnyTimeline {
        &mut self.timeline
    }

    fn status(&self) -> Status {
        let state = self.timeline.state();
        let is_on = self.timeline.ending().is_none();
        let extent = self.grid().framed_extent();
        Status {
            summary: self.timeline.summary(),
            length: self.timeline.length(),
            opponent_to_move: self
                .opponent
                .clone()
                .filter(|_| is_on && G::is_opponents_turn(state)),
            facts: G::facts(state),
            notice: G::notice(state).filter(|_| is_on),
            epilogue: self.timeline.epilogue(),
            aspect: extent.x / extent.y,
        }
    }

    fn log(&self) -> Vec<LogEntry> {
        let first = self.timeline.step().saturating_sub(LOG_STEPS);
        let mut state = self.timeline.state_at(first);
        let mut log = Vec::new();
        if first == 0 {
            log.push(LogEntry { step: 0, lines: G::narrate(None, &state) });
        }
        for (step, &action) in (first + 1..).zip(&self.timeline.history()[first as usize..]) {
            let before = state.clone();
            G::apply(&mut state, action);
            log.push(LogEntry { step, lines: G::narrate(Some((&before, action)), &state) });
        }
        log.retain(|entry| !entry.lines.is_empty());
        log
    }

    fn is_inviting(&self) -> bool {
        G::is_inviting(self.timeline.state())
    }

    fn paint(&mut self, painter: &mut dyn Painter, frame: &Frame) {
        let is_moving = frame.progress < 1.0 && frame.from_step < self.timeline.step();
        let origin = (self.timeline.branches(), frame.from_step);
        if is_moving && self.before.as_ref().is_none_or(|(cached, _)| *cached != origin) {
            self.before = Some((origin, self.timeline.state_at(frame.from_step)));
        }
        let is_revealed = self.shows_secrets() && frame.sketch.is_none();
        let grid = G::grid(self.timeline.state(), is_revealed);
        let marks = frame.sketch.as_ref().unwrap_or(&self.marks);
        let scene = Scene {
            state: self.timeline.state(),
            before: self.before.as_ref().filter(|_| is_moving).map(|(_, state)| state),
            progress: if is_moving { frame.progress } else { 1.0 },
            seconds: frame.seconds,
            grid,
            marks,
            is_revealed,
            is_dark: frame.is_dark,
            is_interactive: frame.is_interactive,
            cursor: frame.shows_cursor.then(|| self.cursor()),
        };
        let scale = frame.width / grid.framed_extent().x;
        let place = Place::at(point(grid.margin, grid.margin) * scale).scaled(scale, scale);
        painter.within(place, |painter| {
            G::paint(&scene, painter);
            marks::paint(painter, marks, grid, 1.0 / scale);
        });
    }

    fn set_marks(&mut self, marks: Vec<Mark>) {
        self.marks = marks;
    }

    fn set_revealed(&mut self, is_revealed: bool, is_sealed: bool) {
        (self.is_revealed, self.is_sealed) = (is_revealed, is_sealed);
    }

    fn aim(&mut self, share: Point) -> bool {
        self.grid().cell_at(share).map(|cell| self.cursor = cell).is_some()
    }

    fn nudge(&mut self, dx: i8, dy: i8) {
        let grid = self.grid();
        let step = (dx, if grid.is_y_up { dy.saturating_neg() } else { dy });
        self.cursor = self.cursor().offset(step, grid.size).unwrap_or(self.cursor());
    }

    fn pointed(&self) -> Result<Vec<&'static str>, Message> {
        let actions = G::pointed(self.timeline.state(), self.cursor())?;
        Ok(actions.into_iter().map(Action::name).collect())
    }

    fn steer(&mut self, action: &str) -> Result<bool, Message> {
        Ok(self.turns.steer(self.timeline.state(), G::Action::parse(action)?))
    }

    fn tick(&mut self) -> Result<bool, Message> {
        let Some(action) = self.turns.next(self.timeline.state()) else { return Ok(false) };
        self.timeline.play(action, Mover::Person).map(|()| true)
    }

    fn drop_turns(&mut self) {
        self.turns.clear();
    }

    fn cursor(&self) -> Cell {
        let (width, height) = self.grid().size;
        Cell::new(self.cursor.x.min(width - 1), self.cursor.y.min(height - 1))
    }

    fn set_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
        self.cursor = self.cursor();
    }

    fn describe(&self) -> Vec<Vec<Described>> {
        let (grid, cursor) = (self.grid(), self.cursor());
        let around = |at: u8, side: u8| {
            let first =
                at.saturating_sub(DESCRIBED_SIDE / 2).min(side.saturating_sub(DESCRIBED_SIDE));
            first..side.min(first + DESCRIBED_SIDE)
        };
        let described = |cell| {
            let (name, contents) = G::describe(self.timeline.state(), cell, self.shows_secrets());
            Described { cell, name, contents }
        };
        let row = |y| around(cursor.x, grid.size.0).map(|x| described(Cell::new(x, y))).collect();
        let rows = around(cursor.y, grid.size.1).map(row);
        if grid.is_y_up { rows.rev().collect() } else { rows.collect() }
    }

    fn import(&self, file: File) -> Result<(Vec<Replay>, Vec<Message>), Message> {
        formats::import::<G>(self.timeline.setup(), file)
    }

    fn export(&self, format: &str) -> Result<String, Message> {
        G::export(&self.timeline, format)
    }

    fn edit(&self, tool: &str) -> Result<Replay, Message> {
        Ok(G::edit(self.timeline.state(), tool, self.cursor())?.into_replay(self.timeline.setup()))
    }
}
