//! Bare moves: one game over any number of lines, or a game to each paragraph or line.

use super::{Entries, Entry, movetext};
use crate::games::othello::Position;
use crate::kernel::formats::numbered_lines;

pub(super) fn read(text: &str) -> Entries {
    let lines: Vec<&str> = numbered_lines(text).map(|(_, line)| line.trim()).collect();
    let whole = game(&lines);
    if whole.as_ref().is_some_and(|entry| !is_legal(entry)) {
        let paragraphs = lines.split(|line| line.is_empty()).filter_map(game).collect();
        let single_lines = lines.chunks(1).filter_map(game).collect();
        // Otherwise it is one game with a mistake in it.
        let are_games = |games: &Vec<Entry>| {
            games.len() > 1
                && 2 * games.iter().filter(|game| opens_a_game(game)).count() > games.len()
        };
        if let Some(games) = [single_lines, paragraphs].into_iter().find(are_games) {
            return games.into_iter().map(Ok).collect();
        }
    }
    whole.into_iter().map(Ok).collect()
}

/// Lines before the first one that starts with a move are the title.
fn game(lines: &[&str]) -> Option<Entry> {
    let first = lines.iter().position(|line| starts_moves(line))?;
    Some(Entry {
        tags: Default::default(),
        title: super::title(lines[..first].iter().copied()),
        start: Position::START,
        moves: movetext::moves(&lines[first..].join("\n")),
    })
}

/// Even with a mistake in its first word, if that has several squares in a row.
fn starts_moves(line: &str) -> bool {
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    let first_word = line.split_whitespace().next().unwrap_or(line).as_bytes();
    movetext::moves(line).first().is_some_and(Result::is_ok)
        || first_word.windows(4).any(|four| four.chunks(2).all(is_square))
}

fn opens_a_game(entry: &Entry) -> bool {
    entry.moves.first().is_some_and(|first| {
        first.as_ref().map_or(true, |&action| Position::START.check(action).is_ok())
    })
}

fn is_legal(entry: &Entry) -> bool {
    Entry {
        title: String::new(),
        tags: Default::default(),
        start: entry.start,
        moves: entry.moves.clone(),
    }
    .check()
    .is_ok()
}
