//! World files: Holder's, UC Irvine's, and a plain grid. Lines of prose at the top are a title,
//! unless they could be part of the cave.

mod grid;
mod holder;
#[cfg(test)]
mod tests;
mod uci;

use super::cave::Cave;
use super::rules::{LARGEST_SIDE, Rules, UCI_SIDES};
use super::{HOME, State, Wumpus, name};
use crate::kernel::formats::{
    File, Formats, Record, Records, Shown, Skipped, Tags, blame, numbered_lines,
};
use crate::kernel::{Cell, Message, Timeline, msg};

/// The largest cave takes under 3 KB.
const MAX_MEGABYTES: usize = 1;
/// Each is held against the lines below it.
const MAX_TITLES: usize = 200;

/// A line's words, in lower case and without its comment.
struct Line<'a> {
    number: usize,
    text: &'a str,
    words: Vec<String>,
}

impl Line<'_> {
    fn blame(&self, cause: Message) -> Message {
        blame((self.number, self.text), cause)
    }

    /// The words from `first` on, which must be exactly `N` whole numbers.
    fn numbers<const N: usize>(&self, first: usize) -> Result<[i64; N], Message> {
        self.numbers_in(&self.words[first..])
    }

    fn numbers_in<const N: usize>(&self, words: &[String]) -> Result<[i64; N], Message> {
        let numbers = words.iter().map(|word| word.parse().ok()).collect::<Option<Vec<i64>>>();
        numbers
            .and_then(|numbers| numbers.try_into().ok())
            .ok_or_else(|| self.blame(msg!("wumpus-error-numbers", count = N)))
    }

    /// One number for a square, or the width and the height.
    fn given_size(&self, first: usize) -> Result<(u8, u8), Message> {
        let words: Vec<String> = self.words[first..]
            .iter()
            .flat_map(|word| word.split(['x', '×']))
            .filter(|part| !part.is_empty())
            .map(String::from)
            .collect();
        self.size(
            self.numbers_in(&words)
                .or_else(|_| self.numbers_in(&words).map(|[side]| [side, side]))?,
        )
    }

    fn size(&self, [width, height]: [i64; 2]) -> Result<(u8, u8), Message> {
        let side =
            |side: i64| u8::try_from(side).ok().filter(|side| (2..=LARGEST_SIDE).contains(side));
        side(width).zip(side(height)).ok_or_else(|| {
            self.blame(msg!("wumpus-error-size", size = format!("{width}×{height}")))
        })
    }

    /// A place for a pit, the wumpus or the gold. `origin` is the number of the first row.
    fn cell(&self, place: [i64; 2], origin: i64, size: (u8, u8)) -> Result<Cell, Message> {
        match inside(place, origin, size) {
            Some(HOME) => Err(self.blame(msg!("wumpus-error-on-start"))),
            Some(cell) => Ok(cell),
            None => Err(self.blame(msg!(
                "wumpus-error-outside",
                width = size.0,
                height = size.1,
                origin = origin as i32
            ))),
        }
    }

    /// Words, as opposed to a line of Holder's or UC Irvine's format with a slip in it.
    fn is_prose(&self) -> bool {
        let is_word = |word: &String| {
            word.chars().filter(|&c| c.is_alphabetic() && !"swgp".contains(c)).count() >= 2
        };
        self.words.iter().any(is_word) && !holder::resembles(self) && !uci::resembles(self)
    }
}

fn inside([x, y]: [i64; 2], origin: i64, (width, height): (u8, u8)) -> Option<Cell> {
    let along =
        |at: i64, side: u8| u8::try_from(at.checked_sub(origin)?).ok().filter(|&at| at < side);
    Some(Cell::new(along(x, width)?, along(y, height)?))
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    // Where nothing marks an empty cell, as in a spreadsheet, a blank between separators is one.
    let is_plain_row = |line: &str| line.chars().all(|c| "swgpSWGP,;| \t".contains(c));
    let has_blanks = numbered_lines(text)
        .filter(|(_, line)| is_plain_row(line) && line.contains([',', ';', '|']))
        .count()
        > 1
        && !numbered_lines(text).any(|(_, line)| {
            is_plain_row(&line.replace(['.', '-', '_', '0'], ""))
                && !is_plain_row(line)
                && line.contains([',', ';', '|'])
        });
    for (number, text) in numbered_lines(text) {
        let content = ["#", "//", "%"]
            .iter()
            .fold(text, |text, mark| text.split(mark).next().unwrap_or(text));
        // A slash ends a row, so that a cave fits a URL or an attribute.
        let is_prose = content.chars().any(|c| c.is_alphabetic() && !"swgpSWGP".contains(c));
        for row in content.split(|c| c == '/' && !is_prose) {
            let words = row.split(|c: char| c.is_whitespace() || ",;|:=()[]\"，".contains(c));
            let words: Vec<String> =
                words.filter(|word| !word.is_empty()).map(str::to_ascii_lowercase).collect();
            let cell = |cell: &str| {
                if cell.trim().is_empty() {
                    ".".to_owned()
                } else {
                    cell.trim().to_ascii_lowercase()
                }
            };
            let words = match has_blanks && is_plain_row(row) && row.contains([',', ';', '|']) {
                true => row
                    .trim()
                    .trim_start_matches('|')
                    .strip_suffix('|')
                    .unwrap_or(row)
                    .split([',', ';', '|'])
                    .map(cell)
                    .collect(),
                false => words,
            };
            if !words.is_empty() {
                lines.push(Line { number, text: row, words });
            }
        }
    }
    lines
}

