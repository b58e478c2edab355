use std::io::Write;
use std::path::PathBuf;

use crate::Match;
use crate::arena::native::text_of;
use crate::kernel::Replay;
use anyhow::{Context, Result};

use super::common::print_result;
use super::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A replay, from `arcade run --save` or from the page
    file: PathBuf,
}

pub(super) fn main(Arguments { file }: &Arguments, json: bool, out: &mut impl Write) -> Result<()> {
    let bytes = files::read(file)?;
    let replay = text_of(&bytes).and_then(|text| Replay::read(&text));
    if let Some(note) = replay.as_ref().ok().and_then(Replay::note) {
        eprintln!("warning: {}: {note}", file.display());
    }
    let mut game = replay
        .and_then(|replay| Match::open(&replay))
        .with_context(|| file.display().to_string())?;
    game.seek(game.length())?;
    print_result(&game, json, out)
}
