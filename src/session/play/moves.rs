//! Playing a person's or an agent's moves, and judging them in an exercise.

use super::waiting::Due;
use super::{Control, Play};
use crate::challenge::{Exercise, Verdict};
use crate::kernel::question::Answer;
use crate::kernel::view::screen::Chooser;
use crate::kernel::view::{Input, Sound};
use crate::kernel::{Cell, Message, Mover, Outcome};
use crate::session::config::MAX_OWN_SPEED;
use crate::session::event::{Effect, ElementEvent};

pub(super) const MAX_MOTION_MS: f64 = 320.0;
pub(super) const WALK_STEP_MS: f64 = 130.0;

impl Play {
    /// An action's button or key.
    pub(in crate::session) fn press(&mut self, action: &str) -> Result<(), Message> {
        let code = self.game.timeline().code_of(action)?;
        match self.config.game.controls.input {
            _ if !self.takes_moves() => Ok(()),
            Input::Steering => self.steer(code),
            Input::Cursor if !self.is_persons_turn() => Ok(()),
            Input::Cursor | Input::Walking => self.play_by_hand(&[code]),
        }
    }

    /// During autoplay, a click on the board only focuses it.
    pub(in crate::session) fn point(&mut self, cell: Cell) -> Result<(), Message> {
        if let Some(exercise) = self.exercise.as_ref().filter(|exercise| exercise.asks_for_cell()) {
            self.conclude(exercise.judge_cell(&*self.game.screen, cell));
        } else if self.is_opponent_held()
            && (!self.is_persons_turn() || self.game.screen.pointed(cell).is_err())
        {
            self.resume();
        } else if self.is_persons_turn() {
            let actions = self.game.screen.pointed(cell)?;
            match (self.config.game.controls.input, actions.as_slice()) {
                (Input::Steering, _) if !self.takes_swipes() => {}
                (Input::Steering, &[turn]) => self.steer(turn)?,
                // The next move of a recorded game is a step along it.
                (_, &[code]) if self.is_next_of_record(code) => {
                    let next = self.game.step() + 1;
                    let is_forced = matches!(self.game.screen.chooser(next), Chooser::Nobody(_));
                    self.seek((next + u32::from(is_forced)).min(self.game.length()))?;
                }
                _ => self.walk(&actions)?,
            }
        }
        Ok(())
    }

    fn is_next_of_record(&self, code: u8) -> bool {
        self.exercise.is_none()
            && self.game.has_sides()
            && self.opponent().is_none()
            && self.game.code_at(self.game.step()) == Some(code)
    }

    pub(super) fn tick(&mut self, due: f64) {
        let speed = self.own_speed();
        let interval = 1000.0 / speed;
        self.game.slowest = Some(self.game.slowest.map_or(speed, |slowest| slowest.min(speed)));
        let played =
            self.game.screen.next_turn().map(|code| self.commit_by_hand(&[code], interval));
        match played {
            Some(Ok(())) if self.control == Control::Steering && !self.game.is_over() => {
                // After a hiccup it does not hurry to catch up, which would kill the player.
                let next = (due + interval).max(self.now + interval / 2.0);
                self.waiting.set_timer(next - self.now, Due::Tick(next), &mut self.outbox);
            }
            _ => {
                self.stop_steering();
                self.outbox.report_failure(played.unwrap_or(Ok(())));
            }
        }
    }

