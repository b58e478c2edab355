//! A class in the page: its downloads, its list, and what the instructor has settled about them.

use std::collections::BTreeSet;
use std::io::Cursor;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{Contest, Teller};
use crate::arena::results::Tell;
use crate::grading::{
    Assignment, Batch, ClassList, Entrant, File, Gradebook, Grader, Identity, Plan, Roster,
    Settled, Upload,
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
    /// The one that gets the marks, chosen or not.
    column: Option<String>,
    /// Unless a column is chosen, the marks get a new one.
    adds_column: bool,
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
    /// Why a download cannot be sorted.
    problem: Option<String>,
}

struct Sheet {
    list: ClassList,
    /// Stands for this very sheet and assignment, so that no choice is taken for another.
    key: u64,
    /// The assignment's.
    title: Option<String>,
    column: Option<String>,
    is_regrading: bool,
}

impl Sheet {
    fn key(&self, choice: &str) -> String {
        format!("{choice}-{:016x}", self.key)
    }

    fn gradebook(&self) -> Result<Gradebook<'_>, Message> {
        let column = self.column.as_deref();
        Gradebook::new(&self.list, self.title.as_deref(), column, self.is_regrading)
    }

    fn listed(&self, tell: Tell) -> ListedSheet {
        let (gradebook, by_default) =
            (self.gradebook(), Gradebook::new(&self.list, self.title.as_deref(), None, false));
        let column = gradebook.as_ref().map_or(self.column.as_deref(), Gradebook::heading);
        ListedSheet {
            people: self.list.people.iter().map(|person| person.label.clone()).collect(),
            columns: self.list.mark_headings().into_iter().map(Into::into).collect(),
            column: column.map(Into::into),
            adds_column: by_default.is_ok_and(|gradebook| gradebook.heading().is_none()),
            column_key: self.key("column"),
            is_regrading: self.is_regrading,
            regrade_key: self.key("regrade"),
            problem: gradebook.err().as_ref().map(tell),
        }
    }
}

/// An entrant, with the files that could be run and the key of that choice.
type Member = (Entrant, (Vec<String>, String));

#[wasm_bindgen]
pub struct Class {
    assignment: Option<Assignment>,
    /// In the order in which they were dropped.
    downloads: Vec<Vec<File>>,
    sheet: Option<Sheet>,
    /// One for each download.
    rosters: Result<Vec<Roster>, Message>,
}

#[wasm_bindgen]
impl Class {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Assignment | undefined")] assignment: JsValue,
    ) -> JsResult<Self> {
        let assignment = from_js(assignment)?;
        Ok(Self { assignment, downloads: Vec::new(), sheet: None, rosters: Ok(Vec::new()) })
    }

    #[wasm_bindgen(js_name = addDownload)]
    pub fn add_download(&mut self, files: Files) -> JsResult<()> {
        let functions = self.assignment.clone().map(|assignment| Plan::of(assignment).functions());
        self.downloads.push(files.0.into_files(&functions.unwrap_or_default()).map_err(throw)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = removeDownload)]
    pub fn remove_download(&mut self, index: usize) {
        self.downloads.remove(index);
    }

    #[wasm_bindgen(js_name = setSheet)]
    pub fn set_sheet(&mut self, bytes: &[u8]) -> JsResult<()> {
        let list = ClassList::read(bytes).map_err(throw)?;
        // Not the title, which a ready assignment has in the reader's language.
        let questions = self.assignment.as_ref().map(|assignment| &assignment.questions);
        let questions = serde_json::to_vec(&questions).expect("plain data");
        let key = fingerprint(bytes.iter().copied().chain(questions));
        let title = self.assignment.clone().and_then(|own| Plan::of(own).title().map(Into::into));
        self.sheet = Some(Sheet { list, key, title, column: None, is_regrading: false });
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
        let choice = |key: &str| choices.choice(key);
        let (practice, mut earlier) =
            (self.assignment.as_ref().and_then(Assignment::practice), Vec::new());
        let sort = |files: &Vec<File>| {
            let mut roster = match &self.sheet {
                None => Roster::by_layout(files),
                Some(sheet) => Roster::by_list(files, &sheet.list, &Settled::new(), choice),
            }?;
            roster.apply_choices(choice);
            if let Some(set) = practice {
                roster.check_ids(set, &earlier);
                earlier.extend(roster.entrants(practice));
            }
            Ok(roster)
        };
        self.rosters = self.downloads.iter().map(sort).collect();
    }

    /// Those of all the downloads, and what is said of anyone who is in several.
    fn members(&self) -> (Vec<Member>, Vec<Message>) {
        let (mut members, mut notes) = (Vec::<Member>::new(), Vec::new());
        for (roster, files) in self.rosters.iter().flatten().zip(&self.downloads) {
            let mut batch = Batch::default();
            batch.entrants =
                roster.entrants(self.assignment.as_ref().and_then(Assignment::practice));
            batch.add_files(files);
            members.retain_mut(|(earlier, _)| batch.spares(earlier));
            notes.extend(roster.notes.iter().cloned().chain(batch.notes()));
            members.extend(batch.entrants.into_iter().zip(roster.choices()));
        }
        (members, notes)
    }

    #[wasm_bindgen(unchecked_return_type = "Listing")]
    pub fn list(&self, words: &Teller) -> JsValue {
        let tell = &words.tell();
        let (members, mut notes) = self.members();
        if let Some(sheet) = self.sheet.as_ref().filter(|_| !members.is_empty()) {
            notes.extend(sheet.list.absence(members.iter().map(|(entrant, _)| entrant)));
        }
        let student = |(entrant, (choices, key)): Member| Student {
            identity: entrant.identity(tell),
            problem: entrant.problem().map(tell),
            choices,
            key,
        };
        let mut seen = BTreeSet::new();
        let unmatched = self.rosters.iter().flatten().flat_map(|roster| &roster.unmatched);
        let unmatched = unmatched.filter(|file| seen.insert(&file.key)).map(|file| UnmatchedFile {
            path: file.path.clone(),
            problem: tell(&file.problem),
            candidates: file.candidates.clone(),
            owners: file.owners.clone(),
            key: file.key.clone(),
        });
        to_js(&Listing {
            students: members.into_iter().map(student).collect(),
            unmatched: unmatched.collect(),
            notes: notes.iter().map(tell).collect(),
            sheet: self.sheet.as_ref().map(|sheet| sheet.listed(tell)),
            problem: self.rosters.as_ref().err().map(tell),
        })
    }

    /// The plan's seed beats one among the assignment's options, which is public.
    pub fn grader(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Plan")] plan: JsValue,
    ) -> JsResult<Contest> {
        let mut plan: Plan = from_js(plan)?;
        plan.set_seed(plan.conditions.seed);
        let entrants: Vec<_> = self.members().0.into_iter().map(|(entrant, _)| entrant).collect();
        if entrants.is_empty() {
            return Err(throw(msg!("grade-no-submissions")));
        }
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
