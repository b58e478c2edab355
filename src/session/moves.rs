//! Playing a person's or an agent's moves.

use super::config::MAX_OWN_SPEED;
use super::event::ElementEvent;
use super::open_game::Entry;
use super::turns::{Control, Due};
use super::{Effect, Mode, Session};
use crate::kernel::question::Answer;
use crate::kernel::view::screen::Chooser;
use crate::kernel::view::{Input, Sound};
use crate::kernel::{Message, Mover, Outcome};

pub(super) const MAX_MOTION_MS: f64 = 320.0;
pub(super) const WALK_STEP_MS: f64 = 130.0;

impl Session {
    pub(super) fn tick(&mut self, due: f64) {
        let interval = 1000.0 / self.config.own_speed;
        let played =
            self.game.screen.next_turn().map(|code| self.commit_by_hand(&[code], interval));
        match played {
            Some(Ok(())) if self.control == Control::Steering && !self.game.is_over() => {
                // After a hiccup it does not hurry to catch up, which would kill the player.
                let next = (due + interval).max(self.time.now + interval / 2.0);
                self.set_timer(next - self.time.now, Due::Tick(next));
            }
            Some(Err(problem)) => {
                self.stop_steering();
                self.report(vec![problem]);
            }
            _ => self.stop_steering(),
        }
    }

    /// A person's key in a game that runs on a clock. The first key during autoplay only pauses,
    /// since it was aimed at a snake that has moved on.
    pub(super) fn steer(&mut self, code: u8) -> Result<(), Message> {
        if self.control == Control::Autoplay {
            self.hand_to(Control::Person);
            return Ok(());
        }
        self.check_by_hand(code)?;
        if self.control != Control::Steering {
            self.hand_to(Control::Person);
        }
        if self.game.screen.steer(code) {
            self.control = Control::Steering;
        }
        Ok(())
    }

    /// The first action at once, and the others slowly enough to follow.
    pub(super) fn walk(&mut self, route: &[u8]) -> Result<(), Message> {
        let Some((first, rest)) = route.split_first() else { return Ok(()) };
        self.play_by_hand(&[*first])?;
        if self.control == Control::Person && !rest.is_empty() {
            self.control = Control::Walking(rest.iter().copied().collect());
        }
        Ok(())
    }

    pub(super) fn play_by_hand(&mut self, codes: &[u8]) -> Result<(), Message> {
        let Some(&first) = codes.first() else { return Ok(()) };
        self.check_by_hand(first)?;
        self.hand_to(Control::Person);
        self.commit_by_hand(codes, self.motion_ms().min(MAX_MOTION_MS))
    }

    pub(super) fn check_by_hand(&self, code: u8) -> Result<(), Message> {
        self.exercise().map_or(Ok(()), |exercise| exercise.check_move())?;
        self.game.timeline().check_code(code)
    }

    pub(super) fn commit_by_hand(
        &mut self,
        codes: &[u8],
        milliseconds: f64,
    ) -> Result<(), Message> {
        if let Mode::Edit { .. } = self.mode {
            self.mode = Mode::Play;
        }
        // A question about one move is answered by the first.
        let is_one_move =
            self.exercise().is_some_and(|exercise| exercise.control() == Control::Paused);
        let codes = if is_one_move { &codes[..codes.len().min(1)] } else { codes };
        self.play(codes, Mover::Person, milliseconds)?;
        self.judge_move(codes.first().copied());
        Ok(())
    }

    pub(super) fn commit(&mut self, answer: Answer) -> Result<(), Message> {
        self.game.timeline().check_code(answer.codes.first().copied().unwrap_or(u8::MAX))?;
        let from = self.game.step();
        let is_reply = answer.codes.len() == 1 && self.game.chooser() == Some(Chooser::Opponent);
        let milliseconds = if answer.codes.len() == 1 { self.motion_ms() } else { 0.0 };
        self.game.is_unaided = false;
        let played = self.play(&answer.codes, Mover::Agent, milliseconds)?;
        if !is_reply || self.control.is_autoplay() {
            self.game.reasons.credit(from, self.game.step(), &self.config.agent);
        }
        // A stall can cut a batch short of the move that was explained.
        let is_explained =
            played == answer.codes.len() && (answer.explanation.is_some() || played == 1);
        if let Some(step) = self.game.last_choice().filter(|_| is_explained) {
            self.game.reasons.keep(step, Some(answer));
        }
        self.judge_move(None);
        Ok(())
    }

    /// Every move of the game goes through here.
    pub(super) fn play(
        &mut self,
        codes: &[u8],
        mover: Mover,
        milliseconds: f64,
    ) -> Result<usize, Message> {
        let from = self.game.step();
        if self.game.would_lose_ending() {
            self.saving.mark_changed();
            self.save_now();
            self.game.entry = Entry::fresh(&mut self.rng);
            self.game.variations.is_main_fixed = false;
        }
        let played = self.game.play(codes, mover)?;
        self.board.move_from(from, self.time.now, milliseconds);
        self.board.last_move_at = self.time.now;
        self.saving.mark_changed();
        self.raise_best();
        self.emit(ElementEvent::Step(self.state()));
        let is_too_quick_to_hear = mover == Mover::Agent && self.config.speed > MAX_OWN_SPEED;
        let sound = match self.game.timeline().summary().outcome {
            Outcome::Unfinished if is_too_quick_to_hear || !self.has_sound() => None,
            Outcome::Unfinished => self.game.screen.sound(from),
            outcome => {
                self.emit(ElementEvent::End(self.state()));
                Some(if outcome == Outcome::Loss { Sound::Loss } else { Sound::Win })
            }
        };
        self.effects.extend(sound.filter(|_| self.has_sound()).map(Effect::Sound));
        Ok(played)
    }

    pub(super) fn motion_ms(&self) -> f64 {
        let interval = 1000.0 / self.config.speed;
        match self.config.game.controls.input {
            Input::Steering => interval,
            _ => (0.8 * interval).min(MAX_MOTION_MS),
        }
    }
}
