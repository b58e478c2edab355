//! A position: 64 squares from a1 along the rows, then the side to move. In a file each stands on
//! a line, or on eight, before any moves from it and any notes after a semicolon.

use super::{Entries, Entry, movetext};
use crate::games::othello::bitboard::{Bitboard, Square};
use crate::games::othello::{Position, Side};
use crate::kernel::formats::numbered_lines;
use crate::kernel::{Message, msg};

/// A line that starts with this many squares is meant to be a position, even if it is cut short.
const FEWEST_SQUARES_MEANT: usize = 40;

pub(in crate::games::othello) fn letter(side: Side) -> char {
    if side == Side::Black { 'X' } else { 'O' }
}

pub(in crate::games::othello) fn squares(position: Position) -> String {
    (0..64).map(|at| position.owner(Square(at)).map_or('-', letter)).collect()
}

pub(in crate::games::othello) fn write(position: Position) -> String {
    format!("{} {}", squares(position), letter(position.turn))
}

/// The owner that a character stands for, if it is a square at all.
fn square(character: char) -> Option<Option<Side>> {
    match character {
        'X' | 'x' | '*' => Some(Some(Side::Black)),
        'O' | 'o' => Some(Some(Side::White)),
        '-' | '.' => Some(None),
        _ => None,
    }
}

/// The squares that a text starts with, spaced or not, and the rest.
fn leading_squares(text: &str) -> (Vec<Option<Side>>, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || square(c).is_some());
    (text[..text.len() - rest.len()].chars().filter_map(square).collect(), rest)
}

fn parse_start(text: &str) -> Result<(Position, &str), Message> {
    let (squares, rest) = leading_squares(text);
    let (word, after) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len()));
    let (turn, rest) = match (squares.get(64..), word.to_ascii_lowercase().as_str()) {
        (Some(&[Some(turn)]), _) => (turn, rest),
        (Some([]), "b" | "black") => (Side::Black, after),
        (Some([]), "w" | "white") => (Side::White, after),
        _ => return Err(msg!("othello-error-board")),
    };
    let discs =
        |side| Bitboard((0..64).filter(|&at| squares[at] == Some(side)).map(|at| 1 << at).sum());
    Ok((Position::new(discs(Side::Black), discs(Side::White), turn), rest))
}

pub(in crate::games::othello) fn parse(text: &str) -> Result<Position, Message> {
    let (position, rest) = parse_start(text)?;
    rest.trim_matches([' ', ';'])
        .is_empty()
        .then_some(position)
        .ok_or_else(|| msg!("othello-error-board"))
}

/// `None` if the text has no position. Other lines are titles and notes.
pub(super) fn read(text: &str) -> Option<Entries> {
    let lines: Vec<&str> =
        numbered_lines(text).map(|(_, line)| line.trim()).filter(|line| !line.is_empty()).collect();
    let is_row = |line: &&str| matches!(leading_squares(line), (squares, "") if squares.len() == 8);
    let (mut entries, mut rest) = (Vec::new(), &lines[..]);
    while !rest.is_empty() {
        let taken =
            if rest.len() >= 8 && rest[..8].iter().all(is_row) { rest.len().min(9) } else { 1 };
        let line = rest[..taken].join(" ");
        rest = &rest[taken..];
        let (squares, _) = leading_squares(&line);
        let is_rule = squares.iter().all(Option::is_none) || line.chars().all(|c| c == '*');
        if squares.len() >= FEWEST_SQUARES_MEANT && !is_rule {
            entries.push(entry(&line));
        }
    }
    (!entries.is_empty()).then_some(entries)
}

fn entry(line: &str) -> Result<Entry, Message> {
    let (start, rest) = parse_start(line)?;
    let (moves, notes) = rest.split_once([';', '%', '#']).unwrap_or((rest, ""));
    // Notes such as `A2:+38` are the solution, which a list must not give away.
    Ok(Entry {
        tags: Default::default(),
        title: super::title(notes.split(';').filter(|note| !note.contains(':'))),
        start,
        moves: movetext::moves(moves),
    })
}
