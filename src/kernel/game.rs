use serde::Serialize;

use super::case::Check;
use super::{Arg, Cell, Message, OptionSpec, Options, Rng, msg};

/// The rules of one game. They are pure: no clock, no I/O, and no randomness but the dealt one.
pub(crate) trait Game: Sized + 'static {
    const NAME: &'static str;
    const OPTIONS: &'static [OptionSpec];

    /// The options, as types. Agents are told these, so nothing secret belongs here.
    type Rules: Copy;
    type State: Clone;
    /// All that an agent sees of a state.
    type Observation;
    type Action: Action;

    /// Fails where options, each valid alone, do not go together.
    fn rules(options: &Options) -> Result<Self::Rules, Message>;
    fn deal(rules: Self::Rules, world: Rng) -> Self::State;
    /// Starts from a position that was edited or loaded, in place of a dealt one.
    fn place(_rules: Self::Rules, _position: &str, _world: Rng) -> Result<Self::State, Message> {
        Err(msg!("error-only-replays"))
    }

    fn observe(state: &Self::State) -> &Self::Observation;
    /// Plays an action that passed [`Game::check`], in a game that has not ended.
    fn apply(state: &mut Self::State, action: Self::Action);
    fn score(state: &Self::State) -> i32;
    fn ending(state: &Self::State) -> Option<Ending>;
    /// What to tell the player about a game that has ended.
    fn epilogue(state: &Self::State) -> Vec<Message>;

    /// Says why an action is illegal, if it is.
    fn check(_state: &Self::State, _action: Self::Action) -> Result<(), Message> {
        Ok(())
    }

    /// An action that plays itself, with nobody asked.
    fn forced(_state: &Self::State) -> Option<Self::Action> {
        None
    }

    fn is_opponents_turn(_state: &Self::State) -> bool {
        false
    }

    /// The score if the side to move gives up. It should be no better than playing on and losing.
    fn forfeited_score(state: &Self::State) -> i32 {
        Self::score(state)
    }

    /// How many steps an agent may go without scoring before it has stalled.
    fn patience(_rules: Self::Rules) -> Option<u32> {
        None
    }

    /// An action as people read it.
    fn label(action: Self::Action) -> Arg {
        Message::new(format!("{}-action-{}", Self::NAME, action.name())).into()
    }
}

/// One of at most 256 actions. Its code is its index in both lists.
pub(crate) trait Action: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    fn code(self) -> u8;

    fn name(self) -> &'static str {
        Self::NAMES[usize::from(self.code())]
    }

    fn parse(text: &str) -> Result<Self, Message> {
        Self::named(text.trim()).ok_or_else(|| {
            msg!("error-unknown-action", action = Arg::excerpt(text), allowed = Self::allowed())
        })
    }

    fn named(name: &str) -> Option<Self> {
        Self::NAMES
            .iter()
            .position(|each| each.eq_ignore_ascii_case(name))
            .map(|code| Self::ALL[code])
    }

    /// The names, for an error message.
    fn allowed() -> Arg {
        Arg::list(Self::NAMES.iter().copied())
    }
}

/// A game's observations as the agent protocol writes them.
pub(crate) trait Wire: Game {
    /// Whether an observation leaves something out, so that a newcomer needs the earlier ones.
    const NEEDS_HISTORY: bool = false;

    /// The functions that an assignment on this game can ask for.
    const CHECKS: &'static [Check] = &[];

    /// Under `NEEDS_HISTORY`: whether an agent faces the same choice in both, however it came there.
    fn is_same_position(_: &Self::State, _: &Self::State) -> bool {
        false
    }

    /// Under `NEEDS_HISTORY`: what no right agent does, if this last action of a game shows any.
    fn last_action_fault(_before: &Self::State, _: Self::Action) -> Option<Message> {
        None
    }

    /// Of an observation as an array of 0s and 1s. Without one, the game has no Gymnasium environment.
    fn shape(_rules: Self::Rules) -> Option<Vec<usize>> {
        None
    }

    /// Sets the 1s of an observation, and of the actions that are worth a try. Both arrays come
    /// as 0s, and the mask tells nothing that the player cannot know.
    fn encode(_state: &Self::State, _observation: &mut [u8], _mask: &mut [u8]) {}

    /// How many of the actions a player can ever choose. They come first.
    const CHOICES: usize = <Self::Action as Action>::ALL.len();

    /// A cell as a student's agent writes it.
    fn cell(json: &serde_json::Value) -> Option<Cell>;
    fn write(observation: &Self::Observation) -> serde_json::Value;
    /// Fails unless an agent can be asked to move on the result.
    fn read(rules: Self::Rules, json: serde_json::Value) -> Result<Self::Observation, Message>;
}

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The player won.
    Win,
    /// Neither side won.
    Draw,
    /// Any end that is neither a win nor a draw.
    Loss,
    /// The game goes on.
    Unfinished,
}

impl Outcome {
    pub(crate) fn of_lead(lead: i32) -> Self {
        match lead {
            1.. => Self::Win,
            0 => Self::Draw,
            _ => Self::Loss,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub(crate) outcome: Outcome,
    /// A stable word for programs, such as `pit` or `stalled`.
    pub(crate) cause: &'static str,
}

impl Ending {
    pub(crate) const fn win(cause: &'static str) -> Self {
        Self { outcome: Outcome::Win, cause }
    }

    pub(crate) const fn loss(cause: &'static str) -> Self {
        Self { outcome: Outcome::Loss, cause }
    }
}
