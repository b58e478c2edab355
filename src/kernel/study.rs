//! What a game's panels can ask about the match on screen: a proof, an analysis, a review.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Ladder, Message, Timeline};

pub(crate) trait Study: Ladder {
    type Query: DeserializeOwned;

    /// Posts its findings so far as often as it likes, and at least once. It must pause often.
    fn study(
        timeline: Timeline<Self>,
        query: Self::Query,
        post: Post,
    ) -> impl Future<Output = Result<(), Message>> + 'static;
}

/// Holds the latest findings, until they are taken.
#[derive(Clone, Default)]
pub(crate) struct Post(Rc<RefCell<Option<serde_json::Value>>>);

impl Post {
    pub(crate) fn send(&self, findings: &impl Serialize) {
        self.0.replace(Some(serde_json::to_value(findings).expect("findings are plain data")));
    }

    pub(crate) fn take(&self) -> Option<serde_json::Value> {
        self.0.take()
    }
}

/// The last findings of a query.
#[cfg(test)]
pub(crate) fn ask<G: Study>(timeline: &Timeline<G>, query: G::Query) -> serde_json::Value {
    let post = Post::default();
    let mut task = super::Task::new(G::study(timeline.clone(), query, post.clone()));
    while task.advance(u32::MAX).is_none() {}
    post.take().expect("a study posts its findings")
}
