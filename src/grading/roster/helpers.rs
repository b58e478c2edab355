//! Files beside the submissions that students import, such as an instructor's `util.py`.

use std::collections::BTreeSet;

use super::item::Item;
use crate::grading::submission::Submission;
use crate::grading::upload::source::{Source, is_standard_module, stem};
use crate::grading::upload::{File, is_zip};
use crate::kernel::{Arg, msg};

/// The modules that these files import, and do not have among themselves.
fn lacking(files: &[File]) -> BTreeSet<&str> {
    let own: BTreeSet<&str> =
        files.iter().flat_map(|file| file.path.split('/').map(stem)).collect();
    let imported = files.iter().flat_map(|file| &file.source.imports).map(String::as_str);
    imported.filter(|module| !own.contains(module)).collect()
}

/// Takes the helpers out of the items that have no owner. Nothing that has an agent is one. A base
/// class looks like a classmate's broken agent, so it is one only where a list rules that out.
pub(super) fn extract(
    items: &mut Vec<Item>,
    submissions: &[Submission],
    has_list: bool,
) -> Vec<Item> {
    let owned = submissions.iter().map(|submission| &submission.files);
    let all = items.iter().map(|item| &item.files).chain(owned.clone());
    let wanted: BTreeSet<String> = all.flat_map(|files| lacking(files)).map(Into::into).collect();
    let scripts = items.iter().filter(|item| item.is_script()).flat_map(|item| &item.files);
    let listed = submissions.iter().filter(|_| has_list).flat_map(Submission::code);
    let code: String = scripts.chain(listed).map(File::text).collect();
    let is_helper = |item: &mut Item| {
        if item.is_document() {
            return item.files[0].bytes().is_some() && code.contains(&item.name);
        }
        let is_students = item.files.iter().any(|file| file.source.defines)
            || (item.resembles_agent() && !has_list)
            || is_zip(&item.name);
        wanted.contains(item.stem()) && !is_standard_module(item.stem()) && !is_students
    };
    items.extract_if(.., is_helper).collect()
}

/// A submission gets only the helpers that it imports or names, and those that they do.
pub(super) fn share(helpers: &[Item], submission: &mut Submission) {
    let mut shared = Vec::new();
    loop {
        let missing = lacking(&submission.files);
        let is_needed = |helper: &&Item| match helper.is_document() {
            _ if shared.contains(&helper.name) => false,
            false => missing.contains(helper.stem()),
            true => {
                submission.files.iter().all(|file| file.name() != helper.name)
                    && submission.code().any(|file| file.text().contains(&helper.name))
            }
        };
        let Some(helper) = helpers.iter().find(is_needed) else { break };
        // A helper is never what is run for a student.
        let unlike_agent = |mut file: File| {
            file.source = Source { imports: file.source.imports, ..Source::default() };
            file
        };
        submission.files.extend(helper.placed_as(&helper.name).map(unlike_agent));
        shared.push(helper.name.clone());
    }
    let note = (!shared.is_empty()).then(|| msg!("grade-uses-helpers", files = Arg::list(shared)));
    submission.owner.notes.extend(note);
}
