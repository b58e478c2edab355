//! What the session has to tell: effects for the host, and a notice for the person.

use serde::Serialize;

use super::event::{CallOutcome, Command, Effect, ElementEvent};
use crate::kernel::Message;

#[derive(Clone, Default, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Notice {
    pub(super) lines: Vec<Message>,
    pub(super) is_error: bool,
    /// The key of a button's label.
    pub(super) button: Option<&'static str>,
    /// What that button does.
    #[serde(skip)]
    pub(super) offer: Option<Command>,
    /// It is said only once, so the next key does not take it away.
    #[serde(skip)]
    pub(super) is_lasting: bool,
}

#[derive(Default)]
pub(super) struct Outbox {
    pub(super) effects: Vec<Effect>,
    pub(super) notice: Option<Notice>,
}

impl Outbox {
    pub(super) fn emit(&mut self, event: ElementEvent) {
        self.effects.push(Effect::Emit(event));
    }

    /// `id` is the host's number for the call. A person's request has none.
    pub(super) fn settle(&mut self, id: Option<u32>, outcome: CallOutcome) {
        if let CallOutcome::Refused(problem) = &outcome {
            self.report(vec![problem.clone()]);
        }
        self.effects.extend(id.map(|id| Effect::Settle { id, outcome }));
    }

    pub(super) fn report(&mut self, problems: Vec<Message>) {
        self.effects.extend(problems.iter().cloned().map(ElementEvent::Error).map(Effect::Emit));
        self.notice = Some(Notice { lines: problems, is_error: true, ..Notice::default() });
    }

    pub(super) fn report_failure(&mut self, result: Result<(), Message>) {
        if let Err(problem) = result {
            self.report(vec![problem]);
        }
    }

    /// Says what has happened, before any warnings.
    pub(super) fn announce(&mut self, news: Message) {
        self.notice.get_or_insert_default().lines.insert(0, news);
    }

    pub(super) fn warn(&mut self, warning: Message) {
        let notice = self.notice.get_or_insert_default();
        notice.lines.push(warning);
        notice.is_lasting = true;
    }

    /// Gives the notice a button.
    pub(super) fn offer(&mut self, label: &'static str, command: Command) {
        if let Some(notice) = &mut self.notice {
            (notice.button, notice.offer) = (Some(label), Some(command));
        }
    }

    /// Only a download can go better the second time.
    pub(super) fn offer_retry(&mut self, command: Command) {
        let is_download = |line: &Message| line.key().starts_with("error-download");
        if self.notice.as_ref().is_some_and(|notice| notice.lines.iter().any(is_download)) {
            self.offer("try-again", command);
        }
    }
}
