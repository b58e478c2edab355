//! A board drawn on eight lines, with or without coordinates and rules, and a line on whose move it is.

use super::movetext::narrow;
use super::obf;
use crate::games::othello::Side;
use crate::kernel::formats::NumberedLine;
use crate::kernel::{Message, msg};

/// So many rows together are meant to be a board.
const FEWEST_ROWS_MEANT: usize = 4;

pub(super) struct Diagram {
    pub(super) squares: Result<Vec<Option<Side>>, Message>,
    /// Where it is said beside the rows.
    pub(super) turn: Option<Side>,
    pub(super) lines: usize,
}

struct Row<'a> {
    number: Option<u32>,
    squares: Vec<Option<Side>>,
    remark: &'a str,
}

fn is_bar(character: char) -> bool {
    "|│┃".contains(narrow(character))
}

fn row(line: &str) -> Option<Row<'_>> {
    let mut rest = line.trim_start_matches(is_bar).trim_start().chars();
    let number = rest.clone().next().and_then(|first| narrow(first).to_digit(9));
    let rest = if number.is_some() { rest.next().map(|_| rest.as_str())? } else { line };
    let mut squares = Vec::new();
    // Between bars, an empty square may be blank.
    if rest.chars().filter(|&c| is_bar(c)).count() >= 9 {
        let mut cells = rest.splitn(10, is_bar).skip(1);
        for cell in cells.by_ref().take(8) {
            squares.push(cell.trim().chars().next().map_or(Some(None), obf::square)?);
        }
        return Some(Row { number, squares, remark: cells.next().unwrap_or("") });
    }
    // An emoji may carry a mark for its style.
    let is_gap = |c: char| c.is_whitespace() || is_bar(c) || ",\u{fe0f}".contains(c);
    let mut rest = rest.trim_start_matches(is_gap);
    while let Some((first, square)) = rest
        .chars()
        .next()
        .and_then(|first| Some((first, obf::square(first)?)))
        .filter(|_| squares.len() < 8)
    {
        squares.push(square);
        rest = rest[first.len_utf8()..].trim_start_matches(is_gap);
    }
    let is_ninth = rest.chars().next().and_then(obf::square).is_some() && turn(rest).is_none();
    (squares.len() == 8 && !is_ninth).then_some(Row { number, squares, remark: rest })
}

/// The letters of the columns, or a rule between rows.
pub(super) fn is_frame(line: &str) -> bool {
    let letters = line
        .chars()
        .map(|c| narrow(c).to_ascii_lowercase())
        .filter(|&c| c.is_alphabetic() || c.is_ascii_digit());
    let is_rule = line.contains(['+', '─', '━']) && letters.clone().next().is_none();
    is_rule || letters.eq('a'..='h')
}

/// The side that a line says is to move.
pub(super) fn turn(line: &str) -> Option<Side> {
    let line = line.to_ascii_lowercase();
    let side = |word: &str| match word {
        "black" | "黑方" | "黑棋" => Some(Side::Black),
        "white" | "白方" | "白棋" => Some(Side::White),
        _ => obf::square(word.parse().ok()?)?,
    };
    let mut words = line
        .split(|c: char| c.is_whitespace() || ":;,.'’=()".contains(narrow(c)))
        .filter(|word| !word.is_empty());
    if !["move", "play", "turn", "next", "先", "轮", "走", "下"]
        .iter()
        .any(|word| line.contains(word))
    {
        return side(words.next()?).filter(|_| words.next().is_none());
    }
    let is_moves = super::movetext::count_squares(&line) > 0;
    // Where both sides are named, it is the one in "White to" or "White's".
    let words: Vec<&str> = words.collect();
    let addressed =
        words.windows(2).find_map(|pair| side(pair[0]).filter(|_| ["to", "s"].contains(&pair[1])));
    let mut named = words.iter().filter_map(|word| side(word));
    addressed
        .or_else(|| named.next().filter(|&first| named.all(|other| other == first)))
        .or_else(|| obf::square(line.chars().find(|c| "黑白".contains(*c))?)?)
        .filter(|_| !is_moves)
}

/// The one that these lines start with, if any.
pub(super) fn read(lines: &[NumberedLine]) -> Option<Diagram> {
    row(lines.first()?.1)?;
    let (mut rows, mut taken) = (Vec::new(), 0);
    for (index, (_, line)) in
        lines.iter().enumerate().filter(|(_, (_, line))| !line.is_empty() && !is_frame(line))
    {
        let Some(row) = row(line).filter(|_| rows.len() < 8) else { break };
        rows.push(row);
        taken = index + 1;
    }
    if rows.len() < FEWEST_ROWS_MEANT {
        return None;
    }
    if rows[0].number == Some(8) {
        rows.reverse();
    }
    let is_whole = rows.len() == 8
        && (1..).zip(&rows).all(|(place, row)| row.number.is_none_or(|number| number == place));
    let squares = is_whole.then(|| rows.iter().flat_map(|row| row.squares.clone()).collect());
    Some(Diagram {
        squares: squares.ok_or_else(|| {
            msg!("othello-error-diagram", line = lines[0].0.to_string(), rows = rows.len())
        }),
        turn: rows
            .iter()
            .find_map(|row| turn(row.remark.trim_start_matches(|c: char| c.is_ascii_digit()))),
        lines: taken,
    })
}
