//! An agent's exact expected result: it plays the real rules in every one of the textbook's
//! 7,372,800 worlds, and each game counts by its world's probability.
//!
//! An agent's move depends only on its seed and what it has sensed, so each history is put to it
//! once, and the answer is kept for all the worlds that lead there.

use rayon::prelude::*;
use serde::Serialize;

use super::cave::Cave;
use super::cell_set::CellSet;
use super::{Action, Fate, Percept, Rules, State, Wumpus};
use crate::kernel::{
    Agent, AgentChoice, Cell, DecisionContext, Ladder, Message, Rng, Setup, Watch,
};

/// What an agent can expect in Wumpus World under the default options.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub(crate) struct WumpusExpectation {
    /// The expected score.
    pub(crate) mean_score: f64,
    /// The chance of climbing out with the gold.
    pub(crate) win_rate: f64,
    /// The chance of a pit or the wumpus.
    pub(crate) death_rate: f64,
}

impl WumpusExpectation {
    /// How often [`WumpusExpectation::of`] reports progress.
    pub(crate) const ROUNDS: u64 = 1 << 15;

    /// Plays every world. An agent that draws at random does so from seed 0 in each.
    pub(crate) fn of(agent: &str, on_round: impl Fn() + Sync) -> Result<Self, Message> {
        let choice = AgentChoice::parse(agent, Wumpus::AGENTS)?;
        let rules = Rules::new(&Setup::parse::<Wumpus>(0, &[])?.options);
        let places: Vec<Cell> = Cell::all((4, 4)).skip(1).collect();
        let play_round = |answers: &mut Answers, layout: u64| {
            let pits: CellSet =
                (0..15).filter(|bit| layout >> bit & 1 == 1).map(|bit| places[bit]).collect();
            let prior = |cell: &Cell| {
                if pits.contains(*cell) { rules.pit_chance } else { 1.0 - rules.pit_chance }
            };
            let chance = places.iter().map(prior).product::<f64>() / (15.0 * 15.0);
            let mut sum = Self::default();
            for (&wumpus, &gold) in places.iter().flat_map(|w| places.iter().map(move |g| (w, g))) {
                let end = answers
                    .play(&choice, State::new(rules, Cave { size: (4, 4), pits, wumpus, gold }));
                sum = sum.plus(Self {
                    mean_score: chance * f64::from(end.score),
                    win_rate: chance * f64::from(end.fate == Some(Fate::LeftWithGold)),
                    death_rate: chance
                        * f64::from(matches!(end.fate, Some(Fate::Fell | Fate::Eaten))),
                });
            }
            on_round();
            sum
        };
        let rounds = (0..Self::ROUNDS as usize).into_par_iter().with_min_len(1 << 12);
        let sums: Vec<Self> = rounds
            .map_init(Answers::default, |answers, at| play_round(answers, at as u64))
            .collect();
        Ok(sums.into_iter().fold(Self::default(), Self::plus))
    }

    fn plus(self, other: Self) -> Self {
        Self {
            mean_score: self.mean_score + other.mean_score,
            win_rate: self.win_rate + other.win_rate,
            death_rate: self.death_rate + other.death_rate,
        }
    }
}

/// A tree of histories. A node is keyed by its parent and the percept that followed.
#[derive(Default)]
struct Answers(rustc_hash::FxHashMap<(u32, Percept), (u32, Action)>);

impl Answers {
    fn play(&mut self, choice: &AgentChoice, mut state: State) -> State {
        let start = state.clone();
        let mut agent: Option<Box<dyn Agent<Wumpus>>> = None;
        let (mut node, mut actions) = (0, Vec::new());
        while state.fate.is_none() {
            let fresh = self.0.len() as u32 + 1;
            let &mut (next, action) = self.0.entry((node, state.percept)).or_insert_with(|| {
                // From its first new history on, a game meets only new ones.
                let agent = agent.get_or_insert_with(|| briefed(choice, start.clone(), &actions));
                agent.perceive(&state.percept);
                let turn = || {
                    DecisionContext::new(
                        Rng::for_decision(0, actions.len() as u32),
                        u32::MAX,
                        Watch::Nothing,
                    )
                };
                let mut slices =
                    std::iter::repeat_with(|| agent.think(&state.percept, &mut turn()));
                let action = slices.find_map(|decided| decided).expect("the slices never run out");
                agent.acted(action);
                (fresh, action)
            });
            state.apply(action);
            actions.push(action);
            node = next;
        }
        state
    }
}

fn briefed(choice: &AgentChoice, mut state: State, actions: &[Action]) -> Box<dyn Agent<Wumpus>> {
    let mut agent = Wumpus::build_agent(choice, state.rules, Rng::for_agent(0));
    for &action in actions {
        agent.perceive(&state.percept);
        agent.acted(action);
        state.apply(action);
    }
    agent
}
