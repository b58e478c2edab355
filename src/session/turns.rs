//! Who moves next: a person, the clock, or an agent.

use std::collections::VecDeque;

use super::config::{GUEST, MAX_OWN_SPEED, Part};
use super::event::{Call, CallOutcome, ElementEvent, Presence, Progress, Timer};
use super::moves::WALK_STEP_MS;
use super::open_game::Usage;
use super::{Effect, Mode, Session};
use crate::kernel::question::{Answer, Question};
use crate::kernel::view::screen::Chooser;
use crate::kernel::{DecisiveStep, Message, Mover};

/// Above this many steps a second, moves come in batches.
const BATCHES_PER_SECOND: f64 = 30.0;
const MAX_BATCH: f64 = 20_000.0;
const MAX_REPLY_MS: f64 = 550.0;
/// So that dragging the timeline does not set an agent thinking at every step on the way.
const RECALL_DELAY_MS: f64 = 80.0;

/// Who has the game in hand.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Control {
    /// Nobody moves by themselves, not even the opponent. A person may move for either side.
    Paused,
    /// A person moves, and the opponent replies. A snake waits for a key.
    Person,
    /// The rest of a route that a person has asked for.
    Walking(VecDeque<u8>),
    /// The clock moves, and a person steers.
    Steering,
    Autoplay,
    /// The switch is on, but nobody moves.
    AutoplayPaused,
}

impl Control {
    pub(super) fn is_autoplay(&self) -> bool {
        matches!(self, Self::Autoplay | Self::AutoplayPaused)
    }
}

/// The one thing that the session waits for. Whatever comes with another ticket is too late.
pub(super) enum Waiting {
    Nothing,
    Worker { ticket: u32, purpose: Purpose, progress: Option<Box<Progress>> },
    Timer { ticket: u32, then: Due },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// Autoplay, or the opponent's reply.
    Move,
    /// The reply that must come before the first call can be served.
    OwedReply,
    /// The first call itself.
    Call,
    /// The reason for the move that was chosen at this step.
    Recall(u32),
    DecisiveStep,
}

pub(super) enum Due {
    /// With the time at which it is due.
    Move(Box<Answer>, f64),
    Tick(f64),
    Walk,
    Recall(u32, Question),
}

impl Session {
    /// Starts whatever should now go on by itself, unless something is being waited for.
    pub(super) fn advance(&mut self) {
        while matches!(self.waiting, Waiting::Nothing) {
            let chooser = self.game.chooser();
            let is_running = !matches!(self.control, Control::Paused | Control::AutoplayPaused);
            let is_in_view = self.presence == Presence::Visible;
            let is_in_page = is_in_view || self.presence == Presence::Hidden;
            let needs_move =
                self.calls.front().is_some_and(|(_, call)| !matches!(call, Call::Hint(_)));
            match (chooser, &self.control) {
                (Some(Chooser::Nobody(forced)), _) if is_running || needs_move => {
                    self.attempt(|session| session.play(&[forced], Mover::Person, 0.0).map(drop));
                }
                _ if !self.calls.is_empty() => self.serve_call(),
                (None, Control::Steering | Control::Walking(_)) => self.control = Control::Person,
                (Some(_), Control::Walking(route)) if route.is_empty() => {
                    self.control = Control::Person
                }
                (Some(_), Control::Walking(_)) => self.set_timer(WALK_STEP_MS, Due::Walk),
                (Some(_), Control::Steering) => self.tick(self.time.now),
                (Some(_), Control::Autoplay) if is_in_view => {
                    let batch = (self.config.speed / BATCHES_PER_SECOND).ceil().min(MAX_BATCH);
                    self.ask_for_move(Purpose::Move, batch as u32);
                }
                (Some(Chooser::Opponent), Control::Person) if is_in_page => {
                    self.ask_for_move(Purpose::Move, 1)
                }
                _ if is_in_view => return self.explain(),
                _ => return,
            }
        }
    }

    /// When nobody is about to move, looks for what there is to say of the last move and the end.
    fn explain(&mut self) {
        if !matches!(self.mode, Mode::Play) {
            return;
        }
        if let Some((step, question)) =
            self.question_to_recall().filter(|_| self.config.shows(Part::Why))
        {
            self.set_timer(RECALL_DELAY_MS, Due::Recall(step, question));
        } else if self.game.is_over()
            && self.game.decisive_step.is_none()
            && self.offers_analysis()
            && self.config.shows(Part::Status)
        {
            self.ask(Purpose::DecisiveStep, self.game.step(), None);
        }
    }

