//! A class in the page: its download, its list, and what the instructor has settled about them.

use std::io::Cursor;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{Contest, Teller};
use crate::arena::results::Tell;
use crate::grading::{
    Assignment, ClassList, Entrant, File, Gradebook, Grader, Identity, Plan, Roster, Settled,
    Upload,
};
use crate::kernel::{Message, fingerprint, msg};
use crate::web::{JsResult, from_js, throw, to_js};

#[wasm_bindgen]
extern "C" {
    /// What the instructor has chosen, by the keys that a listing gives.
    #[wasm_bindgen(typescript_type = "{ choice(key: string): string | undefined }")]
    pub type Choices;
    #[wasm_bindgen(method)]
    fn choice(this: &Choices, key: &str) -> Option<String>;
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Files(Upload);

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn wants(path: &str, size: f64) -> bool {
        Upload::wants(path, size as u64)
    }

    pub fn add(&mut self, path: &str, size: f64, bytes: &[u8]) -> JsResult<()> {
        self.0.add(path, size as u64, Cursor::new(bytes)).map_err(throw)
    }
}

#[derive(Serialize, Tsify)]
struct Student {
    #[serde(flatten)]
    identity: Identity,
    problem: Option<String>,
    choices: Vec<String>,
    /// Of the choice of a file. It stands for these very files.
    key: String,
}

/// A file or a folder that matches nobody, or several. People are given by their labels.
#[derive(Serialize, Tsify)]
struct UnmatchedFile {
    path: String,
    problem: String,
    candidates: Vec<String>,
    /// None until it is settled, and empty if it is left out.
    owners: Option<Vec<String>>,
    /// Of the choice of its owners, as a JSON list.
    key: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ListedSheet {
    people: Vec<String>,
    columns: Vec<String>,
    column: Option<String>,
    column_key: String,
    is_regrading: bool,
    /// Any choice but an empty one has marks replaced.
    regrade_key: String,
    /// Why marks cannot be filled in.
    problem: Option<String>,
}

#[derive(Serialize, Tsify)]
struct Listing {
    students: Vec<Student>,
    unmatched: Vec<UnmatchedFile>,
    notes: Vec<String>,
    sheet: Option<ListedSheet>,
    /// Why the download cannot be sorted.
    problem: Option<String>,
}

struct Sheet {
    list: ClassList,
    /// Stands for this very sheet and assignment, so that no choice is taken for another.
    key: u64,
    column: Option<String>,
    is_regrading: bool,
}

impl Sheet {
    fn key(&self, choice: &str) -> String {
        format!("{choice}-{:016x}", self.key)
    }

    fn gradebook(&self) -> Result<Gradebook<'_>, Message> {
        Gradebook::new(&self.list, self.column.as_deref(), self.is_regrading)
    }

    fn labels(&self, people: &[usize]) -> Vec<String> {
        people.iter().map(|&person| self.list.people[person].label.clone()).collect()
    }

    /// `None` unless all of them are in this list.
    fn people(&self, json: &str) -> Option<Vec<usize>> {
        let labels: Vec<String> = serde_json::from_str(json).ok()?;
        let find = |label: &String| self.list.people.iter().position(|one| one.label == *label);
        labels.iter().map(find).collect()
    }

    fn listed(&self, tell: Tell) -> ListedSheet {
        ListedSheet {
            people: self.list.people.iter().map(|person| person.label.clone()).collect(),
            columns: self.list.mark_headings().into_iter().map(Into::into).collect(),
            column: self.column.clone(),
            column_key: self.key("column"),
            is_regrading: self.is_regrading,
            regrade_key: self.key("regrade"),
            problem: self.gradebook().err().as_ref().map(tell),
        }
    }
}

fn owner_key(fingerprint: u64) -> String {
    format!("owner-{fingerprint:016x}")
}

#[wasm_bindgen]
pub struct Class {
    assignment: Option<Assignment>,
    files: Option<Vec<File>>,
    sheet: Option<Sheet>,
    settled: Settled,
    /// None until there are files.
    roster: Option<Result<Roster, Message>>,
}

