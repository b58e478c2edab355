//! A match: its setup, its actions, and a cursor that can stand at any step.

use serde::Serialize;

use super::{Action, Arg, Ending, Game, Message, Outcome, Replay, Rng, Setup, msg};

/// Twice what a fixed cycle needs for the largest Snake board.
pub(super) const MAX_STEPS: u32 = 50_000_000;
/// Past this many, every other checkpoint is dropped, so memory stays flat in a long game.
const MAX_CHECKPOINTS: usize = 256;
const STALLED: Ending = Ending::loss("stalled");
const FORFEIT: &str = "forfeit";

/// Where a match stands.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[non_exhaustive]
pub struct Summary {
    /// The game's name.
    pub game: &'static str,
    /// The seed that dealt the world.
    pub seed: u32,
    /// The player's score.
    pub score: i32,
    /// How many actions led here.
    pub steps: u32,
    /// How the game ended, if it has.
    pub outcome: Outcome,
    /// What ended it, in a word such as `pit` or `stalled`.
    pub cause: Option<&'static str>,
}

/// Only an agent can stall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mover {
    Person,
    Agent,
}

pub(crate) struct Timeline<G: Game> {
    setup: Setup,
    rules: G::Rules,
    actions: Vec<G::Action>,
    /// The state at every `interval`th step.
    checkpoints: Vec<G::State>,
    interval: u32,
    step: u32,
    state: G::State,
    /// An end of the line that the rules cannot tell from the actions: a stall or a forfeit.
    declared: Option<Ending>,
    /// Steps since the agent now playing took over or scored.
    idle_steps: u32,
    /// How often the line has been cut short, which outdates what agents remember.
    branches: u32,
}

impl<G: Game> Clone for Timeline<G> {
    fn clone(&self) -> Self {
        Self {
            setup: self.setup.clone(),
            actions: self.actions.clone(),
            checkpoints: self.checkpoints.clone(),
            state: self.state.clone(),
            ..*self
        }
    }
}

impl<G: Game> Timeline<G> {
    pub(crate) fn new(setup: Setup) -> Self {
        let rules = G::rules(&setup.options).expect("a setup's options go together");
        let state = Self::start(&setup, rules);
        Self {
            setup,
            rules,
            actions: Vec::new(),
            checkpoints: vec![state.clone()],
            interval: 64,
            step: 0,
            state,
            declared: None,
            idle_steps: 0,
            branches: 0,
        }
    }

    fn start(setup: &Setup, rules: G::Rules) -> G::State {
        let world = Rng::for_world(setup.seed);
        match &setup.position {
            Some(position) => G::place(rules, position, world).expect("a checked position"),
            None => G::deal(rules, world),
        }
    }

    /// As a new timeline with this seed, but without reading the options again.
    pub(crate) fn restart(&mut self, seed: u32) {
        self.setup.seed = seed;
        self.state = Self::start(&self.setup, self.rules);
        self.actions.clear();
        self.checkpoints.clear();
        self.checkpoints.push(self.state.clone());
        (self.step, self.declared, self.idle_steps) = (0, None, 0);
        self.branches = self.branches.wrapping_add(1);
    }

    pub(crate) fn rules(&self) -> G::Rules {
        self.rules
    }

    pub(crate) fn state(&self) -> &G::State {
        &self.state
    }

    /// The actions that led to the cursor.
    pub(crate) fn history(&self) -> &[G::Action] {
        &self.actions[..self.step as usize]
    }

    pub(crate) fn state_at(&self, step: u32) -> G::State {
        let checkpoint = step / self.interval;
        let mut state = self.checkpoints[checkpoint as usize].clone();
        for &action in &self.actions[(checkpoint * self.interval) as usize..step as usize] {
            G::apply(&mut state, action);
        }
        state
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        G::ending(&self.state).or(self.declared.filter(|_| self.step == self.length()))
    }

    fn summary_of(&self, state: &G::State, step: u32) -> Summary {
        let ending = G::ending(state).or(self.declared.filter(|_| step == self.length()));
        Summary {
            game: G::NAME,
            seed: self.setup.seed,
            score: if ending.is_some_and(|ending| ending.cause == FORFEIT) {
                G::forfeited_score(state)
            } else {
                G::score(state)
            },
            steps: step,
            outcome: ending.map_or(Outcome::Unfinished, |ending| ending.outcome),
            cause: ending.map(|ending| ending.cause),
        }
    }

