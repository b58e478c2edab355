use std::num::NonZeroU32;

use cpu_time::ProcessTime;
use rayon::prelude::*;
use serde::Serialize;

use super::statistics::Tally;
use super::{AnyRunner, Import};
use crate::kernel::{AgentChoice, Message, Replay, Setup};

/// Many games by one agent.
pub struct Batch {
    first: Setup,
    /// The start of each game. Without any, they are dealt from consecutive seeds.
    loaded: Vec<Replay>,
    agent: AgentChoice,
    games: u32,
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
    /// The processor time that the whole process used meanwhile.
    pub cpu_seconds: f64,
}

impl Batch {
    /// Seeds count up from `first`'s, and wrap around after the largest. An option that
    /// alternates, such as Othello's `side`, does so unless `first` sets it.
    pub fn new(first: &Setup, agent: &str, games: NonZeroU32) -> Result<Self, Message> {
        Ok(Self {
            agent: first.agent(agent)?,
            first: first.clone(),
            loaded: Vec::new(),
            games: games.get(),
        })
    }

    /// Plays each game of these files once, from where it stands, in place of dealt ones.
    pub fn loading(mut self, files: &[Import]) -> Self {
        self.loaded = files.iter().flat_map(|file| file.replays.clone()).collect();
        self.games = if self.loaded.is_empty() { self.games } else { self.loaded.len() as u32 };
        self
    }

    /// How many games it has.
    pub fn games(&self) -> u32 {
        self.games
    }

    fn start(&self, index: u32) -> Result<Box<dyn AnyRunner>, Message> {
        match self.loaded.get(index as usize) {
            Some(replay) => super::restore(replay),
            None => Ok(super::open(&self.first.in_batch(index))),
        }
    }

    /// Plays on the threads of the current rayon pool, and calls `on_game` after each game.
    pub fn play(&self, on_game: impl Fn() + Sync) -> Result<Standing, Message> {
        let began = ProcessTime::now();
        let play_one = |index: u32| {
            let mut runner = self.start(index)?;
            runner.finish(&self.agent)?;
            on_game();
            Ok(Tally::of(&runner.timeline().summary()))
        };
        let games = (0..self.games).into_par_iter().map(play_one);
        let tally = games.try_reduce(Tally::default, |a, b| Ok::<_, Message>(a.plus(b)))?;
        let (win_rate_low, win_rate_high) = tally.win_rate_ci95();
        Ok(Standing {
            agent: self.agent.to_string(),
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
            cpu_seconds: began.elapsed().as_secs_f64(),
        })
    }
}
