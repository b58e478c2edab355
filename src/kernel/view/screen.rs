//! A timeline of whichever game, with what is needed to draw it and play it by hand.

use std::cell::RefCell;

use serde::Serialize;

use super::controls::TurnQueue;
use super::{
    Chip, Grid, Movement, Painter, PencilMark, Place, Scene, Side, Sound, View, marks, point,
};
use crate::kernel::{Action, AnyTimeline, Arg, Cell, Ladder, Mark, Message, Setup, Timeline};

/// Who chooses the action at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chooser {
    Player,
    Opponent,
    /// This action is forced.
    Nobody(u8),
}

#[derive(Serialize, tsify::Tsify)]
pub(crate) struct LogEntry {
    pub(crate) step: u32,
    pub(crate) lines: Vec<Message>,
}

/// One picture of the board.
#[derive(Default)]
pub(crate) struct Picture<'a> {
    /// In CSS pixels.
    pub(crate) width: f32,
    /// The step that the picture is moving from, and how far it has come.
    pub(crate) motion: Option<(u32, f32)>,
    pub(crate) seconds: f32,
    pub(crate) marks: &'a [Mark],
    pub(crate) pencil_marks: &'a [PencilMark],
    pub(crate) cursor: Option<Cell>,
    pub(crate) is_revealed: bool,
    pub(crate) is_dark: bool,
    pub(crate) is_interactive: bool,
}

/// `before` is the state that the picture is moving from, and how far it has come. `paint_over`
/// draws last, in cells, and is told the width of a CSS pixel there.
pub(crate) fn paint_board<G: View>(
    state: &G::State,
    before: Option<(&G::State, f32)>,
    picture: &Picture,
    painter: &mut dyn Painter,
    paint_over: impl FnOnce(&mut dyn Painter, f32),
) {
    let grid = G::grid(state, picture.is_revealed);
    let scene = Scene {
        state,
        before: before.map(|(state, _)| state),
        progress: before.map_or(1.0, |(_, progress)| progress),
        seconds: picture.seconds,
        grid,
        marks: picture.marks,
        pencil_marks: picture.pencil_marks,
        is_revealed: picture.is_revealed,
        is_dark: picture.is_dark,
        is_interactive: picture.is_interactive,
        cursor: picture.cursor,
    };
    let scale = picture.width / grid.framed_extent().x;
    let place = Place::at(point(grid.margin, grid.margin) * scale).scaled(scale, scale);
    painter.within(place, |painter| {
        G::paint(&scene, painter);
        marks::paint(painter, picture.marks, grid, 1.0 / scale);
        paint_over(painter, 1.0 / scale);
    });
}

/// A branch of the timeline, and a step of it.
type StepId = (u32, u32);

pub(crate) struct Screen<G: View> {
    timeline: Timeline<G>,
    opponent: Option<String>,
    turns: Option<TurnQueue<G>>,
    /// The state that the picture moves from.
    before: RefCell<Option<(StepId, G::State)>>,
}

impl<G: View + Ladder> Screen<G> {
    pub(crate) fn new(setup: Setup) -> Self {
        let opponent = setup.opponent::<G>().map(|choice| choice.to_string());
        let timeline = Timeline::<G>::new(setup);
        Self { timeline, opponent, turns: TurnQueue::of(G::MOVEMENT), before: RefCell::new(None) }
    }
}

/// A [`Screen`] of whichever game, with actions as codes. Most methods are [`View`]'s, asked about
/// the state at the cursor.
pub(crate) trait AnyScreen {
    fn timeline(&self) -> &dyn AnyTimeline;
    fn timeline_mut(&mut self) -> &mut dyn AnyTimeline;
    /// The agent that holds the other side.
    fn opponent(&self) -> Option<&str>;
    fn chooser(&self, step: u32) -> Chooser;
    fn grid(&self, is_revealed: bool) -> Grid;
    fn paint(&self, painter: &mut dyn Painter, picture: &Picture);

    fn facts(&self) -> Vec<Message>;
    fn sides(&self, step: u32) -> Vec<Side>;
    fn percepts(&self) -> Vec<Chip>;
    fn notice(&self) -> Option<Message>;
    fn clue(&self, cell: Cell) -> Option<Message>;
    fn describe(&self, cell: Cell, is_revealed: bool) -> (String, Vec<Message>);
    fn label(&self, code: u8) -> Arg;
    /// Up to so many of the latest steps, oldest first.
    fn log(&self, steps: u32) -> Vec<LogEntry>;
    fn sound(&self, from_step: u32) -> Option<Sound>;
    fn is_inviting(&self) -> bool;

    fn pointed(&self, cell: Cell) -> Result<Vec<u8>, Message>;
    fn walk(&self, step: (i8, i8)) -> Vec<u8>;
    fn is_preparation(&self, code: u8) -> bool;
    /// Offers a key to the turn queue. True if the course now leads that way.
    fn steer(&mut self, code: u8) -> bool;
    /// A person's next turn, or straight on. `None` while there is no course yet.
    fn next_turn(&mut self) -> Option<u8>;
    fn drop_turns(&mut self);

    fn player_cell(&self) -> Option<Cell>;
}

