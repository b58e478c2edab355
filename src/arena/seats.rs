//! The one loop that plays a game, between built-in agents and programs in any mix.

use std::ops::ControlFlow;

use super::contestant::{Blame, Fault};
use super::host::{Host, NoPrograms};
use super::referee::Round;
use super::runner::Turn;
use super::seat::{Chosen, Forfeit, Seat, think};
use super::{AnyRunner, Side, Thinker};
use crate::kernel::options::HUMAN;
use crate::kernel::{AgentChoice, Decision, Message, Mover, Replay};

pub(crate) struct Move {
    /// How many steps came before it.
    pub(crate) step: u32,
    pub(crate) side: Side,
    /// The action's name.
    pub(crate) action: &'static str,
    pub(crate) decision: Decision<u8>,
}

/// Is told each move with its reason, and may break off the game.
pub(crate) type Watcher<'a> = dyn FnMut(Move) -> ControlFlow<()> + 'a;

pub(crate) struct Seats<H: Host> {
    pub(crate) host: H,
    pub(crate) player: Seat<H>,
    /// In place of the game's own opponent.
    pub(crate) opponent: Option<Seat<H>>,
}

impl<H: Host> Seats<H> {
    /// Plays to the end, or up to `max_steps`. A fault of the host leaves the game unfinished.
    pub(crate) async fn play(
        &mut self,
        game: &mut dyn AnyRunner,
        round: Round,
        max_steps: u32,
        mut watch: Option<&mut Watcher<'_>>,
    ) -> Result<Option<Forfeit>, Message> {
        self.each().for_each(|(_, seat)| seat.begin(round));
        let is_watched = watch.is_some();
        let mut forfeit = None;
        while let Some(Turn { step, side }) = game.turn()
            && step < max_steps
        {
            let seat = match side {
                Side::Player => Some(&mut self.player),
                Side::Opponent => self.opponent.as_mut(),
            };
            let Chosen { code, explanation } = match seat {
                None => think(&self.host, game, Thinker::Opponent, is_watched)?,
                Some(Seat::BuiltIn(agent)) => {
                    think(&self.host, game, Thinker::Only(agent), is_watched)?
                }
                Some(Seat::Outside(outside)) => match outside.choose(game, is_watched).await {
                    Ok(chosen) => chosen,
                    Err(Blame::Host(cause)) => return Err(cause),
                    Err(Blame::Student(fault)) => {
                        game.timeline_mut().forfeit();
                        forfeit = Some(outside.forfeit(side, fault));
                        break;
                    }
                },
            };
            game.timeline_mut().play_code(code, Mover::Agent)?;
            if let Some(watch) = &mut watch {
                let action = game.timeline().names()[usize::from(code)];
                let decision = Decision { action: code, explanation: explanation.map(|why| *why) };
                if watch(Move { step, side, action, decision }).is_break() {
                    break;
                }
            }
        }
        for (side, seat) in self.each() {
            if let Seat::Outside(outside) = seat {
                let score = game.timeline().summary().score;
                outside.end(if side == Side::Player { score } else { -score }).await;
            }
        }
        Ok(forfeit)
    }

    /// Ends a series, and gives for each side the first failure of its `end()`.
    pub(crate) async fn close(&mut self) -> [Option<Fault>; 2] {
        let mut faults = [None, None];
        for (side, seat) in self.each() {
            if let Seat::Outside(outside) = seat {
                faults[side as usize] = outside.close().await;
            }
        }
        faults
    }

    fn each(&mut self) -> impl Iterator<Item = (Side, &mut Seat<H>)> {
        let opponent = self.opponent.as_mut().map(|seat| (Side::Opponent, seat));
        [(Side::Player, &mut self.player)].into_iter().chain(opponent)
    }

    /// A replay must not credit the game's own opponent with the moves of another.
    pub(crate) fn replay(&self, game: &dyn AnyRunner) -> Replay {
        let mut replay = game.timeline().replay();
        // Only with an opponent can a replay say that the other side forfeited.
        if self.opponent.is_some() && !(replay.ending.is_some() && game.is_opponents_turn()) {
            replay.options.insert("opponent".to_owned(), HUMAN.to_owned());
        }
        replay
    }
}

impl dyn AnyRunner {
    /// Lets a built-in agent play to the end, against the game's own opponent.
    pub(crate) fn finish(&mut self, agent: &AgentChoice) -> Result<(), Message> {
        let player = Seat::BuiltIn(agent.clone());
        let mut seats = Seats { host: NoPrograms, player, opponent: None };
        pollster::block_on(seats.play(self, Round::default(), u32::MAX, None)).map(drop)
    }
}