    /// Says why an action cannot be played at the cursor, if it cannot.
    pub(crate) fn check(&self, action: G::Action) -> Result<(), Message> {
        if self.ending().is_some() {
            Err(msg!("error-game-over"))
        } else if self.step >= MAX_STEPS {
            Err(msg!("error-too-long", steps = MAX_STEPS))
        } else {
            G::check(&self.state, action)
        }
    }

    /// Plays at the cursor, in place of any later steps, and then whatever is forced.
    pub(crate) fn play(&mut self, action: G::Action, mover: Mover) -> Result<(), Message> {
        let score = G::score(&self.state);
        self.push(action)?;
        if let Some(forced) = G::forced(&self.state) {
            self.push(forced)?;
        }
        let is_idle = mover == Mover::Agent && G::score(&self.state) <= score;
        self.idle_steps = if is_idle { self.idle_steps + 1 } else { 0 };
        let has_stalled = G::ending(&self.state).is_none()
            && G::patience(self.rules).is_some_and(|patience| self.idle_steps >= patience);
        self.declared = has_stalled.then_some(STALLED);
        Ok(())
    }

    /// Adds exactly one step.
    fn push(&mut self, action: G::Action) -> Result<(), Message> {
        self.check(action)?;
        self.drop_later_steps();
        G::apply(&mut self.state, action);
        self.actions.push(action);
        self.step += 1;
        if self.step.is_multiple_of(self.interval) {
            self.checkpoints.push(self.state.clone());
            if self.checkpoints.len() > MAX_CHECKPOINTS {
                self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
                self.interval *= 2;
            }
        }
        Ok(())
    }
}

/// A [`Timeline`] of whichever game, with actions as names or codes.
pub(crate) trait AnyTimeline {
    fn setup(&self) -> &Setup;
    fn step(&self) -> u32;
    fn length(&self) -> u32;
    fn summary(&self) -> Summary;
    /// At the last step, wherever the cursor is.
    fn final_summary(&self) -> Summary;
    /// An end that the rules cannot tell from the actions.
    fn declared_ending(&self) -> Option<&'static str>;
    /// What to tell the player at the end; empty until then.
    fn epilogue(&self) -> Vec<Message>;
    fn seek(&mut self, step: u32) -> Result<(), Message>;
    /// How often the line has been cut short. While that stays the same, the line only grows.
    fn branches(&self) -> u32;
    fn drop_later_steps(&mut self);
    fn replay(&self) -> Replay;
    /// Without the steps after the cursor.
    fn replay_so_far(&self) -> Replay;
    fn save(&self) -> String {
        self.replay().to_json()
    }
    /// Plays a replay's actions on a new timeline with the replay's setup.
    fn restore(&mut self, replay: &Replay) -> Result<(), Message>;
    /// Another agent has taken over, and gets the full patience.
    fn hand_over(&mut self);
    /// Ends the game against the side that is to move.
    fn forfeit(&mut self);
    /// The names of the actions, by code.
    fn names(&self) -> &'static [&'static str];
    /// The code of a named action, legal or not.
    fn code_of(&self, name: &str) -> Result<u8, Message>;
    fn check_code(&self, code: u8) -> Result<(), Message>;
    fn play_code(&mut self, code: u8, mover: Mover) -> Result<(), Message>;
    /// The codes of the steps `from..to` of the line.
    fn codes(&self, from: u32, to: u32) -> Vec<u8>;
    /// Moves to the end of `codes` played from step `from`, keeping what already agrees.
    fn mirror(&mut self, from: u32, codes: &[u8]) -> Result<(), Message>;
}

fn decode<A: Action>(code: u8) -> Result<A, Message> {
    A::ALL.get(usize::from(code)).copied().map_or_else(|| A::parse(&code.to_string()), Ok)
}

impl<G: Game> AnyTimeline for Timeline<G> {
    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn step(&self) -> u32 {
        self.step
    }

    fn length(&self) -> u32 {
        self.actions.len() as u32
    }

    fn summary(&self) -> Summary {
        self.summary_of(&self.state, self.step)
    }

    fn final_summary(&self) -> Summary {
        match self.step == self.length() {
            true => self.summary(),
            false => self.summary_of(&self.state_at(self.length()), self.length()),
        }
    }

