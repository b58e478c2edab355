//! Submissions that the instructor's commands build and run, whatever their language.

use std::sync::Arc;

use super::Roster;
use super::item::split;
use crate::arena::host::{Code, Commands, Project, SourceFile};
use crate::arena::seat::Contender;
use crate::grading::Entrant;
use crate::grading::upload::{Content, File};
use crate::kernel::{Arg, Message, msg};

const MAX_FILES: usize = 2000;
const MAX_MEGABYTES: usize = 30;

impl Roster {
    /// In place of [`Roster::entrants`]. No file is chosen, and each student keeps all of theirs.
    pub(crate) fn projects(&self, commands: &Commands) -> Vec<Entrant> {
        let each = self.submissions.iter();
        each.map(|own| own.entrant(|entrant| project(&own.files, commands, entrant))).collect()
    }
}

fn project(all: &[File], commands: &Commands, entrant: &mut Entrant) -> Result<Contender, Message> {
    let (mut files, mut unreadable) = (Vec::new(), None);
    for file @ File { path, content, .. } in all {
        match content {
            Content::Bytes(_) => files.push(file.clone()),
            Content::TooLarge => {
                entrant.notes.push(msg!("grade-file-left-out", file = Arg::excerpt(path)));
            }
            Content::Broken(cause) => unreadable = Some(cause.clone()),
            Content::Dropped(cause) => return Err(cause.clone()),
            Content::Unread | Content::Nothing => {}
        }
    }
    entrant.notes.dedup_by(|a, b| a.key() == b.key());
    let files = unwrapped(files, commands);
    let bytes: usize = files.iter().map(|file| file.bytes.len()).sum();
    if files.iter().all(|file| file.bytes.trim_ascii().is_empty()) {
        return Err(unreadable.unwrap_or(msg!("grade-project-empty")));
    } else if files.len() > MAX_FILES || bytes > MAX_MEGABYTES << 20 {
        return Err(msg!("grade-project-too-large", files = MAX_FILES, megabytes = MAX_MEGABYTES));
    }
    entrant.file = Some(commands.run.clone());
    Ok(Contender::Program(Code::Project(Project { commands: commands.clone(), files })))
}

/// Some students pack their files, and others the folder that has them. So the commands run in the
/// innermost folder that holds everything, unless they name that folder themselves, as with `src`.
fn unwrapped(mut files: Vec<File>, Commands { build, run }: &Commands) -> Arc<[SourceFile]> {
    while let [only] = &split(&files, "")[..]
        && only.is_folder
        && !build.iter().chain([run]).any(|line| line.contains(&format!("{}/", only.name)))
    {
        files = only.files.clone();
    }
    files.iter().map(File::to_source).collect()
}
