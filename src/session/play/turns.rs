//! Who moves next: a person, the clock, or an agent.

use super::moves::WALK_STEP_MS;
use super::waiting::{Due, Purpose};
use super::{Control, Play};
use crate::kernel::question::{Answer, Finish, Question};
use crate::kernel::view::screen::Chooser;
use crate::kernel::{DecisiveStep, Message, Mover};
use crate::session::config::Part;
use crate::session::event::{Call, CallOutcome, Command, Presence, Progress};

/// Above this many steps a second, moves come in batches.
const BATCHES_PER_SECOND: f64 = 30.0;
const MAX_BATCH: f64 = 20_000.0;
const MAX_REPLY_MS: f64 = 550.0;
/// So that dragging the timeline does not set an agent thinking at every step on the way.
const RECALL_DELAY_MS: f64 = 80.0;
/// After Go on, the time that a person has to find the snake before it moves.
const GRACE_MS: f64 = 600.0;

/// One move by an agent, for whoever is to move.
pub(super) fn one_move(agent: &str) -> Question {
    Question { agent: agent.to_owned(), is_hint: true, max_moves: 1 }
}

impl Play {
    /// Starts whatever should now go on by itself, unless something is being waited for.
    pub(in crate::session) fn advance(&mut self) {
        while self.waiting.is_idle() {
            let is_running = !matches!(self.control, Control::Paused | Control::AutoplayPaused);
            let is_in_view = self.presence == Presence::Visible;
            let is_in_page = is_in_view || self.presence == Presence::Hidden;
            let needs_move =
                self.calls.front().is_some_and(|(_, call)| !matches!(call, Call::Hint(_)));
            match (self.game.chooser(), &self.control) {
                (Some(Chooser::Nobody(forced)), _) if is_running || needs_move => {
                    let played = self.play(&[forced], Mover::Person, false, 0.0);
                    self.outbox.report_failure(played.map(drop));
                }
                _ if !self.calls.is_empty() => self.serve_call(),
                (None, Control::Steering | Control::Walking(_)) => self.control = Control::Person,
                (Some(_), Control::Walking(route)) if route.is_empty() => {
                    self.control = Control::Person
                }
                (Some(_), Control::Walking(_)) => {
                    self.waiting.set_timer(WALK_STEP_MS, Due::Walk, &mut self.outbox)
                }
                (Some(_), Control::Steering) => self.tick(self.now),
                (Some(_), Control::Autoplay) if is_in_view => {
                    // A challenge can end at any step.
                    let most = if self.challenge().is_some() { 1.0 } else { MAX_BATCH };
                    let batch = (self.speed() / BATCHES_PER_SECOND).ceil().min(most);
                    self.ask_for_move(Purpose::Move, batch as u32);
                }
                (Some(Chooser::Opponent), Control::Person) if is_in_page => {
                    self.ask_for_move(Purpose::Move, 1)
                }
                _ if is_in_view && !self.is_asking() => return self.explain(),
                _ => return,
            }
        }
    }

    /// When nobody is about to move, looks for what there is to say of the last move and the end.
    fn explain(&mut self) {
        let permissions = self.permissions();
        if let Some((step, question)) =
            self.question_to_recall().filter(|_| permissions.shows(Part::Why))
        {
            self.waiting.set_timer(RECALL_DELAY_MS, Due::Recall(step, question), &mut self.outbox);
        } else if self.lacks_rival() {
            self.waiting.play_out(self.agent().to_owned(), &mut self.outbox);
        } else if self.game.is_over()
            && self.is_studied
            && self.game.decisive_step.is_none()
            && permissions.offers_analysis()
            && permissions.shows(Part::Status)
        {
            self.waiting.ask(Purpose::DecisiveStep, self.game.step(), None, &mut self.outbox);
        }
    }

    /// A decision depends only on the game so far, so an agent can be asked again for its reason.
    fn question_to_recall(&self) -> Option<(u32, Question)> {
        let step = self.game.last_choice().filter(|&step| self.game.reason_at(step).is_none())?;
        let line = self.game.history.shown();
        let agent = match self.game.screen.chooser(step) {
            Chooser::Opponent if line.seats.guest.is_some() || step < line.seated_since => {
                return None;
            }
            Chooser::Opponent => self.opponent()?,
            _ => line.agent_at(step)?,
        };
        Some((step, one_move(&self.config.canonical_agent(agent).ok()?)))
    }

    pub(super) fn ask_for_move(&mut self, purpose: Purpose, max_moves: u32) {
        let (own, opponent) = (self.agent(), self.opponent());
        // The worker does not know a guest, and so cannot play both sides where one is seated.
        let has_guest = opponent
            .is_some_and(|opponent| self.config.is_guest(opponent) || self.config.is_guest(own));
        let question = match opponent.filter(|_| self.game.chooser() == Some(Chooser::Opponent)) {
            Some(opponent) if has_guest || max_moves == 1 => one_move(opponent),
            _ if has_guest => one_move(own),
            _ => Question { agent: own.to_owned(), is_hint: false, max_moves },
        };
        self.waiting.ask(purpose, self.game.step(), Some(question), &mut self.outbox);
    }

    /// Has the next move asked for anew, at another speed.
    pub(in crate::session) fn follow_speed(&mut self) {
        if self.control == Control::Autoplay && self.calls.is_empty() {
            self.waiting.stop(&mut self.outbox);
        }
    }

    pub(in crate::session) fn resume(&mut self) {
        if self.is_opponent_held() || self.warning.is_some() {
            self.hand_to(Control::Person);
        }
    }

