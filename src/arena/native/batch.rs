use std::num::NonZeroU32;
use std::sync::Arc;

use cpu_time::ProcessTime;
use rayon::prelude::*;

use super::{Import, Processes, Program};
use crate::arena::Match;
use crate::arena::series::{Record, Series};
use crate::arena::statistics::{Played, Standing, Tally};
use crate::kernel::{AgentChoice, Message, Replay, Setup, msg};

/// Many games by one agent.
pub struct Batch {
    first: Setup,
    /// The start of each game. Without any, they are dealt from consecutive seeds.
    loaded: Arc<[Replay]>,
    player: Player,
    games: u32,
}

enum Player {
    BuiltIn(AgentChoice),
    Outside(Program),
}

impl Batch {
    /// Seeds count up from `first`'s, and wrap around after the largest. An option that
    /// alternates, such as Othello's `side`, does so unless `first` sets it.
    pub fn new(first: &Setup, agent: &str, games: NonZeroU32) -> Result<Self, Message> {
        Ok(Self {
            player: Player::BuiltIn(first.agent(agent)?),
            first: first.clone(),
            loaded: Arc::default(),
            games: games.get(),
        })
    }

    /// As [`Batch::new`]. One process plays the games in turn.
    pub fn of_program(first: &Setup, program: Program, games: NonZeroU32) -> Self {
        Self {
            player: Player::Outside(program),
            first: first.clone(),
            loaded: Arc::default(),
            games: games.get(),
        }
    }

    /// Plays each game of a file once, from where it stands, in place of dealt ones.
    #[doc(hidden)]
    pub fn loading(mut self, file: Option<&Import>) -> Self {
        self.loaded = file.map(|file| file.replays().collect()).unwrap_or_default();
        self.games = if self.loaded.is_empty() { self.games } else { self.loaded.len() as u32 };
        self
    }

    /// How many games it has.
    #[doc(hidden)]
    pub fn games(&self) -> u32 {
        self.games
    }

    fn start(&self, index: u32) -> Result<Match, Message> {
        self.loaded
            .get(index as usize)
            .map_or_else(|| Ok(Match::new(&self.first.in_batch(index))), Match::open)
    }

    /// Plays on the threads of the current rayon pool, and calls `on_game` after each game.
    pub fn play(&self, on_game: impl Fn() + Sync) -> Result<Standing, Message> {
        match &self.player {
            Player::BuiltIn(agent) => self.play_built_in(agent, on_game),
            Player::Outside(program) => self.play_outside(program, on_game),
        }
    }

    fn play_built_in(
        &self,
        agent: &AgentChoice,
        on_game: impl Fn() + Sync,
    ) -> Result<Standing, Message> {
        let began = ProcessTime::now();
        let play_one = |index: u32| {
            let mut game = self.start(index)?;
            game.runner.finish(agent)?;
            on_game();
            Ok(Tally::of(Played::of(&game.summary())))
        };
        let games = (0..self.games).into_par_iter().map(play_one);
        let tally = games.try_reduce(Tally::default, |a, b| Ok::<_, Message>(a.plus(b)))?;
        Ok(Standing::of(agent.to_string(), tally, began.elapsed().as_secs_f64()))
    }

    fn play_outside(&self, program: &Program, on_game: impl Fn()) -> Result<Standing, Message> {
        let series =
            Series { loaded: self.loaded.to_vec(), ..Series::new(&self.first, self.games) };
        let mut seats = [program.seat(&self.first, &Processes { echoes: false })?];
        let mut record = Record::default();
        pollster::block_on(series.play(&mut seats, |game| {
            record.extend(game);
            on_game();
            true
        }))?;
        let mut standing = record.standing(program.name().to_owned(), &Message::to_string);
        let at_end = record.conduct[0].fault_at_end.take();
        standing.error = standing
            .error
            .or(at_end.map(|fault| msg!("grade-end-failed", cause = fault.cause).to_string()));
        Ok(standing)
    }
}
