//! The one place that lists the games.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::kernel::history::History;
use crate::kernel::view::View;
use crate::kernel::{
    AgentChoice, AgentSpec, AnyTimeline, Arg, Game, Ladder, Message, OptionSpec, Replay, Setup,
    Timeline, msg,
};

/// Hands the games to another macro of this file. A game's module is its folder in `src/games/`,
/// and has the name of its messages' files.
macro_rules! list_games {
    ($consumer:ident!($($given:tt)*)) => {
        $crate::games::catalog::$consumer! { ($($given)*)
            wumpus::Wumpus,
            snake::Snake,
            othello::Othello,
            tictactoe::TicTacToe,
        }
    };
}

macro_rules! map_games {
    (($game:ident => $body:expr) $($module:ident::$listed:ident,)*) => {
        [$({ type $game = $crate::games::$module::$listed; $body }),*]
    };
}

macro_rules! english_of_games {
    (() $($module:ident::$listed:ident,)*) => {
        [$(include_str!(concat!("../www/locales/en/", stringify!($module), ".ftl"))),*]
    };
}

macro_rules! function_for_each {
    (($owner:ident::$generic:ident) $($module:ident::$listed:ident,)*) => {$(
        /// Links this game.
        // Or else every module would compile the game anew.
        #[inline(never)]
        pub fn $module() {
            $owner::$generic::<$crate::games::$module::$listed>();
        }
    )*};
}

/// `each_game!(G => expression)` is an array of the expression's value for each game `G`.
macro_rules! each_game {
    ($game:ident => $body:expr) => { $crate::games::catalog::list_games!(map_games!($game => $body)) };
}
pub(crate) use {each_game, english_of_games, function_for_each, list_games, map_games};

/// `with_game!(name, G => expression)` is the expression's value for one game, whose name is known
/// to be listed.
macro_rules! with_game {
    ($name:expr, $game:ident => $body:expr) => {
        $crate::games::catalog::each_game!($game => match <$game as $crate::kernel::Game>::NAME == $name {
            true => Some($body),
            false => None,
        })
        .into_iter()
        .flatten()
        .next()
        .expect("the game is listed")
    };
}
pub(crate) use with_game;

pub(crate) fn names() -> Vec<&'static str> {
    each_game!(G => G::NAME).into()
}

/// In the order of the list.
pub(crate) fn with_levels() -> impl Iterator<Item = &'static str> {
    // Worked out by the compiler, so that the page is not linked to the levels.
    each_game!(G => const { G::LEVELS.is_some() }.then_some(G::NAME)).into_iter().flatten()
}

/// The listed spelling of a game's name.
pub(crate) fn find(typed: &str) -> Result<&'static str, Message> {
    names().into_iter().find(|name| name.eq_ignore_ascii_case(typed.trim())).ok_or_else(|| {
        msg!("error-unknown-game", game = Arg::excerpt(typed), allowed = Arg::list(names()))
    })
}

pub(crate) fn borrowed(options: &BTreeMap<String, String>) -> Vec<(&str, &str)> {
    options.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect()
}

impl Setup {
    /// Checks a game's name and options. A `seed` among the options beats the argument.
    pub fn new(game: &str, seed: u32, options: &[(&str, &str)]) -> Result<Self, Message> {
        let game = find(game)?;
        with_game!(game, G => Self::parse::<G>(seed, options))
    }

    pub(crate) fn of_options(
        game: &str,
        seed: u32,
        options: &BTreeMap<String, String>,
    ) -> Result<Self, Message> {
        Self::new(game, seed, &borrowed(options))
    }

    pub(crate) fn of_replay(replay: &Replay) -> Result<Self, Message> {
        let setup = Self::of_options(&replay.game, replay.seed, &replay.options)?;
        with_game!(setup.game, G => setup.clone().placed::<G>(replay.position.clone()))
    }

    /// A new timeline with this start.
    pub(crate) fn timeline(&self) -> Box<dyn AnyTimeline> {
        with_game!(self.game, G => Box::new(Timeline::<G>::new(self.clone())) as Box<dyn AnyTimeline>)
    }

    /// One of this game's agents, if it can play under these options.
    pub(crate) fn agent(&self, typed: &str) -> Result<AgentChoice, Message> {
        with_game!(self.game, G => self.agent_of::<G>(typed))
    }
}

impl Replay {
    /// Its `actions`, played and checked.
    pub(crate) fn timeline(&self) -> Result<Box<dyn AnyTimeline>, Message> {
        let mut timeline = Setup::of_replay(self)?.timeline();
        timeline.restore(self)?;
        Ok(timeline)
    }

    /// All of its lines, played and checked.
    pub(crate) fn history(&self) -> Result<History, Message> {
        History::read(self, &*self.timeline()?, Self::timeline)
    }
}

/// A game, with what can be set and who can play it.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct GameInfo {
    /// The game's name.
    pub name: &'static str,
    /// Its options, besides `seed`.
    pub options: Vec<OptionInfo>,
    /// Its agents, from the simplest to the best.
    pub agents: Vec<AgentInfo>,
    /// The agent that plays when none is named.
    pub default_agent: &'static str,
}

/// A built-in agent.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct AgentInfo {
    /// The agent's name.
    pub name: &'static str,
    /// How it plays, in a sentence.
    #[serde(serialize_with = "in_english")]
    pub idea: Message,
    /// What may follow its name, as in `priority:depth=3`.
    pub options: Vec<OptionInfo>,
}

/// An option of a game or an agent.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct OptionInfo {
    /// The option's name.
    pub name: &'static str,
    /// Its value when it is not set.
    pub default: &'static str,
    /// Which values it takes.
    #[serde(serialize_with = "in_english")]
    pub allowed: Message,
}

fn in_english<S: serde::Serializer>(message: &Message, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(message)
}

/// Every game.
pub fn games() -> Vec<GameInfo> {
    each_game!(G => describe::<G>()).into()
}

fn describe<G: Ladder>() -> GameInfo {
    let options = |specs: &[OptionSpec]| {
        let info = |spec: &OptionSpec| OptionInfo {
            name: spec.name,
            default: spec.default,
            allowed: spec.allowed(G::AGENTS),
        };
        specs.iter().map(info).collect()
    };
    let agent = |spec: &AgentSpec| AgentInfo {
        name: spec.name,
        idea: Message::new(format!("{}-agent-{}-idea", G::NAME, spec.name)),
        options: options(spec.options),
    };
    GameInfo {
        name: G::NAME,
        options: options(G::OPTIONS),
        agents: G::AGENTS.iter().map(agent).collect(),
        default_agent: G::DEFAULT_AGENT,
    }
}
