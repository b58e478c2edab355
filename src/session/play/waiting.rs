//! The one thing that play waits for. Whatever comes with another ticket is too late.

use crate::kernel::question::{Answer, Question};
use crate::session::event::{Effect, Progress, Timer};
use crate::session::outbox::Outbox;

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
    /// An agent's result from the same start.
    Rival,
}

pub(super) enum Due {
    /// With the time at which it is due.
    Move(Box<Answer>, f64),
    Tick(f64),
    Walk,
    Recall(u32, Question),
}

enum Awaited {
    Worker(Purpose, Option<Box<Progress>>),
    Timer(Due),
}

#[derive(Default)]
pub(super) struct Waiting {
    /// The last that was given out.
    ticket: u32,
    awaited: Option<Awaited>,
}

impl Waiting {
    pub(super) fn is_idle(&self) -> bool {
        self.awaited.is_none()
    }

    pub(super) fn purpose(&self) -> Option<Purpose> {
        let Some(Awaited::Worker(purpose, _)) = self.awaited else { return None };
        Some(purpose)
    }

    pub(super) fn progress(&self) -> Option<(&Progress, bool)> {
        let Some(Awaited::Worker(purpose, Some(progress))) = &self.awaited else { return None };
        Some((progress, !matches!(purpose, Purpose::Recall(_))))
    }

    pub(super) fn ask(
        &mut self,
        purpose: Purpose,
        step: u32,
        question: Option<Question>,
        outbox: &mut Outbox,
    ) {
        self.ticket += 1;
        self.awaited = Some(Awaited::Worker(purpose, None));
        outbox.effects.push(Effect::Ask { ticket: self.ticket, step, question });
    }

    pub(super) fn play_out(&mut self, agent: String, outbox: &mut Outbox) {
        self.ticket += 1;
        self.awaited = Some(Awaited::Worker(Purpose::Rival, None));
        outbox.effects.push(Effect::PlayOut { ticket: self.ticket, agent });
    }

    pub(super) fn set_timer(&mut self, milliseconds: f64, due: Due, outbox: &mut Outbox) {
        self.ticket += 1;
        self.awaited = Some(Awaited::Timer(due));
        outbox.effects.push(Effect::SetTimer {
            timer: Timer::Play,
            ticket: self.ticket,
            milliseconds,
        });
    }

    pub(super) fn stop(&mut self, outbox: &mut Outbox) {
        outbox.effects.extend(self.awaited.take().map(|_| Effect::Cancel(self.ticket)));
    }

    pub(super) fn note_progress(&mut self, ticket: u32, latest: Progress) {
        if let Some(Awaited::Worker(_, progress)) = &mut self.awaited
            && ticket == self.ticket
        {
            *progress = Some(Box::new(latest));
        }
    }

    pub(super) fn take_purpose(&mut self, ticket: u32) -> Option<Purpose> {
        let purpose = self.purpose().filter(|_| ticket == self.ticket)?;
        self.awaited = None;
        Some(purpose)
    }

    pub(super) fn take_due(&mut self, ticket: u32) -> Option<Due> {
        let is_it = |awaited: &mut _| matches!(awaited, Awaited::Timer(_)) && ticket == self.ticket;
        let Awaited::Timer(due) = self.awaited.take_if(is_it)? else { return None };
        Some(due)
    }
}
