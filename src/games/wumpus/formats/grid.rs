//! A row a line, the top one first, of `S W G P .`. A cell may hold several, as in `WG`.
//!
//! Other courses start at `A`, and then `S` and `B` only mark the stench and the breeze.

use super::{Line, required, set_once};
use crate::games::wumpus::HOME;
use crate::games::wumpus::cave::Cave;
use crate::games::wumpus::cell_set::CellSet;
use crate::kernel::formats::{NumberedLine, blame, is_slip_for, numbered_lines};
use crate::kernel::{Arg, Cell, Message, msg};

const EMPTY: &str = ".-_·0";

fn is_cell(word: &str) -> bool {
    word.chars().all(|letter| "swgpab".contains(letter) || EMPTY.contains(letter))
}

/// Without the row's number, if it has one.
fn cell_words<'a>(line: &'a Line) -> &'a [String] {
    let is_numbered = line.words.len() > 1 && line.words[0].parse().is_ok_and(|row: u8| row > 0);
    &line.words[usize::from(is_numbered)..]
}

pub(super) fn is_row(line: &Line) -> bool {
    let words = cell_words(line);
    words.iter().all(|word| is_cell(word))
        && (words.len() > 2 || words.iter().any(|word| word.parse::<i64>().is_err()))
}

/// The numbers of the columns, or a rule.
pub(super) fn is_frame(line: &Line) -> bool {
    let is_columns =
        line.words.len() > 1 && (1..).zip(&line.words).all(|(x, word)| word.parse() == Ok(x));
    is_columns
        || line.text.contains(['+', '=']) && line.text.trim().chars().all(|c| "+-=".contains(c))
}

/// Its words or, without any spaces, its letters.
fn plain_cells(line: &Line) -> Vec<String> {
    match cell_words(line) {
        [word] => word.chars().map(String::from).collect(),
        words => words.to_vec(),
    }
}

/// Whether a line above a grid may be one of its rows, written in words or with a slip.
pub(super) fn could_be_row(line: &Line, grid: &[Line]) -> bool {
    const THINGS: [&str; 10] =
        ["pit", "hole", "wumpus", "gold", "start", "agent", "empty", "safe", "breeze", "stench"];
    let rows: Vec<&Line> = grid.iter().filter(|line| is_row(line)).collect();
    // A line with an equals sign is a legend.
    let Some(last) = rows.last().filter(|_| !line.text.contains('=')) else { return false };
    let (width, cells) = (plain_cells(last).len(), plain_cells(line));
    let is_alike = |cell: &&String| match cell_words(line).len() {
        1 => is_cell(cell) || !cell.contains(char::is_alphanumeric) || "ox".contains(cell.as_str()),
        // These are cells only in some grids, and otherwise belong to a title.
        _ if ["a", "-"].contains(&cell.as_str()) => last.words.contains(cell),
        _ => {
            is_cell(cell)
                || cell.len() <= 2 && cell.parse::<u8>().is_err()
                || THINGS.iter().any(|thing| is_slip_for(cell, thing))
                || cells.iter().filter(|other| other == cell).count() > 1
        }
    };
    let alike = cells.iter().filter(is_alike).count();
    // Whatever its words, a line that would make the grid square may be the row that it lacks.
    let fills_square = cells.len() == width
        && rows.len() + 1 == width
        && rows[0].number <= line.number + 1
        && (cell_words(line).len() == 1) == (cell_words(last).len() == 1);
    let has_empty_cell =
        line.words.iter().any(|word| is_cell(word) && word.matches('.').count() * 2 >= word.len());
    fills_square
        || has_empty_cell
        || 2 * alike > cells.len() && (cells.len() > 2 || cells.len() == width)
}

/// Fails if a line that was taken for a comment, a rule or a blank one has just the shape of a row.
fn check_lines_left_out(text: &str, rows: &[&Line], width: usize) -> Result<(), Message> {
    let (top, bottom) = (rows[0].number, rows[rows.len() - 1].number);
    let is_like_row = |&(number, line): &NumberedLine| {
        let signs = line.to_ascii_lowercase().replace(char::is_whitespace, "");
        let has_only = |marks: &str| signs.chars().all(|sign| marks.contains(sign));
        let count = signs.chars().count();
        if has_only("|") {
            count == width + 1
        } else if has_only("[]") {
            count == 2 * width
        } else if has_only(",;") {
            // Above the grid, this is the empty row under a spreadsheet's title.
            count + 1 == width && number > top
        } else {
            count == width && has_only("#.-_swgp") && (number > top || signs.contains('.'))
        }
    };
    let left_out = numbered_lines(text).take(bottom).filter(is_like_row);
    let left_out: Vec<_> =
        left_out.filter(|line| rows.iter().all(|row| row.number != line.0)).collect();
    // With one between every two rows, they only space the grid out.
    let are_spacers =
        left_out.iter().filter(|line| line.0 > top).count() >= (rows.len() - 1).max(3);
    match left_out.first().filter(|_| !are_spacers) {
        Some(&line) => Err(blame(line, msg!("wumpus-error-maybe-row"))),
        None => Ok(()),
    }
}

