use std::io::Write;

use crate::games::wumpus::exact::WumpusExpectation;
use anyhow::Result;
use indicatif::ProgressBar;

use super::common::print_json;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play an agent in every 4x4 textbook world, for its exact expected score
    Exact {
        /// An agent from `arcade list`, as NAME or NAME:KEY=VALUE,…
        #[arg(long)]
        agent: String,
    },
}

pub(super) fn main(command: &Command, json: bool, out: &mut impl Write) -> Result<()> {
    let Command::Exact { agent } = command;
    let progress = ProgressBar::new(WumpusExpectation::ROUNDS);
    let result = WumpusExpectation::of(agent, || progress.inc(1));
    progress.finish_and_clear();
    let result = result?;
    if json {
        return print_json(&result, out);
    }
    let [wins, deaths] = [result.win_rate, result.death_rate].map(|rate| 100.0 * rate);
    Ok(writeln!(out, "mean score {:.6}, wins {wins:.2}%, deaths {deaths:.2}%", result.mean_score)?)
}
