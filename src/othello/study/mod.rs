//! The analysis board's questions.

mod analysis;
mod review;
#[cfg(test)]
mod tests;
mod tree;

use serde::Deserialize;

use super::Othello;
use crate::kernel::{Message, Post, Study, Timeline};

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum OthelloQuery {
    /// Gives an `OthelloAnalysis` at each depth.
    Analysis,
    /// Gives the `TreeLevel` below the node at the end of `path`.
    Tree { depth: u32, path: Vec<String> },
    /// Gives an `OthelloReview`, which grows from the last move back.
    Review,
}

impl Study for Othello {
    type Query = OthelloQuery;

    async fn study(
        timeline: Timeline<Self>,
        query: OthelloQuery,
        post: Post,
    ) -> Result<(), Message> {
        let position = timeline.state().position;
        match query {
            OthelloQuery::Analysis => analysis::deepen(position, &post).await,
            OthelloQuery::Tree { depth, path } => tree::open(position, depth, &path, &post).await,
            OthelloQuery::Review => review::review(&timeline, &post).await,
        }
    }
}