pub(super) fn read(all: &[Line], text: &str) -> Result<Cave, Message> {
    // Dashes are a row only in a grid that has them for its empty cells.
    let is_dashes = |line: &Line| {
        line.text.trim().len() > 2 && line.text.trim().chars().all(|c| "-_".contains(c))
    };
    let others = || all.iter().filter(|line| is_row(line) && !is_dashes(line));
    let has_dashed_rows = others().all(|line| cell_words(line).len() == 1)
        && (others().any(|line| line.text.contains(['-', '_']))
            || !others().any(|line| line.text.contains(['.', '0', '·'])));
    let mut lines: Vec<&Line> = all
        .iter()
        .filter(|line| !is_frame(line) && (has_dashed_rows || !is_dashes(line)))
        .collect();
    let given = lines.first().filter(|line| !is_row(line)).and_then(|&line| {
        Some((line, line.given_size(usize::from(line.words[0] == "size")).ok()?))
    });
    lines.drain(..usize::from(given.is_some()));
    let first = *required(lines.first(), "start")?;

    let has_agent =
        lines.iter().any(|line| is_row(line) && line.words.iter().any(|word| word.contains('a')));
    let (start, letters) = if has_agent { ('a', "swgpab") } else { ('s', "swgp") };
    let is_compact = lines.iter().all(|line| cell_words(line).len() == 1);
    let parts = |line: &Line| cell_words(line)[0].split('.').map(String::from).collect::<Vec<_>>();
    let has_dots_between = is_compact
        && lines.iter().all(|line| parts(line).len() > 1 && !parts(line).contains(&String::new()))
        && lines.iter().any(|line| line.text.contains(['-', '_', '0']));
    let cells = |line: &&Line| match is_compact {
        true if has_dots_between => parts(line),
        // Without any spaces, each letter is a cell.
        true => cell_words(line)[0].chars().map(String::from).collect(),
        false => cell_words(line).to_vec(),
    };
    let rows: Vec<Vec<String>> = lines.iter().map(cells).collect();
    for (line, row) in lines.iter().zip(&rows) {
        if let Some(word) = row.iter().find(|word| {
            !word.chars().all(|letter| letters.contains(letter) || EMPTY.contains(letter))
        }) {
            let fault = msg!("wumpus-error-letter", word = Arg::excerpt(word));
            let may_be_title = line.number == first.number && line.is_prose();
            return Err(line.blame(if may_be_title {
                msg!("wumpus-error-row-or-title", cause = fault)
            } else {
                fault
            }));
        }
        if row.len() != rows[0].len() {
            return Err(line.blame(msg!(
                "wumpus-error-row",
                count = row.len(),
                first = rows[0].len()
            )));
        }
    }
    check_lines_left_out(text, &lines, rows[0].len())?;
    let size = first.size([rows[0].len() as i64, rows.len() as i64])?;
    if let Some((line, _)) = given.filter(|&(_, given)| given != size) {
        return Err(line.blame(msg!("wumpus-error-given-size", width = size.0, height = size.1)));
    }
    let is_start = |word: &String| word.contains(start);
    if let Some((line, _)) =
        lines.iter().zip(&rows).rev().skip(1).find(|(_, row)| row.iter().any(is_start))
    {
        return Err(line.blame(msg!("wumpus-error-start")));
    }
    // Without it, nothing tells whether the last row has been lost.
    required(rows.iter().flatten().find(|word| is_start(word)), "start")?;
    let (mut pits, mut wumpus, mut gold) = (CellSet::default(), None, None);
    for (y, (line, row)) in (0..).zip(lines.iter().zip(&rows).rev()) {
        for (x, letter) in
            (0..).zip(row).flat_map(|(x, word)| word.chars().map(move |letter| (x, letter)))
        {
            match letter {
                'p' => pits.insert(line.cell([x, y], 0, size)?),
                'w' => set_once(&mut wumpus, line.cell([x, y], 0, size)?, line, "wumpus")?,
                'g' => set_once(&mut gold, line.cell([x, y], 0, size)?, line, "gold")?,
                _ if letter == start && (x, y) != (0, 0) => {
                    return Err(line.blame(msg!("wumpus-error-start")));
                }
                _ => {}
            }
        }
    }
    Ok(Cave { size, pits, wumpus: required(wumpus, "wumpus")?, gold: required(gold, "gold")? })
}

pub(super) fn write(cave: &Cave) -> String {
    let letters = |cell: Cell| {
        let things = [
            (cell == HOME, "S"),
            (cell == cave.wumpus, "W"),
            (cell == cave.gold, "G"),
            (cave.pits.contains(cell), "P"),
        ];
        let letters: String =
            things.iter().filter(|(is_here, _)| *is_here).map(|&(_, letter)| letter).collect();
        if letters.is_empty() { ".".to_owned() } else { letters }
    };
    let row =
        |y| (0..cave.size.0).map(|x| letters(Cell::new(x, y))).collect::<Vec<_>>().join(" ") + "\n";
    (0..cave.size.1).rev().map(row).collect()
}
