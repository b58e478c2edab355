use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::learning::{Curriculum, Learned};
use super::walkthrough::Walkthrough;
use super::{Arg, Explanation, Game, Message, OptionSpec, Options, Rng, msg};

/// A player that sees only observations.
///
/// It follows a game from the first step, whoever moves: `perceive`, `acted`, `perceive`, and so
/// on. After any `perceive` it may be asked to `think`, once, many times or never, and its answer
/// may not be played. So a decision must not depend on which thinking came before it.
pub(crate) trait Agent<G: Game> {
    fn perceive(&mut self, _observation: &G::Observation) {}

    fn acted(&mut self, _action: G::Action) {}

    /// Works for about its `budget`. `None` asks for another slice, which may never come.
    fn think(
        &mut self,
        observation: &G::Observation,
        context: &mut DecisionContext,
    ) -> Option<G::Action>;
}

/// An agent that remembers nothing and answers at once.
pub(crate) trait Reflex {
    type Game: Game;

    fn decide(
        &self,
        observation: &<Self::Game as Game>::Observation,
        context: &mut DecisionContext,
    ) -> <Self::Game as Game>::Action;
}

impl<G: Game, R: Reflex<Game = G>> Agent<G> for R {
    fn think(
        &mut self,
        observation: &G::Observation,
        context: &mut DecisionContext,
    ) -> Option<G::Action> {
        Some(self.decide(observation, context))
    }
}

/// What an agent has at hand for one slice of thinking.
pub(crate) struct DecisionContext {
    /// The same for every slice of one decision.
    pub(crate) rng: Rng,
    /// Units of work, each about one searched position.
    pub(crate) budget: u32,
    pub(crate) watch: Watch,
    pub(crate) explanation: Option<Explanation>,
    pub(crate) walkthrough: Option<Box<dyn Walkthrough>>,
}

/// How much is wanted of a decision besides its action. Each includes the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Watch {
    Nothing,
    Reason,
    Steps,
}

impl Watch {
    pub(crate) fn reason_if(is_wanted: bool) -> Self {
        if is_wanted { Self::Reason } else { Self::Nothing }
    }
}

impl DecisionContext {
    pub(crate) fn new(rng: Rng, budget: u32, watch: Watch) -> Self {
        Self { rng, budget, watch, explanation: None, walkthrough: None }
    }

    /// Explains the decision, or the progress so far. Unless someone watches, nothing is built.
    pub(crate) fn explain(&mut self, build: impl FnOnce() -> Explanation) {
        if self.watch >= Watch::Reason {
            self.explanation = Some(build());
        }
    }

    /// Hands over the steps of the decision, if they are wanted. It comes after `explain`.
    pub(crate) fn show_steps<W: Walkthrough + 'static>(
        &mut self,
        build: impl FnOnce(&Explanation) -> W,
    ) {
        if let (Watch::Steps, Some(explanation)) = (self.watch, &self.explanation) {
            self.walkthrough = Some(Box::new(build(explanation)));
        }
    }

    /// Adds to what another agent, asked for this one, has explained.
    pub(crate) fn amend(&mut self, change: impl FnOnce(Explanation) -> Explanation) {
        self.explanation = self.explanation.take().map(change);
    }
}

/// A game's agents, from the simplest to the best.
pub(crate) trait Ladder: Game {
    const AGENTS: &'static [AgentSpec];
    const DEFAULT_AGENT: &'static str;

    /// Fails, and says why, if the agent cannot play under these rules. It is then never built.
    fn check_agent(_choice: &AgentChoice, _rules: Self::Rules) -> Result<(), Message> {
        Ok(())
    }

    /// Fails while a file that the agent needs has not been supplied, and names it.
    fn check_files(_choice: &AgentChoice) -> Result<(), Message> {
        Ok(())
    }

    /// Offers a file to the game. Only a browser has to; the command line has them built in.
    fn supply(_name: &str, _bytes: &[u8]) {}

    const CURRICULUM: Option<Curriculum> = None;

    /// The agent that plays by what was learned under [`Ladder::CURRICULUM`].
    fn learned_agent(_learned: Arc<Learned>, _rules: Self::Rules) -> Box<dyn Agent<Self>> {
        unreachable!("nothing can be learned without a curriculum")
    }

    /// Only the agents' wasm module calls this, which keeps them out of the first download.
    fn build_agent(choice: &AgentChoice, rules: Self::Rules, rng: Rng) -> Box<dyn Agent<Self>>;
}

#[derive(Debug, Serialize, tsify::Tsify)]
pub(crate) struct AgentSpec {
    pub(crate) name: &'static str,
    #[tsify(type = "OptionSpec[]")]
    pub(crate) options: &'static [OptionSpec],
}

impl AgentSpec {
    pub(crate) const fn plain(name: &'static str) -> Self {
        Self { name, options: &[] }
    }
}

/// A checked `name` or `name:key=value,key=value`.
#[derive(Clone, Debug)]
pub(crate) struct AgentChoice {
    pub(crate) name: &'static str,
    pub(crate) options: Options,
    pub(crate) learned: Option<Arc<Learned>>,
    canonical: String,
}

impl AgentChoice {
    pub(crate) fn parse(text: &str, agents: &'static [AgentSpec]) -> Result<Self, Message> {
        let (spec, settings) = Self::split(text, agents);
        let spec = spec.ok_or_else(|| {
            let allowed = Arg::list(agents.iter().map(|agent| agent.name));
            msg!("error-unknown-agent", agent = Arg::excerpt(text), allowed = allowed)
        })?;
        let pairs = settings.split(',').filter(|pair| !pair.trim().is_empty());
        let pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        let options = Options::parse(spec.name, spec.options, agents, pairs)?;

        let mut canonical = spec.name.to_owned();
        let changed = options.iter().filter(|(option, value)| option.default != *value);
        for (index, (option, value)) in changed.enumerate() {
            canonical += &format!("{}{}={value}", if index == 0 { ':' } else { ',' }, option.name);
        }
        Ok(Self { name: spec.name, options, learned: None, canonical })
    }

    /// `label` tells it from other agents in the same game.
    pub(crate) fn of_learned(label: &str, learned: Learned) -> Self {
        let options = learned.settings.clone();
        Self {
            name: "learned",
            options,
            learned: Some(learned.into()),
            canonical: label.to_owned(),
        }
    }

    pub(crate) fn is_named(text: &str, agents: &'static [AgentSpec]) -> bool {
        Self::split(text, agents).0.is_some()
    }

    fn split<'a>(
        text: &'a str,
        agents: &'static [AgentSpec],
    ) -> (Option<&'static AgentSpec>, &'a str) {
        let (name, settings) = text.split_once(':').unwrap_or((text, ""));
        (agents.iter().find(|agent| agent.name.eq_ignore_ascii_case(name.trim())), settings)
    }
}

impl PartialEq for AgentChoice {
    fn eq(&self, other: &Self) -> bool {
        self.canonical == other.canonical
    }
}

impl fmt::Display for AgentChoice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.canonical)
    }
}
