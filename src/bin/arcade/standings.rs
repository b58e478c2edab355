//! A batch's results as a table or as CSV. Names and errors may come from students' files.

use std::io::Write;

use agent_arcade::Standing;
use anyhow::Result;
use comfy_table::{CellAlignment, Table, presets};

/// Without the characters that would command a terminal.
fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A spreadsheet would take text that starts with one of these for a formula.
fn inert(text: &str) -> String {
    let text = plain(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

pub(crate) fn warn(rows: &[Standing]) {
    for Standing { agent, forfeits, games, error, .. } in rows {
        if let Some(error) = error {
            eprintln!(
                "warning: {} forfeited {forfeits} of {games} games. {}",
                plain(agent),
                plain(error)
            );
        }
    }
}

pub(crate) fn print_csv(rows: Vec<Standing>, out: &mut impl Write) -> Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    for mut row in rows {
        (row.agent, row.error) = (inert(&row.agent), row.error.as_deref().map(inert));
        csv.serialize(row)?;
    }
    Ok(out.write_all(&csv.into_inner()?)?)
}

pub(crate) fn tabulate(rows: &[Standing]) -> Table {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header([
        "agent",
        "games",
        "won",
        "drawn",
        "lost",
        "win % (95% CI)",
        "score (95% CI)",
        "steps (95% CI)",
        "CPU s",
    ]);
    for row in rows {
        let rate = f64::from(row.wins) / f64::from(row.games);
        let [rate, low, high] =
            [rate, row.win_rate_low, row.win_rate_high].map(|share| 100.0 * share);
        let margin = |half: Option<f64>| half.map_or(String::new(), |half| format!(" ± {half:.1}"));
        table.add_row([
            plain(&row.agent),
            row.games.to_string(),
            row.wins.to_string(),
            row.draws.to_string(),
            row.losses.to_string(),
            format!("{rate:.1} ({low:.1} to {high:.1})"),
            format!("{:.1}{}", row.mean_score, margin(row.score_ci95)),
            format!("{:.1}{}", row.mean_steps, margin(row.steps_ci95)),
            format!("{:.2}", row.cpu_seconds),
        ]);
    }
    table
        .column_iter_mut()
        .skip(1)
        .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    table
}
