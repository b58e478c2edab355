//! One game: its history, a screen that stands at a step of it, and what was noted about it.

use std::collections::VecDeque;

use crate::games::screens::{reseated, restore_screen, with_mover_seated};
use crate::kernel::formats::Tags;
use crate::kernel::history::{Details, History};
use crate::kernel::question::{Answer, Finish};
use crate::kernel::view::PencilMark;
use crate::kernel::view::screen::{AnyScreen, Chooser};
use crate::kernel::{AnyTimeline, Cell, DecisiveStep, Message, Mover, Replay};
use crate::store::games::SavedGame;

/// Others can be had by asking the agent again.
const MAX_REASONS: usize = 200;

pub(super) struct OpenGame {
    pub(super) history: History,
    /// Its timeline has the history's line on screen.
    pub(super) screen: Box<dyn AnyScreen>,
    /// How many screens it had before this one.
    screens: u32,
    /// The key of the record that it was read from, or last saved as.
    pub(super) key: Option<String>,
    /// What its file calls it.
    title: String,
    tags: Tags,
    /// By the step at which the move was chosen. `None` where asking again brought nothing.
    reasons: VecDeque<(u32, Option<Answer>)>,
    /// For the position on screen.
    pub(super) hint: Option<Answer>,
    /// Of the line's end, once it has been looked for.
    pub(super) decisive_step: Option<Option<DecisiveStep>>,
    /// How an agent does from the same start, once that has been asked.
    pub(super) rival: Option<Option<Finish>>,
    pub(super) pencil_marks: Vec<PencilMark>,
    /// Since its last start, one person has played it all, with no agent, hint or rewind.
    pub(super) is_unaided: bool,
    /// Since its last start, an agent has moved for the person or told them something.
    pub(super) is_helped: bool,
    /// The lowest speed at which a person has steered in it.
    pub(super) slowest: Option<f64>,
    pub(super) is_listed: bool,
    /// A person has moved in it, gone to another step, or asked an agent to move.
    pub(super) is_touched: bool,
    /// It is one of many that are only being looked at, and must not push others out of My games.
    pub(super) is_passing: bool,
    /// It is a game that the element's attributes ask for, so a later visit goes on with it.
    pub(super) fits_address: bool,
}

impl OpenGame {
    pub(super) fn read(replay: &Replay) -> Result<Self, Message> {
        let screen = restore_screen(replay)?;
        let history = History::read(replay, screen.timeline(), Replay::timeline)?;
        Ok(Self {
            is_unaided: history.steps() == 0,
            is_helped: history.steps() > 1,
            slowest: None,
            rival: None,
            history,
            screen,
            screens: 0,
            key: None,
            title: replay.title.clone(),
            tags: replay.tags.clone(),
            reasons: VecDeque::new(),
            hint: None,
            decisive_step: None,
            pencil_marks: Vec::new(),
            is_listed: false,
            is_touched: false,
            is_passing: false,
            fits_address: false,
        })
    }

    /// A `guest` moves in the opponent's place.
    pub(super) fn at_start(start: Replay, guest: Option<String>) -> Result<Self, Message> {
        let details = vec![Details { guest, ..Details::default() }];
        Self::read(&Replay { details, step: Some(0), ..start })
    }

    pub(super) fn of_saved(saved: SavedGame, key: Option<String>) -> Result<Self, Message> {
        let SavedGame { replay, title, tags, pencil_marks, is_unaided, is_listed, .. } = saved;
        let mut game = Self::read(&replay)?;
        game.history.is_main_fixed = saved.is_main_fixed;
        (game.is_helped, game.slowest) = (saved.is_helped, saved.slowest);
        Ok(Self { key, title, tags, pencil_marks, is_unaided, is_listed, ..game })
    }

    /// With its history, or a part of that.
    pub(super) fn to_saved(&self, history: &History) -> SavedGame {
        SavedGame {
            title: self.title.clone(),
            tags: self.tags.clone(),
            pencil_marks: self.pencil_marks.clone(),
            is_unaided: self.is_unaided,
            is_helped: self.is_helped,
            slowest: self.slowest,
            is_listed: self.is_listed,
            ..SavedGame::of(history, self.step())
        }
    }

    pub(super) fn timeline(&self) -> &dyn AnyTimeline {
        self.screen.timeline()
    }

    pub(super) fn start(&self) -> Replay {
        Replay::unplayed(self.timeline().setup())
    }

    pub(super) fn replay(&self) -> Replay {
        self.history.replay(self.step())
    }

    pub(super) fn step(&self) -> u32 {
        self.timeline().step()
    }

    pub(super) fn length(&self) -> u32 {
        self.timeline().length()
    }

    /// While this stays the same, the line on screen only grows.
    pub(super) fn line_id(&self) -> (u32, u32) {
        (self.screens, self.timeline().branches())
    }

    pub(super) fn is_over(&self) -> bool {
        self.timeline().summary().cause.is_some()
    }

    pub(super) fn is_set_up(&self) -> bool {
        self.timeline().setup().position.is_some()
    }

    /// A pass that the start forces is nobody's move.
    pub(super) fn has_moves(&self) -> bool {
        self.history.steps() > usize::from(matches!(self.screen.chooser(0), Chooser::Nobody(_)))
    }

    pub(super) fn has_sides(&self) -> bool {
        !self.screen.sides(0).is_empty()
    }

