use std::io::Write;
use std::path::PathBuf;

use crate::Setup;
use anyhow::Result;

use super::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// wumpus or othello
    game: String,
    /// A cave, or any number of positions or game records
    file: PathBuf,
}

pub(super) fn main(
    Arguments { game, file }: &Arguments,
    json: bool,
    out: &mut impl Write,
) -> Result<()> {
    files::import(&Setup::new(game, 0, &[])?, file)?.show(json, out)
}
