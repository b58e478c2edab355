//! The games that every agent of `bench` or `grade` meets.

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::thread;

use crate::Import;
use crate::arena::conditions::Conditions;
use crate::arena::loaded::Loaded;
use anyhow::{Result, ensure};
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
    threads: Option<u16>,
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
    /// The flags beat what the conditions have.
    pub(super) fn apply(&self, conditions: &mut Conditions, json: bool) -> Result<()> {
        // clap sees the conflict only when --json comes after the subcommand.
        ensure!(!(json && self.csv), "choose either --json or --csv");
        self.game.apply(conditions, self.seed.as_deref(), &self.time_limit)?;
        conditions.games = self.games.map(NonZeroU32::get);
        if let Some(path) = &self.load {
            let files = files::import_all(&conditions.setup()?, path)?;
            conditions.loaded = Loaded::of_files(files.into_iter().map(Import::into_games));
        }
        Ok(())
    }

    pub(super) fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from)
    }
}
