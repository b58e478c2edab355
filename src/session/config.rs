//! What an element is set to, and how typed options change that.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;

use super::description::{Description, describe_games};
use crate::challenge::Wording;
use crate::kernel::{AgentChoice, Arg, Kind, Message, OptionSpec, decimal, msg};

/// Steps a second.
pub(super) const MAX_OWN_SPEED: f64 = 20.0;
const SPEEDS: std::ops::RangeInclusive<f64> = 0.1..=10_000.0;
const MAX_QUESTION_CHARACTERS: usize = 1000;
const LANGS: &[&str] = &["en", "zh"];
const THEMES: &[&str] = &["auto", "light", "dark", "contrast"];

/// The speed that a game sets itself.
pub(super) const AUTO: &str = "auto";
/// So many of the next say which game is played.
const STARTING_OPTIONS: usize = 7;

/// The options that are not a game's own, in the order in which they depend on each other.
pub(crate) const PAGE_OPTIONS: &[&str] = &[
    "game", "seed", "load", "level", "daily", "puzzle", "beat", "agent", "autoplay", "speed",
    "embed", "view", "lang", "theme", "hide", "resume", "exercise", "question", "answer",
    "choices", "inside", "compare",
];

/// Whether a change of this option puts another game on screen.
pub(super) fn starts_a_game(name: &str) -> bool {
    PAGE_OPTIONS.iter().position(|&each| each == name).is_none_or(|at| at < STARTING_OPTIONS)
}

/// Options by name, as typed. `None` restores a default.
pub(crate) type Changes = Vec<(String, Option<String>)>;

/// The last value that is given for a name.
pub(super) fn value_of<'a>(
    changes: &'a [(String, Option<String>)],
    name: &str,
) -> Option<Option<&'a str>> {
    changes.iter().rfind(|(given, _)| given == name).map(|(_, value)| value.as_deref())
}

pub(super) fn change(name: &str, value: &str) -> (String, Option<String>) {
    (name.to_owned(), Some(value.to_owned()))
}

/// What `hide` can name, besides `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Part {
    Autoplay,
    Agent,
    Hint,
    Step,
    Reveal,
    Timeline,
    Speed,
    New,
    Settings,
    Status,
    Help,
    Pad,
    Why,
    Log,
    Tools,
    Edit,
    Files,
    Share,
    Embed,
}

impl Part {
    #[rustfmt::skip]
    pub(super) const ALL: [Self; 19] = [
        Self::Autoplay, Self::Agent, Self::Hint, Self::Step, Self::Reveal, Self::Timeline,
        Self::Speed, Self::New, Self::Settings, Self::Status, Self::Help, Self::Pad, Self::Why,
        Self::Log, Self::Tools, Self::Edit, Self::Files, Self::Share, Self::Embed,
    ];
    #[rustfmt::skip]
    const NAMES: &[&str] = &[
        "autoplay", "agent", "hint", "step", "reveal", "timeline", "speed", "new", "settings",
        "status", "help", "pad", "why", "log", "tools", "edit", "files", "share", "embed", "all",
    ];

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum View {
    Play,
    Study,
    /// The board and one explanation, for a lecture.
    Present,
}

impl View {
    const NAMES: &[&str] = &["play", "study", "present"];

    pub(super) fn parse(text: &str) -> Result<Self, Message> {
        Ok(match choose("view", text, Self::NAMES)? {
            "play" => Self::Play,
            "study" => Self::Study,
            _ => Self::Present,
        })
    }

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Clone)]
pub(super) struct Config {
    pub(super) game: Rc<Description>,
    /// The game's own options, for the next game that is dealt.
    pub(super) options: BTreeMap<String, String>,
    /// Without one, each new game gets a fresh seed.
    pub(super) seed: Option<String>,
    pub(super) agent: String,
    /// Steps a second, of agents and of a person who steers. Without one, the game sets the pace.
    pub(super) speed: Option<f64>,
    pub(super) own_speed: Option<f64>,
    /// Which view was asked for, if any.
    pub(super) view: Option<View>,
    /// Without one, the browser's.
    pub(super) lang: Option<&'static str>,
    pub(super) theme: &'static str,
    pub(super) hidden: Vec<Part>,
    pub(super) is_embedded: bool,
    pub(super) resumes: bool,
    /// It is read when there is a position to read it on.
    pub(super) wording: Wording,
    /// The name of an agent that the host answers for.
    pub(super) guest: Option<String>,
    /// The step that Inside is asked to open at, and a second agent there.
    pub(super) inside: Option<u32>,
    pub(super) compare: Option<String>,
}

