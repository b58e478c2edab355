//! The analysis board's questions. Workers search, and Values and Review show what they have found.

mod review;
mod search;
#[cfg(test)]
mod tests;
mod values;

use serde::{Deserialize, Serialize};

use super::Othello;
use crate::kernel::{Analyse, DecisiveStep, Message, Reporter, Timeline};

#[derive(Deserialize, tsify::Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum OthelloQuery {
    /// A part, from 0, of so many parts: of the game's moves, or else of those that are legal now.
    Search {
        game: bool,
        part: (usize, usize),
    },
    Values {
        found: Vec<search::Finding>,
    },
    Review {
        found: Vec<search::Finding>,
    },
}

#[derive(Serialize, tsify::Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum OthelloReport {
    Search { found: Vec<search::Finding> },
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
            OthelloQuery::Search { game: true, part } => {
                search::steps(&timeline, part, &reporter).await?
            }
            OthelloQuery::Search { game: false, part } => {
                search::moves(position, part, &reporter).await?
            }
            OthelloQuery::Values { found } => {
                if let Some(values) = values::of(position, &found) {
                    reporter.send(OthelloReport::Values(values));
                }
            }
            OthelloQuery::Review { found } => reporter.send(review::of(&timeline, &found)),
        }
        Ok(())
    }

    async fn find_decisive_step(
        timeline: Timeline<Self>,
        reporter: Reporter<DecisiveStep>,
    ) -> Result<(), Message> {
        review::find_decisive_step(&timeline, &reporter).await
    }
}
