//! Files that people bring or take away: worlds, positions and game records.

use std::collections::BTreeMap;

use super::{Game, Message, Replay, Setup, Timeline, msg};

const MAX_MEGABYTES: usize = 32;

/// A file, or pasted text, in both of the forms that a reader may want.
#[derive(Clone, Copy)]
pub(crate) struct File<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) text: &'a str,
}

/// What a file says of a game, under the names that PGN uses, such as `Black` and `Event`.
pub(crate) type Tags = BTreeMap<String, String>;

/// One start, and any moves from it.
#[derive(Default)]
pub(crate) struct Record {
    /// What tells it from the others of its file, such as the players.
    pub(crate) title: String,
    pub(crate) tags: Tags,
    /// The options that it settles, such as a cave's size.
    pub(crate) options: Vec<(&'static str, String)>,
    /// For [`Game::place`].
    pub(crate) position: Option<String>,
    /// As in a [`Replay`].
    pub(crate) actions: String,
}

#[derive(Default)]
pub(crate) struct Records {
    /// At least one.
    pub(crate) records: Vec<Record>,
    /// What was left out.
    pub(crate) warnings: Vec<Message>,
}

pub(crate) trait Formats: Game {
    /// What [`Formats::export`] writes: a name and a file extension each.
    const EXPORTS: &'static [(&'static str, &'static str)] = &[];

    fn import(_file: File) -> Result<Records, Message> {
        Err(msg!("error-only-replays"))
    }

    /// A record is of `game`, up to its cursor. A position is the `viewed` one.
    fn export(
        _game: &Timeline<Self>,
        _viewed: &Self::State,
        _tags: &Tags,
        _format: &str,
    ) -> Result<String, Message> {
        Err(msg!("error-only-replays"))
    }

    /// What `arcade show` prints of these games, as JSON and as text.
    fn show(_games: impl Iterator<Item = Timeline<Self>>) -> Option<(serde_json::Value, String)> {
        None
    }
}

impl Record {
    /// Under the options of `setup`, where it does not settle them.
    pub(crate) fn into_replay(self, setup: &Setup) -> Replay {
        let mut replay = Replay::unplayed(setup);
        replay
            .options
            .extend(self.options.into_iter().map(|(name, value)| (name.to_owned(), value)));
        (replay.position, replay.actions, replay.title) = (self.position, self.actions, self.title);
        replay.tags = self.tags;
        replay
    }
}

/// Refuses a file by its size and its first characters, before it is read.
pub(crate) fn check_size(start: &str, bytes: usize) -> Result<(), Message> {
    let megabytes =
        if Replay::is_meant(start) { super::replay::MAX_MEGABYTES } else { MAX_MEGABYTES };
    match bytes > megabytes << 20 {
        true => Err(msg!("error-too-large", megabytes = megabytes)),
        false => Ok(()),
    }
}

/// Reads a replay, a link's packed replay, or one of the game's own formats.
pub(crate) fn import<G: Formats>(
    setup: &Setup,
    file: File,
) -> Result<(Vec<Replay>, Vec<Message>), Message> {
    let text = file.text.trim_start_matches('\u{feff}');
    if Replay::is_meant(text) {
        return Ok((vec![Replay::parse(text)?], Vec::new()));
    }
    check_size(text, file.bytes.len())?;
    if text.trim().is_empty() {
        return Err(msg!("error-empty"));
    }
    let Records { records, warnings } = G::import(File { text, ..file })?;
    Ok((records.into_iter().map(|record| record.into_replay(setup)).collect(), warnings))
}

/// A text's lines with their numbers, whichever system ended them.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}
