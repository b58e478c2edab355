//! A position on one line: 64 squares from a1 along the rows and the side to move, or Edax's FEN.
//! A label may stand before it, and moves may follow it, and notes after a semicolon.

use super::caption::{self, Claim, Said, Subject};
use super::meanings;
use super::row::is_bar;
use super::symbol::Symbol;
use crate::games::othello::formats::movetext::{self, Moves, count_squares, offset_in};
use crate::games::othello::formats::{Entry, obf, title, transcript};
use crate::games::othello::{Position, Side};
use crate::kernel::formats::{NumberedLine, blame};
use crate::kernel::{Message, msg};

/// A line with this many squares is meant to be a position, even if it is cut short.
const FEWEST_SQUARES_MEANT: usize = 40;

fn is_gap(character: char) -> bool {
    character.is_whitespace() || is_bar(character) || ",/[]\"'`".contains(character)
}

/// The words that are one square or a row of them, even with a slip.
fn drawn_words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c| is_gap(c) || ";:=()".contains(c)).filter(|word| {
        let is_square = |&c: &char| Symbol::of(c).is_known() && !c.is_ascii_digit();
        // Any number of moves may touch the last square.
        let start = || word.chars().take(64);
        matches!(start().count(), 1 | 7..)
            && 4 * start().filter(is_square).count() >= 3 * start().count()
    })
}

fn is_fen(line: &str) -> bool {
    line.matches('/').count() == 7
        && line.starts_with(|c| "pP12345678".contains(c))
        && count_squares(line) == 0
}

pub(crate) fn is_meant(line: &str) -> bool {
    let line = line.trim();
    if is_fen(line) {
        return true;
    }
    if line.len() < FEWEST_SQUARES_MEANT
        || ["# ", "%", "//"].iter().any(|mark| line.starts_with(mark))
    {
        return false;
    }
    let squares = drawn_words(line).flat_map(str::chars).map(Symbol::of);
    let count = squares.clone().count();
    // Otherwise it is a rule, unless it is just as long as a board of stars and its turn.
    count >= FEWEST_SQUARES_MEANT
        && (squares.clone().any(Symbol::is_plain_disc) || count == 65 && line.contains(" *"))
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
    let turn = Symbol::of(fields.next()?.parse().ok()?).usual_side()?;
    (squares.len() == 64 && fields.all(|field| field == "-" || field.parse::<u32>().is_ok()))
        .then(|| obf::position(&squares, turn))
}

/// The 64 squares that a text starts with, and the rest. Spaces must be spread evenly, or the side
/// to move could stand in for a square that was lost.
fn squares(text: &str) -> Option<(Vec<Symbol>, &str)> {
    let (mut squares, mut gaps, mut rest) = (Vec::new(), Vec::new(), text.chars());
    while squares.len() < 64 {
        match rest.next()? {
            '\u{fe0f}' => {}
            gap if is_gap(gap) => gaps.push(squares.len()),
            square => squares.push(Symbol::of(square)),
        }
    }
    gaps.dedup();
    let step = gaps.first().copied().unwrap_or(64);
    ([1, 8, 16, 32, 64].contains(&step) && gaps.into_iter().eq((step..64).step_by(step)))
        .then_some((squares, rest.as_str()))
}

/// The side to move that a text starts with, and the rest.
fn turn(text: &str) -> Option<(Subject, &str)> {
    let text = text.trim_start_matches(is_gap);
    let word = text.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
    let first = text.chars().next()?;
    let (subject, length) = match word.to_ascii_lowercase().as_str() {
        "b" | "black" => (Subject::Side(Side::Black), word.len()),
        "w" | "white" => (Subject::Side(Side::White), word.len()),
        // That is a move, such as `b3`.
        _ if "bBwW".contains(first) => return None,
        _ => {
            Symbol::of(first).usual_side()?;
            (Subject::Symbol(Symbol::of(first)), first.len_utf8())
        }
    };
    let rest = &text[length..];
    let after =
        ["to move", "to play"].iter().find_map(|words| rest.trim_start().strip_prefix(words));
    // After a colon comes a name or a count.
    (!rest.starts_with(':')).then_some((subject, after.unwrap_or(rest)))
}

/// A tag's or a property's value, which has a position and nothing else.
pub(crate) fn parse(text: &str) -> Result<Position, Message> {
    let entry = read((0, text), &[]).ok();
    let entry =
        entry.filter(|Entry { moves, .. }| moves.played.is_empty() && moves.fault.is_none());
    entry.map(|entry| entry.start).ok_or_else(|| msg!("othello-error-board"))
}

pub(crate) fn read(line: NumberedLine, caption: &[Said]) -> Result<Entry, Message> {
    let text = line.1.trim();
    if let Some(start) = fen(text) {
        return Ok(Entry::new(start, Moves::default()));
    }
    // A label may have a letter or a dash of its own.
    let found = drawn_words(text).take(3).find_map(|word| {
        let (label, board) = text.split_at(offset_in(text, word));
        let (squares, rest) = squares(board)?;
        let is_end = |c| is_gap(c) || ";()\u{fe0f}".contains(c);
        (turn(rest).is_some() || rest.chars().next().is_none_or(is_end))
            .then_some((label, squares, rest))
    });
    let (label, squares, rest) = found.ok_or_else(|| blame(line, msg!("othello-error-board")))?;
    let mut caption = caption.to_vec();
    caption.extend(caption::read(line, label, &[]));
    // Where the turn is given elsewhere, a side that touches the squares may be a square too many.
    let touches = rest.starts_with(|c| Symbol::of(c).is_known());
    if touches && caption.iter().any(|said| said.claim.is_turn()) {
        return Err(blame(line, msg!("othello-error-board")));
    }
    let rest = match turn(rest) {
        Some((subject, rest)) => {
            caption.push(Said { line, claim: Claim::Turn(subject) });
            rest
        }
        None => {
            let words = transcript::label(rest);
            caption.extend(caption::read(line, words, &[]));
            &rest[words.len()..]
        }
    };
    let (moves, notes) = moves_and_notes(rest);
    let label = label.trim_end_matches(|c| is_gap(c) || ":=(".contains(c));
    Ok(Entry {
        title: title([label].into_iter().chain(notes)),
        moves,
        ..meanings::read(&squares, line.0, &caption)?
    })
}

fn moves_and_notes(text: &str) -> (Moves, Vec<&str>) {
    let (moves, notes) = text.split_once([';', '%', '#']).unwrap_or((text, ""));
    // Notes such as `A2:+38` are the solution, which a list must not give away.
    let is_solution = |note: &str| note.contains([':', '+']) || note.contains(" -");
    // Edax writes the game's moves after the semicolon.
    let is_moves =
        |note: &&str| text[moves.len()..].starts_with(';') && transcript::has_moves(note);
    let (more_moves, notes): (Vec<&str>, _) =
        notes.split(';').filter(|note| !is_solution(note)).partition(is_moves);
    (movetext::moves([moves].into_iter().chain(more_moves)), notes)
}
