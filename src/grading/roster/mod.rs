//! Who is in a class download, and which file will run for each. Nothing runs here.

mod layout;
mod platforms;
mod project;
mod source;
mod submission;
#[cfg(test)]
mod tests;
mod upload;

use std::collections::BTreeSet;

use source::{Source, is_code};
use submission::Submission;
pub(crate) use upload::Upload;
use upload::{Content, File};

use super::Entrant;
use crate::kernel::{Arg, Message, fingerprint, msg};

pub(crate) struct Roster {
    submissions: Vec<Submission>,
    /// What holds for the whole class, such as its helpers.
    pub(crate) notes: Vec<Message>,
}

/// A virtual environment may have any name, but it has this file.
fn drop_environments(files: &mut Vec<File>) {
    let homes: Vec<String> = files
        .iter()
        .filter_map(|file| Some(file.path.strip_suffix("pyvenv.cfg")?.to_owned()))
        .collect();
    let is_installed = |file: &File| {
        let mut inner = homes.iter().filter_map(|home| file.path.strip_prefix(home.as_str()));
        inner.any(|path| {
            path == "pyvenv.cfg"
                || path.split_once('/').is_some_and(|(top, _)| {
                    ["bin", "scripts", "lib", "lib64", "include", "share"]
                        .contains(&&*top.to_lowercase())
                })
        })
    };
    files.retain(|file| !is_installed(file));
}

impl Roster {
    /// `functions` are those that the assignment asks for, by which a submission can be recognised too.
    pub(crate) fn new(upload: Upload, functions: &[String]) -> Result<Self, Message> {
        Self::sorted_by(layout::sort_out, upload, functions)
    }

    /// Where each file is known to be a student's or a helper, whatever its name.
    pub(crate) fn of_loose_files(upload: Upload, functions: &[String]) -> Result<Self, Message> {
        Self::sorted_by(layout::sort_loose, upload, functions)
    }

    /// Whether a course platform gave most of these files their names.
    pub(crate) fn is_download(names: &[String]) -> bool {
        2 * names.iter().filter(|name| platforms::owner(name, false).is_some()).count()
            > names.len().max(2)
    }

    fn sorted_by(
        sort: fn(Vec<File>) -> layout::Sorted,
        upload: Upload,
        functions: &[String],
    ) -> Result<Self, Message> {
        let mut files = upload.files;
        if let [File { content: Content::Broken(problem), .. }] = &files[..] {
            return Err(problem.clone());
        }
        drop_environments(&mut files);
        for file in files.iter_mut().filter(|file| is_code(&file.path)) {
            file.source = Source::read(&file.text(), functions);
        }
        let (mut submissions, notes) = sort(files);
        if submissions.is_empty() {
            return Err(msg!("grade-no-submissions"));
        }
        submissions.sort_by_key(|submission| submission.owner.label.to_lowercase());
        let mut taken = BTreeSet::new();
        for submission in &mut submissions {
            submission.restore_imported_names();
            let label = submission.owner.label.clone();
            let mut labels = (1..)
                .map(|copy| if copy == 1 { label.clone() } else { format!("{label} ({copy})") });
            submission.owner.label =
                labels.find(|label| taken.insert(label.clone())).expect("they never run out");
        }
        Ok(Self { submissions, notes })
    }

    pub(crate) fn entrants(&self) -> Vec<Entrant> {
        self.submissions.iter().map(Submission::entrant).collect()
    }

    /// For each student, the files that could be run.
    pub(crate) fn choices(&self) -> Vec<Vec<String>> {
        const MAX_CHOICES: usize = 100;
        self.submissions
            .iter()
            .map(|submission| {
                submission.code().take(MAX_CHOICES).map(|file| file.path.clone()).collect()
            })
            .collect()
    }

    /// For each student, a name that stays the same for as long as their files do.
    pub(crate) fn fingerprints(&self) -> Vec<String> {
        let of_file = |file: &File| fingerprint(file.path.bytes().chain(file.text().bytes()));
        let of_submission = |submission: &Submission| {
            let own = fingerprint(submission.owner.label.bytes());
            format!("{:016x}", submission.code().map(of_file).fold(own, u64::wrapping_add))
        };
        self.submissions.iter().map(of_submission).collect()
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
                    let files =
                        Arg::list(submission.code().take(20).map(|file| Arg::excerpt(&file.path)));
                    return Err(msg!(
                        "grade-no-such-file",
                        student = Arg::excerpt(&submission.owner.label),
                        file = Arg::excerpt(file),
                        files = files
                    ));
                }
                None => {}
            }
        }
        Ok(count)
    }
}
