use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use rayon::prelude::*;
use serde::Serialize;

use super::program::Contestant;
use super::{Import, Program};
use crate::arena::Match;
use crate::arena::referee::MAX_FORFEITS_IN_A_ROW;
use crate::arena::statistics::Tally;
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

/// How an agent did in a [`Batch`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// The agent, with any options that are not at their defaults.
    pub agent: String,
    /// How many games it played.
    pub games: u32,
    /// How many it won.
    pub wins: u32,
    /// How many it drew.
    pub draws: u32,
    /// How many it neither won nor drew.
    pub losses: u32,
    /// The lower end of the win rate's 95% interval, from 0 to 1.
    pub win_rate_low: f64,
    /// The upper end of that interval.
    pub win_rate_high: f64,
    /// The mean score.
    pub mean_score: f64,
    /// Half the width of the mean score's 95% interval. One game gives none.
    pub score_ci95: Option<f64>,
    /// The mean length of a game.
    pub mean_steps: f64,
    /// Half the width of the mean length's 95% interval.
    pub steps_ci95: Option<f64>,
    /// The processor time that the whole process used meanwhile. For a [`Program`], the time that passed.
    pub cpu_seconds: f64,
    /// How many games a [`Program`] forfeited. They are among the losses.
    pub forfeits: u32,
    /// Why it forfeited the first of them, in English.
    pub error: Option<String>,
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
        self.loaded = file.map(|file| file.replays.clone()).unwrap_or_default();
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
            Ok(Tally::of(&game.summary()))
        };
        let games = (0..self.games).into_par_iter().map(play_one);
        let tally = games.try_reduce(Tally::default, |a, b| Ok::<_, Message>(a.plus(b)))?;
        Ok(Standing::of(agent.to_string(), tally, began.elapsed()))
    }

    fn play_outside(&self, program: &Program, on_game: impl Fn()) -> Result<Standing, Message> {
        let (began, mut contestant) = (Instant::now(), Contestant::new(program));
        let (mut tally, mut forfeits, mut first) = (Tally::default(), 0, None);
        for index in 0..self.games {
            let mut game = self.start(index)?;
            if let Err(cause) = contestant.play(&mut game, index, None) {
                forfeits += 1;
                first.get_or_insert(msg!(
                    "agent-forfeit",
                    seed = game.summary().seed.to_string(),
                    cause = cause
                ));
            }
            tally = tally.plus(Tally::of(&game.summary()));
            on_game();
        }
        let stop = if contestant.is_stopped() && program.can_run() {
            format!(" · {}", msg!("agent-stopped", count = MAX_FORFEITS_IN_A_ROW))
        } else {
            String::new()
        };
        Ok(Standing {
            forfeits,
            error: first.map(|first| format!("{first}{stop}")),
            ..Standing::of(program.name().to_owned(), tally, began.elapsed())
        })
    }
}

impl Standing {
    fn of(agent: String, tally: Tally, time: Duration) -> Self {
        let (win_rate_low, win_rate_high) = tally.win_rate_ci95();
        Self {
            agent,
            games: tally.games,
            wins: tally.wins,
            draws: tally.draws,
            losses: tally.games - tally.wins - tally.draws,
            win_rate_low,
            win_rate_high,
            mean_score: tally.mean_score(),
            score_ci95: tally.score_ci95(),
            mean_steps: tally.mean_steps(),
            steps_ci95: tally.steps_ci95(),
            cpu_seconds: time.as_secs_f64(),
            forfeits: 0,
            error: None,
        }
    }
}
