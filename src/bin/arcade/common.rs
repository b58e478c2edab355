//! What several subcommands share: options in, and results out.

use std::io::Write;
use std::time::Duration;

use agent_arcade::{Match, Program, Setup, Summary};
use anyhow::Result;
use serde::Serialize;

pub(crate) const AGENT_HELP: &str =
    "An agent from `arcade list` as NAME or NAME:KEY=VALUE,…; a .py or .js file; or cmd:COMMAND";
pub(crate) const NO_SANDBOX: &str = "The command line is no sandbox: a .py, .js or cmd: agent can do all that you can. \
Run other people's code in the site's lab, or in a container.";

#[derive(clap::Args)]
pub(crate) struct TimeLimit {
    /// How long a .py, .js or cmd: agent may take for a move
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = parse_seconds)]
    time_limit: Duration,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.001..=3600.0).contains(seconds))
        .map(Duration::from_secs_f64)
        .ok_or("it takes a number from 0.001 to 3600")
}

impl TimeLimit {
    pub(crate) fn on(&self, program: Program) -> Program {
        program.with_time_limit(self.time_limit)
    }
}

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
