//! A position on one line: 64 squares from a1 along the rows and the side to move, or Edax's FEN.
//! Moves may follow it, and notes after a semicolon.

use super::{Entry, movetext};
use crate::games::othello::bitboard::{Bitboard, Square};
use crate::games::othello::{Position, Side};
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
pub(super) fn square(character: char) -> Option<Option<Side>> {
    match movetext::narrow(character).to_ascii_lowercase() {
        'x' | '*' | 'b' | '●' | '⚫' | '黑' => Some(Some(Side::Black)),
        'o' | 'w' | '○' | '◯' | '⚪' | '白' => Some(Some(Side::White)),
        '-' | '.' | '_' | '·' | '・' | '□' | '🟩' => Some(None),
        _ => None,
    }
}

pub(super) fn position(squares: &[Option<Side>], turn: Side) -> Position {
    let discs =
        |side| Bitboard((0..64).filter(|&at| squares[at] == Some(side)).map(|at| 1 << at).sum());
    Position::new(discs(Side::Black), discs(Side::White), turn)
}

/// Up to 64 squares that a text starts with, spaced or not, and the rest.
fn leading_squares(text: &str) -> (Vec<Option<Side>>, &str) {
    let (mut squares, mut rest) = (Vec::new(), text.trim_start().chars());
    while let Some(found) = rest.clone().next().and_then(square).filter(|_| squares.len() < 64) {
        squares.push(found);
        rest.next();
        rest = rest.as_str().trim_start().chars();
    }
    (squares, rest.as_str())
}

/// As in chess: the rows from the eighth, with `p` for Black, `P` for White and a digit for a gap.
fn fen(text: &str) -> Option<Position> {
    let mut fields = text.split_whitespace();
    let (rows, mut squares) = (fields.next()?, Vec::new());
    for (count, row) in (1..).zip(rows.rsplit('/')) {
        for letter in row.chars().take(9) {
            match letter {
                'p' => squares.push(Some(Side::Black)),
                'P' => squares.push(Some(Side::White)),
                _ => squares.resize(squares.len() + letter.to_digit(9)? as usize, None),
            }
        }
        (count <= 8 && squares.len() == 8 * count).then_some(())?;
    }
    let turn = square(fields.next()?.parse().ok()?)??;
    (squares.len() == 64 && fields.all(|field| field == "-" || field.parse::<u32>().is_ok()))
        .then(|| position(&squares, turn))
}

fn parse_start(text: &str) -> Result<(Position, &str), Message> {
    if let Some(position) = fen(text) {
        return Ok((position, ""));
    }
    let (squares, rest) = leading_squares(text);
    let (word, after) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len()));
    let turn = match word.to_ascii_lowercase().as_str() {
        "b" | "black" => Some((Side::Black, after)),
        "w" | "white" => Some((Side::White, after)),
        _ => rest
            .chars()
            .next()
            .filter(|first| !"bBwW".contains(*first))
            .and_then(|first| Some((square(first)??, &rest[first.len_utf8()..]))),
    };
    match turn {
        Some((turn, rest)) if squares.len() == 64 => {
            let rest = ["to move", "to play"]
                .iter()
                .find_map(|words| rest.trim_start().strip_prefix(words))
                .unwrap_or(rest);
            Ok((position(&squares, turn), rest))
        }
        _ => Err(msg!("othello-error-board")),
    }
}

pub(in crate::games::othello) fn parse(text: &str) -> Result<Position, Message> {
    let (position, rest) = parse_start(text)?;
    rest.trim_matches([' ', ';'])
        .is_empty()
        .then_some(position)
        .ok_or_else(|| msg!("othello-error-board"))
}

/// `None` if the line is not meant to be a position.
pub(super) fn read(line: &str) -> Option<Result<Entry, Message>> {
    let (squares, _) = leading_squares(line);
    let is_board = squares.len() >= FEWEST_SQUARES_MEANT && squares.iter().any(Option::is_some);
    let is_fen = || {
        line.bytes().filter(|&byte| byte == b'/').count() == 7
            && line.starts_with(|c| "pP12345678".contains(c))
    };
    (is_board && !movetext::is_ruled(line) || is_fen() && movetext::count_squares(line) == 0)
        .then(|| entry(line))
}

fn entry(line: &str) -> Result<Entry, Message> {
    let (start, rest) = parse_start(line)?;
    let (moves, notes) = rest.split_once([';', '%', '#']).unwrap_or((rest, ""));
    // Notes such as `A2:+38` are the solution, which a list must not give away.
    let is_solution = |note: &str| note.contains([':', '+']) || note.contains(" -");
    let notes = notes.split(';').filter(|note| !is_solution(note));
    // Edax writes the game's moves after the semicolon.
    let is_moves =
        |note: &&str| rest[moves.len()..].starts_with(';') && super::transcript::has_moves(note);
    let moves = movetext::moves([moves].into_iter().chain(notes.clone().filter(is_moves)));
    Ok(Entry {
        title: super::title(notes.filter(|note| !is_moves(note))),
        ..Entry::new(start, moves)
    })
}
