//! Othello Quest's JSON: one game, or several in a list or one after another.

use serde::Deserialize;

use super::movetext::Moves;
use super::{Entry, Reading};
use crate::games::othello::{Move, Position};
use crate::kernel::{Message, msg};

#[derive(Deserialize)]
struct Game {
    #[serde(default)]
    players: Vec<Item>,
    position: Record,
}

#[derive(Deserialize)]
struct Record {
    moves: Vec<Item>,
}

/// A player has a name. A move has an `m`, and the result at the end has none.
#[derive(Deserialize)]
struct Item {
    #[serde(default, alias = "m")]
    name: String,
}

pub(super) fn is_meant(text: &str) -> bool {
    text.trim_start()
        .trim_start_matches('[')
        .trim_start()
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub(super) fn read(mut text: &str, reading: &mut Reading) -> Result<(), Message> {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || "[,]".contains(c));
        let mut stream = serde_json::Deserializer::from_str(text).into_iter::<Game>();
        match stream.next() {
            Some(Ok(game)) => reading.add(Ok(game.entry()))?,
            Some(Err(error)) if error.is_eof() => {
                return reading.add(Err(msg!("othello-error-cut-off")));
            }
            Some(Err(_)) => return reading.add(Err(msg!("othello-error-json"))),
            None => return Ok(()),
        }
        text = &text[stream.byte_offset()..];
    }
}

impl Game {
    fn entry(&self) -> Entry {
        let [black, white] =
            [0, 1].map(|index| self.players.get(index).map_or("", |player| &player.name));
        let mut moves = Moves::default();
        for Item { name } in &self.position.moves {
            if name == "-" { moves.push(Ok(Move::Pass)) } else { moves.add(name) }
        }
        Entry {
            title: super::title([&*format!("{black} – {white}")]),
            tags: super::tags([("Black", black), ("White", white)]),
            ..Entry::new(Position::START, moves)
        }
    }
}