#[wasm_bindgen]
impl Class {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Assignment | undefined")] assignment: JsValue,
    ) -> JsResult<Self> {
        let assignment = from_js(assignment)?;
        Ok(Self { assignment, files: None, sheet: None, settled: Settled::new(), roster: None })
    }

    #[wasm_bindgen(js_name = setFiles)]
    pub fn set_files(&mut self, files: Files) -> JsResult<()> {
        let functions = self.assignment.clone().map(|assignment| Plan::of(assignment).functions());
        self.files = Some(files.0.into_files(&functions.unwrap_or_default()).map_err(throw)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = setSheet)]
    pub fn set_sheet(&mut self, bytes: &[u8]) -> JsResult<()> {
        let list = ClassList::read(bytes).map_err(throw)?;
        // Not the title, which a ready assignment has in the reader's language.
        let questions = self.assignment.as_ref().map(|assignment| &assignment.questions);
        let questions = serde_json::to_vec(&questions).expect("plain data");
        let key = fingerprint(bytes.iter().copied().chain(questions));
        self.sheet = Some(Sheet { list, key, column: None, is_regrading: false });
        Ok(())
    }

    #[wasm_bindgen(js_name = removeSheet)]
    pub fn remove_sheet(&mut self) {
        self.sheet = None;
    }

    /// Works out who is who. Call it after any change of the files, the sheet or a choice.
    pub fn sort(&mut self, choices: &Choices) {
        if let Some(sheet) = &mut self.sheet {
            let chosen = |name| choices.choice(&sheet.key(name)).filter(|text| !text.is_empty());
            (sheet.column, sheet.is_regrading) = (chosen("column"), chosen("regrade").is_some());
        }
        self.settled.clear();
        let Some(files) = &self.files else { return };
        let mut roster = match &self.sheet {
            None => Roster::by_layout(files),
            Some(sheet) => Roster::by_list(files, &sheet.list, &self.settled).and_then(|roster| {
                for unmatched in &roster.unmatched {
                    let chosen = choices.choice(&owner_key(unmatched.fingerprint));
                    let people = chosen.and_then(|json| sheet.people(&json));
                    self.settled.extend(people.map(|people| (unmatched.path.clone(), people)));
                }
                Roster::by_list(files, &sheet.list, &self.settled)
            }),
        };
        if let Ok(roster) = &mut roster {
            roster.apply_choices(|fingerprint| choices.choice(fingerprint));
        }
        self.roster = Some(roster);
    }

    #[wasm_bindgen(unchecked_return_type = "Listing")]
    pub fn list(&self, words: &Teller) -> JsValue {
        let tell = &words.tell();
        let mut listing = Listing {
            students: Vec::new(),
            unmatched: Vec::new(),
            notes: Vec::new(),
            sheet: self.sheet.as_ref().map(|sheet| sheet.listed(tell)),
            problem: self.roster.as_ref().and_then(|roster| roster.as_ref().err()).map(tell),
        };
        let Some(Ok(roster)) = &self.roster else { return to_js(&listing) };
        let student = |((entrant, choices), key): ((Entrant, _), _)| Student {
            identity: entrant.identity(tell),
            problem: entrant.problem().map(tell),
            choices,
            key,
        };
        let entrants = roster.entrants().into_iter().zip(roster.choices());
        listing.students = entrants.zip(roster.fingerprints()).map(student).collect();
        listing.notes = roster.notes.iter().map(tell).collect();
        if let Some(sheet) = &self.sheet {
            listing.unmatched.extend(roster.unmatched.iter().map(|file| UnmatchedFile {
                path: file.path.clone(),
                problem: tell(&file.problem),
                candidates: sheet.labels(&file.candidates),
                owners: self.settled.get(&file.path).map(|people| sheet.labels(people)),
                key: owner_key(file.fingerprint),
            }));
        }
        to_js(&listing)
    }

    /// The plan's seed beats one among the assignment's options, which is public.
    pub fn grader(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Plan")] plan: JsValue,
    ) -> JsResult<Contest> {
        let mut plan: Plan = from_js(plan)?;
        plan.set_seed(plan.conditions.seed);
        let entrants = match &self.roster {
            Some(Ok(roster)) => roster.entrants(),
            _ => return Err(throw(msg!("grade-no-submissions"))),
        };
        Grader::new(plan, entrants).map(Contest).map_err(throw)
    }

    /// What the instructor must know before uploading the marks.
    #[wasm_bindgen(js_name = exportNotes)]
    pub fn export_notes(&self, contest: &Contest, words: &Teller) -> Vec<String> {
        let tell = &words.tell();
        contest.0.export_notes(self.gradebook(contest).as_ref(), tell).iter().map(tell).collect()
    }

    pub fn zip(&self, contest: &Contest, words: &Teller) -> Vec<u8> {
        contest.0.zip(self.gradebook(contest).as_ref(), &words.tell())
    }

    fn gradebook(&self, contest: &Contest) -> Option<Gradebook<'_>> {
        self.sheet.as_ref().filter(|_| contest.0.gives_marks())?.gradebook().ok()
    }
}
