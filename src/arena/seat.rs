//! One game between built-in agents and students' code, in any mix.

use serde::{Deserialize, Serialize};

use super::contestant::{Blame, Contestant, Fault};
use super::host::{Code, Host};
use super::referee::{MAX_FORFEITS_IN_A_ROW, Round};
use super::training::Training;
use super::{AnyRunner, Match, Thinker};
use crate::kernel::{AgentChoice, Decision, Message, Mover, Setup, Thought, msg};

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
    /// A submission that cannot be run, and why.
    Unusable(Message),
}

/// A player through a batch of games. It is stopped after many forfeits.
pub(crate) struct Seat<H: Host> {
    host: H,
    holder: Holder<H>,
    forfeits_in_a_row: u32,
}

enum Holder<H: Host> {
    BuiltIn(AgentChoice),
    Program(Box<Contestant<H>>),
    Unusable(Message),
}

impl<H: Host> Seat<H> {
    pub(crate) fn new(
        player: &Contender,
        setup: &Setup,
        host: &H,
        seconds: f64,
    ) -> Result<Self, Message> {
        let holder = match player {
            Contender::BuiltIn(agent) => Holder::BuiltIn(setup.agent(agent)?),
            Contender::Learned { name, text } => {
                Holder::BuiltIn(Training::open(name, text, setup.game)?.agent(name))
            }
            Contender::Program(code) => {
                Holder::Program(Contestant::new(host.clone(), code.clone(), seconds).into())
            }
            Contender::Unusable(problem) => Holder::Unusable(problem.clone()),
        };
        Ok(Self { host: host.clone(), holder, forfeits_in_a_row: 0 })
    }

    pub(crate) fn is_stopped(&self) -> bool {
        matches!(self.holder, Holder::Program(_)) && self.forfeits_in_a_row >= MAX_FORFEITS_IN_A_ROW
    }

    /// Fails for anything but a student's code that can be run.
    pub(crate) fn contestant(&mut self) -> Result<&mut Contestant<H>, Blame> {
        let refusal = match &mut self.holder {
            Holder::Program(contestant) => return Ok(contestant),
            Holder::BuiltIn(_) => msg!("agent-has-no-functions"),
            Holder::Unusable(problem) => problem.clone(),
        };
        Err(Blame::Student(Fault::from(refusal).into()))
    }

    /// With a `round`, a new game starts for it here.
    pub(crate) async fn choose(
        &mut self,
        runner: &mut dyn AnyRunner,
        round: Option<Round>,
        is_watched: bool,
    ) -> Result<Decision<u8>, Blame> {
        match &self.holder {
            Holder::BuiltIn(agent) => self.decide(runner, Thinker::Only(agent), is_watched),
            _ if self.is_stopped() => Err(Blame::Student(
                Fault::from(msg!("agent-stopped", count = MAX_FORFEITS_IN_A_ROW)).into(),
            )),
            _ => self.contestant()?.choose(runner, round, is_watched).await,
        }
    }

    fn decide(
        &self,
        runner: &mut dyn AnyRunner,
        by: Thinker,
        is_watched: bool,
    ) -> Result<Decision<u8>, Blame> {
        const BUDGET: u32 = 100_000;
        loop {
            self.host.check().map_err(Blame::Host)?;
            if let Thought::Decided(decision) =
                runner.think(by, BUDGET, is_watched).map_err(Blame::Host)?
            {
                return Ok(decision);
            }
        }
    }

    /// Ends a batch, and gives the first failure of the agent's `end()`.
    pub(crate) async fn close(&mut self) -> Option<Fault> {
        self.forfeits_in_a_row = 0;
        let contestant = self.contestant().ok()?;
        contestant.close().await;
        contestant.fault_at_end.take()
    }
}

pub(crate) struct Move {
    /// How many steps came before it.
    pub(crate) step: u32,
    pub(crate) seat: usize,
    pub(crate) decision: Decision<u8>,
}

pub(crate) type Watcher<'a> = Option<&'a mut dyn FnMut(&Match, Move)>;

/// Plays to the end, or up to `max_steps`. A second seat takes the place of the game's own
/// opponent. Gives the seat that forfeited, if one did. A fault of the host leaves the game unfinished.
pub(crate) async fn play<H: Host>(
    game: &mut Match,
    seats: &mut [Seat<H>],
    round: Round,
    max_steps: u32,
    mut watch: Watcher<'_>,
) -> Result<Option<(usize, Fault)>, Message> {
    let (is_watched, mut starts, mut forfeit) = (watch.is_some(), [Some(round); 2], None);
    while game.summary().cause.is_none() && game.summary().steps < max_steps {
        let runner = game.runner.as_mut();
        let mover = usize::from(runner.is_opponents_turn());
        let chosen = match seats.get_mut(mover) {
            Some(seat) => seat.choose(runner, starts[mover].take(), is_watched).await,
            None => seats[0].decide(runner, Thinker::Opponent, is_watched),
        };
        match chosen {
            Ok(decision) => {
                let step = runner.timeline().step();
                runner.timeline_mut().play_code(decision.action, Mover::Agent)?;
                if let Some(watch) = &mut watch {
                    watch(game, Move { step, seat: mover, decision });
                }
            }
            Err(Blame::Student(fault)) => {
                runner.timeline_mut().forfeit();
                forfeit = Some((mover, *fault));
            }
            Err(Blame::Host(cause)) => return Err(cause),
        }
    }
    let score = game.summary().score;
    for (index, seat) in seats.iter_mut().enumerate() {
        let has_forfeited = forfeit.as_ref().is_some_and(|(mover, _)| *mover == index);
        // A seat that was never asked has shown nothing either way.
        if starts[index].is_none() {
            seat.forfeits_in_a_row = if has_forfeited { seat.forfeits_in_a_row + 1 } else { 0 };
            if !has_forfeited && let Ok(contestant) = seat.contestant() {
                contestant.end(if index == 0 { score } else { -score }).await;
            }
        }
    }
    Ok(forfeit)
}