impl Config {
    pub(super) fn of_first_game(guest: Option<String>) -> Self {
        let game = describe_games().swap_remove(0);
        Self {
            options: BTreeMap::new(),
            seed: None,
            agent: game.default_agent.to_owned(),
            speed: None,
            own_speed: None,
            view: None,
            lang: None,
            theme: THEMES[0],
            hidden: Vec::new(),
            is_embedded: false,
            resumes: true,
            wording: Wording::default(),
            guest,
            inside: None,
            compare: None,
            game: Rc::new(game),
        }
    }

    /// Keeps what is not particular to a game.
    pub(super) fn for_game(&self, name: &str) -> Self {
        let mut config = self.clone();
        if name != self.game.name {
            config.game = Rc::new(Description::of(name));
            config.options.clear();
            config.compare = None;
            config.agent = config.game.default_agent.to_owned();
            (config.speed, config.own_speed) = (None, None);
        }
        config
    }

    pub(super) fn written_speed(&self) -> String {
        self.speed.map_or(AUTO.to_owned(), write_speed)
    }

    pub(super) fn usual_speed(&self) -> f64 {
        self.game.controls.speed.into()
    }

    /// The game's own options are checked when a game is dealt. `game`, `load`, `autoplay`,
    /// `exercise` and those of a challenge are the caller's business. A speed that is set for
    /// autoplay is not a person's own.
    pub(super) fn set(
        &mut self,
        name: &str,
        value: Option<&str>,
        is_autoplay: bool,
    ) -> Result<(), Message> {
        let flag = |absent| value.map_or(Ok(absent), |text| parse_flag(name, text));
        let text = value.unwrap_or_default();
        match name {
            "game" | "load" | "autoplay" | "exercise" | "level" | "daily" | "puzzle" | "beat" => {}
            "seed" => self.seed = value.map(str::to_owned),
            "agent" => {
                self.agent = self.canonical_agent(value.unwrap_or(self.game.default_agent))?
            }
            "speed" => {
                let value = value.filter(|text| !text.trim().eq_ignore_ascii_case(AUTO));
                self.speed = value.map(parse_speed).transpose()?;
                if !is_autoplay {
                    self.own_speed = self.speed.map(|speed| speed.min(MAX_OWN_SPEED));
                }
            }
            "inside" => self.inside = value.map_or(Ok(None), super::inside::parse_step)?,
            "compare" if text.trim().is_empty() => self.compare = None,
            "compare" => self.compare = Some(super::algorithms::parse_compare(self, text)?),
            "view" => self.view = value.map(View::parse).transpose()?,
            "lang" => self.lang = value.map(parse_lang).transpose()?,
            "theme" => self.theme = choose(name, value.unwrap_or(THEMES[0]), THEMES)?,
            "hide" => self.hidden = parse_parts(text)?,
            "embed" => self.is_embedded = flag(false)?,
            "resume" => self.resumes = flag(true)?,
            "question" if text.chars().count() > MAX_QUESTION_CHARACTERS => {
                return Err(bad_value(
                    name,
                    text,
                    msg!("allowed-text", max = MAX_QUESTION_CHARACTERS),
                ));
            }
            "question" => self.wording.question = text.trim().to_owned(),
            "answer" => self.wording.answer = text.trim().to_owned(),
            "choices" => self.wording.choices = text.trim().to_owned(),
            _ if value.is_none() => drop(self.options.remove(name)),
            _ => drop(self.options.insert(name.to_owned(), text.to_owned())),
        }
        Ok(())
    }

