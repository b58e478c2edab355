//! A value for every legal move, from the deepest search that has covered them all.

use serde::Serialize;

use super::search::Finding;
use crate::games::othello::bitboard::Square;
use crate::games::othello::engine::Report;
use crate::games::othello::{Position, verdict};
use crate::kernel::{CompactSort, Mark, Message, msg};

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

pub(super) fn of(position: Position, found: &[Finding]) -> Option<MoveValues> {
    if position.moves().is_empty() {
        let status = if position.is_over() {
            msg!("othello-analysis-over")
        } else {
            msg!("othello-log-pass", side = position.turn.name())
        };
        return Some(MoveValues {
            status,
            line: None,
            moves: Vec::new(),
            is_exact: false,
            marks: Vec::new(),
        });
    }
    let at_level = |level: &Finding| {
        let mut report = Report { depth: level.depth, is_exact: level.exact, ..Report::default() };
        let mut lines = Vec::new();
        // A later search to the same depth is the surer one.
        for finding in found
            .iter()
            .rev()
            .filter(|other| (other.depth, other.exact) == (level.depth, level.exact))
        {
            if finding.moves().all(|new| report.moves.iter().all(|old| old.square != new.square)) {
                report.moves.extend(finding.moves());
                report.nodes += finding.nodes as u64;
                lines.push(&finding.line);
            }
        }
        report.moves.compact_sort_by_key(|valued| -valued.value);
        let line =
            lines.into_iter().find(|line| line.first() == Some(&report.moves[0].square.0))?;
        report.line = line.iter().map(|&square| Square(square)).collect();
        (report.moves.len() as u32 == position.moves().len()).then_some(report)
    };
    let deepest =
        found.iter().filter_map(at_level).max_by_key(|report| (report.is_exact, report.depth));
    deepest.map(|report| findings(position, &report))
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
