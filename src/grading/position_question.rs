//! Asks a student's agent for its move in a given position.

use super::function_question::{blame, load};
use super::job::Failure;
use crate::arena;
use crate::arena::contestant::Fault;
use crate::arena::host::Host;
use crate::arena::referee::Round;
use crate::arena::seat::Seat;
use crate::games::catalog::with_game;
use crate::kernel::{
    Action, AnyTimeline, Arg, Ladder, Message, Mover, Replay, Setup, Timeline, Wire, msg,
};

pub(super) async fn ask<H: Host>(
    host: &H,
    seat: &mut Seat<H>,
    position: &Replay,
    moves: &[u8],
) -> Result<Option<Failure>, Message> {
    let mut runner = arena::restore(position)?;
    let fault = match blame(seat.answer(host, &mut *runner).await)? {
        Ok(code) => {
            let text = wrong_move(runner.timeline(), code, moves);
            return Ok(text.map(|text| failure(position, with_output(seat, text))));
        }
        Err(fault) if fault.cause.key() == "agent-cannot-take-over" => {
            return ask_from_start(seat, position, moves).await;
        }
        Err(fault) => fault,
    };
    let is_about_case = match fault.cause.key() {
        "agent-missing" | "agent-slow-start" => false,
        "agent-raised" | "agent-raised-at" => blame(load(seat, None).await)?.is_ok(),
        _ => seat.contestant().is_ok(),
    };
    Ok(Some(Failure { is_about_case, ..failure(position, fault) }))
}

fn failure(board: &Replay, fault: Fault) -> Failure {
    let question = msg!("grade-ask-move");
    Failure { is_about_case: true, question, fault, replay: board.clone(), marks: Vec::new() }
}

fn with_output<H: Host>(seat: &mut Seat<H>, text: Message) -> Fault {
    seat.contestant().map_or(text.clone().into(), |contestant| contestant.fault(text))
}

fn wrong_move(timeline: &dyn AnyTimeline, code: u8, moves: &[u8]) -> Option<Message> {
    let name = |&code: &u8| timeline.names()[usize::from(code)];
    let expected = Arg::list(moves.iter().map(name));
    (!moves.contains(&code))
        .then(|| msg!("grade-move-wrong", got = name(&code), expected = expected))
}

/// An agent that has no `recall`, and would have gone another way, would not know where it is. So
/// it plays the same world by itself. Its move counts if it comes to the position, and otherwise
/// the end of its game does.
async fn ask_from_start<H: Host>(
    seat: &mut Seat<H>,
    position: &Replay,
    moves: &[u8],
) -> Result<Option<Failure>, Message> {
    let setup = Setup::of_replay(position)?;
    with_game!(setup.game, G => play_from_start::<G, H>(seat, setup.clone(), position, moves).await)
}

async fn play_from_start<G: Ladder + Wire, H: Host>(
    seat: &mut Seat<H>,
    setup: Setup,
    position: &Replay,
    moves: &[u8],
) -> Result<Option<Failure>, Message> {
    let mut runner = arena::restore(&Replay::unplayed(&setup))?;
    let (mut given, mut own) = (Timeline::<G>::new(setup.clone()), Timeline::<G>::new(setup));
    given.restore(position)?;
    let mut round = Some(Round::default());
    let fault = loop {
        let choice = async { seat.contestant()?.choose(&*runner, round.take(), false).await };
        let code = match blame(choice.await)? {
            Ok(decision) => decision.action,
            Err(fault) => break Some(fault),
        };
        if G::is_same_position(own.state(), given.state()) {
            let text = wrong_move(&own, code, moves);
            return Ok(text.map(|text| failure(&own.replay(), with_output(seat, text))));
        }
        let (before, action) = (own.state().clone(), G::Action::ALL[usize::from(code)]);
        own.play(action, Mover::Person)?;
        runner.timeline_mut().play_code(code, Mover::Person)?;
        if own.ending().is_some() {
            break G::last_action_fault(&before, action).map(|text| with_output(seat, text));
        }
    };
    let question = msg!("grade-ask-own-game");
    Ok(fault.map(|fault| Failure { question, ..failure(&own.replay(), fault) }))
}
