//! Sorts a download by its layout alone, where there is no class list.

use std::collections::{BTreeMap, BTreeSet};

use super::item::{Item, split};
use super::platforms::{Owner, Platform};
use super::{Roster, helpers};
use crate::grading::submission::Submission;
use crate::grading::upload::source::{has_usual_name, is_backup, is_spare, original_name};
use crate::grading::upload::{Content, File};
use crate::kernel::{Arg, Message, msg};

/// The folders that programmers make, which say nothing of whose they are.
const PROJECT_FOLDERS: &str = "src source code agent agents bin build lib libs utils helpers doc \
    docs report test tests data worlds old backup";
/// More than a project has at its top, and comparing each with each would be slow.
const MAX_PROJECT_ITEMS: usize = 200;

fn is_project_folder(item: &Item) -> bool {
    item.is_folder
        && PROJECT_FOLDERS.split_whitespace().any(|name| item.name.eq_ignore_ascii_case(name))
}

impl Roster {
    /// Where each file is known to be a student's or a helper, whatever its name.
    pub(crate) fn of_loose_files(files: &[File]) -> Result<Self, Message> {
        add_loose(Vec::new(), split(files, ""), Vec::new())
    }

    pub(crate) fn by_layout(files: &[File]) -> Result<Self, Message> {
        let mut items = split(files, "");
        let mut wrapper = None;
        let mut ignored = Vec::new();
        while let [only] =
            &items.iter().filter(|item| !item.is_class_file()).collect::<Vec<_>>()[..]
            && only.is_folder
            && only.owner().is_none()
            && (items.len() == 1 || !is_project_folder(only))
        {
            if wrapper.is_none() || !is_project_folder(only) {
                wrapper = Some(only.stem().to_owned());
            }
            let inner = split(&only.files, "");
            ignored
                .extend(std::mem::replace(&mut items, inner).into_iter().filter(Item::is_document));
        }
        let items: Vec<Item> = items.into_iter().flat_map(open_section).collect();
        let mut groups = BTreeMap::<String, Vec<(Owner, Item)>>::new();
        let mut rest = Vec::new();
        for item in items {
            match item.owner() {
                Some(owner) => groups.entry(owner.key.clone()).or_default().push((owner, item)),
                None => rest.push(item),
            }
        }
        check_canvas(&groups)?;
        if groups.is_empty() && is_one_project(&rest) {
            let main = rest.iter().find(|item| has_usual_name(&item.name)).unwrap_or(&rest[0]);
            let files = rest.iter().flat_map(|item| item.placed_as(&item.name)).collect();
            let project = Submission::new(wrapper.as_ref().unwrap_or(&main.name), files);
            return Self::of(vec![project], &[], &ignored);
        }
        add_loose(groups.into_values().map(Submission::of_uploads).collect(), rest, ignored)
    }
}

/// A platform's download for one section of a course gives way to what is in it.
fn open_section(item: Item) -> Vec<Item> {
    let children = split(&item.files, &format!("{}/", item.path));
    let keys: Vec<String> = children.iter().filter_map(|child| Some(child.owner()?.key)).collect();
    let is_section = item.owner().is_none()
        && 2 * keys.len() > children.len()
        && keys.iter().any(|key| *key != keys[0]);
    if is_section { children } else { vec![item] }
}

/// `2301_20231001_li.py`, with a section's number first, has the shape of a name from Canvas. It
/// shows in that one "student" has several agents, and then only a list can say who is who.
fn check_canvas(groups: &BTreeMap<String, Vec<(Owner, Item)>>) -> Result<(), Message> {
    let is_original = |(Owner { own_name, .. }, _): &&(Owner, Item)| {
        !(is_spare(own_name) || is_backup(own_name) || original_name(own_name).is_some())
    };
    let is_doubtful = |uploads: &&Vec<(Owner, Item)>| {
        let originals = uploads.iter().filter(is_original);
        let answers: Vec<_> = originals.clone().flat_map(|(_, item)| item.answers()).collect();
        let usual = originals.filter(|(owner, _)| has_usual_name(&owner.own_name)).count();
        uploads[0].0.platform == Some(Platform::Canvas)
            && BTreeSet::from_iter(&answers).len() < answers.len()
            && usual != 1
    };
    let doubtful: Vec<_> = groups.values().filter(is_doubtful).collect();
    let is_unnamed = |uploads: &&Vec<(Owner, Item)>| uploads[0].0.name == uploads[0].0.id;
    match doubtful.first() {
        Some(uploads) if 2 * doubtful.len() >= groups.len() || doubtful.iter().any(is_unnamed) => {
            let names = uploads.iter().take(2).map(|(_, item)| Arg::excerpt(&item.name));
            Err(msg!("grade-needs-list", files = Arg::list(names)))
        }
        _ => Ok(()),
    }
}

/// Whether this is one student's folder, and no class.
fn is_one_project(items: &[Item]) -> bool {
    let is_part = |item: &Item| {
        let is_imported = items.iter().any(|other| other.imports(item));
        if item.files.iter().any(|file| file.source.has_agent) && !is_project_folder(item) {
            let is_aside = is_backup(&item.name) || is_spare(&item.name);
            return item.is_script() && (is_aside || (is_imported && has_usual_name(&item.name)));
        }
        let is_runner = is_spare(&item.name) || items.iter().any(|other| item.imports(other));
        is_imported
            || is_project_folder(item)
            || item.is_document()
            || (item.is_script() && is_runner && !item.resembles_agent())
    };
    let is_usual = |item: &Item| is_project_folder(item) || has_usual_name(&item.name);
    items.len() <= MAX_PROJECT_ITEMS
        && match items.iter().filter(|item| !is_part(item)).collect::<Vec<_>>()[..] {
            [] => items.iter().any(is_usual),
            [main] => main.is_script() && (is_usual(main) || items.iter().any(is_project_folder)),
            _ => false,
        }
}

/// Each folder and each file is a student, unless it is a helper or lies beside their code.
fn add_loose(
    mut submissions: Vec<Submission>,
    mut items: Vec<Item>,
    mut ignored: Vec<Item>,
) -> Result<Roster, Message> {
    let is_from_platform = !submissions.is_empty();
    let helpers = helpers::extract(&mut items, &submissions, false);
    items.sort_by_key(Item::is_document);
    let mut stems = BTreeSet::new();
    for item in items {
        if !stems.insert(item.stem().to_owned()) && item.is_document() {
            continue;
        } else if item.is_class_file() || (is_from_platform && item.is_document()) {
            ignored.push(item);
            continue;
        }
        // A document may be all that a student handed in, so it gets a row that says what is wrong.
        let label = if item.is_script() || item.is_document() { &item.name } else { item.stem() };
        let mut submission = Submission::new(label, item.files.clone());
        let is_readable = !matches!(item.files[0].content, Content::Broken(_));
        submission.chosen = (item.is_script() && is_readable).then(|| item.name.clone());
        submissions.push(submission);
    }
    Roster::of(submissions, &helpers, &ignored)
}
