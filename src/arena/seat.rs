//! Who can play, and one of them through a series of games.

use serde::{Deserialize, Serialize};

use super::contestant::{Blame, Contestant, Fault};
use super::host::{Code, Host};
use super::referee::{MAX_FORFEITS_IN_A_ROW, Round};
use super::{AnyRunner, Side, Thinker};
use crate::kernel::{AgentChoice, Decision, Explanation, Message, Setup, Thought, msg};
use crate::learning::Training;

/// Of a built-in agent's thinking, between two questions to the host whether to go on.
const BUDGET: u32 = 100_000;

#[derive(Clone, Debug, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Contender {
    BuiltIn(String),
    Program(Code),
    /// A learner's file.
    Learned {
        name: String,
        text: String,
    },
    /// A file of answers to a practice set.
    Answers(String),
    /// A submission that cannot be run, and why.
    Unusable(Message),
}

/// A contender, with the name that results show.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub(crate) name: String,
    pub(crate) contender: Contender,
}

impl Player {
    pub(crate) fn built_in(setup: &Setup, agent: &str) -> Result<Self, Message> {
        let name = setup.agent(agent)?.to_string();
        Ok(Self { contender: Contender::BuiltIn(name.clone()), name })
    }
}

pub(crate) enum Seat<H: Host> {
    BuiltIn(AgentChoice),
    Outside(Box<Outside<H>>),
}

impl<H: Host> Seat<H> {
    /// `seconds` is the time that a program has for a move.
    pub(crate) fn new(
        contender: &Contender,
        setup: &Setup,
        host: &H,
        seconds: f64,
    ) -> Result<Self, Message> {
        let outside = |contestant| {
            Self::Outside(Box::new(Outside { contestant, stage: Stage::Out, forfeits_in_a_row: 0 }))
        };
        Ok(match contender {
            Contender::BuiltIn(agent) => Self::BuiltIn(setup.agent(agent)?),
            Contender::Learned { name, text } => {
                Self::BuiltIn(Training::open(name, text, setup.game)?.agent(name))
            }
            Contender::Program(code) => {
                outside(Ok(Contestant::new(host.clone(), code.clone(), seconds)))
            }
            Contender::Answers(_) => outside(Err(msg!("agent-no-code"))),
            Contender::Unusable(problem) => outside(Err(problem.clone())),
        })
    }

    /// Fails for anything but a student's code that can be run.
    pub(crate) fn contestant(&mut self) -> Result<&mut Contestant<H>, Blame> {
        match self {
            Self::BuiltIn(_) => Err(Blame::student(msg!("agent-has-no-functions"))),
            Self::Outside(outside) => outside.contestant(),
        }
    }

    /// Its next move is its first in a new game.
    pub(super) fn begin(&mut self, round: Round) {
        if let Self::Outside(outside) = self {
            outside.stage = Stage::NotYetAsked(round);
        }
    }

    /// The code of its move in a position that is no part of a game under way.
    pub(crate) async fn answer(&mut self, host: &H, game: &mut dyn AnyRunner) -> Result<u8, Blame> {
        match self {
            Self::BuiltIn(agent) => {
                Ok(think(host, game, Thinker::Only(agent), false).map_err(Blame::Host)?.code)
            }
            Self::Outside(outside) => {
                Ok(outside.contestant()?.choose(game, Some(Round::default()), false).await?.action)
            }
        }
    }
}

/// A decision that is small enough to pass around. With a simple agent, copying the room for an
/// explanation would be a large part of each move.
pub(super) struct Chosen {
    pub(super) code: u8,
    pub(super) explanation: Option<Box<Explanation>>,
}

impl Chosen {
    fn of(Decision { action, explanation }: &Decision<u8>) -> Self {
        Self { code: *action, explanation: explanation.as_ref().map(|why| Box::new(why.clone())) }
    }
}

/// A built-in agent's move.
pub(super) fn think(
    host: &impl Host,
    game: &mut dyn AnyRunner,
    by: Thinker,
    is_watched: bool,
) -> Result<Chosen, Message> {
    loop {
        host.check()?;
        match &game.think(by, BUDGET, is_watched) {
            Ok(Thought::Pending(_)) => {}
            Ok(Thought::Decided(decision)) => return Ok(Chosen::of(decision)),
            Err(cause) => return Err(cause.clone()),
        }
    }
}

pub(crate) struct Forfeit {
    pub(crate) side: Side,
    pub(crate) fault: Box<Fault>,
    /// False for a submission that cannot be run, which would forfeit any game.
    pub(crate) is_about_game: bool,
    /// It has forfeited so many games in a row that it plays no more.
    pub(crate) is_stopped: bool,
}

/// A program's seat. It is stopped after many forfeits.
pub(crate) struct Outside<H: Host> {
    /// Or why the code cannot be run.
    contestant: Result<Contestant<H>, Message>,
    stage: Stage,
    forfeits_in_a_row: u32,
}

#[derive(Clone, Copy)]
enum Stage {
    /// A program is told of a game only with its first move.
    NotYetAsked(Round),
    Playing,
    Out,
}

impl<H: Host> Outside<H> {
    fn contestant(&mut self) -> Result<&mut Contestant<H>, Blame> {
        self.contestant.as_mut().map_err(|problem| Blame::student(problem.clone()))
    }

    fn is_stopped(&self) -> bool {
        self.contestant.is_ok() && self.forfeits_in_a_row >= MAX_FORFEITS_IN_A_ROW
    }

    pub(super) async fn choose(
        &mut self,
        game: &dyn AnyRunner,
        is_watched: bool,
    ) -> Result<Chosen, Blame> {
        if self.is_stopped() {
            return Err(Blame::student(msg!("agent-stopped", count = MAX_FORFEITS_IN_A_ROW)));
        }
        let round = match std::mem::replace(&mut self.stage, Stage::Playing) {
            Stage::NotYetAsked(round) => Some(round),
            Stage::Playing | Stage::Out => None,
        };
        Ok(Chosen::of(&self.contestant()?.choose(game, round, is_watched).await?))
    }

    pub(super) fn forfeit(&mut self, side: Side, fault: Box<Fault>) -> Forfeit {
        self.stage = Stage::Out;
        self.forfeits_in_a_row += 1;
        let is_about_game = self.contestant.is_ok();
        Forfeit { side, fault, is_about_game, is_stopped: self.is_stopped() }
    }

    /// Tells it the score, if it played the game to its end.
    pub(super) async fn end(&mut self, score: i32) {
        if let (Stage::Playing, Ok(contestant)) = (self.stage, &mut self.contestant) {
            self.forfeits_in_a_row = 0;
            contestant.end(score).await;
        }
    }

    /// Ends a series, and gives the first failure of the agent's `end()`.
    pub(super) async fn close(&mut self) -> Option<Fault> {
        self.forfeits_in_a_row = 0;
        let contestant = self.contestant.as_mut().ok()?;
        contestant.close().await;
        contestant.fault_at_end.take()
    }
}
