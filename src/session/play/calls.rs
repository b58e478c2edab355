//! The element's methods that play the game on screen, served one at a time.

use super::moves::MAX_MOTION_MS;
use super::turns::one_move;
use super::waiting::Purpose;
use super::{Control, Play};
use crate::challenge::Exercise;
use crate::kernel::question::Answer;
use crate::kernel::view::screen::Chooser;
use crate::kernel::{Arg, Cell, Message, msg};
use crate::session::event::{Call, CallOutcome};

impl Play {
    pub(in crate::session) fn call(&mut self, id: Option<u32>, call: Call) {
        match self.start_call(id, call) {
            Ok(true) => self.outbox.settle(id, CallOutcome::Done),
            Ok(false) => {}
            Err(problem) => self.outbox.settle(id, CallOutcome::Refused(problem)),
        }
    }

    /// True if it is done, and false if it has joined the calls that wait.
    fn start_call(&mut self, id: Option<u32>, call: Call) -> Result<bool, Message> {
        let is_act = |call: &Call| matches!(call, Call::Act(_));
        let is_exercise = self.permissions().is_exercise;
        match &call {
            Call::Autoplay(false) if is_exercise => {}
            _ if is_exercise && !is_act(&call) => return Err(msg!("error-exercise")),
            Call::Autoplay(is_on) => self.set_autoplay(*is_on),
            Call::Seek(text) => {
                let last = self.game.length();
                let bad = |_| msg!("error-bad-step", step = Arg::excerpt(text), last = last);
                self.seek(text.parse().map_err(bad)?)?;
            }
            Call::Act(name) if self.cell_answer(name).is_some() => {
                self.cell_answer(name).map_or(Ok(()), |cell| self.point(cell))?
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
                if self.is_past_moves() && self.calls.is_empty() {
                    return Err(msg!("error-game-over"));
                }
                if !matches!(call, Call::Hint(_)) && !is_exercise {
                    self.set_autoplay(false);
                    self.game.is_touched = true;
                }
                self.stop_steering();
                if self.calls.is_empty() {
                    self.waiting.stop(&mut self.outbox);
                }
                self.calls.push_back((id, call));
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The cell of this name, where a question asks for one.
    fn cell_answer(&self, name: &str) -> Option<Cell> {
        self.exercise.as_ref().filter(|exercise| exercise.asks_for_cell())?;
        self.game.screen.cell_named(name)
    }

    fn is_past_moves(&self) -> bool {
        self.game.is_over() || (self.has_ended() && !self.is_asking())
    }

    fn is_persons_to_act(&self) -> bool {
        self.exercise.iter().any(Exercise::holds_still)
            || self.game.chooser().is_none_or(|chooser| chooser == Chooser::Player)
    }

    pub(super) fn serve_call(&mut self) {
        let Some((id, call)) = self.calls.front().cloned() else { return };
        let owes_reply = self.game.chooser() == Some(Chooser::Opponent);
        let result = match call {
            _ if self.is_past_moves() => Err(msg!("error-game-over")),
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
                match self.config.canonical_agent(agent.as_deref().unwrap_or(self.agent())) {
                    Ok(agent) => {
                        let (step, question) = (self.game.step(), Some(one_move(&agent)));
                        return self.waiting.ask(Purpose::Call, step, question, &mut self.outbox);
                    }
                    Err(problem) => Err(problem),
                }
            }
            _ => return self.ask_for_move(Purpose::Call, 1),
        };
        self.calls.pop_front();
        self.outbox.settle(id, result.into());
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
            self.game.is_helped = true;
            hint
        } else {
            self.commit(answer)?;
            let goes_on = matches!(call, Call::Step) && (self.game.is_over() || !self.has_ended());
            self.control = if goes_on { Control::Person } else { Control::Paused };
            CallOutcome::Done
        };
        self.calls.pop_front();
        self.outbox.settle(id, outcome);
        Ok(())
    }
}
