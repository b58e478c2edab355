//! The work that was handed in at one time, and what it leaves of the work that came before it.

use std::collections::BTreeSet;

use super::class_list::listed;
use super::{Entrant, File};
use crate::arena::seat::Contender;
use crate::kernel::{Message, msg};

#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) entrants: Vec<Entrant>,
    /// Of all its files, with those that are nobody's.
    origins: BTreeSet<u64>,
    /// The labels of those whose earlier work gave way to other files.
    replaced: Vec<String>,
    /// And of those whose earlier work counts, since the later is worth less.
    upheld: Vec<String>,
}

/// What can be run beats what cannot, and answers that have more right beat those with fewer.
fn worth(entrant: &Entrant) -> (bool, Option<usize>) {
    (entrant.problem().is_none(), entrant.answers.as_ref().map(|(_, right)| *right))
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
            if !earlier.is_continued_by(later) {
                continue;
            }
            if worth(earlier) > worth(later) {
                later.people.retain(|person| !earlier.people.contains(person));
                if later.people.is_empty() && later.problem().is_none() {
                    later.player = Contender::Unusable(msg!("set-earlier-better"));
                }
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
