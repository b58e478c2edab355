//! Washington State's format: `size N`, `wumpus x y`, `gold x y` and any `pit x y`, counted from 1.

use super::{Line, required, set_once};
use crate::games::wumpus::cave::Cave;
use crate::games::wumpus::cell_set::CellSet;
use crate::kernel::formats::is_slip_for;
use crate::kernel::{Cell, Message, msg};

pub(super) fn is_entry(line: &Line) -> bool {
    let has_number =
        line.words.get(1).is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    match line.words[0].as_str() {
        "size" | "gold" | "pit" => has_number || line.words.len() <= 3,
        // A title may well start with this one.
        "wumpus" => has_number && line.words.len() <= 3,
        _ => false,
    }
}

/// Even with a slip, as in `sise 4` or `pit3 1`.
pub(super) fn resembles(line: &Line) -> bool {
    let word = line.words[0].trim_end_matches(|c: char| c.is_ascii_digit());
    let is_slip = line.words.len() <= 3
        && line.text.contains(|c: char| c.is_ascii_digit())
        && ["size", "wumpus", "gold", "pit"].into_iter().any(|keyword| is_slip_for(word, keyword));
    let is_wordy =
        ["pit", "pits", "gold"].contains(&word) && line.text.contains(|c: char| c.is_ascii_digit());
    // As in "There is a pit at 3,1".
    let is_number = |word: &String| word.trim_end_matches('.').parse::<u8>().is_ok();
    let is_sentence = line
        .words
        .iter()
        .any(|word| ["pit", "pits", "hole", "gold", "at"].contains(&word.as_str()))
        && line.words.windows(2).any(|pair| pair.iter().all(is_number));
    is_entry(line) || is_slip || is_wordy || is_sentence || line.numbers::<2>(1).is_ok()
}

pub(super) fn read(lines: &[Line]) -> Result<Cave, Message> {
    let (sizes, things): (Vec<&Line>, Vec<&Line>) =
        lines.iter().partition(|line| line.words[0] == "size");
    if let Some(line) =
        things.iter().find(|line| !["wumpus", "gold", "pit"].contains(&line.words[0].as_str()))
    {
        return Err(line.blame(msg!("wumpus-error-keyword")));
    }
    if let Some(line) = sizes.get(1) {
        return Err(line.blame(msg!("wumpus-error-second-size")));
    }
    let line = required(sizes.first(), "size")?;
    let size = line.given_size(1)?;
    let (mut pits, mut wumpus, mut gold) = (CellSet::default(), None, None);
    for line in things {
        let cell = line.cell(line.numbers(1)?, 1, size)?;
        match line.words[0].as_str() {
            "wumpus" => set_once(&mut wumpus, cell, line, "wumpus")?,
            "gold" => set_once(&mut gold, cell, line, "gold")?,
            _ => pits.insert(cell),
        }
    }
    Ok(Cave { size, pits, wumpus: required(wumpus, "wumpus")?, gold: required(gold, "gold")? })
}

pub(super) fn can_hold(cave: &Cave) -> bool {
    cave.size.0 == cave.size.1
}

pub(super) fn write(cave: &Cave) -> Result<String, Message> {
    if !can_hold(cave) {
        return Err(msg!("wumpus-error-not-square"));
    }
    let things = [("wumpus", cave.wumpus), ("gold", cave.gold)]
        .into_iter()
        .chain(cave.pits.iter().map(|pit| ("pit", pit)));
    let entry = |(thing, Cell { x, y })| format!("{thing} {} {}\n", x + 1, y + 1);
    Ok(format!("size {}\n{}", cave.size.0, things.map(entry).collect::<String>()))
}
