//! What a game's panels can ask about the match on screen: a proof, an analysis, a review.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Ladder, Message, Timeline};

pub(crate) trait Analyse: Ladder {
    type Query: DeserializeOwned;

    /// Posts its findings so far as often as it likes, and at least once. It must pause often.
    fn analyse(
        timeline: Timeline<Self>,
        query: Self::Query,
        reporter: Reporter,
    ) -> impl Future<Output = Result<(), Message>> + 'static;
}

/// Holds the latest findings, until they are taken.
#[derive(Clone, Default)]
pub(crate) struct Reporter(Rc<RefCell<Option<serde_json::Value>>>);

impl Reporter {
    pub(crate) fn send(&self, findings: &impl Serialize) {
        self.0.replace(Some(serde_json::to_value(findings).expect("findings are plain data")));
    }

    pub(crate) fn take(&self) -> Option<serde_json::Value> {
        self.0.take()
    }
}

/// The last findings of a query.
#[cfg(test)]
pub(crate) fn ask<G: Analyse>(timeline: &Timeline<G>, query: G::Query) -> serde_json::Value {
    let reporter = Reporter::default();
    let mut task = super::Task::new(G::analyse(timeline.clone(), query, reporter.clone()));
    while task.advance(u32::MAX).is_none() {}
    reporter.take().expect("a study posts its findings")
}
