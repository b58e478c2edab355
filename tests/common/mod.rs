//! Plays any game from the catalog alone, so that a new game or agent is covered by being listed.

use agent_arcade::{Batch, Match, Outcome, Setup};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::num::NonZeroU32;

/// The option sets that every game is tried under, here and in the browser.
const VARIANTS: &str = include_str!("../fixtures/variants.json");

#[derive(Deserialize)]
struct Variants {
    options: Vec<BTreeMap<String, String>>,
    /// Agents with options, besides each listed one at its defaults.
    agents: Vec<String>,
    /// The options that keep the games of a slow agent short.
    #[serde(default)]
    slow: BTreeMap<String, BTreeMap<String, String>>,
}

pub(crate) struct Case {
    pub(crate) game: &'static str,
    pub(crate) options: BTreeMap<String, String>,
    pub(crate) agent: String,
    pub(crate) seed: u32,
    /// Arbitrary numbers, for whatever else a property has to choose.
    pub(crate) picks: Vec<usize>,
}

impl Case {
    pub(crate) fn deal(&self) -> Match {
        Match::new(&setup(self.game, self.seed, &self.options))
    }

    pub(crate) fn finished(&self) -> Match {
        let mut game = self.deal();
        game.finish(&self.agent).unwrap();
        game
    }
}

fn setup(game: &str, seed: u32, options: &BTreeMap<String, String>) -> Setup {
    let options: Vec<_> = options.iter().map(|(k, v)| (k.as_str(), v.as_str())).collect();
    Setup::new(game, seed, &options).unwrap()
}

pub(crate) fn is_on(game: &Match) -> bool {
    game.summary().outcome == Outcome::Unfinished
}

/// Checks a property on seeded cases of every game, option set and agent.
pub(crate) fn for_all(cases: u32, property: impl Fn(&Case)) {
    let variants: BTreeMap<String, Variants> = serde_json::from_str(VARIANTS).unwrap();
    let mut combinations = 0;
    for game in agent_arcade::games() {
        let Variants { options, agents, slow } = &variants[game.name];
        let listed = game.agents.iter().map(|agent| agent.name.to_owned());
        for agent in listed.chain(agents.iter().cloned()) {
            let accepts = |options: &&_| {
                Batch::new(&setup(game.name, 0, options), &agent, NonZeroU32::MIN).is_ok()
            };
            let accepted: Vec<_> = options.iter().filter(accepts).collect();
            assert!(!accepted.is_empty(), "{agent} plays no variant of {}", game.name);
            for options in accepted {
                let mut options = options.clone();
                options.extend(slow.get(&agent).cloned().unwrap_or_default());
                combinations += 1;
                let rng_seed = RngSeed::Fixed(combinations);
                let config = Config {
                    cases,
                    rng_seed,
                    failure_persistence: None,
                    max_shrink_iters: 20,
                    ..Config::default()
                };
                let inputs = (any::<u32>(), prop::collection::vec(0..1_usize << 20, 40));
                let result = TestRunner::new(config).run(&inputs, |(seed, picks)| {
                    let (options, agent) = (options.clone(), agent.clone());
                    property(&Case { game: game.name, options, agent, seed, picks });
                    Ok(())
                });
                result.unwrap_or_else(|error| panic!("{} {agent} {options:?}: {error}", game.name));
            }
        }
    }
}
