use std::io::Write;

use anyhow::Result;

use super::common::{AGENT_HELP, NO_SANDBOX, print_json};
use super::standings;
use super::trial::{Trial, progress_bar};
use crate::arena::conditions::{Conditions, DEFAULT_GAMES};
use crate::arena::seat::Player;
use crate::arena::spreadsheet;
use crate::{Batch, Standing};

#[derive(clap::Args)]
#[command(after_help = NO_SANDBOX)]
pub(super) struct Arguments {
    #[command(flatten)]
    trial: Trial,
    #[arg(long = "agent", value_name = "AGENT", required = true, num_args = 1.., help = AGENT_HELP)]
    agents: Vec<String>,
}

pub(super) fn main(arguments: &Arguments, json: bool, out: &mut impl Write) -> Result<()> {
    let Arguments { trial, agents } = arguments;
    let mut conditions = Conditions::new(&trial.game.game);
    trial.apply(&mut conditions, json)?;
    let setup = conditions.setup()?;
    let mut players = Vec::new();
    for agent in agents {
        let player = Player::named(&setup, agent)?;
        if player.own_world(&setup)?.is_some() && conditions.loaded.is_empty() {
            eprintln!("warning: {agent} has learned just one world, and these are others");
        }
        players.push(player);
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(trial.threads()).build()?;
    let rows = pool.install(|| play(&conditions, players))?;
    standings::warn(&rows);
    match (json, trial.csv) {
        (true, _) => print_json(&rows, out),
        (_, true) => {
            let csv = spreadsheet::write(rows.iter().map(spreadsheet::figures));
            Ok(out.write_all(csv.as_bytes())?)
        }
        _ => Ok(writeln!(out, "{}", standings::tabulate(&rows))?),
    }
}

/// One agent after the other, so that each has the machine to itself and its time is its own.
fn play(conditions: &Conditions, players: Vec<Player>) -> Result<Vec<Standing>> {
    let progress = progress_bar(conditions.series(DEFAULT_GAMES)?.length() * players.len() as u64)?;
    let standing = |player| {
        let batch = Batch { conditions: conditions.clone(), player };
        let (standing, note) = batch.report(|| progress.inc(1))?;
        if let Some(note) = note {
            progress.suspend(|| standings::note(&standing.agent, &note.to_string()));
        }
        Ok(standing)
    };
    let rows = players.into_iter().map(standing).collect();
    progress.finish_and_clear();
    rows
}
