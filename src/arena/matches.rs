//! The public face of one match, with everything by name.

use super::{AnyRunner, Thinker, open, restore};
use crate::kernel::{
    AgentChoice, Decision, Explanation, Message, Mover, Replay, Setup, Summary, msg,
};

/// One game, which people and agents can play in any mix, rewind, and save.
pub struct Match {
    pub(super) runner: Box<dyn AnyRunner>,
    /// The agent that moved last, whose patience is running.
    last_agent: Option<AgentChoice>,
}

/// What an agent would play, and why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The action's name.
    pub action: &'static str,
    /// The reason, in a sentence.
    pub reason: Message,
    /// The actions that were weighed, with their values, best first.
    pub alternatives: Vec<(&'static str, f64)>,
    /// Where the values forecast the score: whether they are exact, or estimates.
    pub exact: Option<bool>,
}

impl Hint {
    pub(crate) fn new(action: &'static str, explanation: Option<Explanation>) -> Self {
        let ranked = explanation.iter().flat_map(|explanation| &explanation.alternatives);
        Self {
            action,
            alternatives: ranked.map(|other| (other.action, other.value)).collect(),
            exact: explanation.as_ref().and_then(|explanation| explanation.exact),
            reason: explanation.map_or(msg!("why-unexplained"), |explanation| explanation.reason),
        }
    }
}

impl Match {
    /// Deals a new game.
    pub fn new(setup: &Setup) -> Self {
        Self::of(open(setup))
    }

    /// Opens what [`Match::save`] or the page has saved.
    pub fn load(replay: &str) -> Result<Self, Message> {
        Self::open(&Replay::read(replay)?)
    }

    pub(crate) fn open(replay: &Replay) -> Result<Self, Message> {
        restore(replay).map(Self::of)
    }

    pub(super) fn of(runner: Box<dyn AnyRunner>) -> Self {
        Self { runner, last_agent: None }
    }

    /// The replay: JSON with a format version.
    pub fn save(&self) -> String {
        self.runner.timeline().save()
    }

    /// Where the game stands at the present step.
    pub fn summary(&self) -> Summary {
        self.runner.timeline().summary()
    }

    /// What happened, once the game is over.
    pub fn epilogue(&self) -> Vec<Message> {
        self.runner.timeline().epilogue()
    }

    /// The actions that led to the present step.
    pub fn actions(&self) -> Vec<&'static str> {
        let timeline = self.runner.timeline();
        let codes = timeline.codes(0, timeline.step()).into_iter();
        codes.map(|code| timeline.names()[usize::from(code)]).collect()
    }

    /// What may be played now, fatal moves included.
    pub fn legal_actions(&self) -> Vec<&'static str> {
        let timeline = self.runner.timeline();
        let coded = (0..).zip(timeline.names());
        coded
            .filter(|&(code, _)| timeline.check_code(code).is_ok())
            .map(|(_, &name)| name)
            .collect()
    }

    /// What an agent sees now, as the agent protocol's JSON.
    pub fn observation(&self) -> String {
        self.runner.observation().to_string()
    }

    /// Plays as a person, for whoever is to move. Steps after the present one are dropped.
    pub fn play(&mut self, action: &str) -> Result<(), Message> {
        let timeline = self.runner.timeline_mut();
        timeline.play_code(timeline.code_of(action)?, Mover::Person)
    }

    /// Asks an agent, for whoever is to move, and plays nothing.
    pub fn hint(&mut self, agent: &str) -> Result<Hint, Message> {
        let agent = self.runner.timeline().setup().agent(agent)?;
        let decision = self.runner.decide(Thinker::Only(&agent), true)?;
        Ok(self.describe(decision))
    }

    /// Makes one move: the agent's, or the opponent's if it is the opponent's turn.
    pub fn step(&mut self, agent: &str) -> Result<Hint, Message> {
        let agent = self.hand_to(agent)?;
        let decision = self.runner.decide(Thinker::SeatOf(&agent), true)?;
        self.runner.timeline_mut().play_code(decision.action, Mover::Agent)?;
        Ok(self.describe(decision))
    }

    /// Lets an agent play to the end.
    pub fn finish(&mut self, agent: &str) -> Result<(), Message> {
        let agent = self.hand_to(agent)?;
        self.runner.finish(&agent)
    }

    /// Goes back or forward to a step. Later steps are kept until a move is made.
    pub fn seek(&mut self, step: u32) -> Result<(), Message> {
        self.runner.timeline_mut().seek(step)
    }

    /// How many steps there are, those after the present one included.
    pub fn length(&self) -> u32 {
        self.runner.timeline().length()
    }

    fn hand_to(&mut self, agent: &str) -> Result<AgentChoice, Message> {
        let agent = self.runner.timeline().setup().agent(agent)?;
        if self.last_agent.replace(agent.clone()).as_ref() != Some(&agent) {
            self.runner.timeline_mut().hand_over();
        }
        Ok(agent)
    }

    fn describe(&self, Decision { action, explanation }: Decision<u8>) -> Hint {
        Hint::new(self.runner.timeline().names()[usize::from(action)], explanation)
    }
}
