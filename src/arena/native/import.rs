use std::borrow::Cow;
use std::io::{self, Write};

use crate::arena::Match;
use crate::games::catalog::with_game;
use crate::kernel::formats::{self, File, Formats, Games, Imported, Shown};
use crate::kernel::{AnyTimeline, Message, Replay, Setup, Timeline, encoding, msg};

pub(crate) fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, Message> {
    encoding::text_of(bytes, |label, bytes| {
        encoding_rs::Encoding::for_label(label.as_bytes())?
            .decode_without_bom_handling_and_without_replacement(bytes)
    })
}

/// What a file holds: a replay, a cave, or any number of positions or game records.
pub struct Import {
    game: &'static str,
    games: Games,
    warnings: Vec<Message>,
}

impl Import {
    /// Reads a file of `setup`'s game, whose seed and options hold where the file gives none.
    pub fn read(setup: &Setup, bytes: &[u8]) -> Result<Self, Message> {
        let file = File { bytes, text: &text_of(bytes)? };
        let Imported { games, warnings, notes } =
            with_game!(setup.game, G => formats::import::<G>(setup, file))?;
        // A reader of many games has checked their moves, and they share their options.
        let game = Match::open(&games.get(0))?.summary().game;
        if game != setup.game {
            return Err(msg!("error-other-replay", game = game, expected = setup.game));
        }
        Ok(Self { game, games, warnings: [warnings, notes].concat() })
    }

    pub(crate) fn into_games(self) -> Games {
        self.games
    }

    pub(crate) fn replays(&self) -> impl ExactSizeIterator<Item = Replay> {
        (0..self.games.len()).map(|index| self.games.get(index))
    }

    /// At least one game, each after its recorded moves.
    pub fn games(&self) -> impl ExactSizeIterator<Item = Match> {
        self.replays().map(|replay| Match::open(&replay).expect("it was checked"))
    }

    /// What was left out, and why.
    pub fn warnings(&self) -> &[Message] {
        &self.warnings
    }

    /// Writes the contents game by game, as JSON or as text for people.
    pub(crate) fn show(&self, as_json: bool, out: &mut impl Write) -> anyhow::Result<()> {
        let (mut out, mut end) = (io::BufWriter::new(out), "");
        for (number, replay) in (1..).zip(self.replays()) {
            let Shown { json, text, is_in_list } =
                with_game!(self.game, G => shown::<G>(&replay, number))?;
            if as_json {
                let before = if number > 1 {
                    ","
                } else if is_in_list {
                    "["
                } else {
                    ""
                };
                write!(out, "{before}{json}")?;
                end = if is_in_list { "]\n" } else { "\n" };
            } else {
                write!(out, "{text}")?;
            }
        }
        write!(out, "{end}")?;
        Ok(out.flush()?)
    }
}

fn shown<G: Formats>(replay: &Replay, number: usize) -> Result<Shown, Message> {
    let mut timeline = Timeline::<G>::new(Setup::of_replay(replay)?);
    timeline.restore(replay)?;
    G::show(&timeline, number).ok_or_else(|| msg!("error-only-replays"))
}
