//! UC Irvine's format: lines for the size, the wumpus, the gold, the number of pits, and each pit,
//! counted from 0. A label may follow a line's numbers.

use super::{Line, inside, required};
use crate::games::wumpus::cave::Cave;
use crate::games::wumpus::cell_set::CellSet;
use crate::kernel::{Arg, Cell, Message, msg};

const THINGS: [&str; 4] = ["size", "wumpus", "gold", "pit"];

/// One number or two, and perhaps a label.
pub(super) fn is_entry(line: &Line) -> bool {
    (1..=2).contains(&line.words.iter().take_while(|word| word.parse::<i64>().is_ok()).count())
}

pub(super) fn resembles(line: &Line) -> bool {
    line.words.len() > 2 && line.numbers_in::<2>(&line.words[..2]).is_ok()
}

/// A label must not name another thing, since it is the line's place that counts.
fn numbers<const N: usize>(line: &Line, thing: &str) -> Result<[i64; N], Message> {
    let (numbers, label) = line.words.split_at(
        line.words.iter().take_while(|word| !word.starts_with(char::is_alphabetic)).count(),
    );
    let names = |thing: &str| label.iter().any(|word| word.starts_with(thing));
    if THINGS.into_iter().any(names) && !names(thing) {
        return Err(line.blame(msg!("wumpus-error-order")));
    }
    line.numbers_in(numbers)
}

pub(super) fn read(lines: &[Line]) -> Result<(Cave, Vec<Message>), Message> {
    let size = lines[0].size(numbers(&lines[0], "size")?)?;
    let thing = |index: usize, thing| {
        required(lines.get(index), thing).and_then(|line| line.cell(numbers(line, thing)?, 0, size))
    };
    let (wumpus, gold) = (thing(1, "wumpus")?, thing(2, "gold")?);
    let counter = required(lines.get(3), "count")?;
    let ([count], listed) = (numbers(counter, "pit")?, &lines[4..]);
    let (mut pits, mut dropped) = (CellSet::default(), Vec::new());
    for line in listed {
        let place = numbers(line, "pit")?;
        // The course's generator writes such pits, and its engine ignores them.
        match inside(place, 0, size) {
            Some(_) => pits.insert(line.cell(place, 0, size)?),
            None => dropped.push(line.number.to_string()),
        }
    }
    if count != listed.len() as i64 {
        return Err(counter.blame(msg!("wumpus-error-pit-count", count = listed.len())));
    }
    let warning = (!dropped.is_empty()).then(|| {
        msg!(
            "wumpus-warning-pits-outside",
            count = dropped.len(),
            lines = Arg::excerpt(&dropped.join(", "))
        )
    });
    Ok((Cave { size, pits, wumpus, gold }, warning.into_iter().collect()))
}

pub(super) fn write(cave: &Cave) -> String {
    let line = |Cell { x, y }| format!("{x}\t{y}\n");
    let head = [Cell::new(cave.size.0, cave.size.1), cave.wumpus, cave.gold].map(line).concat();
    format!("{head}{}\n{}", cave.pits.len(), cave.pits.iter().map(line).collect::<String>())
}