    /// A person's key in a game that runs on a clock. The first key during autoplay only pauses,
    /// since it was aimed at a snake that has moved on.
    fn steer(&mut self, code: u8) -> Result<(), Message> {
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
    fn walk(&mut self, route: &[u8]) -> Result<(), Message> {
        let Some((first, rest)) = route.split_first() else { return Ok(()) };
        self.play_by_hand(&[*first])?;
        if self.control == Control::Person && !rest.is_empty() {
            self.control = Control::Walking(rest.iter().copied().collect());
        }
        Ok(())
    }

    pub(in crate::session) fn play_by_hand(&mut self, codes: &[u8]) -> Result<(), Message> {
        let Some(&first) = codes.first() else { return Ok(()) };
        self.check_by_hand(first)?;
        self.hand_to(Control::Person);
        self.commit_by_hand(codes, self.motion_ms().min(MAX_MOTION_MS))
    }

    pub(super) fn check_by_hand(&self, code: u8) -> Result<(), Message> {
        self.exercise.as_ref().map_or(Ok(()), Exercise::check_move)?;
        self.game.timeline().check_code(code)
    }

    pub(super) fn commit_by_hand(
        &mut self,
        codes: &[u8],
        milliseconds: f64,
    ) -> Result<(), Message> {
        // A question about one move is answered by the first.
        let is_one_move = self.exercise.iter().any(Exercise::holds_still);
        let codes = if is_one_move { &codes[..codes.len().min(1)] } else { codes };
        let is_for_opponent = self.game.chooser() == Some(Chooser::Opponent);
        self.play(codes, Mover::Person, false, milliseconds)?;
        self.game.is_helped |= is_for_opponent;
        (self.game.is_touched, self.game.is_passing) = (true, false);
        self.judge_move(codes.first().copied());
        Ok(())
    }

    pub(super) fn commit(&mut self, answer: Answer) -> Result<(), Message> {
        self.game.timeline().check_code(answer.codes.first().copied().unwrap_or(u8::MAX))?;
        let is_reply = answer.codes.len() == 1 && self.game.chooser() == Some(Chooser::Opponent);
        let milliseconds = if answer.codes.len() == 1 { self.motion_ms() } else { 0.0 };
        self.game.is_unaided = false;
        let is_credited = !is_reply || self.control.is_autoplay();
        self.game.is_helped |= is_credited;
        if self.changes_sentence(&answer) {
            self.last_sentence_at = self.now;
        }
        let played = self.play(&answer.codes, Mover::Agent, is_credited, milliseconds)?;
        self.game.is_passing &= self.config.guest.is_some();
        // A stall can cut a batch short of the move that was explained.
        let is_explained =
            played == answer.codes.len() && (answer.explanation.is_some() || played == 1);
        if let Some(step) = self.game.last_choice().filter(|_| is_explained) {
            self.game.keep_reason(step, Some(answer));
        }
        self.judge_move(None);
        Ok(())
    }

    /// Every move of the game goes through here. The chosen agent may be credited with it.
    pub(super) fn play(
        &mut self,
        codes: &[u8],
        mover: Mover,
        is_credited: bool,
        milliseconds: f64,
    ) -> Result<usize, Message> {
        let from = self.game.step();
        let agent = is_credited.then(|| self.agent().to_owned());
        let played =
            self.game.play(codes, mover, agent.as_deref(), self.config.guest.as_deref())?;
        (self.has_moved, self.last_move_at) = (true, self.now);
        self.move_from(from, milliseconds);
        let is_too_quick_to_hear = mover == Mover::Agent && self.speed() > MAX_OWN_SPEED;
        let sound = match self.game.timeline().summary().outcome {
            Outcome::Unfinished if is_too_quick_to_hear => None,
            Outcome::Unfinished => self.game.screen.sound(from),
            outcome => {
                self.outbox.emit(ElementEvent::End(self.state()));
                Some(if outcome == Outcome::Loss { Sound::Loss } else { Sound::Win })
            }
        };
        self.outbox.effects.extend(sound.map(Effect::Sound));
        Ok(played)
    }

    pub(super) fn motion_ms(&self) -> f64 {
        let interval = 1000.0 / self.speed();
        match self.config.game.controls.input {
            Input::Steering => interval,
            _ => (0.8 * interval).min(MAX_MOTION_MS),
        }
    }

    /// Plays a practice's best move.
    pub(in crate::session) fn show_answer(&mut self) -> Result<(), Message> {
        let practice = self.exercise.as_ref().filter(|exercise| exercise.is_practice);
        let Some(best) = practice.and_then(Exercise::best_move) else { return Ok(()) };
        self.try_again()?;
        self.play_by_hand(&[best])?;
        if let Some(exercise) = &mut self.exercise {
            exercise.is_shown = true;
        }
        Ok(())
    }

    fn judge_move(&mut self, own: Option<u8>) {
        if let Some(exercise) = &self.exercise {
            self.conclude(exercise.judge_move(
                &*self.game.screen,
                own,
                self.config.game.keeps_best,
                self.config.game.measure,
            ));
        }
    }

    fn conclude(&mut self, verdict: Option<Verdict>) {
        let is_told = self.is_own_work() || self.is_asking();
        let is_heard = self.game.is_over() && !self.is_asking();
        let (Some(exercise), Some(verdict)) = (&mut self.exercise, verdict) else { return };
        let Verdict { is_correct: correct, answer } = verdict.clone();
        exercise.attempts.add(verdict);
        if is_told && !exercise.is_practice {
            let attempt = exercise.attempts.count;
            self.outbox.emit(ElementEvent::Answer { correct, answer, attempt });
        }
        self.stop_steering();
        self.control = Control::Paused;
        let sound = if correct { Sound::Gain } else { Sound::Warning };
        self.outbox.effects.extend((!is_heard).then_some(Effect::Sound(sound)));
    }
}
