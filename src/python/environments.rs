//! Many games that step together, for reinforcement learning.

use super::raster;
use crate::games::catalog::with_game;
use crate::kernel::view::View;
use crate::kernel::{
    Action, AgentCache, AgentChoice, AnyTimeline, Kind, Ladder, Message, Mover, OptionSpec, Setup,
    Thought, Timeline, Wire, msg,
};

const COUNT: OptionSpec = OptionSpec::new("num_envs", "1", Kind::Integer { min: 1, max: 100_000 });
/// Between two looks for Ctrl-C, while an opponent thinks.
const BUDGET: u32 = 100_000;

pub struct Layout {
    pub count: usize,
    /// Of one observation.
    pub shape: Vec<usize>,
    pub actions: &'static [&'static str],
}

/// Each has a row for each game, and comes as 0s. Numbers are in this machine's byte order.
pub struct Arrays<'a> {
    pub observations: &'a mut [u8],
    pub masks: &'a mut [u8],
    /// As `f64`.
    pub rewards: &'a mut [u8],
    pub terminated: &'a mut [u8],
    pub truncated: &'a mut [u8],
}

/// Is asked now and then whether to go on.
type Check<'a> = &'a dyn Fn() -> bool;

pub trait Environments {
    fn layout(&self) -> Layout;
    /// The games get consecutive seeds, from one that is given as text.
    fn reset(&mut self, seed: &str, goes_on: Check) -> Result<(), Message>;
    /// With `restarts`, a game that has ended is dealt anew in place of its action.
    fn step(&mut self, actions: &[u8], restarts: bool, goes_on: Check) -> Result<(), Message>;
    /// A reward is given once, so that a game's add up to its score.
    fn observe(&mut self, arrays: Arrays);
    /// Says why the first game would be forfeited by this action, if it would.
    fn check(&self, action: u8) -> Result<(), Message>;
    /// Of the first game: 0 where the side that opens is to move, and else 1.
    fn mover(&self) -> usize;
    fn replay(&self, index: usize) -> String;
    /// The width, the height, and rows of red, green and blue.
    fn render(&self, index: usize) -> (u32, u32, Vec<u8>);
}

pub fn environments(
    game: &str,
    options: &[(&str, &str)],
    count: &str,
) -> Result<Box<dyn Environments>, Message> {
    let setup = Setup::new(game, 0, options)?;
    if options.iter().any(|(name, _)| name.trim().eq_ignore_ascii_case("seed")) {
        return Err(msg!("python-seed-in-reset"));
    }
    let count = COUNT.parse(count, &[])?.parse().expect("it is checked");
    with_game!(setup.game, G => Games::<G>::boxed(&setup, count))
}

struct Episode<G: Ladder> {
    timeline: Timeline<G>,
    agents: AgentCache<G>,
    /// How much of the score has been given as rewards.
    rewarded: i32,
}

struct Games<G: Ladder> {
    episodes: Vec<Episode<G>>,
    shape: Vec<usize>,
    opponent: Option<AgentChoice>,
    /// A lead in the middle of a game for two is no gain yet.
    rewards_at_end: bool,
}

impl<G: Ladder + Wire + View> Games<G> {
    fn boxed(setup: &Setup, count: usize) -> Result<Box<dyn Environments>, Message> {
        let timeline = Timeline::<G>::new(setup.clone());
        let episode =
            |_| Episode { timeline: timeline.clone(), agents: AgentCache::new(), rewarded: 0 };
        Ok(Box::new(Self {
            episodes: (0..count).map(episode).collect(),
            shape: G::shape(timeline.rules())
                .ok_or(msg!("python-no-environment", game = G::NAME))?,
            opponent: setup.opponent::<G>(),
            rewards_at_end: G::SIDES.is_some(),
        }))
    }
}

impl<G: Ladder> Episode<G> {
    fn restart(&mut self, seed: u32) {
        self.timeline.restart(seed);
        self.rewarded = 0;
    }

