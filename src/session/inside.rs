//! Whose steps the Inside tab shows, and which of them. The steps themselves load on first use.

use serde::Serialize;

use super::config::{Config, bad_value};
use super::event::Call;
use super::turns::Control;
use super::{Mode, Session};
use crate::kernel::view::screen::Chooser;
use crate::kernel::{AgentChoice, Arg, Kind, Message, msg};

/// Steps count from 1, and any number past the end is the last.
const LAST_STEP: u32 = u32::MAX;

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct InsideView {
    pub(super) step: u32,
    pub(super) agent: String,
    /// It is shown in place of the chosen agent, which has no steps to show.
    is_stand_in: bool,
    /// The agent is asked in the opponent's place.
    is_opponents_turn: bool,
    /// The options that tell the algorithms apart, for which their buttons stand.
    #[tsify(type = "string[]")]
    selectors: Vec<&'static str>,
    /// A second agent, on the same position.
    pub(super) compare: Option<String>,
    /// Each one's name, and the agent that plays by it under the options in force.
    #[tsify(type = "[string, string][]")]
    algorithms: Vec<(&'static str, String)>,
    /// What to call each of these agents.
    titles: Vec<(String, Message)>,
}

pub(super) fn parse_step(text: &str) -> Result<Option<u32>, Message> {
    match text.trim().to_ascii_lowercase().as_str() {
        "" => Ok(Some(1)),
        "last" => Ok(Some(LAST_STEP)),
        number => match number.parse() {
            Ok(step) => Ok((step > 0).then_some(step)),
            Err(_) => Err(bad_value("inside", text, msg!("allowed-inside"))),
        },
    }
}

fn name_of(agent: &str) -> &str {
    agent.split(':').next().unwrap_or(agent)
}

impl Config {
    fn has_steps(&self, agent: &str) -> bool {
        self.game.algorithms.iter().any(|(_, listed)| name_of(listed) == name_of(agent))
    }

    /// Its algorithm's name, and any options that it sets besides.
    fn title(&self, agent: &str) -> Message {
        let Ok(choice) = AgentChoice::parse(agent, self.game.agents) else {
            return msg!("agent-mine");
        };
        let is_set = |option: &str| {
            choice.options.iter().any(|(spec, value)| option == format!("{}={value}", spec.name))
        };
        let fits = |listed: &str| {
            name_of(listed) == choice.name
                && listed.split_once(':').is_none_or(|(_, option)| is_set(option))
        };
        let (name, listed) = self
            .game
            .algorithms
            .iter()
            .find(|(_, listed)| fits(listed))
            .unwrap_or(&self.game.algorithms[0]);
        let changed = choice
            .options
            .iter()
            .filter(|(spec, value)| spec.default != *value && !listed.contains(spec.name));
        let options = changed.map(|(spec, value)| {
            let label = Message::new(format!("{}-option-{}", self.game.name, spec.name));
            if matches!(spec.kind, Kind::Flag) {
                label
            } else {
                msg!("inside-option", label = label, value = value)
            }
        });
        let title = Message::new(format!("inside-algorithm-{name}-long"));
        msg!("why-own-words", text = Arg::list([title].into_iter().chain(options)))
    }

    pub(super) fn parse_compare(&self, text: &str) -> Result<String, Message> {
        let allowed = Arg::list(self.game.algorithms.iter().map(|&(_, agent)| agent));
        let agent = self
            .canonical_agent(text)
            .map(Some)
            .or_else(|problem| if self.has_steps(text) { Err(problem) } else { Ok(None) })?;
        agent
            .filter(|agent| self.has_steps(agent))
            .ok_or_else(|| bad_value("compare", text, msg!("allowed-choices", choices = allowed)))
    }

    /// As options, for a link and for storage.
    pub(super) fn inside_settings(&self) -> Vec<(String, String)> {
        let Some(step) = self.inside else { return Vec::new() };
        let mut settings = vec![(
            "inside".to_owned(),
            if step == LAST_STEP { "last".to_owned() } else { step.to_string() },
        )];
        settings.extend(self.compare.clone().map(|agent| ("compare".to_owned(), agent)));
        settings
    }
}

impl Session {
    pub(super) fn inside_view(&self) -> Option<InsideView> {
        let config = &self.config;
        let step =
            config.inside.filter(|_| !config.is_exercise && matches!(self.mode, Mode::Play))?;
        let is_stand_in = !config.has_steps(&config.agent);
        let agent = if is_stand_in { config.game.stand_in } else { &config.agent };
        let resolve = |&(name, listed): &(&'static str, &str)| {
            let typed = match listed.split_once(':') {
                _ if name_of(listed) != name_of(agent) => listed.to_owned(),
                Some((_, option)) if agent.contains(':') => format!("{agent},{option}"),
                Some(_) => listed.to_owned(),
                None => agent.to_owned(),
            };
            (name, config.canonical_agent(&typed).unwrap_or(typed))
        };
        let algorithms: Vec<_> = config.game.algorithms.iter().map(resolve).collect();
        let named = algorithms.iter().map(|(_, each)| each).chain(&config.compare);
        Some(InsideView {
            titles: named.map(|each| (each.clone(), config.title(each))).collect(),
            step,
            agent: agent.to_owned(),
            is_stand_in,
            is_opponents_turn: self.game.chooser() == Some(Chooser::Opponent),
            selectors: config
                .game
                .algorithms
                .iter()
                .filter_map(|(_, listed)| listed.split([':', '=']).nth(1))
                .collect(),
            compare: config.compare.clone(),
            algorithms,
        })
    }

    /// `None` closes Inside. The game waits while someone goes through the steps.
    pub(super) fn show_inside(&mut self, step: Option<u32>) {
        let is_opening = self.config.inside.is_none();
        if step.is_some() && !is_opening {
            self.set_autoplay(false);
            if self.game.chooser() == Some(Chooser::Opponent) {
                self.hand_to(Control::Paused);
            }
        }
        self.stop_steering();
        let is_watching = is_opening && self.control.is_autoplay();
        self.config.inside = step.map(|step| if is_watching { LAST_STEP } else { step.max(1) });
    }

    /// A new position starts at its first step or, in autoplay, shows the finished search.
    pub(super) fn follow_position_inside(&mut self) {
        let position = (self.game.serial, self.game.timeline().branches(), self.game.step());
        let has_moved = self.inside_position.replace(position).is_some_and(|old| old != position);
        if let Some(step) = &mut self.config.inside {
            self.game.is_unaided = false;
            if has_moved {
                *step = if self.control.is_autoplay() { LAST_STEP } else { 1 };
            }
        }
    }

    /// Plays the move that the steps have arrived at, as the chosen agent's own if it is.
    pub(super) fn play_shown(&mut self, action: String) {
        let is_own = self.config.has_steps(&self.config.agent)
            && self.game.chooser() == Some(Chooser::Player);
        if is_own {
            self.call(None, Call::Step);
        } else {
            self.set_autoplay(false);
            self.attempt(|session| {
                session.play_by_hand(&[session.game.timeline().code_of(&action)?])
            });
        }
    }
}
