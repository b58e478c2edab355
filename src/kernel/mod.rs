//! What all games and agents have in common. Nothing here knows any one game.

mod agent;
mod agent_cache;
pub(crate) mod analysis;
pub(crate) mod case;
mod cell;
pub(crate) mod decimal;
pub(crate) mod encoding;
mod explanation;
pub(crate) mod formats;
mod game;
pub(crate) mod history;
pub(crate) mod learning;
pub(crate) mod level;
pub(crate) mod link;
mod message;
pub(crate) mod options;
pub(crate) mod problem;
pub(crate) mod question;
#[cfg(test)]
mod refusal_tests;
mod replay;
mod replay_faults;
mod rng;
mod setup;
mod sort;
mod task;
#[cfg(test)]
pub(crate) mod testing;
mod timeline;
pub(crate) mod view;
pub(crate) mod walkthrough;

pub(crate) use agent::{Agent, AgentChoice, AgentSpec, DecisionContext, Ladder, Reflex, Watch};
pub(crate) use agent_cache::{AgentCache, Decision, Thought};
pub(crate) use analysis::{Analyse, DecisiveStep, Reporter};
pub(crate) use cell::Cell;
pub(crate) use explanation::{ALTERNATIVES_SHOWN, Alternative, Explanation, Mark, Tone};
pub use game::Outcome;
pub(crate) use game::{Action, Ending, Game, Wire};
pub use message::Message;
pub(crate) use message::{Arg, msg};
pub(crate) use options::{Kind, OptionSpec, Options};
pub(crate) use replay::Replay;
pub(crate) use replay::Stretch;
pub(crate) use rng::{Rng, fingerprint, fingerprint_of_json};
pub use setup::Setup;
pub(crate) use sort::CompactSort;
pub(crate) use task::{Pacer, Task, WORK_BETWEEN_PAUSES, pause};
pub use timeline::Summary;
pub(crate) use timeline::{AnyTimeline, Mover, Timeline};
