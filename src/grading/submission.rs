//! One student's files, and the choice of the one to run.

use std::cmp::Reverse;

use super::Entrant;
use super::upload::source::{
    has_usual_name, is_backup, is_code, is_other_language, is_spare, original_name, stem,
};
use super::upload::{Content, File, MAX_DATA_MEGABYTES};
use crate::arena::host::{Code, MAX_MEGABYTES, extension};
use crate::arena::seat::Contender;
use crate::kernel::{Arg, Message, msg};

const MAX_CODE_FILES: usize = 1000;
const MAX_DATA_FILES: usize = 1000;
const MAX_ALL_DATA_MEGABYTES: usize = 20;
const MAX_NAMED: usize = 5;

pub(super) struct Submission {
    /// Who it is. What is run is filled in by [`Submission::entrant`].
    pub(super) owner: Entrant,
    pub(super) files: Vec<File>,
    /// The file to run, where that is no guess.
    pub(super) chosen: Option<String>,
    /// Why it is not yet known whose these files are, or that they are all.
    pub(super) unsettled: Option<Message>,
}

fn names<'a>(files: impl IntoIterator<Item = &'a File>) -> Arg {
    Arg::list(files.into_iter().take(MAX_NAMED).map(|file| Arg::excerpt(&file.path)))
}

impl Submission {
    pub(super) fn new(label: &str, files: Vec<File>) -> Self {
        let owner = Entrant {
            is_submitted: true,
            origins: files.iter().filter_map(|file| file.origin).collect(),
            ..Entrant::new(label.to_owned(), Contender::Unusable(msg!("agent-no-code")))
        };
        Self { owner, files, chosen: None, unsettled: None }
    }

    pub(super) fn code(&self) -> impl Iterator<Item = &File> {
        self.files
            .iter()
            .filter(|file| is_code(&file.path) && !matches!(file.content, Content::Broken(_)))
    }

    /// Gives `util (1).py` its name back, where `util` is imported and missing.
    pub(super) fn restore_imported_names(&mut self) {
        let mut copies: Vec<_> = (0..self.files.len())
            .filter_map(|index| Some((original_name(&self.files[index].path)?, index)))
            .take(MAX_CODE_FILES)
            .collect();
        copies.sort_by_key(|((_, number), _)| Reverse(*number));
        for ((original, _), index) in copies {
            if self.code().any(|file| file.source.imports.contains(stem(&original)))
                && self.files.iter().all(|file| file.path != original)
            {
                self.files[index].path = original;
            }
        }
    }

    /// The file to run, and any others that it was preferred to.
    fn guess(&self) -> Result<(&File, Vec<&File>), Message> {
        if self.code().count() > MAX_CODE_FILES {
            return Err(msg!("grade-too-many-files", most = MAX_CODE_FILES));
        }
        // A broken agent must not make way for its own backup, so a likeness is enough.
        let mut candidates: Vec<&File> = self.code().filter(|file| file.source.resembles).collect();
        if candidates.is_empty() {
            if let Some(problem) = self.files.iter().find_map(|file| {
                if let Content::Broken(problem) = &file.content { Some(problem) } else { None }
            }) {
                return Err(problem.clone());
            }
            if let Some(file) = self.files.iter().find(|file| is_other_language(&file.path)) {
                return Err(msg!("grade-other-language", file = names([file])));
            }
            candidates = self.code().collect();
        }
        let is_imported = |file: &File| {
            candidates.iter().any(|other| {
                other.path != file.path
                    && !is_backup(&other.path)
                    && !is_spare(&other.path)
                    && other.source.imports.contains(stem(&file.path))
            })
        };
        let rank = |file: &File| {
            let doubts = [
                is_backup(&file.path),
                is_spare(&file.path),
                !file.source.has_agent,
                is_imported(file) && !(has_usual_name(file.name()) && file.source.defines),
                !has_usual_name(file.name()),
            ];
            let is_wrapped = is_imported(file);
            let copy = original_name(&file.path).map(|(_, number)| number);
            (
                doubts,
                is_wrapped,
                file.path.matches('/').count(),
                !file.source.defines,
                extension(&file.path) == "ipynb",
                copy.map(Reverse),
            )
        };
        let mut ranked: Vec<_> = candidates.iter().map(|&file| (rank(file), file)).collect();
        ranked.sort_by_key(|each| each.0);
        let Some(&(best, file)) = ranked.first() else {
            let found: Vec<&File> = self
                .files
                .iter()
                .filter(|file| !matches!(file.content, Content::Nothing))
                .collect();
            return Err(match found.iter().any(|file| matches!(file.content, Content::TooLarge)) {
                true => msg!("grade-only-too-large", files = names(found)),
                false => msg!("grade-no-code", count = found.len(), files = names(found)),
            });
        };
        // Functions that lie in a file each are all found, whichever of these is the first.
        let complements = |other: &File| {
            let own = &other.source.functions;
            !other.source.has_agent
                && !own.is_empty()
                && own.iter().all(|name| !file.source.functions.contains(name))
        };
        if ranked[1..].iter().any(|(rank, other)| *rank == best && !complements(other)) {
            return Err(msg!(
                "agent-ambiguous",
                files = names(ranked.iter().filter(|each| each.0 == best).map(|each| each.1))
            ));
        }
        // A simulator's own agents, and a class that it inherits from, were never in question.
        let is_rival = |other: &&File| {
            other.source.defines
                && !file.source.imports.contains(stem(&other.path))
                && !complements(other)
        };
        Ok((file, ranked[1..].iter().map(|each| each.1).filter(is_rival).collect()))
    }

