//! The games that every agent of `bench` or `grade` meets, and the threads that play them.

use std::num::NonZeroU32;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;

use crate::Import;
use crate::grading::{Grader, Plan};
use anyhow::{Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::common::{GameArguments, TimeLimit};
use super::files;

#[derive(clap::Args)]
pub(super) struct Trial {
    #[command(flatten)]
    pub(super) game: GameArguments,
    /// How many games each agent plays [default: 100]
    #[arg(long, value_name = "N")]
    games: Option<NonZeroU32>,
    /// The first seed; the others count up from it [default: 0]
    #[arg(long, value_name = "FIRST", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Play each world or position of a file or a folder once, in place of dealt ones
    #[arg(long, value_name = "FILE_OR_DIR", conflicts_with = "games")]
    load: Option<PathBuf>,
    /// How many threads to play on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub(super) threads: Option<u16>,
    #[command(flatten)]
    time_limit: TimeLimit,
    /// Print the result as CSV
    #[arg(long, conflicts_with = "json")]
    pub(super) csv: bool,
}

pub(super) fn progress_bar(games: u64) -> Result<ProgressBar> {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    Ok(ProgressBar::new(games).with_style(style))
}

impl Trial {
    /// The flags beat what the plan has. Also gives the worlds of `--load`.
    pub(super) fn apply(&self, plan: Plan, json: bool) -> Result<(Plan, Option<Import>)> {
        // clap sees the conflict only when --json comes after the subcommand.
        ensure!(!(json && self.csv), "choose either --json or --csv");
        let mut plan = self.game.apply(plan, self.seed.as_deref(), &self.time_limit)?;
        plan.games = self.games.map(NonZeroU32::get);
        let (setup, _) = plan.setup()?;
        let files = self.load.as_ref().map(|path| files::import_all(&setup, path)).transpose()?;
        let loaded = files.and_then(|files| Import::join(&files));
        loaded.iter().for_each(|loaded| plan.load(loaded));
        Ok((plan, loaded))
    }

    /// Carries out all jobs. `keep` is given the line for each that is done.
    pub(super) fn run(
        &self,
        grader: &mut Grader,
        mut keep: impl FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        let threads = self
            .threads
            .map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from);
        let (progress, (sender, receiver)) = (progress_bar(grader.progress().1)?, mpsc::channel());
        let mut running = 0;
        let mut work = || {
            while !grader.is_done() {
                while running < threads
                    && let Some(job) = grader.take()
                {
                    let sender = sender.clone();
                    running += 1;
                    thread::spawn(move || {
                        let run = || job.run_here(|progress| drop(sender.send(Ok(progress))));
                        // Without a word from this thread, the run would wait for ever.
                        let cause = match catch_unwind(AssertUnwindSafe(run)) {
                            Ok(Ok(())) => return,
                            Ok(Err(cause)) => cause.into(),
                            Err(_) => anyhow!("a job failed through a bug in arcade"),
                        };
                        let _ = sender.send(Err(cause));
                    });
                }
                let (has_ended, line) = grader.record(receiver.recv()??);
                running -= usize::from(has_ended);
                line.as_deref().map_or(Ok(()), &mut keep)?;
                progress.set_position(grader.progress().0);
            }
            Ok(())
        };
        let result = work().inspect_err(|_: &anyhow::Error| crate::Program::kill_all());
        progress.finish_and_clear();
        result
    }
}
