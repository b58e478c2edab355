use std::io::{self, BufRead, Read, Write};

use crate::AgentServer;
use anyhow::{Context, Result, ensure};

/// The largest Snake's body and the longest Wumpus history each take under 200 KB.
const MAX_LINE_MEGABYTES: usize = 16;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A game from `arcade list`
    game: String,
    /// An agent from `arcade list`, as NAME or NAME:KEY=VALUE,…
    #[arg(long)]
    agent: String,
}

pub(super) fn main(Arguments { game, agent }: &Arguments, out: &mut impl Write) -> Result<()> {
    let mut server = AgentServer::new(game, agent)?;
    let mut input = io::stdin().lock();
    let most_bytes = MAX_LINE_MEGABYTES << 20;
    for number in 1_u64.. {
        let mut line = String::new();
        let place = || format!("line {number}");
        let read = input.by_ref().take(most_bytes as u64 + 1).read_line(&mut line);
        if read.with_context(place)? == 0 {
            break;
        }
        ensure!(line.len() <= most_bytes, "line {number} is longer than {MAX_LINE_MEGABYTES} MB");
        if let Some(answer) = server.answer(&line).with_context(place)? {
            writeln!(out, "{answer}")?;
            out.flush()?;
        }
    }
    Ok(())
}
