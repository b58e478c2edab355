//! Results as CSV. Names and errors may come from students, and must stay text.

use super::statistics::Standing;

/// A spreadsheet would take text that starts with one of these for a formula.
pub(crate) fn inert(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

pub(crate) type Cells = Vec<(String, String)>;

pub(crate) fn cells<const N: usize>(named: [(&str, String); N]) -> Cells {
    named.map(|(name, value)| (name.to_owned(), value)).into()
}

pub(crate) fn write(rows: impl IntoIterator<Item = Cells>) -> String {
    let mut csv = csv::Writer::from_writer(Vec::new());
    for (index, row) in rows.into_iter().enumerate() {
        let (names, values): (Vec<_>, Vec<_>) = row.into_iter().unzip();
        (index == 0)
            .then_some(names)
            .into_iter()
            .chain([values])
            .try_for_each(|record| csv.write_record(record))
            .expect("the rows are alike");
    }
    String::from_utf8(csv.into_inner().expect("it is in memory")).expect("it is text")
}

pub(crate) fn figures(standing: &Standing) -> Cells {
    let decimal = |value: Option<f64>| {
        value.filter(|value| value.is_finite()).map_or(String::new(), |value| format!("{value:?}"))
    };
    cells([
        ("agent", inert(&standing.agent)),
        ("games", standing.games.to_string()),
        ("wins", standing.wins.to_string()),
        ("draws", standing.draws.to_string()),
        ("losses", standing.losses.to_string()),
        ("win_rate_low", decimal(Some(standing.win_rate_low))),
        ("win_rate_high", decimal(Some(standing.win_rate_high))),
        ("mean_score", decimal(Some(standing.mean_score))),
        ("score_ci95", decimal(standing.score_ci95)),
        ("mean_steps", decimal(Some(standing.mean_steps))),
        ("steps_ci95", decimal(standing.steps_ci95)),
        ("cpu_seconds", decimal(Some(standing.cpu_seconds))),
        ("forfeits", standing.forfeits.to_string()),
        ("error", inert(standing.error.as_deref().unwrap_or(""))),
    ])
}
