//! Keeps agents up to date with a timeline, so that any of them can take over at any step.

use super::{
    Agent, AgentChoice, AnyTimeline, DecisionContext, Explanation, Ladder, Message, Rng, Timeline,
    Watch, msg,
};

/// Enough for the player's agent, the opponent and hints from two others.
const MAX_AGENTS: usize = 4;

pub(crate) enum Thought<A> {
    Decided(Decision<A>),
    /// Not done yet; the explanation, if any, tells how far it has come.
    Pending(Option<Explanation>),
}

pub(crate) struct Decision<A> {
    pub(crate) action: A,
    pub(crate) explanation: Option<Explanation>,
}

struct CachedAgent<G: Ladder> {
    choice: AgentChoice,
    agent: Box<dyn Agent<G>>,
    /// The last step that the agent has perceived, and the branch that it lay on.
    step: u32,
    branch: u32,
}

impl<G: Ladder> CachedAgent<G> {
    fn new(choice: &AgentChoice, timeline: &Timeline<G>) -> Self {
        let mut agent = match &choice.learned {
            Some(learned) => G::learned_agent(learned.clone(), timeline.rules()),
            None => G::build_agent(choice, timeline.rules(), Rng::for_agent(timeline.setup().seed)),
        };
        agent.perceive(G::observe(&timeline.state_at(0)));
        Self { choice: choice.clone(), agent, step: 0, branch: timeline.branches() }
    }

    fn catch_up(&mut self, timeline: &Timeline<G>) {
        if self.branch != timeline.branches() || self.step > timeline.step() {
            *self = Self::new(&self.choice, timeline);
        }
        let Some((&last, earlier)) = timeline.history()[self.step as usize..].split_last() else {
            return;
        };
        if !earlier.is_empty() {
            let mut state = timeline.state_at(self.step);
            for &action in earlier {
                G::apply(&mut state, action);
                self.agent.acted(action);
                self.agent.perceive(G::observe(&state));
            }
        }
        self.agent.acted(last);
        self.agent.perceive(G::observe(timeline.state()));
        self.step = timeline.step();
    }
}

/// The agents that have lately been asked about one timeline, the latest first.
pub(crate) struct AgentCache<G: Ladder>(Vec<CachedAgent<G>>);

impl<G: Ladder> AgentCache<G> {
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    /// One slice of an agent's thinking about the position at the cursor.
    pub(crate) fn think(
        &mut self,
        choice: &AgentChoice,
        timeline: &Timeline<G>,
        budget: u32,
        is_watched: bool,
    ) -> Result<Thought<G::Action>, Message> {
        let watch = Watch::reason_if(is_watched);
        let (action, DecisionContext { explanation, .. }) =
            self.consult(choice, timeline, budget, watch)?;
        Ok(match action {
            Some(action) => Thought::Decided(Decision { action, explanation }),
            None => Thought::Pending(explanation),
        })
    }

    /// The same, with all that the agent has left in its context.
    pub(crate) fn consult(
        &mut self,
        choice: &AgentChoice,
        timeline: &Timeline<G>,
        budget: u32,
        watch: Watch,
    ) -> Result<(Option<G::Action>, DecisionContext), Message> {
        if timeline.ending().is_some() {
            return Err(msg!("error-game-over"));
        }
        let rng = Rng::for_decision(timeline.setup().seed, timeline.step());
        let mut context = DecisionContext::new(rng, budget, watch);
        let action = if let Some(action) = G::forced(timeline.state()) {
            context.explain(|| Explanation::new(msg!("why-forced", action = G::label(action))));
            Some(action)
        } else {
            G::check_agent(choice, timeline.rules())?;
            G::check_files(choice)?;
            let cached = self.cached(choice, timeline);
            cached.catch_up(timeline);
            cached.agent.think(G::observe(timeline.state()), &mut context)
        };
        Ok((action, context))
    }

    fn cached(&mut self, choice: &AgentChoice, timeline: &Timeline<G>) -> &mut CachedAgent<G> {
        if let Some(index) = self.0.iter().position(|cached| cached.choice == *choice) {
            self.0[..=index].rotate_right(1);
        } else {
            self.0.truncate(MAX_AGENTS - 1);
            self.0.insert(0, CachedAgent::new(choice, timeline));
        }
        &mut self.0[0]
    }
}
