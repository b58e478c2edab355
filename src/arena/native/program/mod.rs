//! Agents that are programs of their own: a student's Python or JavaScript, or any command.

mod clock;
mod launch;
mod process;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

pub(crate) use process::Processes;

use crate::arena::host::{self, Code, MAX_MEGABYTES};
use crate::arena::referee::Round;
use crate::arena::seat::{self, Contender, Seat};
use crate::arena::training::{self, Training};
use crate::arena::{Hint, Match};
use crate::kernel::{Arg, Message, Setup, msg};

/// An agent in a process of its own, which speaks the agent protocol.
///
/// It runs with the rights of the user: this is no sandbox.
#[derive(Clone, Debug)]
pub struct Program {
    name: String,
    pub(crate) player: Contender,
    time_limit: Duration,
}

impl Program {
    pub(crate) fn of(name: String, player: Contender) -> Self {
        Self { name, player, time_limit: Duration::from_secs(1) }
    }

    /// `cmd:COMMAND`, or the path of a `.py` or `.js` file or of a learner's `.json`. `None` for
    /// anything else, which may be the name of a built-in agent.
    pub fn new(agent: &str) -> Result<Option<Self>, Message> {
        let code = match agent.strip_prefix("cmd:") {
            Some(command) => Code::Command(command.to_owned()),
            None if host::extension(agent) == "json" => return Self::of_learner(agent).map(Some),
            None if !host::is_script(agent) => return Ok(None),
            None => match Path::new(agent).metadata() {
                Ok(found) if found.len() > MAX_MEGABYTES << 20 => {
                    return Err(msg!("error-too-large", megabytes = MAX_MEGABYTES));
                }
                Ok(_) => Code::Path(agent.to_owned()),
                Err(error) => {
                    return Err(msg!(
                        "agent-cannot-start",
                        program = Arg::excerpt(agent),
                        detail = error.to_string()
                    ));
                }
            },
        };
        Ok(Some(Self::of(agent.to_owned(), Contender::Program(code))))
    }

    fn of_learner(path: &str) -> Result<Self, Message> {
        let (mut bytes, most) = (Vec::new(), training::file::MAX_MEGABYTES << 20);
        File::open(path)
            .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| {
                msg!("train-bad-file", file = Arg::excerpt(path), cause = error.to_string())
            })?;
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        Ok(Self::of(path.to_owned(), Contender::Learned { name: path.to_owned(), text }))
    }

    /// The one game that a learner has learned about, if there is just one.
    pub(crate) fn own_world(&self, setup: &Setup) -> Result<Option<Match>, Message> {
        let Contender::Learned { name, text } = &self.player else { return Ok(None) };
        Training::open(name, text, setup.game)?.own_world().as_ref().map(Match::open).transpose()
    }

    /// How long it may take for a move, in place of one second.
    pub fn with_time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn seat(&self, setup: &Setup, host: &Processes) -> Result<Seat<Processes>, Message> {
        Seat::new(&self.player, setup, host, self.time_limit.as_secs_f64())
    }

    /// Plays a game to its end. `watch` is told each step, with its number, and what the program
    /// prints goes to stderr. If it forfeits, the game ends so, and this gives the cause. If it
    /// cannot be started, as where Python is missing, the game stays unfinished.
    pub fn finish(
        &self,
        game: &mut Match,
        mut watch: impl FnMut(u32, &Hint),
    ) -> Result<(), Message> {
        let mut seats = [self.seat(game.runner.timeline().setup(), &Processes { echoes: true })?];
        let forfeit = pollster::block_on(seat::play(
            game,
            &mut seats,
            Round::default(),
            u32::MAX,
            Some(&mut |game, played| watch(played.step + 1, &game.describe(&played.decision))),
        ))?;
        pollster::block_on(seats[0].close());
        forfeit.map_or(Ok(()), |(_, fault)| Err(fault.cause))
    }

    pub(crate) fn use_python(executable: &Path) {
        launch::PYTHON.get_or_init(|| executable.to_owned());
    }

    /// Ends every running program, as one must before exiting on Ctrl-C.
    #[doc(hidden)]
    pub fn kill_all() {
        process::kill_all();
    }
}
