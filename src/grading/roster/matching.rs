//! Gives a download's files to the people of a class list. What is not certain is left to the instructor.

use std::collections::{BTreeMap, BTreeSet};

use super::item::{Item, split};
use super::platforms::{self, Owner, Platform, Signature};
use super::{Roster, helpers};
use crate::grading::class_list::{ClassList, Found, Origin, key, listed};
use crate::grading::submission::Submission;
use crate::grading::upload::File;
use crate::kernel::{Arg, Message, fingerprint, msg};

/// Whose the instructor says that a file or a folder is, by its path. Nobody's is left out.
pub(crate) type Settled = BTreeMap<String, Vec<usize>>;

/// A file or a folder that matches nobody or several, or that the instructor has given to someone.
pub(crate) struct Unmatched {
    pub(crate) path: String,
    /// Of the choice of its owners. It stays the same for as long as the files do.
    pub(crate) key: String,
    /// People are given by their labels.
    pub(crate) candidates: Vec<String>,
    /// None until it is settled, and empty if it is left out.
    pub(crate) owners: Option<Vec<String>>,
    pub(crate) problem: Message,
}

fn certain(people: Vec<usize>) -> Found {
    Found { people, is_certain: true, ..Found::default() }
}

/// The number is a person's only in this assignment's own sheet, and in a group's name it is the group's.
fn on_moodle(owner: &Owner, list: &ClassList) -> Found {
    let (group, named) = (list.group(&owner.name), list.find(&owner.name));
    if !group.people.is_empty() {
        return group;
    } else if list.origin != Origin::Moodle {
        return named;
    }
    let is_anonymous = |person: usize| key(list.people[person].id()) == key(&owner.key);
    match list.numbered(&owner.id) {
        Some(person) if named.people.contains(&person) || is_anonymous(person) => {
            certain(vec![person])
        }
        _ => Found { is_certain: false, ..named },
    }
}

/// A name may have numbers of its own, so the list says which one is the ID.
fn on_canvas(name: &str, list: &ClassList) -> Option<(Found, Owner)> {
    let readings: Vec<Owner> = platforms::canvas(name).collect();
    if let Some(owner) =
        readings.iter().find(|owner| list.group(&owner.name).is_certain && owner.name != owner.id)
    {
        return Some((list.group(&owner.name), owner.clone()));
    }
    let by_number = readings.iter().find_map(|owner| {
        let person = list.numbered(&owner.id)?;
        let agrees = owner.name == owner.id || list.find(&owner.name).people.contains(&person);
        (agrees || readings.len() == 1).then(|| (certain(vec![person]), owner.clone()))
    });
    by_number.or_else(|| {
        let owner = readings.into_iter().next()?;
        let found = list.find(&owner.key);
        // On Canvas's own sheet, a name under another ID is another person's.
        let is_own_sheet = list.origin == Origin::Canvas;
        let is_certain = found.is_certain && !is_own_sheet;
        let is_named =
            owner.name != owner.id && (is_own_sheet || !list.find(&owner.name).people.is_empty());
        is_named.then_some((Found { is_certain, ..found }, owner))
    })
}

/// What is left of a file's name without its student's. Brightspace has a date there, and ` - `.
fn own_name(item: &Item, found: &Found) -> String {
    let (stem, extension) = item.name.split_at(item.stem().len());
    let is_separator = |each: char| !each.is_alphanumeric();
    let after = stem[found.place.end..].trim_start_matches(is_separator);
    let before = stem[..found.place.start].trim_end_matches(is_separator);
    match [after, before].into_iter().find(|part| part.contains(char::is_alphabetic)) {
        _ if item.is_folder => String::new(),
        Some(rest) if found.is_certain => rest.replacen(" - ", "/", 1) + extension,
        _ => item.name.clone(),
    }
}

