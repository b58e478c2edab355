//! The agents whose steps Inside shows: what they are called, and how two of them are compared.

use super::config::{Config, bad_value};
use crate::kernel::{AgentChoice, Arg, Kind, Message, msg};

/// These options set the problem and not the method, so both sides of a comparison get them.
const SHARED_OPTIONS: [&str; 2] = ["depth", "turn"];

fn name_of(agent: &str) -> &str {
    agent.split(':').next().unwrap_or(agent)
}

pub(super) fn has_steps(config: &Config, agent: &str) -> bool {
    config.game.algorithms.iter().any(|(_, listed)| name_of(listed) == name_of(agent))
}

/// The agent, or the one that is shown in its place.
pub(super) fn or_stand_in<'a>(config: &Config, agent: &'a str) -> &'a str {
    if has_steps(config, agent) { agent } else { config.game.stand_in }
}

/// The game's entry for the algorithm that an agent plays by.
pub(super) fn entry(config: &Config, agent: &str) -> (&'static str, &'static str) {
    let is_set = |option: &str| {
        let (name, value) = option.split_once('=').unwrap_or_default();
        value_of(config, agent, name).is_some_and(|set| set == value)
    };
    let fits = |listed: &str| {
        name_of(listed) == name_of(agent)
            && listed.split_once(':').is_none_or(|(_, option)| is_set(option))
    };
    let all = config.game.algorithms;
    *all.iter().find(|(_, listed)| fits(listed)).unwrap_or(&all[0])
}

/// Its algorithm's name, and any options that it sets besides.
pub(super) fn title(config: &Config, agent: &str) -> Message {
    let Ok(choice) = AgentChoice::parse(agent, config.game.agents) else {
        return msg!("agent-mine");
    };
    let (name, listed) = entry(config, agent);
    let changed = choice
        .options
        .iter()
        .filter(|(spec, value)| spec.default != *value && !listed.contains(spec.name));
    let options = changed.map(|(spec, value)| {
        let label = Message::new(format!("{}-option-{}", config.game.name, spec.name));
        if matches!(spec.kind, Kind::Flag) {
            label
        } else {
            msg!("inside-option", label = label, value = value)
        }
    });
    let title = Message::new(format!("inside-algorithm-{name}-long"));
    msg!("why-own-words", text = Arg::list([title].into_iter().chain(options)))
}

/// `None` if the agent has no such option.
fn value_of(config: &Config, agent: &str, option: &str) -> Option<String> {
    let choice = AgentChoice::parse(agent, config.game.agents).ok()?;
    choice.options.iter().find(|(spec, _)| spec.name == option).map(|(_, value)| value.to_owned())
}

fn with(agent: &str, setting: &str) -> String {
    format!("{agent}{}{setting}", if agent.contains(':') { ',' } else { ':' })
}

/// `agent`, written with the values that `source` has for those shared options that are wanted.
fn with_shared(
    config: &Config,
    agent: &str,
    source: &str,
    is_wanted: &dyn Fn(&str) -> bool,
) -> String {
    let mut agent = agent.to_owned();
    for option in SHARED_OPTIONS.into_iter().filter(|option| is_wanted(option)) {
        if let Some(value) = value_of(config, &agent, option).and(value_of(config, source, option))
        {
            agent = with(&agent, &format!("{option}={value}"));
        }
    }
    agent
}

/// The agent that plays by a listed algorithm, under the options that `agent` has.
pub(super) fn like(config: &Config, listed: &str, agent: &str) -> String {
    let typed = match listed.split_once(':') {
        _ if name_of(listed) != name_of(agent) => with_shared(config, listed, agent, &|_| true),
        Some((_, option)) => with(agent, option),
        None => agent.to_owned(),
    };
    config.canonical_agent(&typed).unwrap_or(typed)
}

/// The other side of a comparison, after one side has gone from `old` to `new`.
pub(super) fn follow(config: &Config, other: &str, old: &str, new: &str) -> String {
    let has_changed = |option: &str| value_of(config, old, option) != value_of(config, new, option);
    let typed = with_shared(config, other, new, &has_changed);
    config.canonical_agent(&typed).unwrap_or(typed)
}

/// A shared option that the text does not name is that of the first side.
pub(super) fn parse_compare(config: &Config, text: &str) -> Result<String, Message> {
    let allowed = Arg::list(config.game.algorithms.iter().map(|&(_, agent)| agent));
    let is_unnamed = |option: &str| !text.to_ascii_lowercase().contains(option);
    let typed = with_shared(config, text, or_stand_in(config, &config.agent), &is_unnamed);
    let agent = config
        .canonical_agent(&typed)
        .map(Some)
        .or_else(|problem| if has_steps(config, text) { Err(problem) } else { Ok(None) })?;
    agent
        .filter(|agent| has_steps(config, agent))
        .ok_or_else(|| bad_value("compare", text, msg!("allowed-choices", choices = allowed)))
}

/// So that `parse_compare` reads it as it is, even where an option is at its default.
pub(super) fn with_all_shared(config: &Config, agent: &str) -> String {
    with_shared(config, agent, agent, &|option| !agent.contains(option))
}