impl dyn AnyScreen + '_ {
    /// A cell by its name, with or without brackets, spaces and capitals.
    pub(crate) fn cell_named(&self, name: &str) -> Option<Cell> {
        let plain = |name: &str| {
            name.replace(['[', ']', '(', ')', ' '], "").replace('，', ",").to_ascii_lowercase()
        };
        let wanted = plain(name);
        Cell::all(self.grid(false).size).find(|&cell| plain(&self.cell_name(cell)) == wanted)
    }

    pub(crate) fn cell_name(&self, cell: Cell) -> String {
        self.describe(cell, false).0
    }
}

fn action<G: View>(code: u8) -> G::Action {
    G::Action::ALL[usize::from(code)]
}

impl<G: View + Ladder> AnyScreen for Screen<G> {
    fn timeline(&self) -> &dyn AnyTimeline {
        &self.timeline
    }

    fn timeline_mut(&mut self) -> &mut dyn AnyTimeline {
        &mut self.timeline
    }

    fn opponent(&self) -> Option<&str> {
        self.opponent.as_deref()
    }

    fn chooser(&self, step: u32) -> Chooser {
        // Going back to a step of a long game for one takes time, and would tell nothing.
        if G::SIDES.is_none() {
            return Chooser::Player;
        }
        let state = self.timeline.state_at(step);
        match G::forced(&state) {
            Some(forced) => Chooser::Nobody(forced.code()),
            None if G::is_opponents_turn(&state) => Chooser::Opponent,
            None => Chooser::Player,
        }
    }

    fn grid(&self, is_revealed: bool) -> Grid {
        G::grid(self.timeline.state(), is_revealed)
    }

    fn paint(&self, painter: &mut dyn Painter, picture: &Picture) {
        let motion = picture.motion.filter(|&(from, _)| from < self.timeline.step());
        let mut cache = self.before.borrow_mut();
        if let Some((from, _)) = motion {
            let origin = (self.timeline.branches(), from);
            if cache.as_ref().is_none_or(|(cached, _)| *cached != origin) {
                *cache = Some((origin, self.timeline.state_at(from)));
            }
        }
        let before =
            motion.zip(cache.as_ref()).map(|((_, progress), (_, state))| (state, progress));
        paint_board::<G>(self.timeline.state(), before, picture, painter, |_, _| {});
    }

    fn facts(&self) -> Vec<Message> {
        const MAX_NAMED_STEPS: u32 = 10;
        let mut early = (1..=self.timeline.step().min(MAX_NAMED_STEPS)).rev();
        let opening = G::SIDES.and_then(|sides| {
            early.find_map(|step| (sides.opening)(&self.timeline.state_at(step)))
        });
        G::facts(self.timeline.state()).into_iter().chain(opening).collect()
    }

    fn sides(&self, step: u32) -> Vec<Side> {
        G::SIDES.map_or(Vec::new(), |sides| (sides.both)(&self.timeline.state_at(step)).into())
    }

    fn percepts(&self) -> Vec<Chip> {
        G::SECRETS.map_or(Vec::new(), |secrets| (secrets.percepts)(self.timeline.state()))
    }

    fn notice(&self) -> Option<Message> {
        G::notice(self.timeline.state())
    }

    fn clue(&self, cell: Cell) -> Option<Message> {
        G::SECRETS.map(|secrets| (secrets.clue)(self.timeline.state(), cell))
    }

    fn describe(&self, cell: Cell, is_revealed: bool) -> (String, Vec<Message>) {
        G::describe(self.timeline.state(), cell, is_revealed)
    }

    fn label(&self, code: u8) -> Arg {
        G::label(action::<G>(code))
    }

    fn log(&self, steps: u32) -> Vec<LogEntry> {
        let first = self.timeline.step().saturating_sub(steps);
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

    fn sound(&self, from_step: u32) -> Option<Sound> {
        G::sound(&self.timeline.state_at(from_step), self.timeline.state())
    }

    fn is_inviting(&self) -> bool {
        G::SECRETS.is_none_or(|secrets| (secrets.is_inviting)(self.timeline.state()))
    }

    fn pointed(&self, cell: Cell) -> Result<Vec<u8>, Message> {
        Ok(G::pointed(self.timeline.state(), cell)?.into_iter().map(Action::code).collect())
    }

    fn walk(&self, step: (i8, i8)) -> Vec<u8> {
        let Movement::Walking(walking) = G::MOVEMENT else { return Vec::new() };
        (walking.walk)(self.timeline.state(), step).into_iter().map(Action::code).collect()
    }

    fn is_preparation(&self, code: u8) -> bool {
        let Movement::Walking(walking) = G::MOVEMENT else { return false };
        (walking.is_preparation)(action::<G>(code))
    }

    fn steer(&mut self, code: u8) -> bool {
        let state = self.timeline.state();
        self.turns.as_mut().is_some_and(|turns| turns.steer(state, action::<G>(code)))
    }

    fn next_turn(&mut self) -> Option<u8> {
        self.turns.as_mut()?.next(self.timeline.state()).map(Action::code)
    }

    fn drop_turns(&mut self) {
        self.turns = TurnQueue::of(G::MOVEMENT);
    }

    fn player_cell(&self) -> Option<Cell> {
        let Movement::Steering(steering) = G::MOVEMENT else { return None };
        Some((steering.player_cell)(self.timeline.state()))
    }
}
