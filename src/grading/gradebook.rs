//! Fills marks into the platform's own sheet, on its own scale, and changes nothing else.

use std::collections::BTreeMap;

use super::GradeRow;
use super::class_list::{ClassList, Field, Origin, Sheet, key};
use crate::arena::spreadsheet::inert;
use crate::kernel::view::svg::escape;
use crate::kernel::{Arg, Message, msg};

/// What stands before a column's full marks in its heading, and what stands after them.
const SCALE_LABELS: [&str; 7] = ["total pts", "maxpoints", "out of", "max", "满分", "[", " /"];
const SCALE_UNITS: [&str; 4] = ["pts", "points", "marks", "分"];
/// What platforms write where there is no mark yet.
const NO_MARK: [&str; 3] = ["", "-", "Needs Grading"];
/// Marks are written to two decimal places.
const HUNDREDTHS: f64 = 100.0;

pub(crate) struct Gradebook<'a> {
    list: &'a ClassList,
    /// `None` where the sheet has no column for marks, and gets one.
    column: Option<usize>,
    /// A mark that is there already is replaced.
    is_regrading: bool,
}

pub(super) struct Filled {
    pub(super) csv: String,
    pub(super) notes: Vec<Message>,
}

fn parse(cell: &str) -> Option<f64> {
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
    let name = heading.rsplit_once(['(', '[', '<']).map_or(heading, |(name, _)| name).trim();
    name.strip_suffix("Points Grade").unwrap_or(name)
}

impl ClassList {
    /// The text of a column's full marks for a row, where the sheet states them.
    fn scale(&self, row: usize, column: usize) -> Option<&str> {
        let sheet = &self.sheet;
        let stated = match (self.points_possible, sheet.column(Field::Maximum)) {
            (Some(possible), _) => Some(sheet.cell(possible, column)),
            (None, Some(maximum)) => Some(sheet.cell(row, maximum)),
            (None, None) => scale_in(sheet.heading(column)),
        };
        stated.filter(|scale| parse(scale).is_some_and(|most| most > 0.0))
    }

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

    /// The headings of the columns that hold marks.
    pub(crate) fn mark_headings(&self) -> Vec<&str> {
        self.mark_columns().into_iter().map(|column| self.sheet.heading(column)).collect()
    }

    fn column_named(&self, name: &str) -> Result<usize, Message> {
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
                count = self.mark_columns().len(),
                columns = Arg::list(self.mark_headings())
            )),
        }
    }
}

impl<'a> Gradebook<'a> {
    pub(crate) fn new(
        list: &'a ClassList,
        column: Option<&str>,
        is_regrading: bool,
    ) -> Result<Self, Message> {
        let column = match (column, &list.mark_columns()[..]) {
            (Some(name), _) => Some(list.column_named(name)?),
            (None, []) => None,
            (None, &[only]) => Some(only),
            (None, _) => {
                return Err(msg!("grade-which-column", columns = Arg::list(list.mark_headings())));
            }
        };
        // These platforms would take our points for marks on a scale of their own.
        let has_scale = |column| {
            let mut rows = list.people.iter().flat_map(|person| &person.rows);
            rows.all(|&row| list.scale(row, column).is_some())
        };
        if list.origin != Origin::Other && !column.is_some_and(has_scale) {
            return Err(msg!("grade-no-scale"));
        }
        Ok(Self { list, column, is_regrading })
    }

    /// `title` heads a new column.
    pub(super) fn fill(&self, results: &[GradeRow], title: &str) -> Filled {
        let mut sheet = self.list.sheet.clone();
        let column = self.column.unwrap_or_else(|| add_column(&mut sheet, title));
        let mut by_person = BTreeMap::<usize, Vec<&GradeRow>>::new();
        for result in results {
            for &person in &result.people {
                by_person.entry(person).or_default().push(result);
            }
        }
        let mut notes = Vec::new();
        let mut written = 0_usize;
        for (person, own) in by_person {
            let person = &self.list.people[person];
            let student = || Arg::excerpt(&person.label);
            let [result] = own[..] else {
                notes.push(msg!("grade-several-submissions", student = student()));
                continue;
            };
            for &row in &person.rows {
                let Some(new) = self.mark(result, row) else { continue };
                let old = sheet.cell(row, column).to_owned();
                let is_marked = !NO_MARK.contains(&&*old);
                if is_marked && parse(&old) == parse(&new) {
                    continue;
                }
                let (old, shown) = (Arg::excerpt(&old), new.as_str());
                if is_marked && !self.is_regrading {
                    notes.push(msg!(
                        "grade-mark-kept",
                        student = student(),
                        old = old,
                        new = shown
                    ));
                    continue;
                } else if is_marked {
                    notes.push(msg!(
                        "grade-mark-replaced",
                        student = student(),
                        old = old,
                        new = shown
                    ));
                }
                sheet.set(row, column, new);
                add_comment(&mut sheet, row, result);
                written += 1;
            }
        }
        make_names_inert(&mut sheet);
        let heading = Arg::excerpt(sheet.heading(column));
        let scale = self.scale(self.list.people[0].rows[0]).and_then(parse);
        let most = scale.or(results.first().and_then(|result| result.max_points)).unwrap_or(0.0);
        notes.insert(0, msg!("grade-filled", count = written, column = heading, most = most));
        Filled { csv: sheet.to_csv(), notes }
    }

    fn scale(&self, row: usize) -> Option<&str> {
        self.list.scale(row, self.column?)
    }

    /// On the sheet's scale, and with its decimal separator.
    fn mark(&self, result: &GradeRow, row: usize) -> Option<String> {
        let (points, most) = result.points.zip(result.max_points)?;
        let scale = self.scale(row);
        let mark = match scale.and_then(parse) {
            Some(_) if most == 0.0 => return None,
            Some(full) => points / most * full,
            None => points,
        };
        let text = ((HUNDREDTHS * mark).round() / HUNDREDTHS).to_string();
        let has_comma = scale.is_some_and(|scale| scale.contains(','));
        Some(if has_comma { text.replace('.', ",") } else { text })
    }
}

fn add_column(sheet: &mut Sheet, title: &str) -> usize {
    let column = sheet.fields.len();
    sheet.body().for_each(|row| sheet.set(row, column, String::new()));
    sheet.set(sheet.header, column, inert(title));
    column
}

/// What was failed goes where the teacher has written nothing. Moodle's comments are HTML.
fn add_comment(sheet: &mut Sheet, row: usize, result: &GradeRow) {
    if let Some(column) = sheet.column(Field::Comment)
        && sheet.cell(row, column).is_empty()
    {
        let failures = result.failures().map(|(number, title, why)| {
            format!("<p>{number}. {}: {}</p>", escape(title), escape(why))
        });
        sheet.set(row, column, inert(&failures.collect::<String>()));
    }
}

/// Students can choose their own names, and platforms match on IDs.
fn make_names_inert(sheet: &mut Sheet) {
    for row in &mut sheet.rows[sheet.header + 1..] {
        for (cell, _) in row.iter_mut().zip(&sheet.fields).filter(|(_, field)| field.is_name()) {
            *cell = inert(cell);
        }
    }
}