    /// A decision depends only on the game so far, so an agent can be asked again for its reason.
    fn question_to_recall(&self) -> Option<(u32, Question)> {
        let step = self.game.last_choice().filter(|&step| self.game.reasons.at(step).is_none())?;
        let agent = match self.game.screen.chooser(step) {
            Chooser::Opponent => {
                self.game.screen.opponent().filter(|_| !self.config.is_guest_opponent)?
            }
            _ => self.game.reasons.agent_at(step)?,
        };
        Some((
            step,
            Question {
                agent: self.config.canonical_agent(agent).ok()?,
                is_hint: true,
                max_moves: 1,
            },
        ))
    }

    pub(super) fn offers_analysis(&self) -> bool {
        self.config.shows(Part::Hint) && self.config.shows(Part::Tools)
    }

    pub(super) fn ask_for_move(&mut self, purpose: Purpose, max_moves: u32) {
        let opponent =
            self.game.screen.opponent().filter(|_| self.game.chooser() == Some(Chooser::Opponent));
        let question = match opponent {
            // The worker does not know the guest, and so cannot go on to its turn.
            _ if self.config.is_guest_opponent && self.game.screen.opponent().is_some() => {
                Question {
                    agent: opponent.map_or(&*self.config.agent, |_| GUEST).to_owned(),
                    is_hint: true,
                    max_moves: 1,
                }
            }
            Some(agent) if max_moves == 1 || self.config.agent == GUEST => {
                Question { agent: agent.to_owned(), is_hint: true, max_moves: 1 }
            }
            _ => Question { agent: self.config.agent.clone(), is_hint: false, max_moves },
        };
        self.ask(purpose, self.game.step(), Some(question));
    }

    pub(super) fn ask(&mut self, purpose: Purpose, step: u32, question: Option<Question>) {
        let ticket = self.next_serial();
        self.waiting = Waiting::Worker { ticket, purpose, progress: None };
        self.effects.push(Effect::Ask { ticket, step, question });
    }

    pub(super) fn set_timer(&mut self, milliseconds: f64, then: Due) {
        let ticket = self.next_serial();
        self.waiting = Waiting::Timer { ticket, then };
        self.effects.push(Effect::SetTimer { timer: Timer::Play, ticket, milliseconds });
    }

    pub(super) fn stop_waiting(&mut self) {
        if let Waiting::Worker { ticket, .. } | Waiting::Timer { ticket, .. } =
            std::mem::replace(&mut self.waiting, Waiting::Nothing)
        {
            self.effects.push(Effect::Cancel(ticket));
        }
    }

    /// Calls off all thinking and all calls, and stops a person's clock.
    pub(super) fn interrupt(&mut self) {
        self.stop_waiting();
        self.stop_steering();
        for (id, _) in std::mem::take(&mut self.calls) {
            self.settle(id, CallOutcome::Overtaken);
        }
        self.game.screen.timeline_mut().hand_over();
    }

    pub(super) fn stop_steering(&mut self) {
        if matches!(self.control, Control::Steering | Control::Walking(_)) {
            self.control = Control::Person;
            self.game.screen.drop_turns();
            self.stop_waiting();
        }
    }

    pub(super) fn hand_to(&mut self, control: Control) {
        self.interrupt();
        // The fastest that a person may go is only a cap on a speed that was meant for an agent.
        if self.control.is_autoplay()
            && self.config.speed > MAX_OWN_SPEED
            && self.config.own_speed == MAX_OWN_SPEED
        {
            self.config.own_speed = self.config.usual_speed();
        }
        self.control = control;
        self.saving.mark_changed();
    }

    pub(super) fn set_autoplay(&mut self, is_on: bool) {
        if is_on != self.control.is_autoplay() || self.control == Control::AutoplayPaused {
            self.mode = Mode::Play;
            self.hand_to(if is_on { Control::Autoplay } else { Control::Person });
        }
    }

    pub(super) fn set_presence(&mut self, presence: Presence) {
        self.presence = presence;
        if presence == Presence::Visible {
            return;
        }
        self.save_now();
        self.stop_steering();
        let goes_on = presence == Presence::Hidden && !self.control.is_autoplay();
        if presence == Presence::Removed {
            self.interrupt();
        } else if self.calls.is_empty() && !goes_on {
            self.stop_waiting();
        }
    }

    pub(super) fn seek(&mut self, step: u32) -> Result<(), Message> {
        let from = self.game.step();
        self.game.seek(step)?;
        self.stop_at(from);
        Ok(())
    }

