//! Files of answers to a practice set. Each has the ID that dealt its questions, which must be its owner's.

use std::collections::{BTreeMap, BTreeSet};

use super::Roster;
use super::item::Item;
use crate::arena::seat::Contender;
use crate::challenge::practice::{Answers, Set, plain_id};
use crate::grading::class_list::{ClassList, Found, listed};
use crate::grading::submission::Submission;
use crate::grading::{Entrant, File};
use crate::kernel::{Arg, Message, msg};

fn read(files: &[File]) -> impl Iterator<Item = Result<Answers, Message>> {
    files.iter().filter(|file| file.source.is_answers).map(|file| Answers::read(&file.text()))
}

pub(super) fn has_several_ids(item: &Item) -> bool {
    BTreeSet::from_iter(read(&item.files).flatten().map(|own| plain_id(&own.student))).len() > 1
}

/// Whom the answers in an item name, for one whose own name tells nothing.
pub(super) fn author(item: &Item, list: &ClassList) -> Option<Found> {
    let answers = read(&item.files).flatten().next().filter(|_| !has_several_ids(item))?;
    let mut found = [answers.student, answers.name].into_iter().map(|text| list.find(&text));
    found.find(|found| found.is_certain).map(|found| Found { place: 0..0, ..found })
}

/// For each item, why its answers may be another student's. Then a note on IDs that the list lacks.
pub(super) fn check_ids(
    items: &[Item],
    owners: &[&Found],
    list: &ClassList,
) -> (Vec<Option<Message>>, Option<Message>) {
    let ids: Vec<Vec<Answers>> =
        items.iter().map(|item| read(&item.files).flatten().collect()).collect();
    let mut users = BTreeMap::<String, BTreeSet<&Vec<usize>>>::new();
    for (own, owner) in ids.iter().zip(owners).filter(|(_, owner)| owner.is_certain) {
        for answers in own {
            users.entry(plain_id(&answers.student)).or_default().insert(&owner.people);
        }
    }
    let mut unlisted = BTreeSet::new();
    let mut doubt = |Answers { student: id, name, .. }: &Answers, owner: &Found| {
        let is_owner = |found: &Found| found.people.iter().any(|one| owner.people.contains(one));
        let (named, signed) = (list.find(id), list.find(name));
        if !owner.is_certain {
            None
        } else if is_owner(&named) {
            let is_others = signed.is_certain && !is_owner(&signed);
            is_others.then(|| msg!("set-others-name", name = Arg::excerpt(name)))
        } else if named.is_certain {
            let person = listed(list.labels(&named.people));
            Some(msg!("set-others-id", id = Arg::excerpt(id), person = person))
        } else if users[&plain_id(id)].len() > 1 {
            Some(msg!("set-shared-id", id = Arg::excerpt(id)))
        } else {
            unlisted.insert(format!("{id} ({})", list.labels(&owner.people).join(", ")));
            None
        }
    };
    let each =
        ids.iter().zip(owners).map(|(own, owner)| own.iter().find_map(|id| doubt(id, owner)));
    let doubts = each.collect();
    let count = unlisted.len();
    (doubts, (count > 0).then(|| msg!("set-unlisted-ids", count = count, ids = listed(unlisted))))
}

impl Submission {
    /// Of several files, the one that says that it has the most right.
    fn answers(&self, set: &Set) -> Result<Answers, Message> {
        let fits = |answers: Answers| {
            let is_whole = answers.exercises == set.digest();
            answers
                .check(set)
                .and(is_whole.then_some(answers).ok_or(msg!("set-error-other-exercises")))
        };
        let all: Vec<_> = read(&self.files).map(|answers| fits(answers?)).collect();
        let best = all.iter().flatten().max_by_key(|answers| (answers.best(), answers.round));
        match &self.unsettled {
            Some(problem) => Err(problem.clone()),
            None => best.cloned().map(Ok).or(all.first().cloned()).ok_or(msg!("set-no-file"))?,
        }
    }

    /// Where code was expected, and all that there is are answers.
    pub(in crate::grading) fn is_practice(&self) -> Option<Message> {
        let answers =
            read(&self.files).flatten().next().filter(|_| self.code().next().is_none())?;
        Some(msg!("set-not-code", name = Arg::excerpt(&answers.practice)))
    }
}

impl Roster {
    pub(super) fn of_practice(&self, set: &Set) -> Vec<Entrant> {
        let all: Vec<_> = self.submissions.iter().map(|each| each.answers(set)).collect();
        let mut uses = BTreeMap::<String, usize>::new();
        all.iter().flatten().for_each(|own| *uses.entry(plain_id(&own.student)).or_default() += 1);
        let entrant = |(submission, answers): (&Submission, &Result<Answers, Message>)| {
            let mut entrant = submission.owner.clone();
            // With a class list, the IDs have been checked against it.
            if let Some(own) = answers.as_ref().ok().filter(|_| entrant.people.is_empty()) {
                let shared = msg!("set-shared-id", id = Arg::excerpt(&own.student));
                entrant.notes.extend((uses[&plain_id(&own.student)] > 1).then_some(shared));
                if entrant.id.is_empty() {
                    entrant.id = own.student.clone();
                    entrant.name =
                        if own.name.is_empty() { entrant.name } else { own.name.clone() };
                }
            }
            entrant.answers = answers.as_ref().ok().map(|own| (plain_id(&own.student), own.best()));
            entrant.player = match answers {
                Ok(answers) => Contender::Answers(answers.to_json()),
                Err(problem) => Contender::Unusable(problem.clone()),
            };
            entrant
        };
        self.submissions.iter().zip(&all).map(entrant).collect()
    }
}
