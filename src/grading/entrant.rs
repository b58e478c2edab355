//! Someone who is graded: who they are, and what is run for them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::arena::seat::Contender;
use crate::arena::series::Tell;
use crate::kernel::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Platform {
    Canvas,
    Moodle,
    Blackboard,
    Gradescope,
}

/// The name and the ID of one of a group.
pub(super) type Member = (String, String);

#[derive(Clone, Debug)]
pub struct Entrant {
    /// As the download has it. No two in a class are alike.
    pub(super) label: String,
    pub(super) name: String,
    /// On the platform that the download came from.
    pub(super) id: String,
    /// Empty unless the platform lists who made it.
    pub(super) members: Vec<Member>,
    pub(super) platform: Option<Platform>,
    pub(super) is_late: bool,
    /// It is a student's, and no agent that is listed for comparison.
    pub(super) is_submitted: bool,
    pub(super) file: Option<String>,
    /// For each function that is not in that file, the one that has it.
    pub(super) function_files: BTreeMap<String, String>,
    pub(super) notes: Vec<Message>,
    pub(crate) player: Contender,
}

/// The part of a row that is known before anything runs.
#[derive(Serialize, tsify::Tsify)]
pub struct Identity {
    pub name: String,
    pub id: String,
    pub late: bool,
    /// The file that is run.
    pub file: Option<String>,
    /// What was guessed, shared or left out.
    pub notes: Vec<String>,
}

impl Entrant {
    pub(crate) fn new(label: String, player: Contender) -> Self {
        let (id, members, function_files, notes) = Default::default();
        Self {
            name: label.clone(),
            label,
            id,
            members,
            function_files,
            platform: None,
            is_late: false,
            is_submitted: false,
            file: None,
            notes,
            player,
        }
    }

    pub fn label(&self) -> &str {
        &self.label
    }

    /// For a file that was named with its folder.
    pub fn renamed(self, label: &str) -> Self {
        Self { label: label.to_owned(), name: label.to_owned(), ..self }
    }

    /// Why it cannot be run.
    pub fn problem(&self) -> Option<&Message> {
        if let Contender::Unusable(problem) = &self.player { Some(problem) } else { None }
    }

    pub fn identity(&self, tell: Tell) -> Identity {
        Identity {
            name: self.name.clone(),
            id: self.id.clone(),
            late: self.is_late,
            file: self.file.clone(),
            notes: self.notes.iter().map(tell).collect(),
        }
    }
}