/// The cave, with warnings and notes of what was left out.
pub(super) fn read(text: &str) -> Result<(Cave, Records), Message> {
    if text.len() > MAX_MEGABYTES << 20 {
        return Err(msg!("error-too-large", megabytes = MAX_MEGABYTES));
    }
    if text.contains('\0') {
        return Err(msg!("error-encoding"));
    }
    let lines = lines(text);
    let (prose, rest) = lines.split_at(lines.iter().take_while(|line| line.is_prose()).count());
    let titles = prose.iter().take(MAX_TITLES).take_while(|line| !grid::could_be_row(line, rest));
    let (titles, content) = lines.split_at(titles.count());
    let (cave, warnings) = read_content(content, text)?;
    let mut skipped = Skipped::default();
    titles.iter().for_each(|line| skipped.add((line.number, line.text)));
    Ok((
        cave,
        Records {
            records: vec![cave.into_record()],
            warnings,
            notes: skipped.note().into_iter().collect(),
        },
    ))
}

/// In the format that most of the lines have.
fn read_content(content: &[Line], text: &str) -> Result<(Cave, Vec<Message>), Message> {
    let count = |fits: fn(&Line) -> bool| content.iter().filter(|line| fits(line)).count();
    let (rows, entries) = (count(grid::is_row), count(holder::is_entry));
    let numbers = count(|line| uci::is_entry(line) && !grid::is_row(line));
    let read = if entries > rows.max(numbers) {
        holder::read(content).map(|cave| (cave, Vec::new()))
    } else if numbers > rows {
        uci::read(content)
    } else {
        grid::read(content, text).map(|cave| (cave, Vec::new()))
    };
    // JSON and Prolog have the words and numbers of our formats, and would be blamed for a slip.
    let is_code = text.trim_start().starts_with('[') && text.contains(['"', '\''])
        || count(|line| line.text.contains(['{', '}']) || line.text.trim_end().ends_with(").")) > 0;
    let best = rows.max(entries).max(numbers);
    let is_other_format =
        is_code || best == 0 || 2 * (best + count(grid::is_frame)) < content.len();
    read.map_err(|fault| if is_other_format { msg!("wumpus-error-format") } else { fault })
}

impl Cave {
    pub(super) fn into_record(self) -> Record {
        let options = vec![("size", format!("{}x{}", self.size.0, self.size.1).into())].into();
        Record {
            options,
            position: Some(grid::write(&self).trim_end().replace('\n', "/")),
            ..Record::default()
        }
    }

    /// Agents are told the rules, so a cave must be of a size that those allow.
    pub(super) fn under(self, rules: Rules) -> Result<Self, Message> {
        let (width, height) = self.size;
        match rules.size {
            None if !UCI_SIDES.contains(&width) || !UCI_SIDES.contains(&height) => {
                Err(msg!("wumpus-error-uci-size", width = width, height = height))
            }
            Some(size) if size != self.size => {
                Err(msg!("wumpus-error-other-size", width = width, height = height))
            }
            _ => Ok(self),
        }
    }
}

impl Formats for Wumpus {
    const EXPORTS: &[(&str, &str)] =
        &[("grid", "wumpus-grid.txt"), ("holder", "wumpus-holder.txt"), ("uci", "wumpus-uci.txt")];

    fn can_export(start: &State, format: &str) -> bool {
        format != "holder" || holder::can_hold(&start.cave)
    }

    fn import(file: File) -> Result<Records, Message> {
        read(file.text).map(|(_, records)| records)
    }

    fn export(
        _: &Timeline<Self>,
        _: &[Vec<Self::Action>],
        viewed: &State,
        _: &Tags,
        format: &str,
    ) -> Result<String, Message> {
        let cave = &viewed.cave;
        match format {
            "holder" => holder::write(cave),
            "uci" => Ok(uci::write(cave)),
            _ => Ok(grid::write(cave)),
        }
    }

    fn show(game: &Timeline<Self>, _: usize) -> Option<Shown> {
        let cave = game.state().cave;
        let place = |cell: Cell| [cell.x + 1, cell.y + 1];
        let mut pits: Vec<_> = cave.pits.iter().map(place).collect();
        pits.sort_unstable();
        let json = serde_json::json!({
            "width": cave.size.0, "height": cave.size.1,
            "wumpus": place(cave.wumpus), "gold": place(cave.gold), "pits": pits,
        });
        Some(Shown { json, text: grid::write(&cave), is_in_list: false })
    }
}

/// Notes the one wumpus or the one gold.
fn set_once(slot: &mut Option<Cell>, cell: Cell, line: &Line, thing: &str) -> Result<(), Message> {
    match slot.replace(cell).filter(|&first| first != cell) {
        Some(first) => {
            Err(line.blame(msg!("wumpus-error-second", thing = thing, cell = name(first))))
        }
        None => Ok(()),
    }
}

fn required<T>(slot: Option<T>, thing: &str) -> Result<T, Message> {
    slot.ok_or_else(|| msg!("wumpus-error-missing", thing = thing))
}
