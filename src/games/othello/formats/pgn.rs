//! Portable Game Notation: for each game, tags such as `[Black "name"]` and then its moves.

use super::{Entries, Entry, movetext, obf};
use crate::games::othello::{Move, Position, Side};
use crate::kernel::formats::{Tags, numbered_lines};
use crate::kernel::{Action, Message};

const MOVE_PAIRS_PER_LINE: usize = 6;

#[derive(Default)]
struct Game<'a> {
    tags: Vec<(&'a str, &'a str)>,
    movetext: String,
}

/// The name and value of the tag that a line starts with, and the rest of the line.
fn tag(line: &str) -> Option<((&str, &str), &str)> {
    let (name, rest) = line.trim_start().strip_prefix('[')?.split_once('"')?;
    let is_escaped =
        |at: usize| rest[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
    let end = rest
        .match_indices('"')
        .map(|(at, _)| at)
        .find(|&at| !is_escaped(at) && rest[at + 1..].trim_start().starts_with(']'))?;
    Some(((name.trim(), &rest[..end]), &rest[end + 1..].trim_start()[1..]))
}

/// `None` if the text has no tags.
pub(super) fn read(text: &str) -> Option<Entries> {
    let mut games: Vec<Game> = Vec::new();
    for (_, mut line) in numbered_lines(text) {
        while let Some((found, rest)) = tag(line) {
            if games
                .last()
                .is_none_or(|game| !game.movetext.trim().is_empty() || game.tag(found.0).is_some())
            {
                games.push(Game::default());
            }
            games.last_mut()?.tags.push(found);
            line = rest;
        }
        if let Some(game) = games.last_mut() {
            game.movetext += line.split(';').next().filter(|_| !line.contains('{')).unwrap_or(line);
            game.movetext.push('\n');
        }
    }
    (!games.is_empty()).then(|| games.iter().map(Game::entry).collect())
}

impl Game<'_> {
    fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }

    fn entry(&self) -> Result<Entry, Message> {
        let text = |name| self.tag(name).unwrap_or("").replace("\\\"", "\"").replace("\\\\", "\\");
        let players = format!("{} – {}", text("Black"), text("White"));
        Ok(Entry {
            title: super::title([&*players, &text("Result"), &text("Event"), &text("Date")]),
            tags: super::tags(
                ["Event", "Site", "Date", "Round", "Black", "White"].map(|name| (name, text(name))),
            ),
            start: self.tag("FEN").map_or(Ok(Position::START), obf::parse)?,
            moves: movetext::moves(&self.movetext),
        })
    }
}

pub(super) fn write(start: Position, moves: &[Move], end: Position, tags: &Tags) -> String {
    let (black, white) = end.tally(Side::Black);
    let result = if end.is_over() { format!("{black}-{white}") } else { "*".into() };
    let mut text = String::new();
    for (name, value) in [
        ("Event", "?"),
        ("Site", "Agent Arcade"),
        ("Date", "????.??.??"),
        ("Round", "-"),
        ("Black", "?"),
        ("White", "?"),
        ("Result", &result),
    ] {
        let value =
            tags.get(name).map_or(value, |known| known).replace('\\', "\\\\").replace('"', "\\\"");
        text += &format!("[{name} \"{value}\"]\n");
    }
    if start != Position::START {
        text += &format!("[SetUp \"1\"]\n[FEN \"{}\"]\n", obf::write(start));
    }
    let names = moves.iter().map(|&action| if action == Move::Pass { "--" } else { action.name() });
    let words: Vec<&str> =
        (start.turn == Side::White).then_some("...").into_iter().chain(names).collect();
    for (index, pair) in words.chunks(2).enumerate() {
        text += &format!(
            "{}{}. {}",
            if index % MOVE_PAIRS_PER_LINE == 0 { '\n' } else { ' ' },
            index + 1,
            pair.join(" ")
        );
    }
    format!("{text} {result}\n")
}