    /// `None` once the game is over.
    pub(super) fn chooser(&self) -> Option<Chooser> {
        (!self.is_over()).then(|| self.screen.chooser(self.step()))
    }

    pub(super) fn code_at(&self, step: u32) -> Option<u8> {
        self.history.shown().codes.get(step as usize).copied()
    }

    /// The agent that holds the other side. A guest does so only where the host has that one.
    pub(super) fn opponent(&self, guest: Option<&str>) -> Option<&str> {
        let seated =
            self.history.shown().seats.guest.as_deref().filter(|&name| Some(name) == guest);
        self.screen.opponent().map(|built_in| seated.unwrap_or(built_in))
    }

    /// The step at which the last move that anybody chose was made.
    pub(super) fn last_choice(&self) -> Option<u32> {
        (0..self.step())
            .rev()
            .find(|&step| !matches!(self.screen.chooser(step), Chooser::Nobody(_)))
    }

    /// Plays until the codes run out or the game ends, and gives how many were played. `agent` has
    /// moved for the player, and `guest` is the host's.
    pub(super) fn play(
        &mut self,
        codes: &[u8],
        mover: Mover,
        agent: Option<&str>,
        guest: Option<&str>,
    ) -> Result<usize, Message> {
        let from = self.step();
        let mut played = 0;
        for &code in codes {
            match self.screen.timeline_mut().play_code(code, mover) {
                Ok(()) => played += 1,
                Err(refusal) if played == 0 => return Err(refusal),
                Err(_) => break,
            }
        }
        let guest = self.opponent(guest).filter(|&name| Some(name) == guest).map(str::to_owned);
        self.history.record(self.screen.timeline(), from, guest, agent);
        self.forget_from(from);
        Ok(played)
    }

    pub(super) fn seek(&mut self, step: u32) -> Result<(), Message> {
        self.screen.timeline_mut().seek(step)?;
        (self.hint, self.is_unaided) = (None, false);
        Ok(())
    }

    /// Goes to a step of any line.
    pub(super) fn visit(&mut self, index: usize, step: u32) -> Result<(), Message> {
        if index != self.history.shown_index() {
            let replay = Replay { step: Some(step), ..self.history.replay_of(index) };
            let shared = self.history.shown().shared_steps(&self.history.lines()[index]);
            self.replace_screen(restore_screen(&replay)?, shared);
            self.history.show(index);
            // What help that line had is no longer known.
            self.is_helped = true;
        }
        self.seek(step)
    }

    /// From the cursor on, somebody else holds a seat.
    pub(super) fn reseat(
        &mut self,
        option: &str,
        value: &str,
        guest: Option<String>,
    ) -> Result<(), Message> {
        self.take_seat(reseated(&*self.screen, option, value)?, guest);
        Ok(())
    }

    /// Gives the person the side that is to move, unless the deal fixes the sides.
    pub(super) fn seat_mover(&mut self) {
        if let Some(screen) = with_mover_seated(&*self.screen) {
            self.take_seat(screen, None);
        }
    }

    fn take_seat(&mut self, screen: Box<dyn AnyScreen>, guest: Option<String>) {
        let step = self.step();
        self.replace_screen(screen, step);
        self.history.record(self.screen.timeline(), step, guest, None);
    }

    /// Begins another line from the start, which becomes the main one.
    pub(super) fn start_again(&mut self) -> Result<(), Message> {
        self.seek(0)?;
        self.screen.timeline_mut().drop_later_steps();
        let guest = self.history.shown().seats.guest.clone();
        self.history.record(self.screen.timeline(), 0, guest, None);
        (self.history.is_main_fixed, self.is_helped) = (false, false);
        (self.is_unaided, self.slowest) = (true, None);
        self.forget_from(0);
        Ok(())
    }

    /// Forgets everything after a step, and every other line. It is for an exercise.
    pub(super) fn cut(&mut self, step: u32) -> Result<(), Message> {
        self.seek(step)?;
        self.screen.timeline_mut().drop_later_steps();
        self.history = History::of(self.timeline(), None);
        self.forget_from(0);
        Ok(())
    }

    fn replace_screen(&mut self, screen: Box<dyn AnyScreen>, shared_steps: u32) {
        self.screen = screen;
        self.screens += 1;
        self.forget_from(shared_steps);
    }

    /// The steps from this one on are others now.
    fn forget_from(&mut self, step: u32) {
        self.reasons.retain(|&(kept, _)| kept < step);
        (self.hint, self.decisive_step, self.rival) = (None, None, None);
    }

    pub(super) fn keep_reason(&mut self, step: u32, answer: Option<Answer>) {
        self.reasons.push_back((step, answer));
        if self.reasons.len() > MAX_REASONS {
            self.reasons.pop_front();
        }
    }

    /// `None` if the agent has not been asked about this step.
    pub(super) fn reason_at(&self, step: u32) -> Option<Option<&Answer>> {
        self.reasons.iter().rfind(|&&(kept, _)| kept == step).map(|(_, answer)| answer.as_ref())
    }

    /// From none through each kind, and back to none.
    pub(super) fn cycle_pencil_mark(&mut self, cell: Cell, kinds: usize) {
        let found = self.pencil_marks.iter().position(|&(marked, _)| marked == cell);
        let next = found.map_or(0, |index| self.pencil_marks.remove(index).1 + 1);
        self.pencil_marks.extend((usize::from(next) < kinds).then_some((cell, next)));
    }
}
