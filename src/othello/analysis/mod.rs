//! The analysis board's questions.

mod review;
#[cfg(test)]
mod tests;
mod tree;
mod values;

use serde::Deserialize;

use super::Othello;
use crate::kernel::{Analyse, Message, Reporter, Timeline};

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

impl Analyse for Othello {
    type Query = OthelloQuery;

    async fn analyse(
        timeline: Timeline<Self>,
        query: OthelloQuery,
        reporter: Reporter,
    ) -> Result<(), Message> {
        let position = timeline.state().position;
        match query {
            OthelloQuery::Analysis => values::deepen(position, &reporter).await,
            OthelloQuery::Tree { depth, path } => {
                tree::open(position, depth, &path, &reporter).await
            }
            OthelloQuery::Review => review::review(&timeline, &reporter).await,
        }
    }
}