    /// `player` says what is run, and is not asked while anything is unsettled.
    pub(super) fn entrant(
        &self,
        player: impl FnOnce(&mut Entrant) -> Result<Contender, Message>,
    ) -> Entrant {
        let mut entrant = self.owner.clone();
        let player = self.unsettled.clone().map_or_else(|| player(&mut entrant), Err);
        Entrant { player: player.unwrap_or_else(Contender::Unusable), ..entrant }
    }

    pub(super) fn program(&self, entrant: &mut Entrant) -> Result<Contender, Message> {
        if self.code().next().is_none()
            && let Some(answers) = self.files.iter().find_map(|file| file.answers()?.ok())
        {
            return Err(msg!("set-not-code", name = Arg::excerpt(&answers.practice)));
        }
        let main = match &self.chosen {
            Some(path) => path.clone(),
            None => {
                let (file, others) = self.guess()?;
                entrant.notes.extend((!others.is_empty()).then(|| {
                    msg!("grade-guessed", file = Arg::excerpt(&file.path), others = names(others))
                }));
                file.path.clone()
            }
        };
        self.gather(main, entrant).map(Contender::Program)
    }

    fn gather(&self, main: String, entrant: &mut Entrant) -> Result<Code, Message> {
        let is_python = |path: &str| ["py", "ipynb"].contains(&&*extension(path));
        let is_used = |file: &&File| {
            file.path == main
                || (extension(&file.path) != "ipynb" && is_python(&file.path) == is_python(&main))
        };
        let code: Vec<&File> = self.code().filter(is_used).collect();
        // The upload may have failed, and there is nothing to judge.
        if code.iter().any(|file| file.path == main && file.is_blank()) {
            return Err(msg!("grade-empty-file", file = Arg::excerpt(&main)));
        }
        let size = |file: &&File| file.bytes().map_or(u64::MAX, |bytes| bytes.len() as u64);
        if code.iter().map(size).fold(0, u64::saturating_add) > MAX_MEGABYTES << 20 {
            let largest = names(code.into_iter().max_by_key(size));
            return Err(msg!("grade-code-too-large", megabytes = MAX_MEGABYTES, file = largest));
        }
        locate_functions(&main, &code, entrant);
        let text: String = code.iter().map(|file| file.text()).collect();
        for file in &self.files {
            if let Content::Dropped(problem) = &file.content
                && text.contains(file.name())
            {
                return Err(problem.clone());
            }
        }
        let mut data: Vec<&File> = self
            .files
            .iter()
            .filter(|file| {
                !is_code(&file.path)
                    && matches!(file.content, Content::Bytes(_) | Content::TooLarge)
            })
            .collect();
        // What the code names comes first. Searching it for each of very many files would be slow.
        data.sort_by_key(|file| file.path.matches('/').count());
        data.truncate(2 * MAX_DATA_FILES);
        let (named, unnamed): (Vec<&File>, Vec<&File>) =
            data.into_iter().partition(|file| text.contains(file.name()));
        let mut room = MAX_ALL_DATA_MEGABYTES << 20;
        let mut fits = |file: &&File| {
            file.bytes()
                .and_then(|bytes| room.checked_sub(bytes.len()))
                .inspect(|&left| room = left)
                .is_some()
        };
        let (mut kept, left_out): (Vec<&File>, Vec<&File>) = named.into_iter().partition(&mut fits);
        kept.extend(unnamed.into_iter().take(MAX_DATA_FILES).filter(fits));
        let left_out = (!left_out.is_empty()).then(|| {
            msg!(
                "grade-data-left-out",
                files = names(left_out),
                each = MAX_DATA_MEGABYTES,
                all = MAX_ALL_DATA_MEGABYTES
            )
        });
        entrant.notes.extend(left_out);
        entrant.file = Some(main.clone());
        let files = code.into_iter().chain(kept).map(File::to_source);
        Ok(Code::Files { main, files: files.collect() })
    }
}

/// A function that the main file neither has nor imports is taken from the file that has it.
fn locate_functions(main: &str, code: &[&File], entrant: &mut Entrant) {
    let (main, mut others): (Vec<&File>, Vec<&File>) =
        code.iter().partition(|file| file.path == main);
    others.retain(|file| !is_backup(&file.path) && !is_spare(&file.path));
    let text = main[0].text();
    let is_taken_over = |function: &str| {
        text.lines().any(|line| {
            line.starts_with(function)
                || (["from ", "export "].iter().any(|start| line.starts_with(start))
                    && line.contains(function))
        })
    };
    for file in others {
        for function in &file.source.functions {
            if !main[0].source.functions.contains(function)
                && !is_taken_over(function)
                && !entrant.function_files.contains_key(function)
            {
                entrant.function_files.insert(function.clone(), file.path.clone());
                let (function, file) = (function.as_str(), Arg::excerpt(&file.path));
                entrant.notes.push(msg!(
                    "grade-function-elsewhere",
                    function = function,
                    file = file
                ));
            }
        }
    }
}
