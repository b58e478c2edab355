//! Portable Game Notation: for each game, tags such as `[Black "name"]` and then its moves.

use super::board::one_line;
use super::{Entry, Reading, obf, rav, transcript};
use crate::games::othello::{Move, Position, Side};
use crate::kernel::formats::{Tags, numbered_lines};
use crate::kernel::{Arg, Message, msg};

const TAGS: [&str; 8] = ["Event", "Site", "Date", "Round", "Black", "White", "Result", "FEN"];

#[derive(Default)]
struct Game<'a> {
    tags: Vec<(&'a str, &'a str)>,
    /// The name of another tag, if its value has moves.
    tag_with_moves: Option<&'a str>,
    movetext: String,
    /// A blank line has come after its tags.
    has_gap: bool,
}

/// The name and value of the tag that a line starts with, and the rest of the line.
fn tag(line: &str) -> Option<((&str, &str), &str)> {
    let (name, rest) = line.trim_start().strip_prefix('[')?.split_once('"')?;
    // Otherwise it is a list, such as `["f5","d6"]`.
    name.trim().starts_with(char::is_alphabetic).then_some(())?;
    let is_escaped =
        |at: usize| rest[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
    let end = rest
        .match_indices('"')
        .map(|(at, _)| at)
        .find(|&at| !is_escaped(at) && rest[at + 1..].trim_start().starts_with(']'))?;
    Some(((name.trim(), &rest[..end]), &rest[end + 1..].trim_start()[1..]))
}

pub(super) fn is_meant(text: &str) -> bool {
    numbered_lines(text).any(|(_, line)| tag(line).is_some())
}

pub(super) fn read(text: &str, reading: &mut Reading) -> Result<(), Message> {
    let mut game = None::<Game>;
    for (number, mut line) in numbered_lines(text) {
        while let Some(((name, value), rest)) = tag(line) {
            // Edax repeats a tag, so that alone does not start a game.
            let is_over = |game: &mut Game| {
                !game.movetext.is_empty() || game.has_gap && game.tag(name).is_some()
            };
            if let Some(game) = game.take_if(is_over) {
                reading.add(game.entry())?;
            }
            let game = game.get_or_insert_default();
            game.add_tag(name, value);
            (game.has_gap, line) = (false, rest);
            if line.trim().is_empty() {
                line = ";";
            }
        }
        let moves = line.split(';').next().filter(|_| !line.contains('{')).unwrap_or(line).trim();
        match &mut game {
            Some(game) if line.trim().is_empty() => game.has_gap = true,
            Some(game) if !moves.is_empty() => game.movetext.extend([moves, "\n"]),
            None if transcript::has_moves(moves) => {
                game = Some(Game { movetext: format!("{moves}\n"), ..Game::default() })
            }
            None if !moves.is_empty() && !moves.starts_with(['%', '#']) => {
                reading.leave_out((number, moves))
            }
            _ => {}
        }
    }
    game.map_or(Ok(()), |game| reading.add(game.entry()))
}

impl<'a> Game<'a> {
    fn add_tag(&mut self, name: &'a str, value: &'a str) {
        // A position is the start, whatever a program calls it.
        let name = if one_line::is_meant(value) { "FEN" } else { name };
        if !TAGS.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            self.tag_with_moves =
                self.tag_with_moves.or(transcript::has_moves(value).then_some(name));
        } else if self.tag(name).is_none() {
            self.tags.push((name, value));
        }
    }

    fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }

    fn entry(&self) -> Result<Entry, Message> {
        let text = |name| self.tag(name).unwrap_or("").replace("\\\"", "\"").replace("\\\\", "\\");
        let players = format!("{} – {}", text("Black"), text("White"));
        let (moves, others) = rav::read(&self.movetext);
        if let Some(name) = self.tag_with_moves.filter(|_| moves.played.is_empty()) {
            return Err(msg!("othello-error-moves-in-tag", name = Arg::excerpt(name)));
        }
        Ok(Entry {
            title: super::title([&*players, &text("Result"), &text("Event"), &text("Date")]),
            tags: super::tags(
                ["Event", "Site", "Date", "Round", "Black", "White"].map(|name| (name, text(name))),
            ),
            start: self.tag("FEN").map_or(Ok(Position::START), one_line::parse)?,
            moves,
            others,
            note: None,
        })
    }
}

pub(super) fn write(
    start: Position,
    moves: &[Move],
    variations: &[Vec<Move>],
    end: Position,
    tags: &Tags,
) -> String {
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
    format!("{text}\n{}\n", rav::write(start.turn, moves, variations, &result))
}
