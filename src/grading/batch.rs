//! The work that was handed in at one time, and what it leaves of the work that came before it.

use std::collections::BTreeSet;

use super::class_list::listed;
use super::{Entrant, File};
use crate::arena::seat::Contender;
use crate::challenge::practice::plain_id;
use crate::kernel::{Arg, Message, msg};

#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) entrants: Vec<Entrant>,
    /// Of all its files, with those that are nobody's.
    origins: BTreeSet<u64>,
    /// The labels of those whose earlier work gave way to other files.
    replaced: Vec<String>,
    /// And of those whose earlier work counts, since the later cannot be run.
    upheld: Vec<String>,
}

fn is_by_same(one: &Entrant, other: &Entrant) -> bool {
    if one.candidates.is_some() || other.candidates.is_some() {
        // Many people call their file homework.py.
        one.origins == other.origins
    } else if one.people.is_empty() || other.people.is_empty() {
        one.label == other.label || (!one.id.is_empty() && one.id == other.id)
    } else {
        one.people.iter().any(|person| other.people.contains(person))
    }
}

impl Batch {
    pub(crate) fn add_files(&mut self, files: &[File]) {
        self.origins.extend(files.iter().filter_map(|file| file.origin));
    }

    /// Whether earlier work stays in the class. Those of a group who handed in again leave it.
    pub(crate) fn spares(&mut self, earlier: &mut Entrant) -> bool {
        // The same files are here again, and may have been given to someone else.
        if !earlier.origins.is_disjoint(&self.origins) {
            return false;
        }
        for later in self.entrants.iter_mut().filter(|later| later.is_submitted) {
            let both = earlier.answers.clone().zip(later.answers.clone());
            if !is_by_same(earlier, later) {
                if let Some((_, (id, _))) = both.filter(|(old, new)| old.0 == new.0)
                    && plain_id(&later.id) != id
                {
                    let person = Arg::excerpt(&earlier.label);
                    let problem = msg!("set-earlier-id", id = Arg::excerpt(&id), person = person);
                    (later.player, later.answers) = (Contender::Unusable(problem), None);
                }
                continue;
            }
            if both.is_some_and(|((_, old), (_, new))| old > new) {
                later.people.retain(|person| !earlier.people.contains(person));
                later.notes.push(msg!("set-earlier-better"));
                continue;
            }
            if earlier.problem().is_none() && later.problem().is_some() {
                later.people.retain(|person| !earlier.people.contains(person));
                self.upheld.push(earlier.label.clone());
                continue;
            }
            self.replaced.extend((!earlier.origins.is_empty()).then(|| later.label.clone()));
            earlier.people.retain(|person| !later.people.contains(person));
            if earlier.people.is_empty() || later.people.is_empty() {
                return false;
            }
        }
        true
    }

    /// What [`Batch::spares`] has decided about those who handed in twice.
    pub(crate) fn notes(&self) -> impl Iterator<Item = Message> {
        let (replaced, upheld) = (BTreeSet::from_iter(&self.replaced), &self.upheld);
        let count = replaced.len();
        let replaced =
            (count > 0).then(|| msg!("grade-replaced", count = count, people = listed(replaced)));
        let upheld = (!upheld.is_empty()).then(|| msg!("grade-upheld", people = listed(upheld)));
        replaced.into_iter().chain(upheld)
    }
}
