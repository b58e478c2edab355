//! The Generic Game Format: games between `(;` and `;)`, made of properties such as `B[f5//4.2]`.

use super::{Entries, Entry, movetext, obf};
use crate::games::othello::Position;
use crate::kernel::{Arg, Message, msg};

/// `None` if the text has no such game.
pub(super) fn read(text: &str) -> Option<Entries> {
    let games = text.split("(;").skip(1).map(properties);
    let entries: Entries = games
        .filter(|game| value(game, "GM").or(value(game, "BO")).is_some())
        .map(|game| entry(&game))
        .collect();
    (!entries.is_empty()).then_some(entries)
}

fn properties(game: &str) -> Vec<(&str, &str)> {
    game.split(']')
        .filter_map(|property| property.split_once('['))
        .map(|(name, value)| (name.trim(), value.trim()))
        .collect()
}

fn value<'a>(game: &[(&str, &'a str)], name: &str) -> Option<&'a str> {
    game.iter().find(|property| property.0.eq_ignore_ascii_case(name)).map(|property| property.1)
}

fn entry(game: &[(&str, &str)]) -> Result<Entry, Message> {
    let text = |name| value(game, name).unwrap_or("");
    if let Some(other) = value(game, "GM")
        .filter(|name| !["othello", "reversi"].contains(&&*name.to_ascii_lowercase()))
    {
        return Err(msg!("othello-error-other-game", name = Arg::excerpt(other)));
    }
    let start = match value(game, "BO")
        .map(|board| board.split_once(char::is_whitespace).unwrap_or((board, "")))
    {
        None => Position::START,
        Some(("8", board)) => obf::parse(board)?,
        Some((size, _)) => return Err(msg!("othello-error-size", size = Arg::excerpt(size))),
    };
    let moves = game.iter().filter(|(name, _)| ["B", "W", "b", "w"].contains(name));
    Ok(Entry {
        title: super::title([&*format!("{} – {}", text("PB"), text("PW")), text("RE"), text("DT")]),
        tags: super::tags([("Black", text("PB")), ("White", text("PW")), ("Site", text("PC"))]),
        start,
        moves: moves
            .flat_map(|(_, value)| movetext::moves(value.split('/').next().unwrap_or(value)))
            .collect(),
    })
}