/// It is certain only if each of them is.
fn signed_by(signatures: &[Signature], list: &ClassList) -> Option<Found> {
    let each = signatures.iter().map(|(name, id)| list.find(&format!("{id} / {name}")));
    let is_certain = each.clone().all(|found| found.is_certain);
    let people = each.flat_map(|found| found.people).collect();
    (!signatures.is_empty()).then(|| Found { is_certain, ..certain(people) })
}

fn identify(item: &Item, list: &ClassList) -> (Found, Owner) {
    let named = |owner: Owner| {
        let found = match owner.platform? {
            Platform::Canvas => return on_canvas(&item.name, list),
            Platform::Moodle => on_moodle(&owner, list),
            Platform::Blackboard => Some(list.find(&owner.key))
                .filter(|found| !found.people.is_empty())
                .unwrap_or_else(|| list.find(&owner.id)),
            Platform::Gradescope => signed_by(&item.submitters, list)?,
        };
        Some((found, owner))
    };
    item.owner().and_then(named).unwrap_or_else(|| {
        let group = Some(list.group(item.stem())).filter(|group| group.is_certain);
        let found = group.unwrap_or_else(|| list.find(item.stem()));
        // If the instructor gives it to someone, it needs its own name back.
        let canvas = item.owner().filter(|_| found.people.is_empty());
        let owner =
            canvas.unwrap_or(Owner { own_name: own_name(item, &found), ..Owner::default() });
        let signatures = item.signatures();
        let signed = signed_by(&signatures, list).filter(|_| signatures.len() == 1);
        (signed.filter(|own| !found.is_certain && !own.people.is_empty()).unwrap_or(found), owner)
    })
}

/// Why its answers may be someone else's than these people's.
fn others_signature(item: &Item, people: &[usize], list: &ClassList) -> Option<Message> {
    item.signatures().into_iter().flat_map(|(name, id)| [id, name]).find_map(|text| {
        let found = list.find(&text);
        let person = listed(list.labels(&found.people));
        (found.is_certain && !people.contains(&found.people[0]))
            .then(|| msg!("set-others-id", id = Arg::excerpt(&text), person = person))
    })
}

/// Opens the folders that hold the class or a section of it. `is_alone` if nothing lies
/// beside their parent. A folder that holds everything is no part of any path.
fn open(items: Vec<Item>, list: &ClassList, is_alone: bool) -> Vec<Item> {
    let is_alone = is_alone && items.iter().filter(|item| !item.is_class_file()).count() == 1;
    let each = |item: Item| {
        // Anyone may put two numbers into a folder's name, as Canvas does.
        let is_upload = item.owner().is_some_and(|owner| owner.platform != Some(Platform::Canvas));
        if !item.is_folder || is_upload {
            return vec![item];
        }
        let is_nobodys = list.find(item.stem()).people.is_empty();
        let is_wrapper = is_alone && is_nobodys && !list.group(item.stem()).is_certain;
        let parent = if is_alone { String::new() } else { format!("{}/", item.path) };
        let inner = open(split(&item.files, &parent), list, is_alone);
        let work = inner.iter().filter(|child| child.may_be_code());
        let found = work.map(|child| identify(child, list).0);
        let owners: BTreeSet<_> =
            found.filter(|one| one.is_certain).map(|one| one.people).collect();
        let is_section = (owners.len() > 1 && (is_nobodys || is_alone))
            || (is_nobodys && item.signatures().len() > 1)
            || (owners.len() == 1 && is_nobodys && inner.len() == 1 && inner[0].is_folder);
        if is_section || (is_wrapper && !inner.is_empty()) { inner } else { vec![item] }
    };
    items.into_iter().flat_map(each).collect()
}

fn unmatched(item: &Item, candidates: Vec<String>) -> Unmatched {
    let bytes = item.files.iter().flat_map(|file| file.bytes().unwrap_or_default()).copied();
    Unmatched {
        path: item.path.clone(),
        key: format!("owner-{:016x}", fingerprint(item.path.bytes().chain(bytes))),
        problem: msg!("grade-unmatched", count = candidates.len(), people = listed(&candidates)),
        candidates,
        owners: None,
    }
}

