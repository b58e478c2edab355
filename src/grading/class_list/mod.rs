//! The people of a course, from its platform's own sheet, and which of them a text names.

mod search;
mod sheet;
#[cfg(test)]
mod tests;
mod words;

use std::collections::{BTreeMap, BTreeSet};

pub(super) use search::Found;
use search::Index;
pub(super) use sheet::{BYTE_ORDER_MARK, Field, Sheet};
pub(super) use words::key;

use super::Entrant;
use crate::kernel::{Arg, Message, msg};

const MAX_PEOPLE: usize = 20_000;
/// No name or ID is longer, and each order of a name's words is looked for.
const MAX_NAME_BYTES: usize = 300;

pub(crate) struct Person {
    pub(super) name: String,
    /// The first is the one that is shown, and email addresses come last.
    pub(super) ids: Vec<String>,
    /// The number that Moodle or Canvas puts into file names, if this is its sheet.
    pub(super) number: String,
    group: String,
    /// Of the sheet. Someone who is in two sections may have two.
    pub(super) rows: Vec<usize>,
    /// No two people have the same.
    pub(crate) label: String,
}

impl Person {
    pub(super) fn id(&self) -> &str {
        self.ids.first().map_or("", String::as_str)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Moodle,
    Canvas,
    Other,
}

pub(crate) struct ClassList {
    pub(super) sheet: Sheet,
    pub(super) origin: Origin,
    /// Canvas's row of each column's full marks.
    pub(super) points_possible: Option<usize>,
    pub(crate) people: Vec<Person>,
    index: Index,
}

/// The first of some people or files, for a note.
pub(super) fn listed(names: impl IntoIterator<Item = impl AsRef<str>>) -> Arg {
    const MAX_LISTED: usize = 20;
    Arg::list(names.into_iter().take(MAX_LISTED).map(|name| Arg::excerpt(name.as_ref())))
}

/// Without what Brightspace and spreadsheets put around it.
fn plain_id(cell: &str) -> String {
    cell.strip_suffix(".0").unwrap_or(cell).trim_matches(['#', '=', '"', '\'']).to_owned()
}

fn origin(sheet: &Sheet) -> Origin {
    let has = |wanted: &str| sheet.rows[sheet.header].iter().any(|cell| key(cell) == wanted);
    // Moodle's identifiers are a word and a number, such as `Participant 12`.
    let has_participants = sheet.body().any(|row| {
        let id = sheet.value(row, Field::Id);
        id.chars().take(3).all(char::is_alphabetic) && id.ends_with(char::is_numeric)
    });
    let has_grade = sheet.column(Field::Maximum).or(sheet.column(Field::GradeDate)).is_some();
    if has("student") && has("id") && (has("section") || has("sisloginid")) {
        Origin::Canvas
    } else if has_participants && has_grade {
        Origin::Moodle
    } else {
        Origin::Other
    }
}

fn person(sheet: &Sheet, origin: Origin, row: usize) -> Person {
    let [full, given, family] =
        [Field::Name, Field::GivenName, Field::FamilyName].map(|field| sheet.value(row, field));
    // Beside a column for one part of the name, "Name" is the other part.
    let parts = match (given, family) {
        ("", _) if !full.contains(family) => [full, family],
        (_, "") if !full.contains(given) => [given, full],
        _ if full.is_empty() => [given, family],
        _ => [full, ""],
    };
    let ids = sheet.columns(Field::Id).map(|column| plain_id(sheet.cell(row, column)));
    let mut ids: Vec<String> = ids.filter(|id| !key(id).is_empty()).collect();
    ids.sort_by_key(|id| id.contains('@'));
    let number = match origin {
        Origin::Moodle => {
            sheet.value(row, Field::Id).trim_start_matches(|each: char| !each.is_numeric()).into()
        }
        Origin::Canvas => (sheet.columns(Field::Id))
            .find(|&column| key(sheet.heading(column)) == "id")
            .map_or(String::new(), |column| plain_id(sheet.cell(row, column))),
        Origin::Other => String::new(),
    };
    let name = parts.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
    let label = match ids.first() {
        Some(id) if name.is_empty() => id.clone(),
        Some(id) => format!("{name} ({id})"),
        None => name.clone(),
    };
    let group = sheet.value(row, Field::Group).to_owned();
    Person { name, ids, number, group, rows: vec![row], label }
}

impl ClassList {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Message> {
        let sheet = Sheet::read(bytes)?;
        let origin = origin(&sheet);
        let points_possible =
            sheet.body().find(|&row| key(sheet.value(row, Field::Name)) == "pointspossible");
        let mut people: Vec<Person> = Vec::new();
        let mut by_label = BTreeMap::<String, usize>::new();
        for row in sheet.body() {
            let mut person = person(&sheet, origin, row);
            let is_heading = (0..sheet.fields.len())
                .all(|column| sheet.cell(row, column) == sheet.heading(column));
            if person.label.is_empty() || is_heading || Some(row) == points_possible {
                continue;
            }
            if person.ids.iter().chain([&person.name]).any(|text| text.len() > MAX_NAME_BYTES) {
                return Err(msg!("grade-list-broken-row", row = (row + 1).to_string()));
            }
            match by_label.get(&person.label) {
                Some(&same) if !person.ids.is_empty() && people[same].ids == person.ids => {
                    people[same].rows.push(row);
                    continue;
                }
                Some(_) => person.label = format!("{} #{}", person.label, row + 1),
                None => {}
            }
            by_label.insert(person.label.clone(), people.len());
            people.push(person);
        }
        if !(1..=MAX_PEOPLE).contains(&people.len()) {
            return Err(msg!("grade-list-size", most = MAX_PEOPLE));
        }
        Ok(Self { index: Index::new(&people), sheet, origin, points_possible, people })
    }

