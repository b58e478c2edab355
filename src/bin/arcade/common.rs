//! What several subcommands share: options in, and results out.

use std::io::Write;

use agent_arcade::{Match, Setup, Summary};
use anyhow::Result;
use serde::Serialize;

#[derive(clap::Args)]
pub(crate) struct GameArguments {
    /// A game from `arcade list`
    game: String,
    /// Set an option of the game, as in `--set size=8x8`
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = split_pair)]
    options: Vec<(String, String)>,
}

fn split_pair(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE")?;
    Ok((key.to_owned(), value.to_owned()))
}

impl GameArguments {
    /// The seed comes as text, so that a bad one is reported like any other option's value.
    pub(crate) fn setup(&self, seed: Option<&str>, default_seed: u32) -> Result<Setup> {
        let options = self.options.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        let options: Vec<_> = options.chain(seed.map(|seed| ("seed", seed))).collect();
        Ok(Setup::new(&self.game, default_seed, &options)?)
    }
}

pub(crate) fn print_json(value: &impl Serialize, out: &mut impl Write) -> Result<()> {
    Ok(writeln!(out, "{}", serde_json::to_string(value)?)?)
}

pub(crate) fn print_result(game: &Match, json: bool, out: &mut impl Write) -> Result<()> {
    #[derive(Serialize)]
    struct Report {
        #[serde(flatten)]
        summary: Summary,
        actions: Vec<&'static str>,
    }
    let summary = game.summary();
    if json {
        return print_json(&Report { summary, actions: game.actions() }, out);
    }
    for line in game.epilogue() {
        writeln!(out, "{line}")?;
    }
    let Summary { game, seed, score, steps, outcome, .. } = summary;
    let outcome = format!("{outcome:?}").to_lowercase();
    Ok(writeln!(out, "{game}, seed {seed}: {outcome}, score {score}, {steps} steps")?)
}
