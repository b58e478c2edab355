//! What the game on screen is played for, and whether that has been reached.

use super::{Control, Play};
use crate::challenge::{Challenge, Exercise, Measure};
use crate::kernel::level::Aim;
use crate::kernel::view::Input;
use crate::session::config::Part;

/// On a larger board an agent's whole game takes too long to be waited for.
const MAX_CELLS_PLAYED_OUT: u32 = 900;

impl Play {
    pub(in crate::session) fn challenge(&self) -> Option<&Challenge> {
        self.exercise.as_ref()?.challenge()
    }

    /// Whether a question is open, during which agents neither move nor explain. A challenge is
    /// none: it is played like any game.
    pub(in crate::session) fn is_asking(&self) -> bool {
        self.exercise.is_some() && self.challenge().is_none()
    }

    /// An exercise that could not be set asks nothing, and nothing of it is stored.
    pub(in crate::session) fn is_broken(&self) -> bool {
        self.exercise.iter().any(Exercise::is_broken)
    }

    /// Whether a clock moves the game. It does not in a question about one move.
    pub(in crate::session) fn is_clocked(&self) -> bool {
        self.config.game.controls.input == Input::Steering
            && !(self.is_asking() && self.exercise.iter().any(Exercise::holds_still))
    }

    /// Whether a click or a swipe on the board steers. In an exercise it must not start the snake,
    /// since it may be meant to focus the game or to scroll the page, and it would be judged.
    pub(in crate::session) fn takes_swipes(&self) -> bool {
        let waits_for_pad = self.is_asking() && self.permissions().shows(Part::Pad);
        self.config.game.controls.input == Input::Steering
            && (self.control == Control::Steering || !waits_for_pad)
    }

    /// Anything but answering ends a question.
    pub(in crate::session) fn end_question(&mut self) {
        self.exercise.take_if(|exercise| exercise.challenge().is_none());
    }

    pub(in crate::session) fn has_ended(&self) -> bool {
        self.game.is_over() || self.exercise.iter().any(|each| each.attempts.verdict.is_some())
    }

    pub(in crate::session) fn is_won(&self) -> bool {
        self.exercise.iter().flat_map(|each| &each.attempts.verdict).any(|each| each.is_correct)
    }

    /// No agent has moved for the person in this attempt, or told them anything.
    pub(in crate::session) fn is_own_work(&self) -> bool {
        !self.game.is_helped && self.game.history.shown().agents.is_empty()
    }

    pub(in crate::session) fn measure(&self) -> Measure {
        let usual = self.config.game.measure;
        self.challenge().map_or(usual, |challenge| challenge.measure(usual))
    }

    /// Whether its result means something beside another from the same start.
    pub(in crate::session) fn is_compared(&self) -> bool {
        let has_opponent = self.game.screen.opponent().is_some()
            && self.game.history.shown().seats.guest.is_none()
            && self.game.history.shown().seated_since == 0;
        let is_cut_short = self.challenge().is_some_and(|each| each.terms.aim == Aim::Puzzle)
            && !self.game.is_over();
        self.config.game.has_levels && (has_opponent || !self.game.has_sides()) && !is_cut_short
    }

    /// Whether the ending should have an agent's result from the same start.
    pub(super) fn lacks_rival(&self) -> bool {
        let (width, height) = self.game.screen.grid(false).size;
        self.game.is_over()
            && self.game.rival.is_none()
            && self.is_compared()
            && (!self.is_studied || self.challenge().is_some())
            && self.challenge().is_none_or(|challenge| challenge.terms.ghost.is_none())
            && self.game.history.shown().agents.is_empty()
            && self.permissions().offers_help()
            && !self.config.is_guest(self.agent())
            && u32::from(width) * u32::from(height) <= MAX_CELLS_PLAYED_OUT
    }

    /// From 1, among the game's named opponents.
    pub(in crate::session) fn opponents_rank(&self) -> Option<usize> {
        let opponent = self.opponent()?;
        Some(1 + self.config.game.opponents.iter().position(|&each| each == opponent)?)
    }

    /// After the cursor has moved, a challenge's verdict is that of the position on screen.
    pub(super) fn judge_again(&mut self) {
        self.end_question();
        let verdict = self.exercise.as_ref().and_then(|exercise: &Exercise| {
            exercise.judge_move(&*self.game.screen, None, false, self.config.game.measure)
        });
        self.exercise.iter_mut().for_each(|each| each.attempts.verdict.clone_from(&verdict));
    }

    pub(in crate::session) fn resume_if_warned(&mut self) {
        if self.warning.is_some() {
            self.hand_to(Control::Person);
        }
    }

    /// Holds the game if the move that a person has made at this step gives something away.
    pub(in crate::session) fn coach(&mut self, step: u32) {
        let is_puzzle = self.challenge().is_some_and(|each| each.terms.aim == Aim::Puzzle);
        if self.opponent().is_some() && !self.is_asking() && !is_puzzle {
            self.warning = self.game.screen.warning(step);
        }
        if self.warning.is_some() {
            self.control = Control::Paused;
        }
    }
}
