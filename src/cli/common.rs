//! What several subcommands share: options in, and results out.

use std::io::Write;

use crate::arena::conditions::Conditions;
use crate::{Match, Program, Summary};
use anyhow::{Result, anyhow};
use serde::Serialize;

pub(super) const AGENT_HELP: &str = "An agent from `arcade list` as NAME or NAME:KEY=VALUE,…; a .py or .js file; a learner's .json; or cmd:COMMAND";
pub(super) const NO_SANDBOX: &str = "This command is no sandbox: a .py, .js or cmd: agent can do all that you can. \
Run other people's code with `arcade grade`, or in the site's lab.";

#[derive(clap::Args)]
pub(super) struct TimeLimit {
    /// How long a .py, .js or cmd: agent may take for a move [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub(super) time_limit: Option<f64>,
}

fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|seconds| (0.001..=3600.0).contains(seconds))
        .ok_or("it takes a number from 0.001 to 3600")
}

#[derive(clap::Args)]
pub(super) struct GameArguments {
    /// A game from `arcade list`
    pub(super) game: String,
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
    pub(super) fn pairs<'a>(
        &'a self,
        seed: Option<&'a str>,
    ) -> impl Iterator<Item = (&'a str, &'a str)> {
        let options = self.options.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        options.chain(seed.map(|seed| ("seed", seed)))
    }

    /// The flags beat what the conditions have. Besides the game's options they take `tries`, and
    /// a program as the opponent.
    pub(super) fn apply(
        &self,
        conditions: &mut Conditions,
        seed: Option<&str>,
        limit: &TimeLimit,
    ) -> Result<()> {
        for (name, value) in self.pairs(seed) {
            let name = name.trim().to_lowercase();
            conditions.options.retain(|other, _| !other.trim().eq_ignore_ascii_case(&name));
            if name == "opponent" {
                conditions.opponent = Program::new(value)?.map(|program| program.player);
                if conditions.opponent.is_some() {
                    continue;
                }
            }
            conditions.options.insert(name, value.to_owned());
        }
        conditions.seed = conditions.setup()?.seed;
        conditions.options.remove("seed");
        conditions.seconds = limit.time_limit.unwrap_or(conditions.seconds);
        Ok(())
    }
}

pub(super) fn fresh_seed() -> Result<u32> {
    getrandom::u32().map_err(|error| anyhow!("no random seed: {error}"))
}

pub(super) fn print_json(value: &impl Serialize, out: &mut impl Write) -> Result<()> {
    Ok(writeln!(out, "{}", serde_json::to_string(value)?)?)
}

pub(super) fn print_result(game: &Match, json: bool, out: &mut impl Write) -> Result<()> {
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
