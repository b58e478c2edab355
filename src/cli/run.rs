use std::io::{self, Write};
use std::path::PathBuf;

use crate::grading::Plan;
use crate::{Hint, Match, Outcome, Program};
use anyhow::{Context, Result, anyhow};

use super::common::{AGENT_HELP, GameArguments, NO_SANDBOX, TimeLimit, print_result};
use super::files;

#[derive(clap::Args)]
#[command(after_help = NO_SANDBOX)]
pub(super) struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    #[arg(long, help = AGENT_HELP)]
    agent: String,
    /// The seed that deals the world [default: random]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Start from a cave, a position, a game record or a replay; of many, from the first
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Say why each move is made (on stderr under --json)
    #[arg(long)]
    explain: bool,
    /// Write the replay to a file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    time_limit: TimeLimit,
}

pub(super) fn main(arguments: &Arguments, json: bool, out: &mut impl Write) -> Result<()> {
    let fresh_seed = getrandom::u32().map_err(|error| anyhow!("no random seed: {error}"))?;
    let mut plan = Plan::new(&arguments.game.game);
    plan.seed = fresh_seed;
    let plan = arguments.game.apply(plan, arguments.seed.as_deref(), &arguments.time_limit)?;
    let (setup, _) = plan.setup()?;
    let loaded = arguments.load.as_ref().map(|path| files::import(&setup, path)).transpose()?;
    let program = Program::new(&arguments.agent)?.filter(|_| arguments.seed.is_none());
    let own_world = program.map(|program| program.own_world(&setup)).transpose()?.flatten();
    let start = loaded.and_then(|import| import.games().next()).or(own_world);
    let mut game = start.unwrap_or_else(|| Match::new(&setup));
    let replay = match (arguments.explain, json) {
        (false, _) => play(arguments, &plan, &mut game, &mut io::sink())?,
        (true, false) => play(arguments, &plan, &mut game, out)?,
        (true, true) => play(arguments, &plan, &mut game, &mut io::stderr())?,
    };
    // A file that cannot be written must not cost the result too.
    let saved = arguments.save.as_ref().map_or(Ok(()), |path| {
        std::fs::write(path, replay + "\n")
            .with_context(|| format!("cannot write {}", path.display()))
    });
    let printed = print_result(&game, json, out);
    saved.and(printed)
}

/// Gives the replay.
fn play(
    arguments: &Arguments,
    plan: &Plan,
    game: &mut Match,
    story: &mut impl Write,
) -> Result<String> {
    let mut tell =
        |step: u32, hint: &Hint| writeln!(story, "{step:>4}  {:<8}{}", hint.action, hint.reason);
    if !plan.is_plain()? || Program::new(&arguments.agent)?.is_some() {
        // If the story cannot be written, nor can the result, which then says so.
        let (replay, warnings) =
            plan.play_one(&arguments.agent, game, |step, hint| drop(tell(step, hint)))?;
        warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        return Ok(replay);
    }
    while arguments.explain && game.summary().outcome == Outcome::Unfinished {
        tell(game.summary().steps + 1, &game.step(&arguments.agent)?)?;
    }
    game.finish(&arguments.agent)?;
    Ok(game.save())
}
