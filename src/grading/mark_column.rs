//! Which column of a class list takes an assignment's marks, and what they are out of.

use super::class_list::{ClassList, Field, Origin, key};
use crate::kernel::{Arg, Message, msg};

/// What stands before a column's full marks in its heading, and what stands after them.
const SCALE_LABELS: [&str; 7] = ["total pts", "maxpoints", "out of", "max", "满分", "[", " /"];
const SCALE_UNITS: [&str; 4] = ["pts", "points", "marks", "分"];
/// What platforms write where there is no mark yet.
pub(super) const NO_MARK: [&str; 3] = ["", "-", "Needs Grading"];

pub(super) fn parse(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// The full marks in a heading, such as `Homework [25]`, `Score (out of 50)` or `成绩(100分)`.
fn scale_in(heading: &str) -> Option<&str> {
    let is_end = |each: char| !each.is_ascii_digit() && !".,".contains(each);
    let mut start = 0;
    let mut found = None;
    for piece in heading.split_inclusive(is_end) {
        let number = piece.trim_end_matches(is_end);
        let before = heading[..start].trim_end_matches([' ', ':', '：']).to_lowercase();
        let after = heading[start + number.len()..].trim_start().to_lowercase();
        // In `Homework 2 Points Grade`, the number is the homework's.
        let has_unit =
            before.ends_with(['(', '（']) && SCALE_UNITS.iter().any(|unit| after.starts_with(unit));
        if has_unit || SCALE_LABELS.iter().any(|label| before.ends_with(label)) {
            found = found.or(parse(number).map(|_| number));
        }
        start += piece.len();
    }
    found
}

/// Without the number or the scale that a platform adds.
fn bare(heading: &str) -> &str {
    let name = heading.rsplit_once(['(', '（', '[', '<']).map_or(heading, |(name, _)| name).trim();
    name.strip_suffix("Points Grade").unwrap_or(name)
}

impl ClassList {
    /// The text of a column's full marks for a row, where the sheet states them.
    pub(super) fn scale(&self, row: usize, column: usize) -> Option<&str> {
        let sheet = &self.sheet;
        let stated = match (self.points_possible, sheet.column(Field::Maximum)) {
            (Some(possible), _) => Some(sheet.cell(possible, column)),
            (None, Some(maximum)) => Some(sheet.cell(row, maximum)),
            (None, None) => scale_in(sheet.heading(column)),
        };
        stated.filter(|scale| parse(scale).is_some_and(|most| most > 0.0))
    }

    /// Those that say that they hold marks.
    fn mark_columns(&self) -> Vec<usize> {
        let sheet = &self.sheet;
        let takes_marks = |&column: &usize| match self.points_possible {
            Some(possible) => parse(sheet.cell(possible, column)).is_some(),
            None => {
                sheet.fields[column] == Field::Grade || scale_in(sheet.heading(column)).is_some()
            }
        };
        (0..sheet.fields.len()).filter(takes_marks).collect()
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        let rows = self.people.iter().flat_map(|person| &person.rows);
        rows.map(move |&row| self.sheet.cell(row, column))
    }

    /// In a plain sheet that is also any column of numbers or blanks, whatever its heading.
    fn possible_columns(&self) -> Vec<usize> {
        let declared = self.mark_columns();
        let could_take_marks = |column: usize| {
            let mut entries = self.cells(column).filter(|cell| !NO_MARK.contains(cell)).peekable();
            self.origin == Origin::Other
                && self.sheet.fields[column] == Field::Other
                && !self.sheet.heading(column).is_empty()
                && (entries.peek().is_none() || entries.any(|cell| parse(cell).is_some()))
        };
        let all = 0..self.sheet.fields.len();
        all.filter(|column| declared.contains(column) || could_take_marks(*column)).collect()
    }

    /// The headings of the columns that could take marks.
    pub(crate) fn mark_headings(&self) -> Vec<&str> {
        self.possible_columns().into_iter().map(|column| self.sheet.heading(column)).collect()
    }

    /// Where nobody has chosen one. It fails where it could be another assignment's, and is `None`
    /// where the sheet needs a new one.
    pub(super) fn own_column(&self, title: Option<&str>) -> Result<Option<usize>, Message> {
        let possible = self.possible_columns();
        let named = title.and_then(|title| self.column_named(title).ok());
        if let Some(column) = named.filter(|column| possible.contains(column)) {
            return Ok(Some(column));
        }
        let is_own = |column: usize| {
            let is_empty = self.cells(column).all(|cell| NO_MARK.contains(&cell));
            let names_no_assignment = Field::of(bare(self.sheet.heading(column))) == Field::Grade;
            // Moodle has a worksheet for each assignment.
            self.origin == Origin::Moodle
                || match possible.len() {
                    1 => is_empty || names_no_assignment,
                    _ => is_empty && names_no_assignment,
                }
        };
        match self.mark_columns()[..] {
            [] => Ok(None),
            [only] if is_own(only) => Ok(Some(only)),
            _ => Err(msg!(
                "grade-which-column",
                count = possible.len(),
                columns = Arg::list(self.mark_headings())
            )),
        }
    }

    pub(super) fn column_named(&self, name: &str) -> Result<usize, Message> {
        let sheet = &self.sheet;
        let free = (0..sheet.fields.len())
            .filter(|&column| matches!(sheet.fields[column], Field::Grade | Field::Other));
        let (whole, others): (Vec<usize>, Vec<usize>) =
            free.partition(|&column| sheet.heading(column).eq_ignore_ascii_case(name.trim()));
        let is_meant = |column: &usize| key(bare(sheet.heading(*column))) == key(name);
        let fitting: Vec<usize> = others.into_iter().filter(is_meant).collect();
        match (&whole[..], &fitting[..]) {
            (&[column], _) | ([], &[column]) => Ok(column),
            _ => Err(msg!(
                "grade-no-such-column",
                column = Arg::excerpt(name),
                count = self.possible_columns().len(),
                columns = Arg::list(self.mark_headings())
            )),
        }
    }
}
