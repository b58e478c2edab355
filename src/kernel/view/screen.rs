//! A timeline of whichever game, with what is needed to draw it and play it by hand.

use std::cell::RefCell;

use serde::Serialize;

use super::controls::TurnQueue;
use super::{
    Chip, Grid, Movement, Offer, Painter, PencilMark, Place, Scene, Side, Sound, View, Warning,
    marks, point,
};
use crate::kernel::{
    Action, AnyTimeline, Arg, Cell, Ladder, Mark, Message, Outcome, Rng, Setup, Timeline,
};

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
    /// `AXES` asks for the names of the columns and rows, which Snake otherwise leaves out. It is
    /// the least width of their frame, so a click must be read by `Grid::framed_by` the same.
    pub(crate) axes: f32,
    pub(crate) seconds: f32,
    pub(crate) marks: &'a [Mark],
    pub(crate) pencil_marks: &'a [PencilMark],
    pub(crate) cursor: Option<Cell>,
    pub(crate) is_revealed: bool,
    pub(crate) is_dark: bool,
    pub(crate) is_interactive: bool,
    /// The actions of a ghost, and how many of them it has played, with a part of the next.
    pub(crate) ghost: Option<(&'a [u8], f32)>,
}

impl Picture<'_> {
    fn scene<'a, G: View>(
        &'a self,
        state: &'a G::State,
        before: Option<(&'a G::State, f32)>,
    ) -> Scene<'a, G> {
        Scene {
            state,
            before: before.map(|(state, _)| state),
            progress: before.map_or(1.0, |(_, progress)| progress),
            seconds: self.seconds,
            grid: G::grid(state, self.is_revealed).framed_by(self.axes),
            has_axes: self.axes > 0.0,
            marks: self.marks,
            pencil_marks: self.pencil_marks,
            is_revealed: self.is_revealed,
            is_dark: self.is_dark,
            is_interactive: self.is_interactive,
            cursor: self.cursor,
        }
    }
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
    let scene = picture.scene::<G>(state, before);
    let grid = scene.grid;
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

    /// After other actions from the same start.
    fn state_after(&self, codes: &[u8]) -> G::State {
        let mut state = self.timeline.state_at(0);
        for action in codes.iter().filter_map(|&code| G::Action::ALL.get(usize::from(code))) {
            if G::ending(&state).is_none() && G::check(&state, *action).is_ok() {
                G::apply(&mut state, *action);
            }
        }
        state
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
    fn can_play(&self, agent: &str) -> Result<(), Message>;
    /// After other actions from the same start.
    fn score_after(&self, codes: &[u8]) -> i32;

    /// Of the action that was played at this step.
    fn warning(&self, step: u32) -> Option<Warning>;
    /// The number of the puzzle that was dealt, and the opponent for it.
    fn puzzle(&self) -> Option<(u32, &'static str)>;
    fn can_win(&self) -> bool;

    fn pointed(&self, cell: Cell) -> Result<Vec<u8>, Message>;
    fn walk(&self, step: (i8, i8)) -> Vec<u8>;
    fn is_preparation(&self, code: u8) -> bool;
    fn offers(&self) -> Vec<Offer>;
    fn aim(&self, cell: Cell) -> Result<Vec<u8>, Message>;
    fn tip(&self) -> Option<Message>;
    /// Whether going on without a turn would lose at once.
    fn is_course_fatal(&self) -> bool;
    /// Whether a steered game ignores this action's key, as Snake does the way back.
    fn is_reverse(&self, code: u8) -> bool;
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
        paint_board::<G>(self.timeline.state(), before, picture, painter, |painter, _| {
            let Some((codes, steps)) = picture.ghost else { return };
            let [from, to] =
                [steps.floor(), steps.ceil()].map(|step| self.state_after(&codes[..step as usize]));
            let before = (steps.fract() > 0.0).then_some((&from, steps.fract()));
            G::paint_ghost(&picture.scene(&to, before), painter);
        });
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

    fn can_play(&self, agent: &str) -> Result<(), Message> {
        self.timeline.setup().agent_of::<G>(agent).map(drop)
    }

    fn score_after(&self, codes: &[u8]) -> i32 {
        G::score(&self.state_after(codes))
    }

    fn warning(&self, step: u32) -> Option<Warning> {
        let (coach, action) = (G::COACH?, *self.timeline.history().get(step as usize)?);
        (coach.warning)(&self.timeline.state_at(step), action)
    }

    fn puzzle(&self) -> Option<(u32, &'static str)> {
        let (coach, setup) = (G::COACH?, self.timeline.setup());
        let number = (coach.puzzle)(self.timeline.rules(), Rng::for_world(setup.seed))?;
        setup.position.is_none().then_some((number, coach.puzzle_opponent))
    }

    fn can_win(&self) -> bool {
        G::COACH.is_none_or(|coach| (coach.can_win)(self.timeline.state()))
    }

    fn offers(&self) -> Vec<Offer> {
        let Movement::Walking(walking) = G::MOVEMENT else { return Vec::new() };
        (walking.offers)(self.timeline.state())
    }

    fn aim(&self, cell: Cell) -> Result<Vec<u8>, Message> {
        let Movement::Walking(walking) = G::MOVEMENT else { return Ok(Vec::new()) };
        Ok((walking.aim)(self.timeline.state(), cell)?.into_iter().map(Action::code).collect())
    }

    fn tip(&self) -> Option<Message> {
        let Movement::Walking(walking) = G::MOVEMENT else { return None };
        Some((walking.tip)(self.timeline.state(), self.timeline.history().last().copied()))
    }

    fn is_course_fatal(&self) -> bool {
        let Movement::Steering(steering) = G::MOVEMENT else { return false };
        let mut state = self.timeline.state().clone();
        if let Some(action) = (steering.coast)(&state) {
            G::apply(&mut state, action);
        }
        G::ending(&state).is_some_and(|ending| ending.outcome == Outcome::Loss)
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

    fn is_reverse(&self, code: u8) -> bool {
        let (Movement::Steering(steering), state) = (G::MOVEMENT, self.timeline.state()) else {
            return false;
        };
        let follows = |course| (steering.can_follow)(state, course, action::<G>(code));
        !(steering.coast)(state).is_none_or(follows)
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
