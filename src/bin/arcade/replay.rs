use std::io::Write;
use std::path::PathBuf;

use agent_arcade::Match;
use anyhow::{Context, Result};

use crate::common::{print_result, read_text};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A replay, from `arcade run --save` or from the page
    file: PathBuf,
}

pub(crate) fn main(Arguments { file }: &Arguments, json: bool, out: &mut impl Write) -> Result<()> {
    let mut game = Match::load(&read_text(file)?).with_context(|| file.display().to_string())?;
    game.seek(game.length())?;
    print_result(&game, json, out)
}
