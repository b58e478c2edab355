use std::io::{self, Write};
use std::path::PathBuf;

use agent_arcade::{Match, Outcome};
use anyhow::{Context, Result, anyhow};

use crate::common::{GameArguments, print_result};
use crate::files;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    game: GameArguments,
    /// An agent from `arcade list`, as NAME or NAME:KEY=VALUE,…
    #[arg(long)]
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
}

pub(crate) fn main(arguments: &Arguments, json: bool, out: &mut impl Write) -> Result<()> {
    let fresh_seed = getrandom::u32().map_err(|error| anyhow!("no random seed: {error}"))?;
    let setup = arguments.game.setup(arguments.seed.as_deref(), fresh_seed)?;
    let loaded = arguments.load.as_ref().map(|path| files::import(&setup, path)).transpose()?;
    let mut game =
        loaded.and_then(|import| import.games().next()).unwrap_or_else(|| Match::new(&setup));
    match (arguments.explain, json) {
        (false, _) => game.finish(&arguments.agent)?,
        (true, false) => narrate(&mut game, &arguments.agent, out)?,
        (true, true) => narrate(&mut game, &arguments.agent, &mut io::stderr())?,
    }
    // A file that cannot be written must not cost the result too.
    let saved = arguments.save.as_ref().map_or(Ok(()), |path| {
        std::fs::write(path, game.save() + "\n")
            .with_context(|| format!("cannot write {}", path.display()))
    });
    let printed = print_result(&game, json, out);
    saved.and(printed)
}

fn narrate(game: &mut Match, agent: &str, out: &mut impl Write) -> Result<()> {
    while game.summary().outcome == Outcome::Unfinished {
        let step = game.summary().steps + 1;
        let hint = game.step(agent)?;
        writeln!(out, "{step:>4}  {:<8}{}", hint.action, hint.reason)?;
    }
    Ok(())
}
