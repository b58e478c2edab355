//! Results as tables and warnings. Names and errors may come from students' files.

use crate::grading::{Entrant, GradeRow};
use crate::{Message, Standing};
use comfy_table::{CellAlignment, Table, presets};

/// Without the characters that would command a terminal.
pub(super) fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// The page shows the same messages, so they name no flag themselves.
pub(super) fn with_flag(message: &Message) -> String {
    let flag = match message.key() {
        "grade-needs-list" => " Use --gradebook FILE.",
        "grade-no-gradebook" => " Use --gradebook FILE with --out DIR.",
        "grade-which-column" => " Use --column NAME.",
        _ => "",
    };
    plain(&format!("{message}{flag}"))
}

pub(super) fn warn<'a>(rows: impl IntoIterator<Item = &'a Standing>) {
    for Standing { agent, forfeits, games, error, .. } in rows {
        match (plain(agent), error.as_deref().map(plain)) {
            (agent, Some(error)) if *forfeits > 0 => {
                eprintln!("warning: {agent} forfeited {forfeits} of {games} games. {error}")
            }
            (agent, Some(error)) => eprintln!("warning: {agent}: {error}"),
            _ => {}
        }
    }
}

pub(super) fn note(agent: &str, note: &str) {
    eprintln!("note: {}: {}", plain(agent), plain(note));
}

/// The columns from `first_number` on are set to the right.
fn table(
    header: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
    first_number: usize,
) -> Table {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(header);
    table.add_rows(rows.map(|row| row.iter().map(|text| plain(text)).collect::<Vec<_>>()));
    table
        .column_iter_mut()
        .skip(first_number)
        .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    table
}

fn texts<const N: usize>(texts: [&str; N]) -> Vec<String> {
    texts.map(str::to_owned).into()
}

pub(super) fn roster(entrants: &[Entrant]) -> Table {
    let row = |entrant: &Entrant| {
        let who = entrant.identity(&ToString::to_string);
        let late = who.late.then(|| "Late.".to_owned());
        let notes: Vec<String> = entrant
            .problem()
            .map(ToString::to_string)
            .into_iter()
            .chain(late)
            .chain(who.notes)
            .collect();
        vec![
            entrant.label().to_owned(),
            who.name,
            who.id,
            who.file.unwrap_or_default(),
            notes.join(" "),
        ]
    };
    table(
        texts(["student", "name", "ID", "file to run", "notes"]),
        entrants.iter().map(row),
        usize::MAX,
    )
}

pub(super) fn marks(rows: &[GradeRow]) -> Table {
    let points = |points: Option<f64>| points.map_or(String::new(), |points| points.to_string());
    let questions =
        (1..=rows.first().map_or(0, |row| row.marks().count())).map(|number| format!("Q{number}"));
    let row = |row: &GradeRow| {
        let total = match row.points {
            Some(own) => format!("{own} / {}", points(row.max_points)),
            None => "not graded".to_owned(),
        };
        [row.identity.name.clone(), row.identity.id.clone()]
            .into_iter()
            .chain(row.marks().map(points))
            .chain([total])
            .collect()
    };
    table(
        texts(["name", "ID"]).into_iter().chain(questions).chain(texts(["points"])).collect(),
        rows.iter().map(row),
        2,
    )
}

pub(super) fn ratings(rows: &[GradeRow]) -> Table {
    let mut ranked: Vec<&GradeRow> = rows.iter().collect();
    ranked.sort_by(|a, b| b.rating.unwrap_or(f64::MIN).total_cmp(&a.rating.unwrap_or(f64::MIN)));
    let row = |GradeRow { standing, identity, rating, rating_ci95, .. }: &GradeRow| {
        let rating = rating
            .zip(*rating_ci95)
            .map_or(String::new(), |(rating, margin)| format!("{rating} ± {margin}"));
        let counts = [standing.games, standing.wins, standing.draws, standing.losses]
            .map(|count| count.to_string());
        [identity.name.clone(), rating].into_iter().chain(counts).collect()
    };
    table(
        texts(["name", "rating (95% CI)", "games", "won", "drawn", "lost"]),
        ranked.into_iter().map(row),
        1,
    )
}

pub(super) fn tabulate<'a>(rows: impl IntoIterator<Item = &'a Standing>) -> Table {
    let row = |row: &Standing| {
        let rate = f64::from(row.wins) / f64::from(row.games);
        let [rate, low, high] =
            [rate, row.win_rate_low, row.win_rate_high].map(|share| 100.0 * share);
        let margin = |half: Option<f64>| half.map_or(String::new(), |half| format!(" ± {half:.1}"));
        vec![
            row.agent.clone(),
            row.games.to_string(),
            row.wins.to_string(),
            row.draws.to_string(),
            row.losses.to_string(),
            format!("{rate:.1} ({low:.1} to {high:.1})"),
            format!("{:.1}{}", row.mean_score, margin(row.score_ci95)),
            format!("{:.1}{}", row.mean_steps, margin(row.steps_ci95)),
            format!("{:.2}", row.cpu_seconds),
        ]
    };
    let header = [
        "agent",
        "games",
        "won",
        "drawn",
        "lost",
        "win % (95% CI)",
        "score (95% CI)",
        "steps (95% CI)",
        "CPU s",
    ];
    table(texts(header), rows.into_iter().map(row), 1)
}
