//! The engine's results as people read them.

use super::engine::{DISC, Report, Valued};
use crate::kernel::{Mark, Message, Tone, msg};

/// An engine's value in discs, to one decimal place.
pub(super) fn discs(value: i32) -> f64 {
    f64::from(value * 10 / DISC) / 10.0
}

/// Each move's value on its square. The best is first.
pub(super) fn labels(moves: &[Valued], is_exact: bool) -> impl Iterator<Item = Mark> {
    moves.iter().enumerate().map(move |(rank, valued)| {
        let text = format!(
            "{}{:+}",
            if valued.is_ceiling {
                "≤"
            } else if is_exact {
                "="
            } else {
                ""
            },
            discs(valued.value).round() as i32
        );
        Mark::number(valued.square.cell(), text.replace("+0", "0"), Tone::chosen_if(rank == 0))
    })
}

pub(super) fn line(report: &Report) -> Message {
    let moves: Vec<&str> = report.line.iter().map(|square| square.name()).collect();
    msg!("othello-best-line", moves = moves.join(" "))
}
