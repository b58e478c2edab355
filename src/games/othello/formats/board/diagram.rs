//! A board drawn on eight lines, with or without coordinates and rules.

use std::ops::Range;

use super::caption::Said;
use super::row::{self, Axis, Line, Row};
use super::symbol::Symbol;
use super::{meanings, numbered};
use crate::games::othello::formats::Entry;
use crate::games::othello::formats::movetext::{count_squares, is_ruled};
use crate::kernel::formats::{NumberedLine, blame};
use crate::kernel::{Message, msg};

/// So many rows together are meant to be a board, whatever is in them.
const FEWEST_ROWS_MEANT: usize = 4;

pub(crate) struct Diagram {
    /// Which of the text's lines it takes.
    pub(crate) lines: Range<usize>,
    /// From a1 along the rows.
    pub(crate) squares: Result<Vec<Symbol>, Message>,
    /// What is written beside it, by the index of the line.
    pub(crate) remarks: Vec<(usize, String)>,
}

impl Diagram {
    /// `line` is the number by which messages name it.
    pub(crate) fn read(self, line: usize, caption: &[Said]) -> Result<Entry, Message> {
        let squares = self.squares?;
        match numbered::is_meant(&squares) {
            true => numbered::read(&squares, line),
            false => meanings::read(&squares, line, caption),
        }
    }
}

pub(crate) fn could_be_row(line: &str) -> bool {
    matches!(row::read(line), Some(Line::Row(row)) if has_discs(&row))
}

fn is_uniform(row: &Row) -> bool {
    row.squares.iter().all(|&square| square == row.squares[0])
}

fn has_discs(row: &Row) -> bool {
    let known = row.squares.iter().filter(|square| square.is_known()).count();
    row.squares.iter().any(|square| square.usual_side().is_some())
        && 2 * known > row.squares.len()
        && (!is_uniform(row) || row.squares[0].is_plain_disc())
}

/// Lines that belong to diagrams, up to the first that does not.
struct Run<'a> {
    text: &'a [NumberedLine<'a>],
    /// Each with its index in the text.
    lines: Vec<(usize, Line)>,
}

/// The diagrams that follow one another from a line on, and the index of the line after them.
pub(crate) fn find(text: &[NumberedLine], first: usize) -> (Vec<Diagram>, usize) {
    let lines = (first..text.len()).map_while(|index| Some((index, row::read(text[index].1)?)));
    let mut run = Run { text, lines: lines.collect() };
    let end = first + run.lines.len();
    run.find_rules();
    (run.boards().into_iter().filter_map(|rows| run.diagram(&rows)).collect(), end)
}

