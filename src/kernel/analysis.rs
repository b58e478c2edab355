//! What can be asked about the game on screen: a proof, the moves' values, a review.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Ladder, Mark, Message, Timeline};

/// Both methods must pause often.
pub(crate) trait Analyse: Ladder {
    /// A query and its report are enums whose variants have the same names.
    type Query: DeserializeOwned;
    type Report: Serialize;

    /// Reports its findings so far as often as it likes, and at least once.
    fn analyse(
        timeline: Timeline<Self>,
        query: Self::Query,
        reporter: Reporter<Self::Report>,
    ) -> impl Future<Output = Result<(), Message>> + 'static;

    /// Reports the step that decided a game that has ended, if one did.
    fn find_decisive_step(
        timeline: Timeline<Self>,
        reporter: Reporter<DecisiveStep>,
    ) -> impl Future<Output = Result<(), Message>> + 'static;
}

#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
pub(crate) struct DecisiveStep {
    /// The step at which the choice was still open.
    pub(crate) step: u32,
    pub(crate) text: Message,
    /// For the board at that step.
    pub(crate) marks: Vec<Mark>,
}

/// What is new of some work since it was last looked at.
#[derive(Default)]
pub(crate) struct Progress {
    pub(crate) report: Option<serde_json::Value>,
    /// How much of it is done, from 0 to 1, where that is known.
    pub(crate) share: Option<f32>,
}

pub(crate) struct Reporter<Report>(Rc<RefCell<Progress>>, PhantomData<Report>);

impl<Report: Serialize> Reporter<Report> {
    pub(crate) fn new(progress: &Rc<RefCell<Progress>>) -> Self {
        Self(progress.clone(), PhantomData)
    }

    pub(crate) fn send(&self, report: Report) {
        self.0.borrow_mut().report = Some(serde_json::to_value(report).expect("plain data"));
    }

    pub(crate) fn progress(&self, done: u32, all: u32) {
        self.0.borrow_mut().share = Some(done as f32 / all.max(1) as f32);
    }
}

/// The last report of some work, or null.
#[cfg(test)]
pub(crate) fn last_report<Report: Serialize, Work: Future + 'static>(
    start: impl FnOnce(Reporter<Report>) -> Work,
) -> serde_json::Value {
    let progress = Rc::default();
    let mut task = super::Task::new(start(Reporter::new(&progress)));
    while task.advance(u32::MAX).is_none() {}
    progress.take().report.unwrap_or_default()
}

#[cfg(test)]
pub(crate) fn ask<G: Analyse>(timeline: &Timeline<G>, query: G::Query) -> serde_json::Value {
    last_report(|reporter| G::analyse(timeline.clone(), query, reporter))
}

#[cfg(test)]
pub(crate) fn decisive_step<G: Analyse>(timeline: &Timeline<G>) -> serde_json::Value {
    last_report(|reporter| G::find_decisive_step(timeline.clone(), reporter))
}
