//! Puts the files and folders that have one owner together as a submission.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::item::Item;
use super::platforms::{self, Owner, Platform};
use crate::grading::class_list::{ClassList, Person};
use crate::grading::submission::Submission;
use crate::grading::upload::is_zip;
use crate::grading::upload::source::{original_name, stem};

impl Submission {
    /// All that one student handed in, under the names that they gave it.
    pub(super) fn of_uploads(mut uploads: Vec<(Owner, Item)>) -> Self {
        uploads.sort_by_key(|(owner, _)| Reverse(owner.time));
        let mut student = uploads[0].0.clone();
        let all = uploads.iter().flat_map(|(_, item)| &item.files);
        let imported: BTreeSet<&String> = all.flat_map(|file| &file.source.imports).collect();
        let mut files = Vec::new();
        let mut taken = BTreeSet::new();
        for (owner, item) in &uploads {
            if owner.own_name.is_empty() && !item.is_folder {
                if let Some((name, user)) = platforms::read_receipt(&item.files[0].text()) {
                    [student.name, student.id, student.label] = [name, user, user].map(Into::into);
                }
                continue;
            }
            // Canvas renames a file that it has seen before.
            let is_renamed = owner.platform == Some(Platform::Canvas)
                && !imported.contains(&stem(&owner.own_name).to_owned());
            let original = original_name(&owner.own_name).filter(|_| is_renamed);
            let name = original.map_or(owner.own_name.clone(), |(name, _)| name);
            let is_twice = uploads.iter().filter(|(other, _)| other.own_name == name).count() > 1;
            let is_earlier = (owner.platform == Some(Platform::Blackboard)
                && owner.time < student.time)
                || (!taken.insert(name.clone()) && !name.is_empty());
            let name = if item.is_folder && is_zip(&name) { stem(&name) } else { &name };
            files.extend(item.placed_as(&match owner.platform {
                // Nothing says which is the later one.
                None if is_twice => item.path.clone(),
                _ if is_earlier => format!("earlier/{}/{name}", owner.time),
                _ => name.to_owned(),
            }));
        }
        if let members @ [_, ..] = &uploads[0].1.submitters[..] {
            let (names, ids): (Vec<_>, Vec<_>) = members.iter().cloned().unzip();
            (student.name, student.id) = (names.join(", "), ids.join(", "));
        }
        let label = match &uploads[..] {
            [(_, item)] if item.is_folder || is_zip(&item.name) => item.stem(),
            _ => &student.label,
        };
        let mut submission = Self::new(label, files);
        (submission.owner.name, submission.owner.id) = (student.name, student.id);
        submission.owner.is_late = uploads.iter().any(|(owner, _)| owner.is_late);
        submission
    }

    pub(super) fn by(mut self, people: Vec<usize>, list: &ClassList) -> Self {
        let each = || people.iter().map(|&person| &list.people[person]);
        let name = |person: &Person| {
            if person.name.is_empty() { person.label.clone() } else { person.name.clone() }
        };
        let ids = each().map(Person::id).filter(|id| !id.is_empty());
        self.owner.label = each().map(|person| &*person.label).collect::<Vec<_>>().join(", ");
        self.owner.name = each().map(name).collect::<Vec<_>>().join(", ");
        self.owner.id = ids.collect::<Vec<_>>().join(", ");
        self.owner.people = list.labels(&people);
        self
    }
}
