//! Whose steps the Inside tab shows, which of them, and their playback. The steps themselves load
//! on first use.

use serde::{Deserialize, Serialize};

use super::config::{Config, bad_value};
use super::event::{Call, Effect, Presence, Timer};
use super::play::{Control, LineId, Play};
use crate::kernel::view::screen::Chooser;
use crate::kernel::{AgentChoice, Arg, Kind, Message, msg};

/// Steps count from 1, and any number past the end is the last.
const LAST_STEP: u32 = u32::MAX;
/// Steps a second.
const SPEEDS: [u32; 7] = [1, 2, 5, 20, 100, 1000, 20_000];
const MAX_TICKS_A_SECOND: u32 = 20;

#[derive(Clone, Copy, Debug, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum InsideCommand {
    Go(u32),
    /// So many steps forward, or back.
    Move(i32),
    TogglePlayback,
    Speed(u32),
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct InsideView {
    /// It may lie past the last.
    pub(super) step: u32,
    pub(super) is_playing: bool,
    speed: u32,
    speeds: Vec<u32>,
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

fn has_steps(config: &Config, agent: &str) -> bool {
    config.game.algorithms.iter().any(|(_, listed)| name_of(listed) == name_of(agent))
}

/// Its algorithm's name, and any options that it sets besides.
fn title(config: &Config, agent: &str) -> Message {
    let Ok(choice) = AgentChoice::parse(agent, config.game.agents) else {
        return msg!("agent-mine");
    };
    let is_set = |option: &str| {
        choice.options.iter().any(|(spec, value)| option == format!("{}={value}", spec.name))
    };
    let fits = |listed: &str| {
        name_of(listed) == choice.name
            && listed.split_once(':').is_none_or(|(_, option)| is_set(option))
    };
    let (name, listed) = config
        .game
        .algorithms
        .iter()
        .find(|(_, listed)| fits(listed))
        .unwrap_or(&config.game.algorithms[0]);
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

pub(super) fn parse_compare(config: &Config, text: &str) -> Result<String, Message> {
    let allowed = Arg::list(config.game.algorithms.iter().map(|&(_, agent)| agent));
    let agent = config
        .canonical_agent(text)
        .map(Some)
        .or_else(|problem| if has_steps(config, text) { Err(problem) } else { Ok(None) })?;
    agent
        .filter(|agent| has_steps(config, agent))
        .ok_or_else(|| bad_value("compare", text, msg!("allowed-choices", choices = allowed)))
}

/// Plays the move that the steps have arrived at, as the chosen agent's own if it is.
pub(super) fn play_shown(play: &mut Play, action: &str) -> Result<(), Message> {
    if has_steps(&play.config, play.agent()) && play.game.chooser() == Some(Chooser::Player) {
        play.call(None, Call::Step);
        return Ok(());
    }
    play.play_by_hand(&[play.game.timeline().code_of(action)?])
}

pub(super) struct Inside {
    is_open: bool,
    /// It stays while Inside is closed, for as long as the position does.
    step: u32,
    position: (LineId, u32),
    /// How many steps there are, once they are worked out.
    pub(super) count: Option<u32>,
    is_playing: bool,
    speed: u32,
}

impl Inside {
    pub(super) fn new() -> Self {
        let position = Default::default();
        Self { is_open: false, step: 1, position, count: None, is_playing: false, speed: SPEEDS[1] }
    }

    pub(super) fn is_open(&self) -> bool {
        self.is_open
    }

    pub(super) fn set_open(&mut self, is_open: bool, play: &mut Play) {
        if is_open && !self.is_open {
            play.stop_steering();
            if play.control.is_autoplay() {
                self.step = LAST_STEP;
            }
        }
        self.is_open = is_open;
    }

    pub(super) fn start_at(&mut self, step: u32, play: &Play) {
        (self.step, self.position) = (step, play.position_id());
    }

    /// Keeps its step for the position that is on screen now.
    pub(super) fn stay(&mut self, play: &Play) {
        self.start_at(self.step, play);
    }

    /// A new position starts at its first step or, in autoplay, shows the finished search.
    pub(super) fn follow(&mut self, play: &mut Play) {
        if self.position != play.position_id() {
            self.start_at(if play.control.is_autoplay() { LAST_STEP } else { 1 }, play);
        }
        play.game.is_unaided &= !self.is_open;
        self.is_playing &= self.is_open
            && play.control != Control::Autoplay
            && play.presence != Presence::Removed
            && !play.game.is_over();
    }

    pub(super) fn command(&mut self, command: InsideCommand, play: &mut Play) {
        let step = self.step.min(self.count.unwrap_or(LAST_STEP));
        let was_playing = std::mem::take(&mut self.is_playing);
        match command {
            InsideCommand::Go(step) => self.go(step, play),
            InsideCommand::Move(steps) => self.go(step.saturating_add_signed(steps), play),
            InsideCommand::TogglePlayback => {
                self.is_playing = !was_playing;
                self.go(if self.is_playing && Some(step) == self.count { 1 } else { step }, play);
            }
            InsideCommand::Speed(speed) => {
                self.is_playing = was_playing;
                self.speed = if SPEEDS.contains(&speed) { speed } else { self.speed };
            }
        }
        self.set_timer(play);
    }

    pub(super) fn tick(&mut self, play: &mut Play) {
        if self.is_playing {
            self.go(self.step.saturating_add(self.speed.div_ceil(MAX_TICKS_A_SECOND)), play);
            self.is_playing = self.step != LAST_STEP;
            self.set_timer(play);
        }
    }

    /// The game waits while someone goes through the steps.
    fn go(&mut self, step: u32, play: &mut Play) {
        let Some(count) = self.count.filter(|_| self.is_open) else { return };
        play.set_autoplay(false);
        if play.game.chooser() == Some(Chooser::Opponent) {
            play.hand_to(Control::Paused);
        }
        // The last step stays the last under another algorithm.
        self.step = if step >= count { LAST_STEP } else { step.max(1) };
    }

    fn set_timer(&self, play: &mut Play) {
        let milliseconds = 1000.0 / f64::from(self.speed.min(MAX_TICKS_A_SECOND));
        let timer = Effect::SetTimer { timer: Timer::Inside, ticket: u32::MAX, milliseconds };
        play.outbox.effects.extend(self.is_playing.then_some(timer));
    }

    /// As options, for a link and for storage.
    pub(super) fn settings(&self, config: &Config) -> Vec<(String, String)> {
        let step = if self.step == LAST_STEP { "last".to_owned() } else { self.step.to_string() };
        let compare = config.compare.clone().map(|agent| ("compare".to_owned(), agent));
        [("inside".to_owned(), step)].into_iter().chain(compare).filter(|_| self.is_open).collect()
    }

    pub(super) fn view(&self, play: &Play) -> Option<InsideView> {
        let config = &play.config;
        if !self.is_open || play.is_asking() {
            return None;
        }
        let is_stand_in = !has_steps(config, play.agent());
        let agent = if is_stand_in { config.game.stand_in } else { play.agent() };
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
            titles: named.map(|each| (each.clone(), title(config, each))).collect(),
            step: self.step,
            is_playing: self.is_playing,
            speed: self.speed,
            speeds: SPEEDS.into(),
            agent: agent.to_owned(),
            is_stand_in,
            is_opponents_turn: play.game.chooser() == Some(Chooser::Opponent),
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
}
