//! Sorts a download's files into one submission for each student.

use std::collections::{BTreeMap, BTreeSet};

use super::platforms::{self, GRADESCOPE_LIST, Owner};
use super::source::{
    Source, has_usual_name, has_word, is_backup, is_code, is_spare, is_standard_module,
    original_name, stem,
};
use super::submission::Submission;
use super::upload::{Content, File, is_zip};
use crate::arena::host::extension;
use crate::grading::entrant::{Member, Platform};
use crate::kernel::{Arg, Message, msg};

/// The folders that programmers make, which say nothing of whose they are.
const PROJECT_FOLDERS: &str = "src source code agent agents bin build lib libs utils helpers doc docs report test tests data worlds old backup";
/// What an instructor or a platform leaves beside the submissions.
const CLASS_FILES: &str = "readme license requirements makefile grades gradebook roster index instructions package manifest";
const HELPER_WORDS: &str = "base baseagent abstract common util utils helper helpers lib";

/// A file or a folder at the top of the download. A folder's files have their paths within it.
struct Item {
    name: String,
    is_folder: bool,
    files: Vec<File>,
}

impl Item {
    /// As it would be imported.
    fn stem(&self) -> &str {
        if self.is_folder && !is_zip(&self.name) { &self.name } else { stem(&self.name) }
    }

    fn is_script(&self) -> bool {
        !self.is_folder && is_code(&self.name)
    }

    fn resembles_agent(&self) -> bool {
        self.files.iter().any(|file| file.source.resembles)
    }

    fn imports(&self, other: &Self) -> bool {
        self.name != other.name
            && self.files.iter().any(|file| file.source.imports.contains(other.stem()))
    }

    fn is_project_folder(&self) -> bool {
        self.is_folder
            && PROJECT_FOLDERS.split_whitespace().any(|name| self.name.eq_ignore_ascii_case(name))
    }

    fn is_class_file(&self) -> bool {
        let is_table =
            ["csv", "xlsx", "xls", "yml", "yaml", "json"].contains(&&*extension(&self.name));
        !self.is_folder
            && !self.is_script()
            && self.owner().is_none()
            && (is_table || has_word(&self.name, CLASS_FILES))
    }

    fn owner(&self) -> Option<Owner> {
        platforms::owner(&self.name, self.is_folder)
    }

