//! A program through a batch of games: it is started again after a failure, and stopped after many.

use std::time::Duration;

use super::Program;
use super::process::Process;
use crate::arena::referee::{self, MAX_FORFEITS_IN_A_ROW, START_UP_SECONDS};
use crate::arena::{AnyRunner, Hint, Match, Thinker};
use crate::kernel::{Decision, Message, Mover, msg};

type Watcher<'a> = Option<&'a mut dyn FnMut(u32, &Hint)>;

pub(in crate::arena) struct Contestant<'a> {
    program: &'a Program,
    process: Option<Process>,
    forfeits_in_a_row: u32,
}

impl<'a> Contestant<'a> {
    pub(in crate::arena) fn new(program: &'a Program) -> Self {
        Self { program, process: None, forfeits_in_a_row: 0 }
    }

    pub(in crate::arena) fn is_stopped(&self) -> bool {
        self.forfeits_in_a_row >= MAX_FORFEITS_IN_A_ROW
    }

    /// Plays the `index`th game of a batch to its end, which is a forfeit if this fails.
    pub(in crate::arena) fn play(
        &mut self,
        game: &mut Match,
        index: u32,
        watch: Watcher,
    ) -> Result<(), Message> {
        let result = self.try_play(game, index, watch);
        self.forfeits_in_a_row = if result.is_ok() { 0 } else { self.forfeits_in_a_row + 1 };
        game.runner.timeline_mut().forfeit();
        result
    }

    fn try_play(
        &mut self,
        game: &mut Match,
        index: u32,
        mut watch: Watcher,
    ) -> Result<(), Message> {
        let is_watched = watch.is_some();
        let mut start = Some(index);
        while game.summary().cause.is_none() {
            let runner = game.runner.as_mut();
            let decision = match runner.is_opponents_turn() {
                true => runner.decide(Thinker::Opponent, is_watched)?,
                false => self.ask(runner, start.take(), is_watched)?,
            };
            let step = runner.timeline().step() + 1;
            runner.timeline_mut().play_code(decision.action, Mover::Agent)?;
            watch.iter_mut().for_each(|watch| watch(step, &game.describe(&decision)));
        }
        if let Some(process) = self.process.as_ref().filter(|_| start.is_none()) {
            process.send(referee::end(game.summary().score));
        }
        Ok(())
    }

    fn ask(
        &mut self,
        runner: &dyn AnyRunner,
        start: Option<u32>,
        is_watched: bool,
    ) -> Result<Decision<u8>, Message> {
        if self.is_stopped() {
            return Err(msg!("agent-stopped", count = MAX_FORFEITS_IN_A_ROW));
        }
        let (limit, start_up) =
            (self.program.time_limit, Duration::from_secs_f64(START_UP_SECONDS));
        let is_new = self.process.is_none();
        let process = match self.process.take() {
            Some(process) => process,
            None => Process::spawn(&self.program.source, is_watched)?,
        };
        start.into_iter().for_each(|index| process.send(referee::start(runner, index)));
        process.send(referee::observe(runner));
        // A harness says when the agent is built. A bare command gets the time with its first move.
        if start.is_some() && process.has_harness() {
            process.receive(start_up, msg!("agent-slow-start", seconds = START_UP_SECONDS))?;
        }
        let allowed = if is_new && !process.has_harness() { limit + start_up } else { limit };
        let line =
            process.receive(allowed, msg!("agent-timed-out", seconds = limit.as_secs_f64()))?;
        let decision = referee::judge(runner, &line, is_watched);
        // After a bad answer, a bare command's next line may be anything.
        self.process = (decision.is_ok() || process.has_harness()).then_some(process);
        decision
    }
}
