//! The engine's results as people read them.

use super::engine::{DISC, Report, Valued};
use crate::kernel::{Mark, Message, Tone, msg};

/// An engine's value in discs, to one decimal place. An estimate can overshoot what a board holds.
pub(super) fn discs(value: i32) -> f64 {
    f64::from(value.clamp(-64 * DISC, 64 * DISC) * 10 / DISC) / 10.0
}

/// A lead with its sign, and with `≤` where the search only showed that it is no higher.
fn lead(valued: &Valued, discs: f64) -> String {
    let number = if discs == 0.0 { "0".to_owned() } else { format!("{discs:+}") };
    format!("{}{}", if valued.is_ceiling { "≤" } else { "" }, number.replace('-', "−"))
}

pub(super) fn text(valued: &Valued) -> Message {
    msg!(
        "othello-value-discs",
        lead = lead(valued, discs(valued.value)),
        count = discs(valued.value).abs()
    )
}

/// Each move's value on its square. The best is first.
pub(super) fn labels(moves: &[Valued], is_exact: bool) -> impl Iterator<Item = Mark> {
    moves.iter().enumerate().map(move |(rank, valued)| {
        let sign = if is_exact && !valued.is_ceiling { "=" } else { "" };
        let text = format!("{sign}{}", lead(valued, discs(valued.value).round()));
        Mark::Label { cell: valued.square.cell(), text, tone: Tone::chosen_if(rank == 0) }
    })
}

pub(super) fn line(report: &Report) -> Message {
    let moves: Vec<&str> = report.line.iter().map(|square| square.name()).collect();
    msg!("othello-best-line", moves = moves.join(" "))
}
