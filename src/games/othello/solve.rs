use serde::Serialize;

use super::engine::weights::Weights;
use super::engine::{Analysis, DISC};
use super::{Position, formats};
use crate::kernel::Message;

/// The result of an Othello position under perfect play.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub(crate) struct OthelloSolution {
    /// A best move, `pass`, or nothing in a finished game.
    pub(crate) action: Option<&'static str>,
    /// The final lead in discs of the side to move.
    pub(crate) value: i32,
    /// How many positions were searched.
    pub(crate) nodes: u64,
}

impl OthelloSolution {
    /// Solves 64 squares of `X`, `O` or `-` and the side to move. Each empty square about triples
    /// the time, which is near a second at 22.
    pub(crate) fn on_threads(position: &str, threads: u16) -> Result<Self, Message> {
        Self::search(formats::obf::parse(position)?, threads)
    }

    fn search(position: Position, threads: u16) -> Result<Self, Message> {
        if position.is_over() {
            return Ok(Self { action: None, value: position.lead(position.turn), nodes: 0 });
        }
        if position.must_pass() {
            let Self { value, nodes, .. } = Self::search(position.pass(), threads)?;
            return Ok(Self { action: Some("pass"), value: -value, nodes });
        }
        let report = Analysis::solve_on_threads(&Weights::needed()?, position.into(), threads);
        let best = report.moves[0];
        Ok(Self { action: Some(best.square.name()), value: best.value / DISC, nodes: report.nodes })
    }
}
