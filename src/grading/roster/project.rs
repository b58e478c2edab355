//! Submissions that the instructor's commands build and run, whatever their language.

use super::Roster;
use crate::arena::host::{Code, Commands, Project, SourceFile};
use crate::arena::seat::Contender;
use crate::grading::Entrant;
use crate::grading::upload::Content;
use crate::kernel::{Arg, Message, msg};

const MAX_FILES: usize = 2000;
const MAX_MEGABYTES: usize = 30;

impl Roster {
    /// In place of [`Roster::entrants`]. No file is chosen, and each student keeps all of theirs.
    pub(crate) fn projects(&self, commands: &Commands) -> Vec<Entrant> {
        let each = self.submissions.iter().map(|submission| {
            let mut entrant = submission.owner.clone();
            let (mut files, mut problem) = (Vec::new(), None);
            let mut obstacle = submission.unsettled.clone();
            for file in &submission.files {
                match &file.content {
                    Content::Bytes(bytes) => {
                        files.push(SourceFile { path: file.path.clone(), bytes: bytes.to_vec() });
                    }
                    Content::TooLarge => entrant
                        .notes
                        .push(msg!("grade-file-left-out", file = Arg::excerpt(&file.path))),
                    Content::Broken(cause) => problem = Some(cause.clone()),
                    Content::Dropped(cause) => obstacle = obstacle.or(Some(cause.clone())),
                    Content::Unread | Content::Nothing => {}
                }
            }
            entrant.notes.dedup_by(|a, b| a.key() == b.key());
            entrant.player = match obstacle.map_or_else(|| check(&files, problem), Err) {
                Err(problem) => Contender::Unusable(problem),
                Ok(()) => {
                    entrant.file = Some(commands.run.clone());
                    let project = Project {
                        commands: commands.clone(),
                        files: unwrapped(files, commands).into(),
                    };
                    Contender::Program(Code::Project(project))
                }
            };
            entrant
        });
        each.collect()
    }
}

fn check(files: &[SourceFile], unreadable: Option<Message>) -> Result<(), Message> {
    let bytes: usize = files.iter().map(|file| file.bytes.len()).sum();
    if files.iter().all(|file| file.bytes.trim_ascii().is_empty()) {
        Err(unreadable.unwrap_or(msg!("grade-project-empty")))
    } else if files.len() > MAX_FILES || bytes > MAX_MEGABYTES << 20 {
        Err(msg!("grade-project-too-large", files = MAX_FILES, megabytes = MAX_MEGABYTES))
    } else {
        Ok(())
    }
}

/// Some students pack their files, and others the folder that has them. So the commands run in the
/// innermost folder that holds everything, unless they name that folder themselves, as with `src`.
fn unwrapped(mut files: Vec<SourceFile>, Commands { build, run }: &Commands) -> Vec<SourceFile> {
    let is_named = |folder: &str| build.iter().chain([run]).any(|line| line.contains(folder));
    while let Some(end) = files[0].path.find('/') {
        let folder = files[0].path[..=end].to_owned();
        if is_named(&folder) || !files.iter().all(|file| file.path.starts_with(&folder)) {
            break;
        }
        files.iter_mut().for_each(|file| file.path.replace_range(..=end, ""));
    }
    files
}