impl Roster {
    /// `choice` gives what was chosen earlier for an [`Unmatched::key`]. `settled` beats it.
    pub(crate) fn by_list(
        files: &[File],
        list: &ClassList,
        settled: &Settled,
        choice: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, Message> {
        let items = open(split(files, ""), list, true);
        if let Some(path) = settled.keys().find(|&path| items.iter().all(|item| item.path != *path))
        {
            return Err(msg!("grade-no-such-item", file = Arg::excerpt(path)));
        }
        let identified: Vec<_> = items.iter().map(|item| identify(item, list)).collect();
        // Two accounts of a platform are two people, even if the list has only one of that name.
        let mut accounts = BTreeMap::<Vec<usize>, BTreeSet<String>>::new();
        for (found, owner) in identified.iter().filter(|(_, owner)| owner.platform.is_some()) {
            let keys = accounts.entry(found.people.clone()).or_default();
            keys.extend(found.is_certain.then(|| owner.key.clone()));
        }

        let mut uploads = BTreeMap::<Vec<usize>, Vec<(Owner, Item)>>::new();
        let (mut doubts, mut unlisted) = (Vec::new(), Vec::new());
        let (mut rest, mut ignored) = (Vec::new(), Vec::new());
        for (item, (Found { people, is_certain, .. }, owner)) in items.into_iter().zip(identified) {
            let is_shared = accounts.get(&people).is_some_and(|keys| keys.len() > 1);
            let signed = others_signature(&item, &people, list).filter(|_| is_certain);
            let is_certain = is_certain && !is_shared && signed.is_none();
            let mut doubt = unmatched(&item, list.labels(&people));
            let chosen =
                settled.get(&item.path).cloned().or_else(|| list.chosen(&choice(&doubt.key)?));
            doubt.problem = signed.unwrap_or(doubt.problem);
            doubt.owners = chosen.as_ref().map(|people| list.labels(people));
            if !is_certain || chosen.is_some() {
                doubts.push(doubt);
            } else if item.signatures().iter().any(|(_, id)| !list.find(id).is_certain) {
                unlisted.push(doubt);
            }
            match chosen.or(is_certain.then_some(people)) {
                Some(people) if people.is_empty() => ignored.push(item),
                Some(people) => uploads.entry(people).or_default().push((owner, item)),
                None => rest.push(item),
            }
        }
        let of_people = |(people, uploads)| Submission::of_uploads(uploads).by(people, list);
        let mut submissions: Vec<Submission> = uploads.into_iter().map(of_people).collect();
        let helpers = helpers::extract(&mut rest, &submissions, true);
        ignored.extend(rest.extract_if(.., |item| item.is_class_file()));
        let item_of = |doubt: &Unmatched| rest.iter().find(|item| item.path == doubt.path);
        doubts.retain(|doubt| doubt.owners.is_some() || item_of(doubt).is_some());
        for doubt @ Unmatched { candidates, problem, path, key, .. } in &doubts {
            let Some(item) = item_of(doubt) else { continue };
            let might_own = |submission: &&mut Submission| {
                item.may_be_code()
                    && submission.owner.people.iter().any(|one| candidates.contains(one))
            };
            for submission in submissions.iter_mut().filter(might_own) {
                submission.unsettled = Some(msg!("grade-might-own", file = Arg::excerpt(path)));
            }
            let mut own = Submission::new(path, Vec::new());
            (own.unsettled, own.owner.candidates) =
                (Some(problem.clone()), Some(candidates.clone()));
            own.owner.origins.insert(fingerprint(key.bytes()));
            own.owner.origins.extend(item.files.iter().filter_map(|file| file.origin));
            submissions.push(own);
        }
        Ok(Self { unmatched: doubts, unlisted, ..Self::of(submissions, &helpers, &ignored)? })
    }
}
