use std::io::Write;

use anyhow::Result;

use crate::common::print_json;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Count the move sequences of a given length from the start, to check the rules
    Perft {
        /// The length in plies; each one more takes about nine times as long
        #[arg(value_parser = clap::value_parser!(u8).range(0..=20))]
        depth: u8,
    },
}

pub(crate) fn main(command: &Command, json: bool, out: &mut impl Write) -> Result<()> {
    let &Command::Perft { depth } = command;
    let nodes = agent_arcade::othello_perft(depth);
    match json {
        true => print_json(&serde_json::json!({ "depth": depth, "nodes": nodes }), out),
        false => Ok(writeln!(out, "{nodes}")?),
    }
}
