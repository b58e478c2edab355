//! A row a line, the top one first, of `S W G P .`. A cell may hold several, as in `WG`.

use super::{Line, required, set_once};
use crate::games::wumpus::HOME;
use crate::games::wumpus::cave::Cave;
use crate::games::wumpus::cell_set::CellSet;
use crate::kernel::{Arg, Cell, Message, msg};

pub(super) fn read(lines: &[Line]) -> Result<Cave, Message> {
    // Without any spaces, each letter is a cell.
    let is_compact = lines.iter().all(|line| line.words.len() == 1);
    let cells = |line: &Line| match is_compact {
        true => line.words[0].chars().map(String::from).collect(),
        false => line.words.clone(),
    };
    let rows: Vec<Vec<String>> = lines.iter().map(cells).collect();
    for (line, row) in lines.iter().zip(&rows) {
        if let Some(word) =
            row.iter().find(|word| !word.chars().all(|letter| "swgp.".contains(letter)))
        {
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
    let size = lines[0].size([rows[0].len() as i64, rows.len() as i64])?;
    let is_start = |word: &String| word.contains('s');
    if let Some((line, _)) =
        lines.iter().zip(&rows).rev().skip(1).find(|(_, row)| row.iter().any(is_start))
    {
        return Err(line.blame(msg!("wumpus-error-start")));
    }
    let (mut pits, mut wumpus, mut gold) = (CellSet::default(), None, None);
    for (y, (line, row)) in (0..).zip(lines.iter().zip(&rows).rev()) {
        for (x, letter) in
            (0..).zip(row).flat_map(|(x, word)| word.chars().map(move |letter| (x, letter)))
        {
            match letter {
                'p' => pits.insert(line.cell([x, y], 0, size)?),
                'w' => set_once(&mut wumpus, line.cell([x, y], 0, size)?, line, "wumpus")?,
                'g' => set_once(&mut gold, line.cell([x, y], 0, size)?, line, "gold")?,
                's' if (x, y) != (0, 0) => return Err(line.blame(msg!("wumpus-error-start"))),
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
