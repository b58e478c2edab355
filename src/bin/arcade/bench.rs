use std::io::Write;
use std::num::NonZeroU32;
use std::path::PathBuf;

use agent_arcade::{Batch, Standing};
use anyhow::{Result, ensure};
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressStyle};

use crate::common::{GameArguments, print_json};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    /// Agents from `arcade list`; give several to compare them
    #[arg(long = "agent", value_name = "AGENT", required = true, num_args = 1..)]
    agents: Vec<String>,
    /// How many games each agent plays
    #[arg(long, value_name = "N", default_value = "100")]
    games: NonZeroU32,
    /// The first seed; the others count up from it [default: 0]
    #[arg(long, value_name = "FIRST", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Play each world or position of a file or a folder once, in place of dealt ones
    #[arg(long, value_name = "FILE_OR_DIR", conflicts_with = "games")]
    load: Option<PathBuf>,
    /// How many threads to play on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print the result as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub(crate) fn main(arguments: &Arguments, json: bool, out: &mut impl Write) -> Result<()> {
    // clap sees the conflict only when --json comes after the subcommand.
    ensure!(!(json && arguments.csv), "choose either --json or --csv");
    let setup = arguments.game.setup(arguments.seed.as_deref(), 0)?;
    let batches = arguments.agents.iter().map(|agent| Batch::new(&setup, agent, arguments.games));
    let batches: Vec<Batch> = batches.collect::<Result<_, _>>()?;

    let loaded = arguments
        .load
        .as_ref()
        .map(|path| crate::files::import_all(&setup, path))
        .transpose()?
        .unwrap_or_default();
    let batches: Vec<Batch> = batches.into_iter().map(|batch| batch.loading(&loaded)).collect();
    let threads = arguments.threads.map_or(0, usize::from);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    let games = batches.iter().map(|batch| u64::from(batch.games())).sum();
    let progress = ProgressBar::new(games).with_style(style);
    let standings = batches.iter().map(|batch| pool.install(|| batch.play(|| progress.inc(1))));
    let standings: Vec<Standing> = standings.collect::<Result<_, _>>()?;
    progress.finish_and_clear();

    if json {
        print_json(&standings, out)
    } else if arguments.csv {
        let mut csv = csv::Writer::from_writer(Vec::new());
        standings.iter().try_for_each(|standing| csv.serialize(standing))?;
        Ok(out.write_all(&csv.into_inner()?)?)
    } else {
        Ok(writeln!(out, "{}", tabulate(&standings))?)
    }
}

fn tabulate(standings: &[Standing]) -> Table {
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
    for row in standings {
        let rate = f64::from(row.wins) / f64::from(row.games);
        let [rate, low, high] =
            [rate, row.win_rate_low, row.win_rate_high].map(|share| 100.0 * share);
        let margin =
            |half: Option<f64>| half.map_or(String::new(), |margin| format!(" ± {margin:.1}"));
        table.add_row([
            row.agent.clone(),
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
