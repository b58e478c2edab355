//! Who is in a class download, and which file will run for each. Nothing runs here.

mod answers;
mod assembly;
mod helpers;
mod item;
mod layout;
mod matching;
mod platforms;
mod project;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use item::Item;
pub(crate) use matching::Settled;
use matching::Unmatched;

use super::Entrant;
use super::class_list::listed;
use super::submission::Submission;
use super::upload::{File, GRADESCOPE_LIST, source};
use crate::challenge::practice::Set;
use crate::kernel::{Arg, Message, fingerprint, msg};

pub(crate) struct Roster {
    submissions: Vec<Submission>,
    /// With those that have been settled since.
    pub(crate) unmatched: Vec<Unmatched>,
    /// Answers whose ID the list lacks. Their owner is their candidate.
    unlisted: Vec<Unmatched>,
    /// What holds for the whole class, such as its helpers.
    pub(crate) notes: Vec<Message>,
}

/// It stays the same for as long as the student's files do.
fn key(submission: &Submission) -> String {
    let of_file = |file: &File| fingerprint(file.path.bytes().chain(file.text().bytes()));
    let own = fingerprint(submission.owner.label.bytes());
    format!("{:016x}", submission.code().map(of_file).fold(own, u64::wrapping_add))
}

impl Roster {
    /// Whether a course platform gave most of these files their names.
    pub(crate) fn is_download(names: &[String]) -> bool {
        2 * names.iter().filter(|name| platforms::owner(name, false).is_some()).count()
            > names.len().max(2)
    }

    fn of(
        mut submissions: Vec<Submission>,
        helpers: &[Item],
        ignored: &[Item],
    ) -> Result<Self, Message> {
        if submissions.is_empty() {
            return Err(msg!("grade-no-submissions"));
        }
        submissions.sort_by_key(|submission| submission.owner.label.to_lowercase());
        let mut taken = BTreeSet::new();
        for submission in &mut submissions {
            submission.restore_imported_names();
            helpers::share(helpers, submission);
            let label = submission.owner.label.clone();
            let mut labels = (1..)
                .map(|copy| if copy == 1 { label.clone() } else { format!("{label} ({copy})") });
            submission.owner.label =
                labels.find(|label| taken.insert(label.clone())).expect("they never run out");
        }
        let names = |items: &[Item]| {
            let all = items.iter().map(|item| &item.name);
            let names: Vec<_> = all.filter(|&name| name != GRADESCOPE_LIST).collect();
            (!names.is_empty()).then(|| listed(names))
        };
        let shared = names(helpers).map(|files| msg!("grade-helpers", files = files));
        let left_out = names(ignored).map(|files| msg!("grade-ignored", files = files));
        let notes = shared.into_iter().chain(left_out).collect();
        Ok(Self { submissions, unmatched: Vec::new(), unlisted: Vec::new(), notes })
    }

    /// They have handed in code, unless a practice set is graded.
    pub(crate) fn entrants(&self, practice: Option<&Set>) -> Vec<Entrant> {
        let each = self.submissions.iter().map(|own| match practice {
            Some(set) => own.entrant(|entrant| own.answers(set, entrant)),
            None => own.entrant(|entrant| own.program(entrant)),
        });
        each.collect()
    }

    /// For each student, the files that could be run, and the key of that choice.
    pub(crate) fn choices(&self) -> impl Iterator<Item = (Vec<String>, String)> {
        const MAX_CHOICES: usize = 100;
        self.submissions.iter().map(|submission| {
            let code = submission.code().filter(|_| submission.unsettled.is_none());
            (code.take(MAX_CHOICES).map(|file| file.path.clone()).collect(), key(submission))
        })
    }

    /// Has the files run that were chosen earlier.
    pub(crate) fn apply_choices(&mut self, choice: impl Fn(&str) -> Option<String>) {
        for submission in &mut self.submissions {
            let is_there = |path: &String| submission.code().any(|file| file.path == *path);
            let chosen = choice(&key(submission)).filter(is_there);
            submission.chosen = chosen.or(submission.chosen.take());
        }
    }

    /// The owners and the files to run that have been chosen, each under its key.
    pub(crate) fn choices_made(&self) -> impl Iterator<Item = (String, String)> {
        let owners = self.unmatched.iter().filter_map(|file| {
            Some((file.key.clone(), serde_json::to_string(file.owners.as_ref()?).ok()?))
        });
        owners
            .chain(self.submissions.iter().filter_map(|own| Some((key(own), own.chosen.clone()?))))
    }

    /// Has this file run for a student, given by label, name or ID, or for everyone who has it.
    /// Says for how many.
    pub(crate) fn choose(&mut self, student: Option<&str>, file: &str) -> Result<usize, Message> {
        let (wanted, mut count) =
            (format!("/{}", file.trim().replace('\\', "/").to_lowercase()), 0);
        let has_label =
            self.submissions.iter().any(|submission| Some(&*submission.owner.label) == student);
        let is_meant = |Entrant { label, name, id, .. }: &Entrant| match student {
            Some(student) if has_label => label == student,
            Some(student) => [label, name, id]
                .iter()
                .any(|known| known.to_lowercase() == student.trim().to_lowercase()),
            None => true,
        };
        for submission in
            self.submissions.iter_mut().filter(|submission| is_meant(&submission.owner))
        {
            let fitting = submission
                .code()
                .filter(|file| format!("/{}", file.path.to_lowercase()).ends_with(&wanted));
            match fitting.min_by_key(|found| {
                (found.path != file, source::is_backup(&found.path), found.path.len())
            }) {
                Some(found) => (submission.chosen, count) = (Some(found.path.clone()), count + 1),
                None if student.is_some() => {
                    return Err(msg!(
                        "grade-no-such-file",
                        student = Arg::excerpt(&submission.owner.label),
                        file = Arg::excerpt(file),
                        files = listed(submission.code().map(|file| &file.path))
                    ));
                }
                None => {}
            }
        }
        Ok(count)
    }
}