    /// After the cursor has moved from a step, nobody moves until asked.
    pub(super) fn stop_at(&mut self, from: u32) {
        self.game.usage = self.game.usage.max(Usage::Viewed);
        self.hand_to(Control::Paused);
        self.mode = Mode::Play;
        let milliseconds = if self.game.step() == from + 1 { self.motion_ms() } else { 0.0 };
        self.board.move_from(from, self.time.now, milliseconds);
        self.emit(ElementEvent::Step(self.state()));
    }

    /// What this ticket was for, if it is the one that is waited for.
    fn take_purpose(&mut self, given: u32) -> Option<Purpose> {
        let Waiting::Worker { ticket, purpose, .. } = self.waiting else { return None };
        (ticket == given).then(|| {
            self.waiting = Waiting::Nothing;
            purpose
        })
    }

    pub(super) fn answered(&mut self, ticket: u32, answer: Answer) {
        let Some(purpose) = self.take_purpose(ticket) else { return };
        let result = match purpose {
            Purpose::Move => {
                let pause = 1000.0 * answer.codes.len() as f64 / self.config.speed;
                let pause =
                    if self.control.is_autoplay() { pause } else { pause.min(MAX_REPLY_MS) };
                let due = self.board.last_move_at + pause;
                match due > self.time.now {
                    true => {
                        return self
                            .set_timer(due - self.time.now, Due::Move(Box::new(answer), due));
                    }
                    false => self.commit(answer),
                }
            }
            Purpose::OwedReply => self.commit(answer),
            Purpose::Call => self.finish_call(answer),
            Purpose::Recall(step) => {
                let is_same = answer.codes.first().copied() == self.game.code_at(step);
                return self.game.reasons.keep(step, is_same.then_some(answer));
            }
            Purpose::DecisiveStep => return self.game.decisive_step = Some(None),
        };
        if let Err(problem) = result {
            self.give_up(purpose, problem);
        }
    }

    pub(super) fn found_decisive_step(&mut self, ticket: u32, found: Option<DecisiveStep>) {
        if self.take_purpose(ticket).is_some() {
            self.game.decisive_step = Some(found);
        }
    }

    pub(super) fn progressed(&mut self, given: u32, latest: Progress) {
        if let Waiting::Worker { ticket, progress, .. } = &mut self.waiting
            && *ticket == given
        {
            *progress = Some(Box::new(latest));
        }
    }

    pub(super) fn failed(&mut self, ticket: u32, cause: Message) {
        if let Some(purpose) = self.take_purpose(ticket) {
            self.give_up(purpose, cause);
        }
    }

    fn give_up(&mut self, purpose: Purpose, cause: Message) {
        match purpose {
            Purpose::Move => {
                self.hand_to(Control::Paused);
                self.report(vec![cause]);
            }
            Purpose::OwedReply | Purpose::Call => {
                let id = self.calls.pop_front().and_then(|(id, _)| id);
                self.settle(id, CallOutcome::Refused(cause));
            }
            // Nobody has asked for these, so nobody is told.
            Purpose::Recall(step) => self.game.reasons.keep(step, None),
            Purpose::DecisiveStep => self.game.decisive_step = Some(None),
        }
    }

    /// A person's Stop. What was being worked out does not start again by itself.
    pub(super) fn stop(&mut self) {
        match self.waiting {
            Waiting::Worker { purpose: Purpose::Recall(step), .. } => {
                self.game.reasons.keep(step, None)
            }
            Waiting::Worker { purpose: Purpose::DecisiveStep, .. } => {
                self.game.decisive_step = Some(None)
            }
            _ => self.control = Control::Paused,
        }
        self.interrupt();
    }

    pub(super) fn timer_fired(&mut self, given: u32) {
        if !matches!(self.waiting, Waiting::Timer { ticket, .. } if ticket == given) {
            return;
        }
        let Waiting::Timer { then, .. } = std::mem::replace(&mut self.waiting, Waiting::Nothing)
        else {
            return;
        };
        match then {
            Due::Move(answer, due) => match self.commit(*answer) {
                // Timers fire a little late, and that must not add up.
                Ok(()) => {
                    self.board.last_move_at = due.max(self.time.now - 1000.0 / self.config.speed)
                }
                Err(problem) => self.give_up(Purpose::Move, problem),
            },
            Due::Tick(due) => self.tick(due),
            Due::Walk => {
                let Control::Walking(route) = &mut self.control else { return };
                let next = Vec::from_iter(route.pop_front());
                self.attempt(|session| session.commit_by_hand(&next, WALK_STEP_MS));
            }
            Due::Recall(step, question) => self.ask(Purpose::Recall(step), step, Some(question)),
        }
    }
}
