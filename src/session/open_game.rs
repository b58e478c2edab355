//! One game, with all that belongs to it: its variations, its reasons and a person's notes.

use super::reasons::Reasons;
use super::variations::{Variations, shared_steps};
use crate::catalog::with_game;
use crate::kernel::formats::Tags;
use crate::kernel::question::Answer;
use crate::kernel::view::PencilMark;
use crate::kernel::view::screen::{AnyScreen, Chooser, Screen};
use crate::kernel::{AnyTimeline, Cell, DecisiveStep, Message, Mover, Replay, Rng, Setup};

pub(super) fn new_screen(setup: &Setup) -> Box<dyn AnyScreen> {
    with_game!(setup.game, G => Box::new(Screen::<G>::new(setup.clone())) as Box<dyn AnyScreen>)
}

pub(super) fn restore_screen(replay: &Replay) -> Result<Box<dyn AnyScreen>, Message> {
    let mut screen = new_screen(&Setup::of_replay(replay)?);
    screen.timeline_mut().restore(replay)?;
    Ok(screen)
}

/// Where a game is stored.
#[derive(Clone)]
pub(super) struct Entry {
    pub(super) key: String,
    /// The fingerprint of what this session last read or wrote there.
    pub(super) known: Option<u64>,
}

impl Entry {
    pub(super) fn fresh(rng: &mut Rng) -> Self {
        let [high, low] = [(); 2].map(|()| rng.below(u32::MAX));
        Self { key: format!("saved:{high:08x}{low:08x}"), known: None }
    }
}

/// The most that has been done with a game since it was opened.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Usage {
    Opened,
    /// Another step has been looked at.
    Viewed,
    Played,
}

fn result_of(timeline: &dyn AnyTimeline) -> (i32, bool) {
    let summary = timeline.summary();
    (summary.score, summary.cause.is_some())
}

pub(super) struct OpenGame {
    pub(super) screen: Box<dyn AnyScreen>,
    /// Tells it from the session's other games.
    pub(super) serial: u32,
    pub(super) entry: Entry,
    /// What its file calls it.
    pub(super) title: String,
    pub(super) tags: Tags,
    pub(super) variations: Variations,
    pub(super) reasons: Reasons,
    /// For the position on screen.
    pub(super) hint: Option<Answer>,
    /// Of the line's end, once it has been looked for.
    pub(super) decisive_step: Option<Option<DecisiveStep>>,
    pub(super) pencil_marks: Vec<PencilMark>,
    /// One person has played it all, with no agent, hint or rewind.
    pub(super) is_unaided: bool,
    pub(super) usage: Usage,
    /// The result at the end of the timeline, wherever the cursor is.
    end: (i32, bool),
    /// It is a game that the element's attributes ask for, so a later visit goes on with it.
    pub(super) fits_address: bool,
}

impl OpenGame {
    pub(super) fn new(mut screen: Box<dyn AnyScreen>, serial: u32, rng: &mut Rng) -> Self {
        let length = screen.timeline().length();
        let mut variations = Variations { is_main_fixed: length > 0, ..Variations::default() };
        if !screen.sides(0).is_empty() {
            variations.main = screen.timeline().codes(0, length);
        }
        let (step, mut end) = (screen.timeline().step(), result_of(screen.timeline()));
        if step < length {
            screen.timeline_mut().seek(length).expect("it is on the timeline");
            end = result_of(screen.timeline());
            screen.timeline_mut().seek(step).expect("it is on the timeline");
        }
        Self {
            screen,
            end,
            serial,
            entry: Entry::fresh(rng),
            title: String::new(),
            tags: Tags::new(),
            variations,
            reasons: Reasons::default(),
            hint: None,
            decisive_step: None,
            pencil_marks: Vec::new(),
            is_unaided: length == 0,
            usage: Usage::Opened,
            fits_address: false,
        }
    }

    pub(super) fn timeline(&self) -> &dyn AnyTimeline {
        self.screen.timeline()
    }

    pub(super) fn step(&self) -> u32 {
        self.timeline().step()
    }

    pub(super) fn is_over(&self) -> bool {
        self.timeline().summary().cause.is_some()
    }

    /// The score at the end of the main line, and whether the game is over there.
    pub(super) fn result(&self) -> (i32, bool) {
        if !self.has_sides() {
            return self.end;
        }
        let mut main = new_screen(self.timeline().setup());
        let played = main.timeline_mut().mirror(0, &self.variations.main);
        played.map_or(self.end, |()| result_of(main.timeline()))
    }

