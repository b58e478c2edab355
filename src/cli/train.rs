use std::io::Write;
use std::path::PathBuf;

use crate::games::othello::train::OthelloTrainer;
use anyhow::{Context, Result};
use indicatif::ProgressBar;

use super::common::print_json;
use super::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Where the weights go after each round, with FILE.positions. If they exist, training goes on from them
    #[arg(long, value_name = "FILE", default_value = "weights.bin")]
    out: PathBuf,
    /// The search depth of each round's games
    #[arg(long, value_name = "PLIES,…", value_delimiter = ',', default_value = "1,2,2,3,3,4,4")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=16))]
    depths: Vec<u32>,
    /// How many games a round plays
    #[arg(long, value_name = "N", default_value = "40000")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Chooses the games, together with the positions so far
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u32,
}

pub(super) fn main(arguments: &Arguments, json: bool, out: &mut impl Write) -> Result<()> {
    let &Arguments { out: ref path, ref depths, games, seed } = arguments;
    let positions = path.with_added_extension("positions");
    let (weights, examples) = (files::read_if_there(path)?, files::read_if_there(&positions)?);
    let mut trainer = OthelloTrainer::new(weights.as_deref(), &examples.unwrap_or_default())
        .with_context(|| path.display().to_string())?;
    if weights.is_some() || trainer.positions() > 0 {
        eprintln!("going on from {}, with {} positions", path.display(), trainer.positions());
    }
    for (round, &depth) in (1..).zip(depths) {
        let progress = ProgressBar::new(games.into());
        let error = trainer.round(seed, games, depth, || progress.inc(1));
        progress.finish_and_clear();
        for (path, bytes) in [path, &positions].into_iter().zip(trainer.files()) {
            files::replace(path, &bytes)?;
        }
        match json {
            true => print_json(
                &serde_json::json!({ "round": round, "depth": depth, "error": error }),
                out,
            )?,
            false => {
                writeln!(out, "round {round}, depth {depth}: off by {error:.2} discs on new games")?
            }
        }
    }
    Ok(())
}
