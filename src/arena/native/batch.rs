use std::num::NonZeroU32;
use std::ops::Range;
use std::time::Instant;

use cpu_time::ProcessTime;
use rayon::prelude::*;

use super::{Processes, Program};
use crate::arena::conditions::{Conditions, DEFAULT_GAMES};
use crate::arena::results::Results;
use crate::arena::seat::{Contender, Player};
use crate::arena::statistics::Standing;
use crate::kernel::{Message, Setup};

/// Many games by one agent.
pub struct Batch {
    pub(crate) conditions: Conditions,
    pub(crate) player: Player,
}

impl Batch {
    /// Seeds count up from `first`'s, and wrap around after the largest. An option that
    /// alternates, such as Othello's `side`, does so unless `first` sets it.
    pub fn new(first: &Setup, agent: &str, games: NonZeroU32) -> Result<Self, Message> {
        let conditions =
            Conditions { games: Some(games.get()), ..Conditions::starting_with(first) };
        Ok(Self { conditions, player: Player::built_in(first, agent)? })
    }

    /// As [`Batch::new`]. One process plays the games in turn.
    pub fn of_program(first: &Setup, program: Program, games: NonZeroU32) -> Self {
        let conditions = Conditions {
            games: Some(games.get()),
            seconds: program.time_limit.as_secs_f64(),
            ..Conditions::starting_with(first)
        };
        Self { conditions, player: program.player }
    }

    /// Plays on the threads of the current rayon pool, and calls `on_game` after each game.
    pub fn play(&self, on_game: impl Fn() + Sync) -> Result<Standing, Message> {
        self.report(on_game).map(|(standing, _)| standing)
    }

    /// The same, with a note if the opponent forfeited.
    pub(crate) fn report(
        &self,
        on_game: impl Fn() + Sync,
    ) -> Result<(Standing, Option<Message>), Message> {
        let Self { conditions, player: Player { name, contender } } = self;
        let series = conditions.series(DEFAULT_GAMES)?;
        let play = |worlds| {
            let seats = conditions.seats(contender, &Processes::quiet())?;
            pollster::block_on(Results::of(&series, worlds, seats, &on_game))
        };
        if matches!(contender, Contender::BuiltIn(_)) && conditions.opponent.is_none() {
            let began = ProcessTime::now();
            let shares = rayon::iter::split(0..series.games, halve).map(play);
            let results = shares.try_reduce(Results::default, |a, b| Ok(a.plus(b)))?;
            Ok(results.report(name, began.elapsed().as_secs_f64()))
        } else {
            let began = Instant::now();
            Ok(play(0..series.games)?.report(name, began.elapsed().as_secs_f64()))
        }
    }
}

fn halve(worlds: Range<u32>) -> (Range<u32>, Option<Range<u32>>) {
    match worlds.start.midpoint(worlds.end) {
        middle if middle == worlds.start => (worlds, None),
        middle => (worlds.start..middle, Some(middle..worlds.end)),
    }
}
