//! The files that grading ends in. Names and errors come from students, and must stay text.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use super::class_list::BYTE_ORDER_MARK;
use super::grader::Subject;
use super::{GradeRow, Gradebook, Grader, Measure, feedback};
use crate::arena::results::Tell;
use crate::arena::spreadsheet::{cells, figures, inert, write};
use crate::kernel::{Arg, Message, msg};

/// Excel writes a longer number as 2.02E+11.
const MAX_PLAIN_DIGITS: usize = 11;

/// Excel would drop an ID's leading zeros. This formula of digits alone keeps them.
fn id_for_excel(id: &str) -> String {
    let is_at_risk = id.bytes().all(|byte| byte.is_ascii_digit())
        && (id.starts_with('0') || id.len() > MAX_PLAIN_DIGITS);
    if is_at_risk { format!("=\"{id}\"") } else { inert(id) }
}

fn number(value: impl Into<Option<f64>>) -> String {
    value.into().filter(|value| value.is_finite()).map_or(String::new(), |value| value.to_string())
}

/// A name that is safe on any system, and that no earlier one has.
fn file_name(label: &str, taken: &mut BTreeSet<String>) -> String {
    let keep = |character: char| {
        if character.is_alphanumeric() || " -_".contains(character) { character } else { '_' }
    };
    let stem: String = label.chars().take(60).map(keep).collect();
    let names = (1..).map(|copy| {
        if copy == 1 { stem.trim().to_owned() } else { format!("{}-{copy}", stem.trim()) }
    });
    names
        .filter(|name| !name.is_empty())
        .find(|name| taken.insert(name.to_lowercase()))
        .expect("the names never run out")
}

impl Grader {
    fn title(&self, tell: Tell) -> String {
        self.plan.title().map_or_else(|| tell(&msg!("grade-untitled")), str::to_owned)
    }

    /// With all that is needed to grade again. `for_excel` puts a byte order mark first.
    pub(crate) fn csv(&self, for_excel: bool, tell: Tell) -> String {
        self.csv_by(None, for_excel, tell)
    }

    pub(crate) fn csv_by(&self, compared: Option<Measure>, for_excel: bool, tell: Tell) -> String {
        let seed = self.plan.seed();
        let row = |row: &GradeRow| {
            let who = &row.identity;
            let id = if for_excel { id_for_excel(&who.id) } else { inert(&who.id) };
            let mut own = cells([("name", inert(&who.name)), ("id", id)]);
            if row.max_points.is_some() {
                own.extend(cells([
                    ("points", number(row.points)),
                    ("max_points", number(row.max_points)),
                ]));
                own.extend((1..).zip(&row.questions).map(|(index, mark)| {
                    (format!("Q{index} {}", inert(&mark.title)), number(mark.points))
                }));
            }
            if self.plan.is_tournament {
                own.extend(cells([
                    ("rating", number(row.rating)),
                    ("rating_ci95", number(row.rating_ci95)),
                ]));
            } else if let Some(measure) = compared {
                own.push((
                    format!("{}_difference", measure.name()),
                    number(row.difference.map(|found| found.mean)),
                ));
                own.push((
                    "difference_ci95".to_owned(),
                    number(row.difference.and_then(|found| found.margin)),
                ));
            }
            own.extend(cells([
                ("late", u8::from(who.late).to_string()),
                ("file", inert(who.file.as_deref().unwrap_or(""))),
                ("notes", inert(&who.notes.join(" "))),
                ("not_graded", inert(row.not_graded.as_deref().unwrap_or(""))),
                ("first_seed", seed.to_string()),
                ("options", inert(&self.plan.written_options(&self.tasks))),
            ]));
            if self.plan.practice().is_some() {
                own.retain(|(name, _)| !["file", "first_seed", "options"].contains(&&**name));
                return own;
            }
            if row.max_points.is_some() {
                [own, figures(&row.standing)]
            } else {
                [figures(&row.standing), own]
            }
            .concat()
        };
        String::from(if for_excel { BYTE_ORDER_MARK } else { "" })
            + &write(self.rows_by(compared, tell).iter().map(row))
    }

    /// What an instructor must know before uploading: who has no mark, and what became of the sheet.
    /// For a practice set it also says how hard each question was.
    pub(crate) fn export_notes(&self, gradebook: Option<&Gradebook>, tell: Tell) -> Vec<Message> {
        let rows = self.rows(tell);
        let not_graded = rows.iter().filter_map(|row| {
            let cause = row.not_graded.as_deref()?;
            Some(msg!(
                "grade-not-graded",
                student = Arg::excerpt(&row.standing.agent),
                cause = cause
            ))
        });
        let filled = gradebook.map(|gradebook| gradebook.fill(&rows, &self.title(tell)).notes);
        filled.into_iter().flatten().chain(not_graded).chain(self.difficulties()).collect()
    }

    /// Each file by its path. A student who is not fully graded gets none: Gradescope's format has no blank.
    pub(crate) fn files(&self, gradebook: Option<&Gradebook>, tell: Tell) -> Vec<(String, String)> {
        let rows = self.rows(tell);
        let title = self.title(tell);
        let mut taken = BTreeSet::new();
        let mut names = vec![String::new(); rows.len()];
        // Of two rows with one label, the one with a mark gets the plain name.
        let mut order: Vec<usize> = (0..rows.len()).collect();
        order.sort_by_key(|&at| rows[at].points.is_none());
        for at in order {
            names[at] = file_name(&rows[at].standing.agent, &mut taken);
        }
        let mut files = vec![("grades.csv".to_owned(), self.csv(true, tell))];
        if let Some(gradebook) = gradebook {
            files.push(("gradebook.csv".to_owned(), gradebook.fill(&rows, &title).csv));
        }
        for (row, name) in rows.iter().zip(&names) {
            if row.is_submitted && row.points.is_some() {
                files.push((format!("feedback/{name}.html"), feedback::page(&title, row, tell)));
                let results = feedback::gradescope(row, tell);
                files.push((format!("gradescope/{name}/results.json"), results));
            }
        }
        for slot in &self.slots {
            if let Subject::Pair(first, second) = slot.subject {
                let numbered = (1..).zip(&slot.outcomes[0].games.replays);
                files.extend(numbered.map(|(number, replay)| {
                    (
                        format!("games/{}/{}-{number}.json", names[first], names[second]),
                        replay.clone(),
                    )
                }));
            }
        }
        files
    }

    pub(crate) fn zip(&self, gradebook: Option<&Gradebook>, tell: Tell) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (path, text) in self.files(gradebook, tell) {
            zip.start_file(path, zip::write::SimpleFileOptions::default())
                .expect("the names differ");
            zip.write_all(text.as_bytes()).expect("it is in memory");
        }
        zip.finish().expect("it is in memory").into_inner()
    }
}
