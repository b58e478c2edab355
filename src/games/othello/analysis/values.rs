//! A value for every legal move, searched deeper and deeper.

use serde::Serialize;

use super::OthelloReport;
use crate::games::othello::engine::weights::Weights;
use crate::games::othello::engine::{Analysis, Goal, Report};
use crate::games::othello::{Position, verdict};
use crate::kernel::{Mark, Message, Reporter, msg, pause};

/// Where it rests, so that an open panel does not drain a battery.
const MAX_PLIES: u32 = 20;
const MAX_SOLVED_EMPTIES: u32 = 26;

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MoveValues {
    status: Message,
    line: Option<Message>,
    /// Each move and the discs that it is worth, best first.
    #[tsify(type = "[string, number][]")]
    moves: Vec<(&'static str, f64)>,
    is_exact: bool,
    marks: Vec<Mark>,
}

pub(super) async fn deepen(
    position: Position,
    reporter: &Reporter<OthelloReport>,
) -> Result<(), Message> {
    if position.moves().is_empty() {
        let status = if position.is_over() {
            msg!("othello-analysis-over")
        } else {
            msg!("othello-log-pass", side = position.turn.name())
        };
        reporter.send(OthelloReport::Values(MoveValues {
            status,
            line: None,
            moves: Vec::new(),
            is_exact: false,
            marks: Vec::new(),
        }));
        return Ok(());
    }
    let empties = position.empty().len();
    let depth = if empties <= MAX_SOLVED_EMPTIES { empties } else { MAX_PLIES };
    let goal = Goal { depth, values_every_move: true, is_selective: true };
    let mut analysis = Analysis::new(Weights::needed()?, position.into(), goal);
    let mut reported = 0;
    loop {
        let is_done = analysis.advance(1);
        let report = analysis.report();
        if std::mem::replace(&mut reported, report.nodes) != report.nodes {
            reporter.send(OthelloReport::Values(findings(position, &report)));
            reporter.progress(report.depth, depth);
        }
        if is_done {
            return Ok(());
        }
        pause().await;
    }
}

fn findings(position: Position, report: &Report) -> MoveValues {
    let status = if report.is_exact {
        msg!("othello-analysis-exact")
    } else {
        msg!("othello-analysis-estimate", depth = report.depth)
    };
    MoveValues {
        status: status
            .with("side", position.turn.name())
            .with("value", verdict::discs(report.moves[0].value))
            .with("nodes", report.nodes),
        line: Some(verdict::line(report)),
        moves: report
            .moves
            .iter()
            .map(|valued| (valued.square.name(), verdict::discs(valued.value)))
            .collect(),
        is_exact: report.is_exact,
        marks: verdict::labels(&report.moves, report.is_exact).collect(),
    }
}