    /// An agent's canonical spelling.
    pub(super) fn canonical_agent(&self, agent: &str) -> Result<String, Message> {
        match self.is_guest(agent) {
            true => Ok(agent.to_owned()),
            false => Ok(AgentChoice::parse(agent, self.game.agents)?.to_string()),
        }
    }

    pub(super) fn is_guest(&self, agent: &str) -> bool {
        self.guest.as_deref() == Some(agent)
    }

    /// An option's value as the rules can take it: the guest sits in the usual opponent's place.
    pub(super) fn for_rules<'a>(&self, name: &str, value: &'a str) -> &'a str {
        let is_guest = name == "opponent" && self.is_guest(value);
        self.game.usual(name).filter(|_| is_guest).unwrap_or(value)
    }

    /// The guest, if it is chosen as the opponent.
    pub(super) fn guest_opponent(&self) -> Option<String> {
        self.options.get("opponent").filter(|agent| self.is_guest(agent)).cloned()
    }

    /// A person knows an option by its label in a form, where a page's author knows its name.
    pub(super) fn with_label(&self, mut problem: Message) -> Message {
        let of_agents = self.game.agents.iter().flat_map(|agent| agent.options);
        let mut names = self.game.options.iter().chain(of_agents).map(|spec| spec.name);
        if let Some(arg) = problem.arg_mut("option") {
            match arg {
                Arg::Text(name) if name == "seed" => *arg = msg!("status-seed").into(),
                Arg::Text(name) if names.any(|known| known == name) => {
                    *arg = Message::new(format!("{}-option-{name}", self.game.name)).into()
                }
                _ => {}
            }
        }
        problem
    }
}

pub(super) fn bad_value(option: &str, value: &str, allowed: Message) -> Message {
    msg!("error-bad-value", option = option, value = Arg::excerpt(value), allowed = allowed)
}

fn choose(option: &str, text: &str, choices: &[&'static str]) -> Result<&'static str, Message> {
    let found = choices.iter().find(|choice| choice.eq_ignore_ascii_case(text.trim()));
    let allowed = || msg!("allowed-choices", choices = Arg::list(choices.iter().copied()));
    found.copied().ok_or_else(|| bad_value(option, text, allowed()))
}

pub(super) fn parse_flag(option: &str, text: &str) -> Result<bool, Message> {
    let flag = OptionSpec::new("", "0", Kind::Flag);
    let value = flag.parse(text, &[]).map_err(|_| bad_value(option, text, flag.allowed(&[])))?;
    Ok(value == "1")
}

/// A tag such as `zh-CN` counts as its language.
fn parse_lang(text: &str) -> Result<&'static str, Message> {
    let language = text.split(['-', '_']).next().unwrap_or(text);
    choose("lang", language, LANGS).or_else(|_| choose("lang", text, LANGS))
}

pub(super) fn parse_speed(text: &str) -> Result<f64, Message> {
    if text.trim().eq_ignore_ascii_case("max") {
        return Ok(f64::INFINITY);
    }
    let allowed = || msg!("allowed-speed", min = *SPEEDS.start(), max = *SPEEDS.end());
    let speed = decimal::parse(text.trim()).filter(|speed| SPEEDS.contains(speed));
    speed.ok_or_else(|| bad_value("speed", text, allowed()))
}

pub(super) fn write_speed(speed: f64) -> String {
    if speed.is_finite() { speed.to_string() } else { "max".to_owned() }
}

fn parse_parts(text: &str) -> Result<Vec<Part>, Message> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    let names =
        words.map(|word| choose("hide", word, Part::NAMES)).collect::<Result<Vec<_>, _>>()?;
    let is_named = |part: &Part| names.contains(&part.name()) || names.contains(&"all");
    Ok(Part::ALL.into_iter().filter(is_named).collect())
}
