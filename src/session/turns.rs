//! Who moves next: a person, the clock, or an agent.

use std::collections::VecDeque;

use super::config::{GUEST, MAX_OWN_SPEED, Part, change};
use super::event::{Call, CallOutcome, Presence, Progress, Signal, Timer};
use super::{Effect, Mode, Session};
use crate::kernel::question::{Answer, Question};
use crate::kernel::view::screen::Chooser;
use crate::kernel::view::{Input, Sound};
use crate::kernel::{Arg, DecisiveStep, Message, Mover, Outcome, msg};

/// Above this many steps a second, moves come in batches.
const BATCHES_PER_SECOND: f64 = 30.0;
const MAX_BATCH: f64 = 20_000.0;
const MAX_REPLY_MS: f64 = 550.0;
const MAX_MOTION_MS: f64 = 320.0;
const WALK_STEP_MS: f64 = 130.0;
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
    Worker { ticket: u32, purpose: Purpose, progress: Option<Progress> },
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
    Move(Answer, f64),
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
            Chooser::Opponent => self.game.screen.opponent()?,
            _ => self.game.reasons.agent_at(step)?,
        };
        Some((
            step,
            Question { agent: self.config.spell(agent).ok()?, is_hint: true, max_moves: 1 },
        ))
    }

    pub(super) fn offers_analysis(&self) -> bool {
        self.config.shows(Part::Hint) && self.config.shows(Part::Tools)
    }

    fn ask_for_move(&mut self, purpose: Purpose, max_moves: u32) {
        let opponent =
            self.game.screen.opponent().filter(|_| self.game.chooser() == Some(Chooser::Opponent));
        let question = match opponent {
            // The worker does not know the guest, and so cannot go on to its turn.
            Some(agent) if max_moves == 1 || self.config.agent == GUEST => {
                Question { agent: agent.to_owned(), is_hint: true, max_moves: 1 }
            }
            _ => Question { agent: self.config.agent.clone(), is_hint: false, max_moves },
        };
        self.ask(purpose, self.game.step(), Some(question));
    }

    fn ask(&mut self, purpose: Purpose, step: u32, question: Option<Question>) {
        let ticket = self.next_serial();
        self.waiting = Waiting::Worker { ticket, purpose, progress: None };
        self.effects.push(Effect::Ask { ticket, step, question });
    }

    fn set_timer(&mut self, milliseconds: f64, then: Due) {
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
        self.hand_to(Control::Paused);
        self.mode = Mode::Play;
        let milliseconds = if self.game.step() == from + 1 { self.motion_ms() } else { 0.0 };
        self.board.move_from(from, self.time.now, milliseconds);
        self.emit(Signal::Step(self.state()));
    }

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
                    Call::Hint(Some(agent)) => drop(self.config.spell(agent)?),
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

    fn serve_call(&mut self) {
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
                match self.config.spell(agent.as_deref().unwrap_or(&self.config.agent)) {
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
                    true => return self.set_timer(due - self.time.now, Due::Move(answer, due)),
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

    fn finish_call(&mut self, answer: Answer) -> Result<(), Message> {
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

    pub(super) fn found_decisive_step(&mut self, ticket: u32, found: Option<DecisiveStep>) {
        if self.take_purpose(ticket).is_some() {
            self.game.decisive_step = Some(found);
        }
    }

    pub(super) fn progressed(&mut self, given: u32, latest: Progress) {
        if let Waiting::Worker { ticket, progress, .. } = &mut self.waiting
            && *ticket == given
        {
            *progress = Some(latest);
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
            Due::Move(answer, due) => match self.commit(answer) {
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

    fn tick(&mut self, due: f64) {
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

    fn check_by_hand(&self, code: u8) -> Result<(), Message> {
        self.exercise().map_or(Ok(()), |exercise| exercise.check_move())?;
        self.game.timeline().check_code(code)
    }

    fn commit_by_hand(&mut self, codes: &[u8], milliseconds: f64) -> Result<(), Message> {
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

    fn commit(&mut self, answer: Answer) -> Result<(), Message> {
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
    fn play(&mut self, codes: &[u8], mover: Mover, milliseconds: f64) -> Result<usize, Message> {
        let from = self.game.step();
        let played = self.game.play(codes, mover)?;
        self.board.move_from(from, self.time.now, milliseconds);
        self.board.last_move_at = self.time.now;
        self.saving.mark_changed();
        self.raise_best();
        self.emit(Signal::Step(self.state()));
        let is_too_quick_to_hear = mover == Mover::Agent && self.config.speed > MAX_OWN_SPEED;
        let sound = match self.game.timeline().summary().outcome {
            Outcome::Unfinished if is_too_quick_to_hear || !self.has_sound() => None,
            Outcome::Unfinished => self.game.screen.sound(from),
            outcome => {
                self.emit(Signal::End(self.state()));
                Some(if outcome == Outcome::Loss { Sound::Loss } else { Sound::Win })
            }
        };
        self.effects.extend(sound.filter(|_| self.has_sound()).map(Effect::Sound));
        Ok(played)
    }

    fn motion_ms(&self) -> f64 {
        let interval = 1000.0 / self.config.speed;
        match self.config.game.controls.input {
            Input::Steering => interval,
            _ => (0.8 * interval).min(MAX_MOTION_MS),
        }
    }
}
