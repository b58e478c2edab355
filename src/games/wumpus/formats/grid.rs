//! A row a line, the top one first, of `S W G P .`. A cell may hold several, as in `WG`.
//!
//! Other courses start at `A`, and then `S` and `B` only mark the stench and the breeze.

use super::{Line, required, set_once};
use crate::games::wumpus::HOME;
use crate::games::wumpus::cave::Cave;
use crate::games::wumpus::cell_set::CellSet;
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

/// Even with a slip, as in `.ooP`, or a word for a letter.
pub(super) fn resembles(line: &Line) -> bool {
    let is_thing = |word: &&String| {
        is_cell(word) || ["pit", "wumpus", "gold", "start", "empty"].contains(&word.as_str())
    };
    match &line.words[..] {
        [word] => {
            word.starts_with(['.', '-'])
                || word.matches('.').count() > 1
                || word.contains('.') && word.contains(['p', 'w', 'g']) && word.len() < 7
        }
        words => {
            words.iter().any(|word| word.chars().all(|c| c == '.'))
                || words.len() > 2 && 3 * words.iter().filter(is_thing).count() > 2 * words.len()
        }
    }
}

pub(super) fn read(all: &[Line]) -> Result<Cave, Message> {
    let is_columns = |line: &&Line| {
        line.words.len() > 1 && (1..).zip(&line.words).all(|(x, word)| word.parse() == Ok(x))
    };
    let is_rule = |line: &&Line| {
        line.text.contains('+') && line.text.trim().chars().all(|c| "+-".contains(c))
    };
    let mut lines: Vec<&Line> =
        all.iter().filter(|line| !is_columns(line) && !is_rule(line)).collect();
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
            return Err(line.blame(msg!("wumpus-error-letter", word = Arg::excerpt(word))));
        }
        if row.len() != rows[0].len() {
            return Err(line.blame(msg!(
                "wumpus-error-row",
                count = row.len(),
                first = rows[0].len()
            )));
        }
    }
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