    /// Its files, as they lie in a folder that has it under this name.
    fn placed_as(&self, name: &str) -> impl Iterator<Item = File> {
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

fn split(files: Vec<File>) -> Vec<Item> {
    let mut items = BTreeMap::<(String, bool), Vec<File>>::new();
    for mut file in files.into_iter().filter(|file| file.path != ".") {
        let key = match file.path.split_once('/') {
            Some((folder, _)) => (folder.to_owned(), true),
            None => (file.path.clone(), false),
        };
        file.path.drain(..if key.1 { key.0.len() + 1 } else { 0 });
        items.entry(key).or_default().push(file);
    }
    items.into_iter().map(|((name, is_folder), files)| Item { name, is_folder, files }).collect()
}

/// The submissions, and what holds for the whole class.
pub(super) type Sorted = (Vec<Submission>, Vec<Message>);

pub(super) fn sort_loose(files: Vec<File>) -> Sorted {
    let (mut submissions, mut notes) = Default::default();
    add_loose(&mut submissions, split(files), &mut Vec::new(), &mut notes);
    (submissions, notes)
}

pub(super) fn sort_out(files: Vec<File>) -> Sorted {
    let (mut items, mut wrapper, mut ignored) = (split(files), None, Vec::new());
    while let [only] = &items.iter().filter(|item| !item.is_class_file()).collect::<Vec<_>>()[..]
        && only.is_folder
        && only.owner().is_none()
        && (items.len() == 1 || !only.is_project_folder())
    {
        if wrapper.is_none() || !only.is_project_folder() {
            wrapper = Some(only.stem().to_owned());
        }
        let (folders, others): (Vec<Item>, Vec<Item>) =
            items.into_iter().partition(|item| item.is_folder);
        ignored.extend(others.into_iter().map(|item| item.name));
        items = split(folders.into_iter().flat_map(|item| item.files).collect());
    }
    let (mut submissions, rest) =
        from_platforms(items.into_iter().flat_map(open_section).collect());
    let mut notes = Vec::new();
    if submissions.is_empty() && is_one_project(&rest) {
        let main = rest
            .iter()
            .find(|item| item.is_script() && has_usual_name(&item.name))
            .unwrap_or(&rest[0]);
        let files = rest.iter().flat_map(|item| item.placed_as(&item.name)).collect();
        submissions.push(Submission::new(wrapper.as_ref().unwrap_or(&main.name), files));
    } else {
        add_loose(&mut submissions, rest, &mut ignored, &mut notes);
    }
    ignored.retain(|name| name != GRADESCOPE_LIST);
    notes.extend((!ignored.is_empty()).then(|| {
        msg!(
            "grade-ignored",
            files = Arg::list(ignored.iter().take(20).map(|name| Arg::excerpt(name)))
        )
    }));
    (submissions, notes)
}

/// A folder or a ZIP that holds a platform's download, as for one section of a course, gives way to what is in it.
fn open_section(item: Item) -> Vec<Item> {
    let tops: BTreeSet<_> = item
        .files
        .iter()
        .map(|file| file.path.split_once('/').map_or((&*file.path, false), |(top, _)| (top, true)))
        .collect();
    let keys: Vec<String> = tops
        .iter()
        .filter_map(|&(name, is_folder)| Some(platforms::owner(name, is_folder)?.key))
        .collect();
    let is_section = item.is_folder
        && item.owner().is_none()
        && 2 * keys.len() > tops.len()
        && keys.iter().any(|key| *key != keys[0]);
    if is_section { split(item.files) } else { vec![item] }
}

/// Gives the submissions that a platform has named, and the other items.
fn from_platforms(items: Vec<Item>) -> (Vec<Submission>, Vec<Item>) {
    let lists = items.iter().filter(|item| item.name == GRADESCOPE_LIST);
    let listed: BTreeMap<_, _> =
        lists.flat_map(|item| platforms::read_gradescope_list(&item.files[0].text())).collect();
    let (mut groups, mut rest) = (BTreeMap::<String, Vec<(Owner, Item)>>::new(), Vec::new());
    let is_lookalike = only_looks_like_canvas(&items);
    for item in items {
        match item.owner().filter(|owner| !(is_lookalike && owner.platform == Platform::Canvas)) {
            Some(owner) => groups.entry(owner.key.clone()).or_default().push((owner, item)),
            None => rest.push(item),
        }
    }
    (groups.into_values().map(|mut group| assemble(&mut group, &listed)).collect(), rest)
}

/// Names such as `hw_1_2023_li.py` would put a whole class into one student, whose ID is 1.
fn only_looks_like_canvas(items: &[Item]) -> bool {
    let named: Vec<(Owner, &Item)> = items
        .iter()
        .filter_map(|item| Some((item.owner()?, item)))
        .filter(|(owner, _)| owner.platform == Platform::Canvas)
        .collect();
    let is_main = |(Owner { own_name, .. }, item): &&(Owner, &Item)| {
        item.files.iter().any(|file| file.source.has_agent)
            && !(is_spare(own_name) || is_backup(own_name) || original_name(own_name).is_some())
    };
    named.iter().all(|(owner, _)| !owner.id.is_empty() && owner.id == named[0].0.id)
        && named.iter().filter(is_main).count() > 1
}

fn assemble(group: &mut [(Owner, Item)], listed: &BTreeMap<String, Vec<Member>>) -> Submission {
    group.sort_by_key(|(owner, _)| std::cmp::Reverse(owner.time));
    let (mut student, mut files, mut taken) = (group[0].0.clone(), Vec::new(), BTreeSet::new());
    for (owner, item) in &*group {
        if owner.own_name.is_empty() && !item.is_folder {
            if let Some((name, user)) = platforms::read_receipt(&item.files[0].text()) {
                (student.name, student.id, student.label) =
                    (name.to_owned(), user.to_owned(), user.to_owned());
            }
            continue;
        }
        // Canvas renames a file that it has seen before.
        let is_imported = |name: &str| {
            group
                .iter()
                .flat_map(|(_, item)| &item.files)
                .any(|file| file.source.imports.contains(stem(name)))
        };
        let original = original_name(&owner.own_name)
            .filter(|_| owner.platform == Platform::Canvas && !is_imported(&owner.own_name));
        let name = original.map_or(owner.own_name.clone(), |(name, _)| name);
        let is_earlier = (owner.platform == Platform::Blackboard && owner.time < student.time)
            || (!taken.insert(name.clone()) && !name.is_empty());
        let name = if item.is_folder && is_zip(&name) { stem(&name) } else { &name };
        files.extend(item.placed_as(&if is_earlier {
            format!("earlier/{}/{name}", owner.time)
        } else {
            name.to_owned()
        }));
    }
    let members = listed.get(&student.key).cloned().unwrap_or_default();
    if !members.is_empty() {
        let (names, ids): (Vec<_>, Vec<_>) = members.iter().cloned().unzip();
        (student.name, student.id) = (names.join(", "), ids.join(", "));
    }
    let label = match &*group {
        [(_, item)] if item.is_folder || is_zip(&item.name) => item.stem(),
        _ => &student.label,
    };
    let mut submission = Submission::new(label, files);
    let who = &mut submission.owner;
    (who.name, who.id, who.platform) = (student.name, student.id, Some(student.platform));
    who.members = members;
    who.is_late = group.iter().any(|(owner, _)| owner.is_late);
    submission
}

/// Whether this is one student's folder, and no class.
fn is_one_project(items: &[Item]) -> bool {
    let is_imported_function = |item: &Item| {
        !item.files[0].source.has_agent && items.iter().any(|other| other.imports(item))
    };
    let is_part = |item: &Item| {
        let is_imported = items.iter().any(|other| other.imports(item));
        match item.is_folder {
            true => item.is_project_folder() || (is_imported && !item.resembles_agent()),
            false if !item.is_script() => !is_zip(&item.name),
            false if item.resembles_agent() && !is_imported_function(item) => {
                is_backup(&item.name)
                    || is_spare(&item.name)
                    || (is_imported && has_usual_name(&item.name))
            }
            false => {
                is_imported
                    || is_spare(&item.name)
                    || items.iter().any(|other| item.imports(other) && other.resembles_agent())
            }
        }
    };
    // More than a project has, and comparing each with each would be slow.
    if items.len() > 200 {
        return false;
    }
    let has_project_folder = items.iter().any(Item::is_project_folder);
    match items.iter().filter(|item| !is_part(item)).collect::<Vec<_>>()[..] {
        [] => has_project_folder || items.iter().any(|item| has_usual_name(&item.name)),
        [main] => main.is_script() && (has_usual_name(&main.name) || has_project_folder),
        _ => false,
    }
}

/// Each folder and each file of code is a student, unless it is a helper that students import.
fn add_loose(
    submissions: &mut Vec<Submission>,
    items: Vec<Item>,
    ignored: &mut Vec<String>,
    notes: &mut Vec<Message>,
) {
    let is_from_platform = !submissions.is_empty();
    let owners = items
        .iter()
        .map(|item| &item.files)
        .chain(submissions.iter().map(|submission| &submission.files));
    let mut importers = BTreeMap::<&str, usize>::new();
    owners
        .flat_map(|files| lacking(files))
        .for_each(|module| *importers.entry(module).or_default() += 1);
    let agents = submissions.len()
        + items.iter().filter(|item| item.files.iter().any(|file| file.source.defines)).count();
    let texts: Vec<_> =
        items.iter().filter(|item| item.is_script()).map(|item| item.files[0].text()).collect();
    let is_helper = |item: &Item| {
        if !item.is_folder && !item.is_script() {
            return item.files[0].bytes().is_some()
                && texts.iter().any(|text| text.contains(&item.name));
        }
        let count = importers.get(item.stem()).copied().unwrap_or(0);
        // A base class looks like an agent, but so does a classmate's broken one.
        let is_base = !item.files.iter().any(|file| file.source.defines)
            && (has_word(item.stem(), HELPER_WORDS) || (count > 1 && 2 * count > agents));
        count > 0
            && !is_standard_module(item.stem())
            && !is_zip(&item.name)
            && (!item.resembles_agent() || is_base)
    };
    let kinds: Vec<bool> = items.iter().map(is_helper).collect();
    let (helpers, others): (Vec<_>, Vec<_>) = items.iter().zip(kinds).partition(|each| each.1);

    let mut stems = BTreeSet::new();
    let (with_code, documents): (Vec<&Item>, Vec<&Item>) =
        others.iter().map(|each| each.0).partition(|item| item.is_folder || item.is_script());
    for item in with_code {
        stems.insert(item.stem());
        let mut submission = Submission::new(
            if item.is_folder { item.stem() } else { &item.name },
            item.files.clone(),
        );
        submission.chosen = (item.is_script()
            && !matches!(item.files[0].content, Content::Broken(_)))
        .then(|| item.name.clone());
        submissions.push(submission);
    }
    for item in documents {
        if stems.contains(item.stem()) && !is_zip(&item.name) {
            continue;
        } else if item.is_class_file() || (is_from_platform && !is_zip(&item.name)) {
            ignored.push(item.name.clone());
        } else {
            // It may be all that a student handed in, so it gets a row that says what is wrong.
            stems.insert(item.stem());
            submissions.push(Submission::new(
                if is_zip(&item.name) { item.stem() } else { &item.name },
                item.files.clone(),
            ));
        }
    }
    let helpers: Vec<&Item> = helpers.into_iter().map(|each| each.0).collect();
    submissions.iter_mut().for_each(|submission| share(&helpers, submission));
    notes.extend((!helpers.is_empty()).then(|| {
        msg!(
            "grade-helpers",
            files = Arg::list(helpers.iter().map(|item| Arg::excerpt(&item.name)))
        )
    }));
}

/// The modules that these files import, and do not have among themselves.
fn lacking(files: &[File]) -> BTreeSet<&str> {
    let own: BTreeSet<&str> =
        files.iter().flat_map(|file| file.path.split('/').map(stem)).collect();
    files
        .iter()
        .flat_map(|file| &file.source.imports)
        .map(String::as_str)
        .filter(|module| !own.contains(module))
        .collect()
}

/// A submission gets only the helpers that it imports or names, and those that they do.
fn share(helpers: &[&Item], submission: &mut Submission) {
    if submission.chosen.is_none() && !helpers.is_empty() {
        submission.restore_imported_names();
    }
    let mut shared = Vec::new();
    loop {
        let missing = lacking(&submission.files);
        let is_needed = |helper: &&&Item| match helper.is_folder || helper.is_script() {
            _ if shared.contains(&helper.name) => false,
            true => missing.contains(helper.stem()),
            false => {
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
