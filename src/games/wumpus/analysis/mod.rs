//! Answers a person's questions with the agents' own reasoning, from what the explorer has sensed.

mod decisive_step;
mod odds;
mod proofs;
mod review;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::cell_set::CellSet;
use super::knowledge::Knowledge;
use super::logic::KnowledgeBase;
use super::{State, Wumpus};
use crate::kernel::{Analyse, Cell, DecisiveStep, Mark, Message, Reporter, Timeline};

#[derive(Deserialize, tsify::Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum WumpusQuery {
    Logic { cell: Option<Cell> },
    Odds { cell: Option<Cell> },
    Review,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum WumpusReport {
    Logic(proofs::LogicReport),
    Odds(odds::OddsReport),
    Review(review::WumpusReview),
}

/// A cave as it may be, for a small picture.
#[derive(Serialize, tsify::Tsify)]
struct Sketch {
    caption: Message,
    marks: Vec<Mark>,
}

impl Sketch {
    fn new(caption: Message, asked: Cell, pits: CellSet, wumpus: CellSet) -> Self {
        let sprites = |cells: CellSet, sprite: &'static str| {
            cells.iter().map(move |cell| Mark::Sprite { cell, sprite: sprite.into() })
        };
        let marks =
            sprites(pits, "pit").chain(sprites(wumpus, "wumpus")).chain(asked_mark(Some(asked)));
        Self { caption, marks: marks.collect() }
    }
}

fn asked_mark(cell: Option<Cell>) -> Option<Mark> {
    cell.map(|cell| Mark::Ring { cell })
}

impl Analyse for Wumpus {
    type Query = WumpusQuery;
    type Report = WumpusReport;

    async fn analyse(
        timeline: Timeline<Self>,
        query: WumpusQuery,
        reporter: Reporter<WumpusReport>,
    ) -> Result<(), Message> {
        let inside = |known: &Knowledge, cell: Option<Cell>| {
            cell.filter(|cell| cell.x < known.size.0 && cell.y < known.size.1)
        };
        match query {
            WumpusQuery::Logic { cell } => {
                let (known, base) = recall(&timeline, timeline.history().len());
                let settled = timeline.history().len().checked_sub(1).map(|steps| {
                    let (known, base) = recall(&timeline, steps);
                    proofs::settled(&known, &base)
                });
                reporter.send(WumpusReport::Logic(proofs::report(
                    &known,
                    &base,
                    inside(&known, cell),
                    settled.unwrap_or_default(),
                )));
            }
            WumpusQuery::Odds { cell } => {
                let (known, _) = recall(&timeline, timeline.history().len());
                reporter.send(WumpusReport::Odds(odds::report(&known, inside(&known, cell))));
            }
            WumpusQuery::Review => review::review(&timeline, &reporter).await,
        }
        Ok(())
    }

    async fn find_decisive_step(
        timeline: Timeline<Self>,
        reporter: Reporter<DecisiveStep>,
    ) -> Result<(), Message> {
        decisive_step::find(&timeline).into_iter().for_each(|found| reporter.send(found));
        Ok(())
    }
}

/// What was known after so many steps or, if the last was fatal, just before it.
fn recall(timeline: &Timeline<Wumpus>, steps: usize) -> (Knowledge, KnowledgeBase) {
    let mut state: State = timeline.state_at(0);
    let (mut known, mut base) = (state.sensed.clone(), KnowledgeBase::default());
    base.tell(&known);
    for &action in &timeline.history()[..steps] {
        state.apply(action);
        if state.fate.is_none() {
            known = state.sensed.clone();
            base.tell(&known);
        }
    }
    (known, base)
}
