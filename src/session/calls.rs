//! The element's methods, served one at a time.

use super::Session;
use super::config::change;
use super::event::{Call, CallOutcome};
use super::moves::MAX_MOTION_MS;
use super::turns::{Control, Purpose};
use crate::kernel::question::{Answer, Question};
use crate::kernel::view::screen::Chooser;
use crate::kernel::{Arg, Message, msg};

impl Session {
    pub(super) fn call(&mut self, id: Option<u32>, call: Call) {
        match self.start_call(id, call) {
            Ok(true) => self.settle(id, CallOutcome::Done),
            Ok(false) => {}
            Err(problem) => return self.settle(id, CallOutcome::Refused(problem)),
        }
        self.saving.mark_changed();
    }

    /// True if it is done, and false if it has joined the calls that wait.
    fn start_call(&mut self, id: Option<u32>, call: Call) -> Result<bool, Message> {
        let is_act = |call: &Call| matches!(call, Call::Act(_));
        match &call {
            Call::Reset(changes) if self.config.is_exercise && changes.is_empty() => {
                self.try_again()?
            }
            Call::Reset(changes) => {
                let keeps_start = self.config.is_exercise;
                self.configure(changes, !keeps_start)?;
                if self.config.is_exercise {
                    self.try_again()?;
                }
            }
            Call::Load(text) => self.configure(&vec![change("load", text)], true)?,
            Call::Autoplay(false) if self.config.is_exercise => {}
            _ if self.config.is_exercise && !is_act(&call) => return Err(msg!("error-exercise")),
            Call::Autoplay(is_on) => self.set_autoplay(*is_on),
            Call::Seek(text) => {
                let last = self.game.timeline().length();
                self.seek(text.parse().map_err(|_| {
                    msg!("error-bad-step", step = Arg::excerpt(text), last = last)
                })?)?;
            }
            Call::Act(action)
                if self.is_persons_to_act() && !self.calls.iter().any(|(_, call)| is_act(call)) =>
            {
                self.play_by_hand(&[self.game.timeline().code_of(action)?])?;
            }
            _ => {
                match &call {
                    Call::Act(action) => drop(self.game.timeline().code_of(action)?),
                    Call::Hint(Some(agent)) => drop(self.config.canonical_agent(agent)?),
                    _ => {}
                }
                if self.game.is_over() && self.calls.is_empty() {
                    return Err(msg!("error-game-over"));
                }
                if !matches!(call, Call::Hint(_)) && !self.config.is_exercise {
                    self.set_autoplay(false);
                }
                self.stop_steering();
                if self.calls.is_empty() {
                    self.stop_waiting();
                }
                self.calls.push_back((id, call));
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_persons_to_act(&self) -> bool {
        let is_asked_for_a_move =
            self.exercise().is_some_and(|exercise| exercise.control() == Control::Paused);
        is_asked_for_a_move || self.game.chooser().is_none_or(|chooser| chooser == Chooser::Player)
    }

    pub(super) fn serve_call(&mut self) {
        let Some((id, call)) = self.calls.front().cloned() else { return };
        let owes_reply = self.game.chooser() == Some(Chooser::Opponent);
        let result = match call {
            _ if self.game.is_over() => Err(msg!("error-game-over")),
            Call::Act(_) if owes_reply => return self.ask_for_move(Purpose::OwedReply, 1),
            Call::Step if owes_reply && self.control != Control::Paused => {
                return self.ask_for_move(Purpose::OwedReply, 1);
            }
            Call::Act(action) => self.game.timeline().code_of(&action).and_then(|code| {
                self.check_by_hand(code)?;
                self.control = Control::Person;
                self.commit_by_hand(&[code], MAX_MOTION_MS)
            }),
            Call::Hint(agent) => {
                match self.config.canonical_agent(agent.as_deref().unwrap_or(&self.config.agent)) {
                    Ok(agent) => {
                        let question = Question { agent, is_hint: true, max_moves: 1 };
                        return self.ask(Purpose::Call, self.game.step(), Some(question));
                    }
                    Err(problem) => Err(problem),
                }
            }
            _ => return self.ask_for_move(Purpose::Call, 1),
        };
        self.calls.pop_front();
        self.settle(id, result.map_or_else(CallOutcome::Refused, |()| CallOutcome::Done));
    }

    pub(super) fn finish_call(&mut self, answer: Answer) -> Result<(), Message> {
        let Some((id, call)) = self.calls.front().cloned() else { return Ok(()) };
        let outcome = if let Call::Hint(_) = call {
            let code = answer.codes.first().copied().unwrap_or(u8::MAX);
            self.game.timeline().check_code(code)?;
            let why = answer.explanation.as_ref();
            let hint = CallOutcome::Hint {
                action: self.game.timeline().names()[usize::from(code)],
                reason: why.map_or(msg!("why-unexplained"), |why| why.reason.clone()),
                value: why
                    .and_then(|why| why.alternatives.iter().find(|each| each.chosen))
                    .map(|each| each.value),
                exact: why.and_then(|why| why.exact),
            };
            (self.game.hint, self.game.is_unaided) = (Some(answer), false);
            self.saving.mark_changed();
            hint
        } else {
            self.commit(answer)?;
            self.control =
                if matches!(call, Call::Step) { Control::Person } else { Control::Paused };
            CallOutcome::Done
        };
        self.calls.pop_front();
        self.settle(id, outcome);
        Ok(())
    }
}
