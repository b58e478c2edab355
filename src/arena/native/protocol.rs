//! The agent's side of the line protocol.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::games::catalog::{self, with_game};
use crate::kernel::{
    Action, Agent, AgentChoice, DecisionContext, Ladder, Message, Rng, Setup, Watch, Wire, msg,
};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Start(Start),
    Observe(Value),
    End {},
}

#[derive(Deserialize)]
struct Start {
    game: Option<String>,
    #[serde(default)]
    seed: u32,
    #[serde(default)]
    options: BTreeMap<String, String>,
    #[serde(default)]
    history: Vec<PastStep>,
}

#[derive(Deserialize)]
struct PastStep {
    observation: Value,
    action: String,
}

/// Answers one `observe` of a game under way.
type Responder = Box<dyn FnMut(Value) -> Result<Value, Message>>;

/// A built-in agent behind the agent protocol.
pub struct AgentServer {
    game: &'static str,
    agent: AgentChoice,
    playing: Option<Responder>,
}

impl AgentServer {
    /// Checks the names of the game and the agent.
    pub fn new(game: &str, agent: &str) -> Result<Self, Message> {
        let game = catalog::find(game)?;
        let agent = AgentChoice::parse(agent, with_game!(game, G => G::AGENTS))?;
        Ok(Self { game, agent, playing: None })
    }

    /// Takes one line of the protocol, and gives the line that answers it, if it has one.
    pub fn answer(&mut self, line: &str) -> Result<Option<String>, Message> {
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            return Ok(None);
        }
        match serde_json::from_str(line).map_err(Message::bad_json)? {
            Request::Start(start) => {
                let game = catalog::find(start.game.as_deref().unwrap_or(self.game))?;
                if game != self.game {
                    return Err(msg!("error-other-game", game = game, expected = self.game));
                }
                self.playing = Some(with_game!(game, G => begin::<G>(&self.agent, &start))?);
            }
            Request::Observe(observation) => {
                let respond = self.playing.as_mut().ok_or_else(|| msg!("error-not-started"))?;
                return Ok(Some(respond(observation)?.to_string()));
            }
            Request::End {} => self.playing = None,
        }
        Ok(None)
    }
}

fn begin<G: Ladder + Wire>(choice: &AgentChoice, start: &Start) -> Result<Responder, Message> {
    let options: Vec<_> = start.options.iter().map(|(k, v)| (k.as_str(), v.as_str())).collect();
    let Setup { seed, options, .. } = Setup::parse::<G>(start.seed, &options)?;
    let rules = G::rules(&options)?;
    G::check_agent(choice, rules)?;
    let mut agent: Box<dyn Agent<G>> = G::build_agent(choice, rules, Rng::for_agent(seed));
    for past in &start.history {
        agent.perceive(&G::read(rules, past.observation.clone())?);
        agent.acted(G::Action::parse(&past.action)?);
    }
    let mut step = start.history.len() as u32;
    Ok(Box::new(move |observation| {
        let observation = G::read(rules, observation)?;
        agent.perceive(&observation);
        loop {
            let mut context =
                DecisionContext::new(Rng::for_decision(seed, step), u32::MAX, Watch::Reason);
            if let Some(action) = agent.think(&observation, &mut context) {
                agent.acted(action);
                step = step.wrapping_add(1);
                let reason = context.explanation.map(|why| why.reason.to_string());
                return Ok(json!({ "action": action.name(), "reason": reason }));
            }
        }
    }))
}
