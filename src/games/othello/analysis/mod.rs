//! The analysis board's questions.

mod review;
#[cfg(test)]
mod tests;
mod values;

use serde::{Deserialize, Serialize};

use super::Othello;
use crate::kernel::{Analyse, DecisiveStep, Message, Reporter, Timeline};

#[derive(Deserialize, tsify::Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum OthelloQuery {
    /// Reports at each depth.
    Values,
    /// It grows from the last move back.
    Review,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum OthelloReport {
    Values(values::MoveValues),
    Review(review::OthelloReview),
}

impl Analyse for Othello {
    type Query = OthelloQuery;
    type Report = OthelloReport;

    async fn analyse(
        timeline: Timeline<Self>,
        query: OthelloQuery,
        reporter: Reporter<OthelloReport>,
    ) -> Result<(), Message> {
        let position = timeline.state().position;
        match query {
            OthelloQuery::Values => values::deepen(position, &reporter).await,
            OthelloQuery::Review => review::review(&timeline, &reporter).await,
        }
    }

    async fn find_decisive_step(
        timeline: Timeline<Self>,
        reporter: Reporter<DecisiveStep>,
    ) -> Result<(), Message> {
        review::find_decisive_step(&timeline, &reporter).await
    }
}
