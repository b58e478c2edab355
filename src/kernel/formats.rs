//! Files that people bring or take away: worlds, positions and game records.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Arg, Game, Message, Replay, Setup, Timeline, msg};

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
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    /// What tells it from the others of its file, such as the players.
    pub(crate) title: String,
    /// A map would take ten times the memory.
    pub(crate) tags: Box<[(&'static str, String)]>,
    /// The options that it settles, such as a cave's size.
    pub(crate) options: Cow<'static, [(&'static str, Cow<'static, str>)]>,
    /// For [`Game::place`].
    pub(crate) position: Option<String>,
    /// As in a [`Replay`].
    pub(crate) actions: String,
    pub(crate) variations: Variations,
}

/// A record's other lines. Whole, they could take many times the memory of their file. So each is
/// kept as how many bytes it shares with the line before, and the rest.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variations(Box<str>);

impl Variations {
    /// Each line is whole from the start, and is ASCII without a line break.
    pub(crate) fn new<'a>(main: &'a str, lines: &'a [String]) -> Self {
        let (mut packed, mut before) = (String::new(), main);
        for line in lines {
            let shared = before.bytes().zip(line.bytes()).take_while(|(a, b)| a == b).count();
            packed += &format!("{shared}:{}\n", &line[shared..]);
            before = line;
        }
        Self(packed.into())
    }

    pub(crate) fn lines(&self, main: &str) -> Vec<String> {
        let mut line = main.to_owned();
        let unpack = |packed: &str| {
            let (shared, rest) = packed.split_once(':').expect("it was packed so");
            line.replace_range(shared.parse::<usize>().expect("it was packed so").., rest);
            line.clone()
        };
        self.0.lines().map(unpack).collect()
    }
}

#[derive(Default)]
pub(crate) struct Records {
    /// At least one.
    pub(crate) records: Vec<Record>,
    /// What was left out because it is wrong.
    pub(crate) warnings: Vec<Message>,
    /// What was left out or assumed, though nothing need be wrong.
    pub(crate) notes: Vec<Message>,
}

/// The games of a file. They share one setup, so that memory follows the file's size.
#[derive(Clone, Debug)]
pub(crate) struct Games {
    pub(crate) base: Replay,
    /// Empty for a replay, which is then the one game.
    records: Arc<Vec<Record>>,
}

impl Games {
    pub(crate) fn of(replay: Replay) -> Self {
        Self { base: replay, records: Arc::default() }
    }

    pub(crate) fn len(&self) -> usize {
        self.records.len().max(1)
    }

    pub(crate) fn get(&self, index: usize) -> Replay {
        let base = self.base.clone();
        match self.records.get(index) {
            Some(record) => record.clone().onto(base),
            None => base,
        }
    }

    pub(crate) fn titles(&self) -> Vec<String> {
        self.records.iter().map(|record| record.title.clone()).collect()
    }
}

pub(crate) struct Imported {
    pub(crate) games: Games,
    pub(crate) warnings: Vec<Message>,
    pub(crate) notes: Vec<Message>,
}

impl From<Replay> for Imported {
    fn from(replay: Replay) -> Self {
        Self {
            notes: replay.note().into_iter().collect(),
            games: Games::of(replay),
            warnings: Vec::new(),
        }
    }
}

/// The text that a reader has taken for a title or a remark.
#[derive(Default)]
pub(crate) struct Skipped {
    first: Option<Message>,
    count: usize,
}

impl Skipped {
    /// Line 0 stands for an unknown one.
    pub(crate) fn add(&mut self, (line, text): NumberedLine) {
        self.first.get_or_insert_with(|| {
            let note = if line == 0 {
                msg!("note-skipped-text")
            } else {
                msg!("note-skipped-line", line = line.to_string())
            };
            note.with("text", Arg::excerpt(text.trim()))
        });
        self.count += 1;
    }

    pub(crate) fn note(self) -> Option<Message> {
        let first = self.first?;
        Some(if self.count > 1 {
            msg!("note-skipped-more", first = first, count = self.count - 1)
        } else {
            first
        })
    }
}

/// What `arcade show` prints of one game.
pub(crate) struct Shown {
    pub(crate) json: serde_json::Value,
    pub(crate) text: String,
    /// A file may have many.
    pub(crate) is_in_list: bool,
}

pub(crate) trait Formats: Game {
    /// What [`Formats::export`] writes: the name of each format, and of its file.
    const EXPORTS: &'static [(&'static str, &'static str)] = &[];

    fn import(_file: File) -> Result<Records, Message> {
        Err(msg!("error-only-replays"))
    }

    /// Whether one of [`Formats::EXPORTS`] can hold a game with this start.
    fn can_export(_start: &Self::State, _format: &str) -> bool {
        true
    }

    /// A record is of `game`, up to its cursor. Each variation is whole from the start, forced
    /// actions included. A position is the `viewed` one.
    fn export(
        _game: &Timeline<Self>,
        _variations: &[Vec<Self::Action>],
        _viewed: &Self::State,
        _tags: &Tags,
        _format: &str,
    ) -> Result<String, Message> {
        Err(msg!("error-only-replays"))
    }

    fn show(_game: &Timeline<Self>, _number: usize) -> Option<Shown> {
        None
    }
}

impl Record {
    /// Under the options of `setup`, where it does not settle them.
    pub(crate) fn into_replay(self, setup: &Setup) -> Replay {
        self.onto(Replay::unplayed(setup))
    }

    fn onto(self, mut replay: Replay) -> Replay {
        replay.options.extend(
            self.options.iter().map(|(name, value)| ((*name).to_owned(), value.to_string())),
        );
        replay.variations = self.variations.lines(&self.actions);
        replay.position = self.position;
        replay.actions = self.actions;
        replay.title = self.title;
        replay.tags.extend(self.tags.into_iter().map(|(name, value)| (name.to_owned(), value)));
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
pub(crate) fn import<G: Formats>(setup: &Setup, file: File) -> Result<Imported, Message> {
    let text = file.text.trim_start_matches('\u{feff}');
    if Replay::is_meant(text) {
        return Ok(Replay::read(text)?.into());
    }
    check_size(text, file.bytes.len())?;
    if text.trim().is_empty() {
        return Err(msg!("error-empty"));
    }
    let Records { records, warnings, notes } = G::import(File { text, ..file })?;
    Ok(Imported {
        games: Games { base: Replay::unplayed(setup), records: Arc::new(records) },
        warnings,
        notes,
    })
}

pub(crate) type NumberedLine<'a> = (usize, &'a str);

/// A mistake, with the line that has it.
pub(crate) fn blame((line, text): NumberedLine, cause: Message) -> Message {
    msg!("error-line", line = line.to_string(), text = Arg::excerpt(text.trim()), cause = cause)
}

/// A text's lines with their numbers, whichever system ended them.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = NumberedLine<'_>> {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// Whether a word is a keyword but for its case, the order of its letters, or one of them.
pub(crate) fn is_slip_for(word: &str, keyword: &str) -> bool {
    let lacking = |word: &str, other: &str| {
        word.bytes()
            .filter(|letter| !other.bytes().any(|each| each.eq_ignore_ascii_case(letter)))
            .count()
    };
    word.len().abs_diff(keyword.len()) <= 1
        && lacking(word, keyword) <= 1
        && lacking(keyword, word) <= 1
}