    fn let_opponent_move(
        &mut self,
        opponent: &Option<AgentChoice>,
        goes_on: Check,
    ) -> Result<(), Message> {
        while let Some(agent) = opponent
            && G::is_opponents_turn(self.timeline.state())
            && self.timeline.ending().is_none()
        {
            if let Thought::Decided(decision) =
                self.agents.think(agent, &self.timeline, BUDGET, false)?
            {
                self.timeline.play(decision.action, Mover::Agent)?;
            }
            if !goes_on() {
                return Err(msg!("python-interrupted"));
            }
        }
        Ok(())
    }
}

impl<G: Ladder + Wire + View> Environments for Games<G> {
    fn layout(&self) -> Layout {
        let actions = &G::Action::NAMES[..G::CHOICES];
        Layout { count: self.episodes.len(), shape: self.shape.clone(), actions }
    }

    fn reset(&mut self, seed: &str, goes_on: Check) -> Result<(), Message> {
        let first = Setup::parse_seed(seed)?;
        (0..)
            .zip(&mut self.episodes)
            .for_each(|(index, each)| each.restart(first.wrapping_add(index)));
        self.episodes
            .iter_mut()
            .try_for_each(|each| each.let_opponent_move(&self.opponent, goes_on))
    }

    fn step(&mut self, actions: &[u8], restarts: bool, goes_on: Check) -> Result<(), Message> {
        let count = self.episodes.len();
        if actions.len() != count || actions.iter().any(|&code| usize::from(code) >= G::CHOICES) {
            return Err(msg!("python-bad-actions", count = count, last = G::CHOICES - 1));
        }
        for (episode, &code) in self.episodes.iter_mut().zip(actions) {
            // Ctrl-C may have cut its last reply short.
            episode.let_opponent_move(&self.opponent, goes_on)?;
            let timeline = &mut episode.timeline;
            if timeline.ending().is_none() {
                if timeline.play(G::Action::ALL[usize::from(code)], Mover::Agent).is_err() {
                    timeline.forfeit();
                }
            } else if restarts {
                let seed = timeline.setup().seed.wrapping_add(count as u32);
                episode.restart(seed);
            }
            episode.let_opponent_move(&self.opponent, goes_on)?;
        }
        Ok(())
    }

    fn observe(&mut self, arrays: Arrays) {
        let rows = arrays.observations.chunks_exact_mut(self.shape.iter().product());
        let rows = rows
            .zip(arrays.masks.chunks_exact_mut(G::CHOICES))
            .zip(arrays.rewards.chunks_exact_mut(8));
        for (index, (episode, ((observation, mask), reward))) in
            self.episodes.iter_mut().zip(rows).enumerate()
        {
            G::encode(episode.timeline.state(), observation, mask);
            let summary = episode.timeline.summary();
            if summary.cause.is_some() || !self.rewards_at_end {
                let gain = summary.score - std::mem::replace(&mut episode.rewarded, summary.score);
                reward.copy_from_slice(&f64::from(gain).to_ne_bytes());
            }
            match summary.cause {
                Some("stalled" | "limit") => arrays.truncated[index] = 1,
                Some(_) => arrays.terminated[index] = 1,
                None => {}
            }
        }
    }

    fn check(&self, action: u8) -> Result<(), Message> {
        self.episodes[0].timeline.check_code(action)
    }

    fn mover(&self) -> usize {
        let sides = G::SIDES.map(|sides| (sides.both)(self.episodes[0].timeline.state()));
        sides.iter().flatten().position(|side| side.is_to_move).unwrap_or(0)
    }

    fn replay(&self, index: usize) -> String {
        self.episodes[index % self.episodes.len()].timeline.save()
    }

    fn render(&self, index: usize) -> (u32, u32, Vec<u8>) {
        raster::draw::<G>(self.episodes[index % self.episodes.len()].timeline.state())
    }
}