    /// Whom a file's name, or any other text, names.
    pub(super) fn find(&self, text: &str) -> Found {
        self.index.find(text, &self.people)
    }

    /// The members of the group that has this very name.
    pub(super) fn group(&self, name: &str) -> Found {
        let people = self.index.members(name);
        let is_one = people.iter().all(|&at| self.people[at].group == self.people[people[0]].group);
        Found { is_certain: is_one && !people.is_empty(), people, place: 0..name.len() }
    }

    pub(super) fn numbered(&self, number: &str) -> Option<usize> {
        self.people.iter().position(|person| !number.is_empty() && person.number == number)
    }

    /// The one person whom an instructor means by a label, an ID or a name.
    pub(crate) fn person(&self, given: &str) -> Result<usize, Message> {
        let exact = self.people.iter().position(|person| person.label == given);
        let found = self.find(given);
        match (exact.or(self.numbered(given.trim())), &found.people[..]) {
            (Some(person), _) | (None, &[person]) => Ok(person),
            (None, people) => Err(msg!(
                "grade-no-such-person",
                student = Arg::excerpt(given),
                count = people.len(),
                people = listed(self.labels(people))
            )),
        }
    }

    pub(crate) fn labels(&self, people: &[usize]) -> Vec<String> {
        people.iter().map(|&person| self.people[person].label.clone()).collect()
    }

    /// From a JSON list of labels, as choices are kept. `None` unless all of them are in this list.
    pub(super) fn chosen(&self, json: &str) -> Option<Vec<usize>> {
        let labels: Vec<String> = serde_json::from_str(json).ok()?;
        let find = |label: &String| self.people.iter().position(|one| one.label == *label);
        labels.iter().map(find).collect()
    }

    /// Names those who have no submission, and no file that might be theirs.
    pub(crate) fn absence<'a>(
        &self,
        entrants: impl IntoIterator<Item = &'a Entrant>,
    ) -> Option<Message> {
        let named = |one: &'a Entrant| one.people.iter().chain(one.candidates.iter().flatten());
        let present: BTreeSet<&String> = entrants.into_iter().flat_map(named).collect();
        let all = self.people.iter().map(|person| &person.label);
        let absent: Vec<&String> = all.filter(|label| !present.contains(label)).collect();
        let count = absent.len();
        (count > 0).then(|| msg!("grade-absent", count = count, people = listed(absent)))
    }
}
