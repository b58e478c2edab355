//! Someone who is graded: who they are, and what is run for them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::arena::results::Tell;
use crate::arena::seat::{Contender, Player};
use crate::kernel::Message;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Entrant {
    /// As the download has it. No two in a class are alike.
    pub(super) label: String,
    pub(super) name: String,
    /// In the class list, or else on the platform that the download came from.
    pub(super) id: String,
    /// The labels of those in the class list who get its mark.
    pub(super) people: Vec<String>,
    /// Whose it might be, for as long as that is not settled.
    pub(super) candidates: Option<Vec<String>>,
    /// Those of the files that were handed in.
    pub(super) origins: BTreeSet<u64>,
    pub(super) is_late: bool,
    /// It is a student's, and no agent that is listed for comparison.
    pub(super) is_submitted: bool,
    pub(super) file: Option<String>,
    /// For each function that is not in that file, the one that has it.
    pub(super) function_files: BTreeMap<String, String>,
    pub(super) notes: Vec<Message>,
    /// Of answers to a practice set: their ID, and how many of them they say are right.
    #[serde(default)]
    pub(super) answers: Option<(String, usize)>,
    pub(crate) player: Contender,
}

/// The part of a row that is known before anything runs.
#[derive(Serialize, tsify::Tsify)]
pub(crate) struct Identity {
    pub(crate) name: String,
    pub(crate) id: String,
    pub(crate) late: bool,
    /// The file that is run.
    pub(crate) file: Option<String>,
    /// What was guessed, shared or left out.
    pub(crate) notes: Vec<String>,
}

impl Entrant {
    pub(crate) fn new(label: String, player: Contender) -> Self {
        let (id, people, origins, function_files, notes) = Default::default();
        Self {
            name: label.clone(),
            label,
            id,
            people,
            candidates: None,
            origins,
            function_files,
            is_late: false,
            is_submitted: false,
            file: None,
            notes,
            answers: None,
            player,
        }
    }

    /// One that the user has named, and that is not from a download.
    pub(crate) fn named(Player { name, contender }: Player, is_submitted: bool) -> Self {
        let file = (!matches!(contender, Contender::BuiltIn(_))).then(|| name.clone());
        Self { file, is_submitted, ..Self::new(name, contender) }
    }

    pub(crate) fn label(&self) -> &str {
        &self.label
    }

    /// For a file that was named with its folder.
    pub(crate) fn renamed(self, label: &str) -> Self {
        Self { label: label.to_owned(), name: label.to_owned(), ..self }
    }

    /// Whether later work is by the same student, or by one of the same group.
    pub(super) fn is_continued_by(&self, later: &Self) -> bool {
        if self.candidates.is_some() || later.candidates.is_some() {
            // Many people call their file homework.py.
            self.origins == later.origins
        } else if self.people.is_empty() || later.people.is_empty() {
            self.label == later.label || (!self.id.is_empty() && self.id == later.id)
        } else {
            self.people.iter().any(|person| later.people.contains(person))
        }
    }

    /// Why it cannot be run.
    pub(crate) fn problem(&self) -> Option<&Message> {
        if let Contender::Unusable(problem) = &self.player { Some(problem) } else { None }
    }

    pub(crate) fn identity(&self, tell: Tell) -> Identity {
        Identity {
            name: self.name.clone(),
            id: self.id.clone(),
            late: self.is_late,
            file: self.file.clone(),
            notes: self.notes.iter().map(tell).collect(),
        }
    }
}