    /// Whether a move now would cut short a game that was loaded or has ended, and that has no
    /// variations to stay in.
    pub(super) fn would_lose_ending(&self) -> bool {
        self.variations.is_main_fixed && self.step() < self.timeline().length() && !self.has_sides()
    }

    /// `None` once the game is over.
    pub(super) fn chooser(&self) -> Option<Chooser> {
        (!self.is_over()).then(|| self.screen.chooser(self.step()))
    }

    pub(super) fn code_at(&self, step: u32) -> Option<u8> {
        self.timeline().codes(step, step + 1).first().copied()
    }

    pub(super) fn line(&self) -> Vec<u8> {
        self.timeline().codes(0, self.timeline().length())
    }

    pub(super) fn has_sides(&self) -> bool {
        !self.screen.sides(0).is_empty()
    }

    /// The step at which the last move that anybody chose was made.
    pub(super) fn last_choice(&self) -> Option<u32> {
        (0..self.step())
            .rev()
            .find(|&step| !matches!(self.screen.chooser(step), Chooser::Nobody(_)))
    }

    /// Plays until the codes run out or the game ends, and gives how many were played.
    pub(super) fn play(&mut self, codes: &[u8], mover: Mover) -> Result<usize, Message> {
        let from = self.step();
        let mut played = 0;
        for &code in codes {
            match self.screen.timeline_mut().play_code(code, mover) {
                Ok(()) => played += 1,
                Err(refusal) if played == 0 => return Err(refusal),
                Err(_) => break,
            }
        }
        if self.has_sides() {
            self.variations.record(self.line(), self.is_over());
        } else {
            self.variations.is_main_fixed |= self.is_over();
        }
        self.reasons.forget_from(from);
        (self.hint, self.decisive_step, self.usage) = (None, None, Usage::Played);
        self.end = result_of(self.timeline());
        Ok(played)
    }

    pub(super) fn seek(&mut self, step: u32) -> Result<(), Message> {
        self.screen.timeline_mut().seek(step)?;
        (self.hint, self.is_unaided) = (None, false);
        Ok(())
    }

    /// Puts another line on the timeline, with the cursor at its end.
    pub(super) fn follow(&mut self, line: &[u8]) -> Result<(), Message> {
        let old = self.line();
        if old != line {
            self.reasons.forget_from(shared_steps(&old, line));
            self.decisive_step = None;
            self.screen.timeline_mut().mirror(0, line)?;
            self.screen.timeline_mut().drop_later_steps();
        }
        self.seek(line.len() as u32)
    }

    /// Forgets everything after a step.
    pub(super) fn cut(&mut self, step: u32) -> Result<(), Message> {
        self.seek(step)?;
        self.screen.timeline_mut().drop_later_steps();
        let main = if self.has_sides() { self.line() } else { Vec::new() };
        self.variations = Variations { main, ..Variations::default() };
        (self.reasons, self.decisive_step) = (Reasons::default(), None);
        self.end = result_of(self.timeline());
        Ok(())
    }

    /// Where Undo goes: before the player's last move, and the turns that prepared it.
    pub(super) fn step_before_last_move(&self) -> Option<u32> {
        let is_own = |&step: &u32| self.screen.chooser(step) == Chooser::Player;
        let last = (0..self.step()).rev().find(is_own)?;
        let prepares =
            |&step: &u32| self.code_at(step).is_some_and(|code| self.screen.is_preparation(code));
        Some(
            (0..last)
                .rev()
                .take_while(|step| prepares(step) && !prepares(&last))
                .last()
                .unwrap_or(last),
        )
    }

    /// From none through each kind, and back to none.
    pub(super) fn cycle_pencil_mark(&mut self, cell: Cell, kinds: usize) {
        let found = self.pencil_marks.iter().position(|&(marked, _)| marked == cell);
        let next = found.map_or(0, |index| self.pencil_marks.remove(index).1 + 1);
        self.pencil_marks.extend((usize::from(next) < kinds).then_some((cell, next)));
    }

    /// A cell by its name, with or without brackets, spaces and capitals.
    pub(super) fn cell_named(&self, name: &str) -> Option<Cell> {
        let plain = |name: &str| {
            name.replace(['[', ']', '(', ')', ' '], "").replace('，', ",").to_ascii_lowercase()
        };
        let wanted = plain(name);
        Cell::all(self.screen.grid(false).size).find(|&cell| plain(&self.cell_name(cell)) == wanted)
    }

    pub(super) fn cell_name(&self, cell: Cell) -> String {
        self.screen.describe(cell, false).0
    }

    /// With who played which steps.
    pub(super) fn replay(&self) -> Replay {
        let mut replay = self.timeline().replay();
        replay.agents = Some(self.reasons.stretches.clone());
        replay
    }
}
