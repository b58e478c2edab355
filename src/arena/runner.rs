//! A timeline with the agents that follow it.

use crate::games::catalog::with_game;
use crate::kernel::{
    Action, AgentCache, AgentChoice, Analyse, AnyTimeline, Cell, Decision, Ladder, Message, Replay,
    Setup, Thought, Timeline, Wire,
};
use {
    crate::kernel::{Reporter, Task, analysis::Progress},
    std::{cell::RefCell, rc::Rc},
};

pub(crate) fn open(setup: &Setup) -> Box<dyn AnyRunner> {
    with_game!(setup.game, G => open_as::<G>(setup))
}

pub(crate) fn open_as<G: Analyse + Wire>(setup: &Setup) -> Box<dyn AnyRunner> {
    Box::new(Runner::<G> {
        opponent: setup.opponent::<G>(),
        timeline: Timeline::new(setup.clone()),
        agents: AgentCache::new(),
    })
}

pub(crate) fn restore(replay: &Replay) -> Result<Box<dyn AnyRunner>, Message> {
    let mut runner = open(&Setup::of_replay(replay)?);
    runner.timeline_mut().restore(replay)?;
    Ok(runner)
}

struct Runner<G: Ladder> {
    timeline: Timeline<G>,
    agents: AgentCache<G>,
    opponent: Option<AgentChoice>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Player,
    Opponent,
}

pub(crate) struct Turn {
    /// How many steps came before it.
    pub(crate) step: u32,
    pub(crate) side: Side,
}

/// A runner of whichever game, with actions as codes.
pub(crate) trait AnyRunner {
    fn timeline(&self) -> &dyn AnyTimeline;
    fn timeline_mut(&mut self) -> &mut dyn AnyTimeline;
    fn observation(&self) -> serde_json::Value;
    /// The earlier observations and actions, where an agent that takes over needs them.
    fn history(&self) -> Vec<serde_json::Value>;
    fn cell(&self, json: &serde_json::Value) -> Option<Cell>;
    fn is_opponents_turn(&self) -> bool;
    /// `None` once the game is over.
    fn turn(&self) -> Option<Turn>;
    /// Whether the side to move has had no move to choose from this step up to the cursor.
    fn is_only_replies_since(&self, step: u32) -> bool;
    /// Which agent would do the thinking at the cursor.
    fn who(&self, by: Thinker) -> String;
    /// Starts on a panel's query about the position at the cursor or, without one, on the search
    /// for the decisive step.
    fn analyse(
        &self,
        query: Option<serde_json::Value>,
        progress: &Rc<RefCell<Progress>>,
    ) -> Result<Task<Result<(), Message>>, Message>;

    /// One slice of thinking about the position at the cursor.
    fn think(&mut self, by: Thinker, budget: u32, is_watched: bool)
    -> Result<Thought<u8>, Message>;

    fn decide(&mut self, by: Thinker, is_watched: bool) -> Result<Decision<u8>, Message> {
        loop {
            if let Thought::Decided(decision) = self.think(by, u32::MAX, is_watched)? {
                return Ok(decision);
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Thinker<'a> {
    /// This agent, whoever is to move.
    Only(&'a AgentChoice),
    /// This agent on the player's turn, and the opponent on the opponent's.
    SeatOf(&'a AgentChoice),
    /// The opponent, whose turn it must be.
    Opponent,
}

impl<'a> Thinker<'a> {
    fn agent<G: Ladder>(
        self,
        opponent: Option<&'a AgentChoice>,
        timeline: &Timeline<G>,
    ) -> &'a AgentChoice {
        match (self, opponent) {
            (Self::SeatOf(_), Some(opponent)) if G::is_opponents_turn(timeline.state()) => opponent,
            (Self::SeatOf(agent) | Self::Only(agent), _) => agent,
            (Self::Opponent, opponent) => opponent.expect("only an opponent has turns"),
        }
    }
}

impl<G: Analyse + Wire> AnyRunner for Runner<G> {
    fn analyse(
        &self,
        query: Option<serde_json::Value>,
        progress: &Rc<RefCell<Progress>>,
    ) -> Result<Task<Result<(), Message>>, Message> {
        let timeline = self.timeline.clone();
        Ok(match query.map(serde_json::from_value).transpose().map_err(Message::bad_json)? {
            Some(query) => Task::new(G::analyse(timeline, query, Reporter::new(progress))),
            None => Task::new(G::find_decisive_step(timeline, Reporter::new(progress))),
        })
    }

    fn timeline(&self) -> &dyn AnyTimeline {
        &self.timeline
    }

    fn timeline_mut(&mut self) -> &mut dyn AnyTimeline {
        &mut self.timeline
    }

    fn observation(&self) -> serde_json::Value {
        G::write(G::observe(self.timeline.state()))
    }

    fn history(&self) -> Vec<serde_json::Value> {
        let mut state = self.timeline.state_at(0);
        let past = |&action: &G::Action| {
            let step = serde_json::json!({ "observation": G::write(G::observe(&state)), "action": action.name() });
            G::apply(&mut state, action);
            step
        };
        self.timeline.history().iter().take_while(|_| G::NEEDS_HISTORY).map(past).collect()
    }

    fn cell(&self, json: &serde_json::Value) -> Option<Cell> {
        G::cell(json)
    }

    fn is_only_replies_since(&self, step: u32) -> bool {
        let mut states = (step..self.timeline.step()).map(|step| self.timeline.state_at(step));
        states.all(|state| {
            G::is_opponents_turn(&state) != self.is_opponents_turn() || G::forced(&state).is_some()
        })
    }

    fn is_opponents_turn(&self) -> bool {
        G::is_opponents_turn(self.timeline.state())
    }

    fn turn(&self) -> Option<Turn> {
        let side = if self.is_opponents_turn() { Side::Opponent } else { Side::Player };
        self.timeline.ending().is_none().then(|| Turn { step: self.timeline.step(), side })
    }

    fn who(&self, by: Thinker) -> String {
        by.agent(self.opponent.as_ref(), &self.timeline).to_string()
    }

    fn think(
        &mut self,
        by: Thinker,
        budget: u32,
        is_watched: bool,
    ) -> Result<Thought<u8>, Message> {
        let agent = by.agent(self.opponent.as_ref(), &self.timeline);
        Ok(match self.agents.think(agent, &self.timeline, budget, is_watched)? {
            Thought::Pending(progress) => Thought::Pending(progress),
            Thought::Decided(Decision { action, explanation }) => {
                Thought::Decided(Decision { action: action.code(), explanation })
            }
        })
    }
}

/// Has an agent play a game to its end.
pub(crate) fn final_score(setup: &Setup, agent: &AgentChoice) -> Result<i32, Message> {
    let mut game = open(setup);
    game.finish(agent)?;
    Ok(game.timeline().summary().score)
}
