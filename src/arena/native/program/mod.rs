//! Agents that are programs of their own: a student's Python or JavaScript, or any command.

mod contestant;
mod process;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) use contestant::Contestant;

use crate::arena::submissions::{self, Listed};
use crate::arena::{Hint, Match};
use crate::kernel::{Arg, Message, msg};

/// An agent in a process of its own, which speaks the agent protocol.
///
/// It runs with the rights of the user: this is no sandbox.
#[derive(Clone, Debug)]
pub struct Program {
    name: String,
    source: Source,
    time_limit: Duration,
}

#[derive(Clone, Debug)]
enum Source {
    Command(String),
    File(PathBuf),
    /// Files by their paths, which are written to a temporary folder while it runs.
    Submitted {
        main: String,
        files: Vec<(String, Vec<u8>)>,
    },
    Unusable(Message),
}

impl Program {
    fn of(name: String, source: Source) -> Self {
        Self { name, source, time_limit: Duration::from_secs(1) }
    }

    /// `cmd:COMMAND`, or the path of a `.py` or `.js` file. `None` for anything else, which may be
    /// the name of a built-in agent.
    pub fn new(agent: &str) -> Result<Option<Self>, Message> {
        let source = match agent.strip_prefix("cmd:") {
            Some(command) => Source::Command(command.to_owned()),
            None if !submissions::is_code(agent) => return Ok(None),
            None => match Path::new(agent).metadata() {
                Ok(found) if found.len() > submissions::MAX_MEGABYTES << 20 => {
                    return Err(msg!("error-too-large", megabytes = submissions::MAX_MEGABYTES));
                }
                Ok(_) => Source::File(agent.into()),
                Err(error) => {
                    return Err(msg!(
                        "agent-cannot-start",
                        program = Arg::excerpt(agent),
                        detail = error.to_string()
                    ));
                }
            },
        };
        Ok(Some(Self::of(agent.to_owned(), source)))
    }

    /// Sorts files, each with a path written with slashes, into a program for each student. One
    /// that cannot be run forfeits its games, and says why.
    #[doc(hidden)]
    pub fn from_submissions(files: &[(String, Vec<u8>)]) -> Vec<Self> {
        let listed = |(path, bytes): &(String, Vec<u8>)| Listed {
            path: path.clone(),
            size: bytes.len() as u64,
            source: if submissions::is_code(path) {
                encoding_rs::UTF_8.decode(bytes).0.into()
            } else {
                String::new()
            },
        };
        let program = |found: submissions::Submission| {
            let own = found.files.into_iter().map(|(index, path)| (path, files[index].1.clone()));
            Self::of(
                found.name,
                found.problem.map_or_else(
                    || Source::Submitted { main: found.main, files: own.collect() },
                    Source::Unusable,
                ),
            )
        };
        submissions::sort_out(&files.iter().map(listed).collect::<Vec<_>>())
            .into_iter()
            .map(program)
            .collect()
    }

    /// How long it may take for a move, in place of one second.
    pub fn with_time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    pub(super) fn can_run(&self) -> bool {
        !matches!(self.source, Source::Unusable(_))
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// Plays a game to its end. `watch` is told each step, with its number, and what the program
    /// prints goes to stderr. If it forfeits, the game ends so, and this gives the cause.
    pub fn finish(
        &self,
        game: &mut Match,
        mut watch: impl FnMut(u32, &Hint),
    ) -> Result<(), Message> {
        Contestant::new(self).play(game, 0, Some(&mut watch))
    }

    /// Ends every running program, as one must before exiting on Ctrl-C.
    #[doc(hidden)]
    pub fn kill_all() {
        process::kill_all();
    }
}
