use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::common::{AGENT_HELP, GameArguments, NO_SANDBOX, TimeLimit, fresh_seed, print_result};
use super::files;
use crate::Hint;
use crate::arena::conditions::{Conditions, SingleGame};
use crate::arena::loaded::Loaded;
use crate::arena::native::Processes;
use crate::arena::native::terminal::Escaped;
use crate::arena::seat::Player;
use crate::arena::seats::{Move, Watcher};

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
    let mut conditions =
        Conditions { seed: fresh_seed()?, ..Conditions::new(&arguments.game.game) };
    arguments.game.apply(&mut conditions, arguments.seed.as_deref(), &arguments.time_limit)?;
    let setup = conditions.setup()?;
    let player = Player::named(&setup, &arguments.agent)?;
    conditions.loaded = Loaded::of_replays(match (&arguments.load, &arguments.seed) {
        (Some(path), _) => files::import(&setup, path)?.replays().next(),
        (None, None) => player.own_world(&setup)?,
        (None, Some(_)) => None,
    });

    let story: &mut dyn Write = if json { &mut Escaped(io::stderr()) } else { out };
    let mut told = Ok(());
    let tell: &mut Watcher = &mut |Move { step, action, decision, .. }| {
        let basis = decision.explanation.as_ref().and_then(|why| why.basis.as_ref());
        let basis = basis.map_or(String::new(), |basis| format!(" {basis}"));
        let reason = Hint::new(action, decision.explanation).reason;
        told = writeln!(story, "{:>4}  {action:<8}{reason}{basis}", step + 1);
        if told.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let (host, watch) = (Processes::echoing(), arguments.explain.then_some(tell));
    let SingleGame { game, replay, warnings } =
        pollster::block_on(conditions.play_first(&player.contender, &host, watch))?;
    told?;
    warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));

    // A file that cannot be written must not cost the result too.
    let saved = arguments.save.as_ref().map_or(Ok(()), |path| {
        std::fs::write(path, replay.to_json() + "\n")
            .with_context(|| format!("cannot write {}", path.display()))
    });
    let printed = print_result(&game, json, out);
    saved.and(printed)
}