impl Run<'_> {
    fn row(&self, place: usize) -> Option<&Row> {
        if let Line::Row(row) = &self.lines[place].1 { Some(row) } else { None }
    }

    /// `--------` is an empty row only where the other rows are written in that way.
    fn find_rules(&mut self) {
        let (mut has_labels, mut has_spaces, mut has_blanks) = (false, false, false);
        let mut marks = Vec::new();
        for (index, line) in &self.lines {
            let Line::Row(row) = line else { continue };
            has_labels |= row.label.is_some();
            if !is_uniform(row) {
                let start = || self.text[*index].1.trim().chars().take(8);
                has_spaces |= start().any(|c| c.is_whitespace() || row::is_bar(c));
                has_blanks |= row.squares.contains(&Symbol::BLANK);
                marks.extend(start().filter(|c| "-_*".contains(*c)));
            }
        }
        marks.sort_unstable();
        marks.dedup();
        for (index, line) in &mut self.lines {
            let text = self.text[*index].1;
            let is_other_style = || has_spaces || has_blanks && !text.contains(&marks[..]);
            if matches!(line, Line::Row(row) if row.label.is_none() && is_uniform(row) && !has_discs(row))
                && (has_labels || is_ruled(text) && is_other_style())
            {
                *line = Line::Rule;
            }
        }
    }

    /// The places of each board's rows.
    fn boards(&self) -> Vec<Vec<usize>> {
        let rows: Vec<usize> = (0..self.lines.len()).filter(|&at| self.row(at).is_some()).collect();
        let between = |&above: &usize, &below: &usize| self.lines[above..below].iter();
        let label = |&place: &usize| self.row(place).and_then(|row| row.label);
        let is_one_board = |above: &usize, below: &usize| {
            let starts_again = label(below).is_some() && label(below) == label(&rows[0]);
            !starts_again && !between(above, below).any(|line| matches!(line.1, Line::Columns(..)))
        };
        let touch = |above: &usize, below: &usize| {
            !between(above, below).any(|line| matches!(line.1, Line::Blank))
        };
        let mut boards = Vec::new();
        for rows in rows.chunk_by(is_one_board) {
            // Blank lines part two boards, unless they are spread evenly through one.
            let parts: Vec<&[usize]> = rows.chunk_by(touch).collect();
            if parts.iter().all(|part| part.len() == parts[0].len() && part.len() <= 4) {
                boards.push(rows.to_vec());
            } else {
                boards.extend(parts.into_iter().map(<[usize]>::to_vec));
            }
        }
        boards
    }

    /// The labels that are met first on the way from a board, before any other row.
    fn columns(&self, way: impl Iterator<Item = usize>) -> Option<(usize, Axis, &str)> {
        way.take_while(|&place| self.row(place).is_none()).find_map(|place| {
            let (index, Line::Columns(axis, remark)) = &self.lines[place] else { return None };
            Some((*index, *axis, remark.as_str()))
        })
    }

    /// `None` for a few lines that only decorate the text.
    fn diagram(&self, places: &[usize]) -> Option<Diagram> {
        let rows: Vec<(usize, &Row)> =
            places.iter().filter_map(|&at| Some((self.lines[at].0, self.row(at)?))).collect();
        if rows.len() < FEWEST_ROWS_MEANT && !rows.iter().any(|(_, row)| has_discs(row)) {
            return None;
        }
        let above = self.columns((0..places[0]).rev());
        let below = self.columns(places[places.len() - 1] + 1..self.lines.len());
        let remarks = rows.iter().map(|(index, row)| (*index, row.remark.as_str()));
        let remarks = remarks.chain(above.map(|(index, _, remark)| (index, remark)));
        Some(Diagram {
            lines: rows[0].0..rows[rows.len() - 1].0 + 1,
            squares: self.squares(&rows, above.or(below).map(|(_, axis, _)| axis)),
            remarks: (remarks.filter(|(_, remark)| !remark.trim().is_empty()))
                .map(|(index, remark)| (index, remark.to_owned()))
                .collect(),
        })
    }

    fn squares(
        &self,
        rows: &[(usize, &Row)],
        across: Option<Axis>,
    ) -> Result<Vec<Symbol>, Message> {
        let is_usual = |has: fn(&Row) -> bool| {
            2 * rows.iter().filter(|(_, row)| has(row)).count() > rows.len()
        };
        let has_labels = is_usual(|row| row.label.is_some());
        let has_labels_after = is_usual(|row| row.has_label_after);
        // In a row that has lost a square or gained one, a label and a square may have changed places.
        let is_odd = |row: &Row| {
            let has_numbers = row.squares.iter().any(|square| matches!(square, Symbol::Number(_)));
            !row.is_whole()
                || row.label.is_some() != has_labels
                || has_numbers && row.has_label_after != has_labels_after
        };
        if let Some((index, _)) = rows.iter().find(|(_, row)| is_odd(row)) {
            return Err(blame(self.text[*index], msg!("othello-error-row")));
        }
        let down = match has_labels {
            true => Axis::of(rows.iter().filter_map(|(_, row)| row.label)),
            false => Some(Axis::default()),
        };
        let line = self.text[rows[0].0].0.to_string();
        let down = down
            .filter(|_| rows.len() == 8)
            .ok_or_else(|| msg!("othello-error-diagram", line = line, rows = rows.len()))?;
        let across = across.unwrap_or_default();
        let place = |axis: Axis, at: usize| if axis.is_reversed { 7 - at } else { at };
        // The letters are the files, on whichever edge they stand.
        let is_turned = down.has_letters && !across.has_letters;
        let square = |at: usize| {
            let (x, y) = if is_turned { (at / 8, at % 8) } else { (at % 8, at / 8) };
            rows[place(down, y)].1.squares[place(across, x)]
        };
        Ok((0..64).map(square).collect())
    }
}

pub(crate) fn is_frame(line: &str) -> bool {
    // Most lines of a large file start with a move, and are spared the whole test.
    count_squares(&line[..line.floor_char_boundary(2)]) == 0
        && matches!(row::read(line), Some(Line::Rule | Line::Columns(..)))
}
