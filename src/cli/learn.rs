use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::json;

use super::common::{GameArguments, print_json};
use super::files;
use super::trial::progress_bar;
use crate::arena::host::extension;
use crate::kernel::Message;
use crate::kernel::learning::decimal;
use crate::learning::{MAX_EPISODES, Training};

#[derive(clap::Args)]
#[command(
    after_help = "--set also takes the learner's settings: epsilon and alpha; for snake and \
othello, fade; for othello, greedy; for snake and wumpus, method and gamma; and for wumpus, world, gold, death, step and slip."
)]
pub(super) struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    /// How many games or sweeps [default: 5000 for snake, 30000 for othello; wumpus stops by itself]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(MAX_EPISODES)))]
    episodes: Option<u32>,
    /// The same seed gives the same learner. For wumpus it also deals the cave [default: 1]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Option<String>,
    /// What a snake can see [default: danger,food,tail]
    #[arg(long, value_name = "LIST")]
    features: Option<String>,
    /// Where the learner goes. It replaces no file but another learner
    #[arg(long, value_name = "FILE.json")]
    out: PathBuf,
}

fn check_replaceable(path: &Path) -> Result<()> {
    if path.exists() {
        let text = String::from_utf8_lossy(&files::read(path)?).into_owned();
        ensure!(
            text.is_empty()
                || crate::games().iter().any(|game| Training::open("", &text, game.name).is_ok()),
            "{} is no learner, so it is not replaced. Move it away, or give --out another name",
            path.display()
        );
    }
    Ok(())
}

pub(super) fn main(arguments: &Arguments, json: bool, out: &mut impl Write) -> Result<()> {
    let features = arguments.features.as_deref().map(|list| ("features", list));
    let pairs: Vec<_> = arguments.game.pairs(arguments.seed.as_deref()).chain(features).collect();
    let mut training = Training::new(&arguments.game.game, &pairs)?;
    let path = arguments.out.display().to_string();
    ensure!(
        extension(&path) == "json",
        "--out must end in .json, by which --agent knows a learner"
    );
    check_replaceable(&arguments.out)?;
    // So that a long run is not lost to a mistyped folder.
    drop(files::draft(&arguments.out)?);

    let shape = training.learner.shape();
    let episodes = arguments.episodes.unwrap_or(shape.episodes);
    let progress = progress_bar(episodes.into())?;
    while training.learned.episodes < episodes && training.episode() {
        progress.inc(1);
    }
    progress.finish_and_clear();
    check_replaceable(&arguments.out)?;
    files::replace(&arguments.out, (training.save() + "\n").as_bytes())?;

    let (game, episodes, results) =
        (training.learned.setup.game, training.learned.episodes, training.results());
    if json {
        let each = |&(rival, result): &(&str, f32)| json!({ "against": (!rival.is_empty()).then_some(rival), "result": result });
        let results: Vec<_> = results.iter().map(each).collect();
        return print_json(
            &json!({ "game": game, "episodes": episodes, "file": path, "results": results }),
            out,
        );
    }
    writeln!(out, "Wrote {path} after {episodes} {}.", shape.unit)?;
    for (rival, result) in results {
        let against = if rival.is_empty() { String::new() } else { format!(" against {rival}") };
        let places = if result < 1.0 { 3 } else { 1 };
        writeln!(
            out,
            "{}{against}, lately: {}",
            Message::new(format!("train-{game}-curve")),
            decimal(result, places)
        )?;
    }
    Ok(())
}
