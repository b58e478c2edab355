//! The searches behind Values and Review, split so that several workers can share them.

use serde::{Deserialize, Serialize};

use super::OthelloReport;
use crate::games::othello::bitboard::Square;
use crate::games::othello::engine::weights::Weights;
use crate::games::othello::engine::{Analysis, Goal, Report, Valued};
use crate::games::othello::{Othello, Position};
use crate::kernel::{Message, Reporter, Timeline, pause};

/// How deep, and from how many empty squares on to the end. Values rests there, so that an open
/// panel does not drain a battery.
const VALUES: (u32, u32) = (20, 26);
const REVIEW: (u32, u32) = (10, 17);

/// A finished search of some or all of the moves at one step.
#[derive(Clone, Serialize, Deserialize, tsify::Tsify)]
pub(crate) struct Finding {
    pub(super) step: u32,
    pub(super) depth: u32,
    pub(super) exact: bool,
    pub(super) nodes: f64,
    /// The best first.
    pub(super) values: Vec<(u8, i32)>,
    pub(super) line: Vec<u8>,
}

impl Finding {
    fn new(step: u32, report: &Report) -> Self {
        Self {
            step,
            depth: report.depth,
            exact: report.is_exact,
            nodes: report.nodes as f64,
            values: report.moves.iter().map(|valued| (valued.square.0, valued.value)).collect(),
            line: report.line.iter().map(|square| square.0).collect(),
        }
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Valued> {
        self.values.iter().map(|&(square, value)| Valued {
            square: Square(square),
            value,
            is_ceiling: false,
        })
    }
}

fn goal(position: Position, (plies, solved): (u32, u32)) -> Goal {
    let empties = position.empty().len();
    Goal::every_move(if empties <= solved { empties } else { plies })
}

/// The steps at which a disc was placed, the last first: the end is quick to solve.
pub(super) fn placements(timeline: &Timeline<Othello>) -> Vec<(u32, Square)> {
    let steps = timeline.history().iter().enumerate().rev();
    steps.filter_map(|(step, action)| Some((step as u32, action.square()?))).collect()
}

pub(super) async fn one_step(timeline: &Timeline<Othello>, step: u32) -> Result<Finding, Message> {
    let position = timeline.state_at(step).position;
    let mut analysis = Analysis::new(Weights::needed()?, position.into(), goal(position, REVIEW));
    while !analysis.advance(1) {
        pause().await;
    }
    Ok(Finding::new(step, &analysis.report()))
}

/// Every `parts`th move of the game, from the `part`th on.
pub(super) async fn steps(
    timeline: &Timeline<Othello>,
    (part, parts): (usize, usize),
    reporter: &Reporter<OthelloReport>,
) -> Result<(), Message> {
    let own: Vec<_> = placements(timeline).into_iter().skip(part).step_by(parts).collect();
    let mut found = Vec::new();
    for &(step, _) in &own {
        found.push(one_step(timeline, step).await?);
        reporter.send(OthelloReport::Search { found: found.clone() });
        reporter.progress(found.len() as u32, own.len() as u32);
    }
    Ok(())
}

/// Likewise of the legal moves, with a finding at each depth.
pub(super) async fn moves(
    position: Position,
    (part, parts): (usize, usize),
    reporter: &Reporter<OthelloReport>,
) -> Result<(), Message> {
    let squares =
        position.moves().iter().skip(part).step_by(parts).map(|square| square.bit().0).sum();
    if squares == 0 {
        return Ok(());
    }
    let goal = Goal { squares, ..goal(position, VALUES) };
    let (mut analysis, mut found, mut reported) =
        (Analysis::new(Weights::needed()?, position.into(), goal), Vec::new(), 0);
    loop {
        let is_done = analysis.advance(1);
        let report = analysis.report();
        if std::mem::replace(&mut reported, report.nodes) != report.nodes {
            found.push(Finding::new(0, &report));
            reporter.send(OthelloReport::Search { found: found.clone() });
            reporter.progress(report.depth, goal.depth);
        }
        if is_done {
            return Ok(());
        }
        pause().await;
    }
}
