//! Agents that are programs of their own: a student's Python or JavaScript, or any command.

mod build;
mod clock;
mod group;
mod host;
mod imports;
mod launch;
mod process;

use std::fs::File;
use std::io::Read;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

pub(crate) use group::kill_all;
pub(crate) use host::{Policy, Processes};
pub(crate) use imports::file_with_modules;
pub(crate) use launch::use_python;
pub(super) use launch::{Language, Launch};

use crate::arena::host::{Code, MAX_MEGABYTES, extension, is_script};
use crate::arena::referee::Round;
use crate::arena::seat::{Contender, Player, Seat};
use crate::arena::seats::{Move, Seats};
use crate::arena::{Hint, Match};
use crate::kernel::{Arg, Message, Replay, Setup, msg};
use crate::learning::{self, Training};

/// An agent in a process of its own, which speaks the agent protocol.
///
/// It runs with the rights of the user: this is no sandbox.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) player: Player,
    pub(super) time_limit: Duration,
}

impl Program {
    fn of(name: &str, contender: Contender) -> Self {
        let player = Player { name: name.to_owned(), contender };
        Self { player, time_limit: Duration::from_secs(1) }
    }

    /// `cmd:COMMAND`, or the path of a `.py` or `.js` file or of a learner's `.json`. `None` for
    /// anything else, which may be the name of a built-in agent.
    pub fn new(agent: &str) -> Result<Option<Self>, Message> {
        let code = match agent.strip_prefix("cmd:") {
            Some(command) => Code::Command(command.to_owned()),
            None if extension(agent) == "json" => return Self::of_learner(agent).map(Some),
            None if !is_script(agent) => return Ok(None),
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
        Ok(Some(Self::of(agent, Contender::Program(code))))
    }

    fn of_learner(path: &str) -> Result<Self, Message> {
        let (mut bytes, most) = (Vec::new(), learning::file::MAX_MEGABYTES << 20);
        File::open(path)
            .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| {
                msg!("train-bad-file", file = Arg::excerpt(path), cause = error.to_string())
            })?;
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        Ok(Self::of(path, Contender::Learned { name: path.to_owned(), text }))
    }

    /// How long it may take for a move, in place of one second.
    pub fn with_time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Plays a game to its end. `watch` is told each step, with its number, and what the program
    /// prints goes to stderr. If it forfeits, the game ends so, and this gives the cause. If it
    /// cannot be started, as where Python is missing, the game stays unfinished.
    pub fn finish(
        &self,
        game: &mut Match,
        mut watch: impl FnMut(u32, &Hint),
    ) -> Result<(), Message> {
        let host = Processes::echoing();
        let (setup, seconds) = (game.runner.timeline().setup(), self.time_limit.as_secs_f64());
        let player = Seat::new(&self.player.contender, setup, &host, seconds)?;
        let mut seats = Seats { host, player, opponent: None };
        let mut watch = |Move { step, action, decision, .. }| {
            watch(step + 1, &Hint::new(action, decision.explanation));
            ControlFlow::Continue(())
        };
        let play = seats.play(&mut *game.runner, Round::default(), u32::MAX, Some(&mut watch));
        let forfeit = pollster::block_on(play)?;
        pollster::block_on(seats.close());
        forfeit.map_or(Ok(()), |forfeit| Err(forfeit.fault.cause))
    }
}

impl Player {
    /// A built-in agent, or anything that [`Program::new`] takes.
    pub(crate) fn named(setup: &Setup, agent: &str) -> Result<Self, Message> {
        Program::new(agent)?.map_or_else(|| Self::built_in(setup, agent), |found| Ok(found.player))
    }

    /// The one game that a learner has learned about, if there is just one.
    pub(crate) fn own_world(&self, setup: &Setup) -> Result<Option<Replay>, Message> {
        let Contender::Learned { name, text } = &self.contender else { return Ok(None) };
        Ok(Training::open(name, text, setup.game)?.own_world())
    }
}