    fn declared_ending(&self) -> Option<&'static str> {
        self.declared.map(|ending| ending.cause)
    }

    fn epilogue(&self) -> Vec<Message> {
        match self.ending() {
            None => Vec::new(),
            Some(STALLED) => {
                vec![msg!("end-stalled", steps = G::patience(self.rules).unwrap_or(0))]
            }
            Some(Ending { cause: FORFEIT, .. }) => vec![msg!("end-forfeit")],
            Some(_) => G::epilogue(&self.state),
        }
    }

    fn seek(&mut self, step: u32) -> Result<(), Message> {
        if step > self.length() {
            return Err(msg!("error-bad-step", step = step.to_string(), last = self.length()));
        }
        if step != self.step {
            self.state = self.state_at(step);
            self.step = step;
            self.hand_over();
        }
        Ok(())
    }

    fn branches(&self) -> u32 {
        self.branches
    }

    fn drop_later_steps(&mut self) {
        if self.step < self.length() {
            self.actions.truncate(self.step as usize);
            self.checkpoints.truncate((self.step / self.interval) as usize + 1);
            self.declared = None;
            self.branches += 1;
        }
    }

    fn replay_so_far(&self) -> Replay {
        Replay::new(&self.setup, self.history())
    }

    fn replay(&self) -> Replay {
        let mut replay = Replay::new(&self.setup, &self.actions);
        replay.ending = self.declared_ending().map(str::to_owned);
        replay.step = (self.step < self.length()).then_some(self.step);
        replay
    }

    fn restore(&mut self, replay: &Replay) -> Result<(), Message> {
        let at = |step: u64, cause| msg!("error-replay-step", step = step + 1, cause = cause);
        let mut total = 0;
        for run in replay.runs::<G::Action>() {
            total += u64::from(run.map_err(|cause| at(total, cause))?.1);
            if total > u64::from(MAX_STEPS) {
                return Err(msg!("error-too-long", steps = MAX_STEPS));
            }
        }
        for (action, count) in replay.runs::<G::Action>().flatten() {
            for _ in 0..count {
                // A forced action may be written out or left out.
                if let Some(forced) = G::forced(&self.state).filter(|&forced| forced != action) {
                    self.push(forced)?;
                }
                self.push(action).map_err(|cause| at(self.step.into(), cause))?;
            }
        }
        if let Some(forced) = G::forced(&self.state) {
            self.push(forced)?;
        }
        if let Some(ending) = &replay.ending {
            match (ending.as_str(), self.ending()) {
                (FORFEIT, None) => self.forfeit(),
                (cause, None) if cause == STALLED.cause && G::patience(self.rules).is_some() => {
                    self.declared = Some(STALLED)
                }
                _ => return Err(msg!("error-replay-ending", ending = Arg::excerpt(ending))),
            }
        }
        self.seek(replay.step.unwrap_or(self.step))
    }

    fn hand_over(&mut self) {
        self.idle_steps = 0;
    }

    fn forfeit(&mut self) {
        if self.ending().is_none() {
            self.drop_later_steps();
            self.declared = Some(if G::is_opponents_turn(&self.state) {
                Ending::win(FORFEIT)
            } else {
                Ending::loss(FORFEIT)
            });
        }
    }

    fn names(&self) -> &'static [&'static str] {
        G::Action::NAMES
    }

    fn code_of(&self, name: &str) -> Result<u8, Message> {
        G::Action::parse(name).map(Action::code)
    }

    fn check_code(&self, code: u8) -> Result<(), Message> {
        self.check(decode(code)?)
    }

    fn play_code(&mut self, code: u8, mover: Mover) -> Result<(), Message> {
        self.play(decode(code)?, mover)
    }

    fn codes(&self, from: u32, to: u32) -> Vec<u8> {
        let steps = self.actions.get(from as usize..to as usize).unwrap_or_default();
        steps.iter().map(|action| action.code()).collect()
    }

    fn mirror(&mut self, from: u32, codes: &[u8]) -> Result<(), Message> {
        let own = self.actions.iter().skip(from as usize);
        let agreed = own.zip(codes).take_while(|&(action, &code)| action.code() == code).count();
        self.seek(from + agreed as u32)?;
        codes[agreed..].iter().try_for_each(|&code| self.push(decode(code)?))
    }
}
