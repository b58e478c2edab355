//! The files that grading ends in. Names and errors come from students, and must stay text.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use super::entrant::{Member, Platform};
use super::grader::Subject;
use super::{GradeRow, Grader, Measure, feedback};
use crate::arena::results::Tell;
use crate::arena::spreadsheet::{cells, figures, inert, write};
use crate::kernel::msg;
use crate::kernel::view::svg::escape;

/// Without it, Excel misreads Chinese names.
const BYTE_ORDER_MARK: &str = "\u{feff}";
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
        let own = self
            .plan
            .assignment
            .as_ref()
            .map(|assignment| assignment.title.trim())
            .filter(|title| !title.is_empty());
        own.map_or_else(|| tell(&msg!("grade-untitled")), str::to_owned)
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
                ("first_seed", seed.to_string()),
                ("options", inert(&self.plan.written_options(&self.tasks))),
            ]));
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

    /// For Grades → Import. Canvas matches on its own ID, and else on the others or the name.
    fn canvas(&self, rows: &[&GradeRow], tell: Tell) -> String {
        let title = inert(&self.title(tell));
        let line = |name: &str, [id, user, login]: [&str; 3], points| {
            let [name, id, user, login] = [name, id, user, login].map(inert);
            cells([
                ("Student", name),
                ("ID", id),
                ("SIS User ID", user),
                ("SIS Login ID", login),
                ("Section", String::new()),
                (&title, number(points)),
            ])
        };
        let students = |row: &&GradeRow| {
            let alone = [(row.identity.name.clone(), row.identity.id.clone())];
            let member = |(name, id): &Member| {
                let id_if = |platform| if row.platform == Some(platform) { &**id } else { "" };
                let ids = [Platform::Canvas, Platform::Gradescope, Platform::Blackboard].map(id_if);
                line(name, ids, row.points)
            };
            let members = if row.members.is_empty() { &alone[..] } else { &row.members };
            members.iter().map(member).collect::<Vec<_>>()
        };
        let most = line("    Points Possible", [""; 3], rows[0].max_points);
        write([most].into_iter().chain(rows.iter().flat_map(students)))
    }

    /// An offline grading worksheet. Moodle matches on the number in its download's names, and refuses
    /// a sheet without the column of dates. Its comments are HTML.
    fn moodle(rows: &[&GradeRow]) -> String {
        write(rows.iter().map(|row| {
            let failures = row.failures().map(|(number, title, why)| {
                format!("<p>{number}. {}: {}</p>", escape(title), escape(why))
            });
            cells([
                ("Identifier", format!("Participant {}", row.identity.id)),
                ("Full name", inert(&row.identity.name)),
                ("Grade", number(row.points)),
                ("Maximum Grade", number(row.max_points)),
                ("Last modified (grade)", "-".to_owned()),
                ("Feedback comments", inert(&failures.collect::<String>())),
            ])
        }))
    }

    /// Each file by its path. A student who is not fully graded is in `grades.csv` alone.
    pub(crate) fn files(&self, tell: Tell) -> Vec<(String, String)> {
        let (all, mut taken) = (self.rows(tell), BTreeSet::new());
        let names: Vec<String> =
            all.iter().map(|row| file_name(&row.standing.agent, &mut taken)).collect();
        let graded: Vec<(&GradeRow, &String)> = all
            .iter()
            .zip(&names)
            .filter(|(row, _)| row.is_submitted && row.points.is_some())
            .collect();
        let rows: Vec<&GradeRow> = graded.iter().map(|each| each.0).collect();
        let from_moodle: Vec<&GradeRow> =
            rows.iter().copied().filter(|row| row.platform == Some(Platform::Moodle)).collect();
        let mut files = vec![("grades.csv".to_owned(), self.csv(true, tell))];
        files.extend(
            (!rows.is_empty()).then(|| ("canvas.csv".to_owned(), self.canvas(&rows, tell))),
        );
        files.extend(
            (!from_moodle.is_empty())
                .then(|| ("moodle.csv".to_owned(), Self::moodle(&from_moodle))),
        );
        for (row, name) in graded {
            files.push((
                format!("feedback/{name}.html"),
                feedback::page(&self.title(tell), row, tell),
            ));
            files
                .push((format!("gradescope/{name}/results.json"), feedback::gradescope(row, tell)));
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

    pub(crate) fn zip(&self, tell: Tell) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (path, text) in self.files(tell) {
            zip.start_file(path, zip::write::SimpleFileOptions::default())
                .expect("the names differ");
            zip.write_all(text.as_bytes()).expect("it is in memory");
        }
        zip.finish().expect("it is in memory").into_inner()
    }
}