    pub(in crate::session) fn toggle_pause(&mut self) {
        if self.is_clocked() && self.takes_moves() {
            self.hand_to(match self.control {
                Control::Autoplay => Control::AutoplayPaused,
                Control::AutoplayPaused => Control::Autoplay,
                Control::Steering => Control::Person,
                // The person has to turn, and that key goes on.
                _ if self.game.screen.is_course_fatal() => Control::Person,
                _ => Control::Steering,
            });
            if self.control == Control::Steering && self.game.step() > 0 {
                self.waiting.set_timer(GRACE_MS, Due::Tick(self.now + GRACE_MS), &mut self.outbox);
            }
        }
    }

    /// A person's Stop. What was being worked out does not start again by itself.
    pub(in crate::session) fn stop(&mut self) {
        match self.waiting.purpose() {
            Some(Purpose::Recall(step)) => self.game.keep_reason(step, None),
            Some(Purpose::DecisiveStep) => self.game.decisive_step = Some(None),
            Some(Purpose::Rival) => self.game.rival = Some(None),
            _ => self.control = Control::Paused,
        }
        self.interrupt();
    }

    pub(in crate::session) fn set_presence(&mut self, presence: Presence) {
        self.presence = presence;
        if presence == Presence::Visible {
            return;
        }
        self.stop_steering();
        let goes_on = presence == Presence::Hidden && !self.control.is_autoplay();
        if presence == Presence::Removed {
            self.interrupt();
        } else if self.calls.is_empty() && !goes_on {
            self.waiting.stop(&mut self.outbox);
        }
    }

    pub(in crate::session) fn answered(&mut self, ticket: u32, answer: Answer) {
        let Some(purpose) = self.waiting.take_purpose(ticket) else { return };
        let result = match purpose {
            Purpose::Move => {
                let pause = 1000.0 * answer.codes.len() as f64 / self.speed();
                let pause =
                    if self.control.is_autoplay() { pause } else { pause.min(MAX_REPLY_MS) };
                let due = (self.last_move_at + pause).max(self.when_read(&answer));
                if due > self.now {
                    let then = Due::Move(Box::new(answer), due);
                    return self.waiting.set_timer(due - self.now, then, &mut self.outbox);
                }
                self.commit(answer)
            }
            Purpose::OwedReply => self.commit(answer),
            Purpose::Call => self.finish_call(answer),
            Purpose::Recall(step) => {
                let is_same = answer.codes.first().copied() == self.game.code_at(step);
                return self.game.keep_reason(step, is_same.then_some(answer));
            }
            Purpose::DecisiveStep => return self.game.decisive_step = Some(None),
            Purpose::Rival => return self.game.rival = Some(None),
        };
        if let Err(problem) = result {
            self.give_up(purpose, problem);
        }
    }

    pub(in crate::session) fn found_decisive_step(
        &mut self,
        ticket: u32,
        found: Option<DecisiveStep>,
    ) {
        if self.waiting.take_purpose(ticket).is_some() {
            self.game.decisive_step = Some(found);
        }
    }

    pub(in crate::session) fn played_out(&mut self, ticket: u32, finish: Option<Finish>) {
        if self.waiting.take_purpose(ticket).is_some() {
            self.game.rival = Some(finish);
        }
    }

    pub(in crate::session) fn progressed(&mut self, ticket: u32, progress: Progress) {
        self.waiting.note_progress(ticket, progress);
    }

    pub(in crate::session) fn failed(&mut self, ticket: u32, cause: Message) {
        if let Some(purpose) = self.waiting.take_purpose(ticket) {
            self.give_up(purpose, cause);
        }
    }

    fn give_up(&mut self, purpose: Purpose, cause: Message) {
        match purpose {
            Purpose::Move => {
                let was_autoplay = self.control.is_autoplay();
                self.hand_to(Control::Paused);
                self.outbox.report(vec![cause]);
                let again = if was_autoplay { Command::Autoplay(true) } else { Command::Resume };
                self.outbox.offer_retry(again);
            }
            Purpose::OwedReply | Purpose::Call => {
                let Some((id, call)) = self.calls.pop_front() else { return };
                self.outbox.settle(id, CallOutcome::Refused(cause));
                if id.is_none() {
                    let is_hint = matches!(call, Call::Hint(_));
                    self.outbox.offer_retry(if is_hint { Command::Hint } else { Command::Step });
                }
            }
            // Nobody has asked for these, so nobody is told.
            Purpose::Recall(step) => self.game.keep_reason(step, None),
            Purpose::DecisiveStep => self.game.decisive_step = Some(None),
            Purpose::Rival => self.game.rival = Some(None),
        }
    }

    pub(in crate::session) fn timer_fired(&mut self, ticket: u32) {
        let Some(due) = self.waiting.take_due(ticket) else { return };
        match due {
            Due::Move(answer, due) => match self.commit(*answer) {
                // Timers fire a little late, and that must not add up.
                Ok(()) => self.last_move_at = due.max(self.now - 1000.0 / self.speed()),
                Err(problem) => self.give_up(Purpose::Move, problem),
            },
            Due::Tick(due) => self.tick(due),
            Due::Walk => {
                let Control::Walking(route) = &mut self.control else { return };
                let next = Vec::from_iter(route.pop_front());
                let played = self.commit_by_hand(&next, WALK_STEP_MS);
                self.outbox.report_failure(played);
            }
            Due::Recall(step, question) => {
                self.waiting.ask(Purpose::Recall(step), step, Some(question), &mut self.outbox)
            }
        }
    }
}
