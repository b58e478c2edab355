//! A file or a folder at one level of a download.

use std::collections::{BTreeMap, BTreeSet};

use super::platforms::{self, Owner, Signature};
use crate::arena::host::extension;
use crate::challenge::practice::plain_id;
use crate::grading::upload::source::{has_word, is_code, is_other_language, stem};
use crate::grading::upload::{File, is_zip};

/// What an instructor or a platform leaves beside the submissions.
const CLASS_FILES: &str = "readme license requirements makefile grades gradebook roster index \
    instructions package manifest";
const TABLES: [&str; 6] = ["csv", "xlsx", "xls", "yml", "yaml", "json"];

#[derive(Clone)]
pub(super) struct Item {
    pub(super) name: String,
    /// With the folders of the sections that it lies in.
    pub(super) path: String,
    pub(super) is_folder: bool,
    /// A folder's files have their paths within it.
    pub(super) files: Vec<File>,
    /// As Gradescope's list beside it has them.
    pub(super) submitters: Vec<Signature>,
}

/// `parent` is empty, or ends in a slash.
pub(super) fn split(files: &[File], parent: &str) -> Vec<Item> {
    let mut items = BTreeMap::<(&str, bool), Vec<File>>::new();
    for file in files.iter().filter(|file| file.path != ".") {
        let (key, path) = match file.path.split_once('/') {
            Some((folder, path)) => ((folder, true), path),
            None => ((&*file.path, false), &*file.path),
        };
        items.entry(key).or_default().push(File { path: path.to_owned(), ..file.clone() });
    }
    let submitters = platforms::gradescope_submitters(files);
    let item = |((name, is_folder), files): ((&str, bool), _)| Item {
        name: name.to_owned(),
        path: format!("{parent}{name}"),
        is_folder,
        files,
        submitters: submitters.get(name).cloned().unwrap_or_default(),
    };
    items.into_iter().map(item).collect()
}

impl Item {
    /// As it would be imported.
    pub(super) fn stem(&self) -> &str {
        if self.is_folder && !is_zip(&self.name) { &self.name } else { stem(&self.name) }
    }

    pub(super) fn is_script(&self) -> bool {
        !self.is_folder && (is_code(&self.name) || self.files[0].source.is_answers)
    }

    pub(super) fn is_document(&self) -> bool {
        !self.is_folder && !self.is_script() && !is_zip(&self.name)
    }

    pub(super) fn may_be_code(&self) -> bool {
        !self.is_document() || is_other_language(&self.name)
    }

    pub(super) fn is_class_file(&self) -> bool {
        self.is_document()
            && self.owner().is_none()
            && (TABLES.contains(&&*extension(&self.name)) || has_word(&self.name, CLASS_FILES))
    }

    pub(super) fn resembles_agent(&self) -> bool {
        self.files.iter().any(|file| file.source.resembles)
    }

    /// The functions of the assignment that it has, and `Agent` if it has one.
    pub(super) fn answers(&self) -> BTreeSet<&str> {
        let sources = self.files.iter().map(|file| &file.source);
        let has_agent = |file: &File| {
            file.source.has_agent
                || (is_other_language(&file.path) && file.text().contains("main("))
        };
        let agent = self.files.iter().any(has_agent).then_some("Agent");
        sources.flat_map(|source| &source.functions).map(String::as_str).chain(agent).collect()
    }

    pub(super) fn imports(&self, other: &Self) -> bool {
        self.name != other.name
            && self.files.iter().any(|file| file.source.imports.contains(other.stem()))
    }

    pub(super) fn owner(&self) -> Option<Owner> {
        platforms::owner(&self.name, self.is_folder)
    }

    /// Those in its files of answers to a practice set, one for each ID.
    pub(super) fn signatures(&self) -> Vec<Signature> {
        let all = self.files.iter().filter_map(|file| file.answers()?.ok());
        let by_id = all.map(|own| (plain_id(&own.student), (own.name, own.student)));
        BTreeMap::from_iter(by_id).into_values().collect()
    }

    /// Its files, as they lie in a folder that has it under this name.
    pub(super) fn placed_as(&self, name: &str) -> impl Iterator<Item = File> {
        self.files.iter().map(move |file| {
            let path = match self.is_folder {
                true if name.is_empty() => file.path.clone(),
                true => format!("{name}/{}", file.path),
                false => name.to_owned(),
            };
            File { path, ..file.clone() }
        })
    }
}
