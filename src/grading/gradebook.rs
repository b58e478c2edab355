//! Fills marks into the platform's own sheet, on its own scale, and changes nothing else.

use std::collections::BTreeMap;

use super::GradeRow;
use super::class_list::{ClassList, Field, Origin, Sheet, listed};
use super::mark_column::{NO_MARK, parse};
use crate::arena::spreadsheet::inert;
use crate::kernel::view::svg::escape;
use crate::kernel::{Arg, Message, msg};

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

impl<'a> Gradebook<'a> {
    /// `title` is the assignment's, and `column` the one that the instructor has chosen.
    pub(crate) fn new(
        list: &'a ClassList,
        title: Option<&str>,
        column: Option<&str>,
        is_regrading: bool,
    ) -> Result<Self, Message> {
        let column = match column {
            Some(name) => Some(list.column_named(name)?),
            None => list.own_column(title)?,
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

    /// `None` for a new column.
    pub(crate) fn heading(&self) -> Option<&'a str> {
        self.column.map(|column| self.list.sheet.heading(column))
    }

    /// `title` heads a new column.
    pub(super) fn fill(&self, results: &[GradeRow], title: &str) -> Filled {
        let mut sheet = self.list.sheet.clone();
        let column = self.column.unwrap_or_else(|| add_column(&mut sheet, title));
        let mut by_person = BTreeMap::<&String, Vec<&GradeRow>>::new();
        for result in results {
            for person in &result.people {
                by_person.entry(person).or_default().push(result);
            }
        }
        let mut notes = Vec::new();
        let mut written = 0_usize;
        for person in &self.list.people {
            let Some(own) = by_person.remove(&person.label) else { continue };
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
        // They were graded earlier, with another list.
        if !by_person.is_empty() {
            notes.push(msg!("grade-not-in-list", people = listed(by_person.keys())));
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
