use std::io::Write;
use std::num::NonZeroU32;
use std::path::PathBuf;

use agent_arcade::{Batch, Import, Program, Standing};
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::common::{AGENT_HELP, GameArguments, NO_SANDBOX, TimeLimit, print_json};
use crate::{files, standings};

#[derive(clap::Args)]
#[command(after_help = NO_SANDBOX)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(crate) trial: Trial,
    #[arg(long = "agent", value_name = "AGENT", required = true, num_args = 1.., help = AGENT_HELP)]
    agents: Vec<String>,
}

/// The games that every agent meets.
#[derive(clap::Args)]
pub(crate) struct Trial {
    #[command(flatten)]
    game: GameArguments,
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
    #[command(flatten)]
    time_limit: TimeLimit,
    /// Print the result as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub(crate) fn main(arguments: &Arguments, json: bool, out: &mut impl Write) -> Result<()> {
    arguments.trial.hold(&arguments.agents, Vec::new(), json, out)
}

impl Trial {
    /// Lets the named agents and then the programs play, and prints a row for each.
    pub(crate) fn hold(
        &self,
        agents: &[String],
        programs: Vec<Program>,
        json: bool,
        out: &mut impl Write,
    ) -> Result<()> {
        // clap sees the conflict only when --json comes after the subcommand.
        ensure!(!(json && self.csv), "choose either --json or --csv");
        let setup = self.game.setup(self.seed.as_deref(), 0)?;
        let loaded = self
            .load
            .as_ref()
            .map(|path| files::import_all(&setup, path))
            .transpose()?
            .and_then(|files| Import::join(&files));
        let of_program = |program| {
            Batch::of_program(&setup, self.time_limit.on(program), self.games)
                .loading(loaded.as_ref())
        };
        let mut batches = Vec::new();
        for agent in agents {
            batches.push(match Program::new(agent)? {
                Some(program) => of_program(program),
                None => Batch::new(&setup, agent, self.games)?.loading(loaded.as_ref()),
            });
        }
        let submitted: Vec<Batch> = programs.into_iter().map(of_program).collect();

        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, usize::from))
            .build()?;
        let style =
            ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
        let progress = ProgressBar::new(
            batches.iter().chain(&submitted).map(|batch| u64::from(batch.games())).sum(),
        )
        .with_style(style);
        let play = |batch: &Batch| batch.play(|| progress.inc(1));
        // A named agent has the machine to itself, so that its time is its own.
        let mut rows: Vec<Standing> =
            pool.install(|| batches.iter().map(play).collect::<Result<_, _>>())?;
        rows.extend(pool.install(|| {
            submitted.par_iter().with_max_len(1).map(play).collect::<Result<Vec<_>, _>>()
        })?);
        progress.finish_and_clear();

        standings::warn(&rows);
        match (json, self.csv) {
            (true, _) => print_json(&rows, out),
            (_, true) => standings::print_csv(rows, out),
            _ => Ok(writeln!(out, "{}", standings::tabulate(&rows))?),
        }
    }
}
