use std::io::Write;
use std::num::NonZeroU32;

use crate::grading::{Entrant, Grader, Plan, standings_csv};
use crate::{Batch, Import, Message, Program, Standing};
use anyhow::Result;

use super::common::{AGENT_HELP, NO_SANDBOX, print_json};
use super::standings;
use super::trial::{Trial, progress_bar};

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
    let (plan, loaded) = trial.apply(Plan::new(&trial.game.game), json)?;
    let rows = if plan.is_plain()? {
        play_batches(arguments, &plan, loaded.as_ref())?
    } else {
        let entrants = agents
            .iter()
            .map(|agent| Entrant::named(agent, &plan, false))
            .collect::<Result<_, _>>()?;
        let mut grader = Grader::new(plan, entrants)?;
        trial.run(&mut grader, |_| Ok(()))?;
        let rows = grader.rows(&Message::to_string);
        standings::note(&rows);
        rows.into_iter().map(|row| row.standing).collect()
    };
    standings::warn(&rows);
    match (json, trial.csv) {
        (true, _) => print_json(&rows, out),
        (_, true) => Ok(out.write_all(standings_csv(&rows).as_bytes())?),
        _ => Ok(writeln!(out, "{}", standings::tabulate(&rows))?),
    }
}

/// One agent after the other, so that each has the machine to itself and its time is its own.
fn play_batches(
    arguments: &Arguments,
    plan: &Plan,
    loaded: Option<&Import>,
) -> Result<Vec<Standing>> {
    let ((setup, _), games) = (plan.setup()?, NonZeroU32::try_from(plan.games.unwrap_or(100))?);
    let batch = |agent: &String| {
        let batch = match Program::new(agent)? {
            Some(program) => {
                if loaded.is_none() && program.own_world(&setup)?.is_some() {
                    eprintln!("warning: {agent} has learned just one world, and these are others");
                }
                Batch::of_program(&setup, program.with_time_limit(plan.time_limit()), games)
            }
            None => Batch::new(&setup, agent, games)?,
        };
        Ok(batch.loading(loaded))
    };
    let batches = arguments.agents.iter().map(batch).collect::<Result<Vec<_>>>()?;
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(arguments.trial.threads.map_or(0, usize::from))
        .build()?;
    let progress = progress_bar(batches.iter().map(|batch| u64::from(batch.games())).sum())?;
    let rows = pool.install(|| {
        batches.iter().map(|batch| batch.play(|| progress.inc(1))).collect::<Result<_, _>>()
    });
    progress.finish_and_clear();
    Ok(rows?)
}
