//! Options of games and agents. One description serves the URL, the element, the command line
//! and the settings form.

use serde::Serialize;

use super::{AgentChoice, AgentSpec, Arg, Message, decimal, msg};

/// The value of an agent option that leaves the seat to a person.
pub(crate) const HUMAN: &str = "human";

#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct OptionSpec {
    pub(crate) name: &'static str,
    pub(crate) default: &'static str,
    pub(crate) kind: Kind,
    /// A batch goes through the choices in turn, unless one is set.
    pub(crate) alternates: bool,
    /// Another option and the value of it under which this one has no effect.
    pub(crate) unused_when: Option<(&'static str, &'static str)>,
}

#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum Kind {
    Choice {
        #[tsify(type = "string[]")]
        choices: &'static [&'static str],
    },
    Flag,
    Integer {
        min: u32,
        max: u32,
    },
    Decimal {
        min: f64,
        max: f64,
    },
    /// `WIDTHxHEIGHT`, with each side in the range.
    Size {
        min: u8,
        max: u8,
    },
    /// One of the game's agents, or [`HUMAN`].
    Opponent,
}

impl OptionSpec {
    pub(crate) const fn new(name: &'static str, default: &'static str, kind: Kind) -> Self {
        Self { name, default, kind, alternates: false, unused_when: None }
    }

    /// A choice whose first entry is the default.
    pub(crate) const fn choice(name: &'static str, choices: &'static [&'static str]) -> Self {
        Self::new(name, choices[0], Kind::Choice { choices })
    }

    /// Checks a value as someone typed it, and gives its one canonical spelling.
    pub(crate) fn parse(
        &self,
        typed: &str,
        agents: &'static [AgentSpec],
    ) -> Result<String, Message> {
        let text = typed.trim().to_ascii_lowercase();
        let canonical = match self.kind {
            Kind::Choice { choices } => choices.contains(&text.as_str()).then_some(text),
            Kind::Flag => match text.as_str() {
                "1" | "true" | "" => Some("1".to_owned()),
                "0" | "false" => Some("0".to_owned()),
                _ => None,
            },
            Kind::Integer { min, max } => {
                text.parse().ok().filter(|n| (min..=max).contains(n)).map(|n: u32| n.to_string())
            }
            Kind::Decimal { min, max } => {
                let number = decimal::parse(&text).filter(|n| (min..=max).contains(n));
                number.map(|n: f64| (n + 0.0).to_string())
            }
            Kind::Size { min, max } => parse_size(&text)
                .filter(|(width, height)| [width, height].iter().all(|n| (min..=max).contains(n)))
                .map(|(width, height)| format!("{width}x{height}")),
            Kind::Opponent if text == HUMAN => Some(text),
            Kind::Opponent if AgentChoice::is_named(&text, agents) => {
                Some(AgentChoice::parse(&text, agents)?.to_string())
            }
            Kind::Opponent => None,
        };
        canonical.ok_or_else(|| {
            let allowed = self.allowed(agents);
            msg!(
                "error-bad-value",
                option = self.name,
                value = Arg::excerpt(typed),
                allowed = allowed
            )
        })
    }

    pub(crate) fn allowed(&self, agents: &[AgentSpec]) -> Message {
        let one_of = |choices: Arg| msg!("allowed-choices", choices = choices);
        match self.kind {
            Kind::Choice { choices } => one_of(Arg::list(choices.iter().copied())),
            Kind::Flag => one_of(Arg::list(["0", "1"])),
            Kind::Integer { min, max } => {
                msg!("allowed-integer", min = min.to_string(), max = max.to_string())
            }
            Kind::Decimal { min, max } => msg!("allowed-decimal", min = min, max = max),
            Kind::Size { min, max } => msg!("allowed-size", min = min, max = max),
            Kind::Opponent => one_of(Arg::list(agents.iter().map(|a| a.name).chain([HUMAN]))),
        }
    }
}

fn parse_size(text: &str) -> Option<(u8, u8)> {
    let (width, height) = text.split_once(['x', '×', '*']).unwrap_or((text, text));
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// Checked values for a list of specs. Asking for a name or kind that the specs lack is a bug.
#[derive(Clone, Debug)]
pub(crate) struct Options {
    specs: &'static [OptionSpec],
    given: Vec<Option<String>>,
}

impl Options {
    /// `owner` names the game or agent in an error. Of two values for one name, the last counts.
    pub(crate) fn parse<'a>(
        owner: &str,
        specs: &'static [OptionSpec],
        agents: &'static [AgentSpec],
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, Message> {
        let mut given = vec![None; specs.len()];
        for (name, value) in pairs {
            let Some(index) = specs.iter().position(|s| s.name.eq_ignore_ascii_case(name.trim()))
            else {
                return Err(msg!(
                    "error-unknown-option",
                    option = Arg::excerpt(name),
                    owner = owner,
                    count = specs.len(),
                    allowed = Arg::list(specs.iter().map(|spec| spec.name)),
                ));
            };
            given[index] = Some(specs[index].parse(value, agents)?);
        }
        Ok(Self { specs, given })
    }

    /// Every option, with defaults filled in.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'static OptionSpec, &str)> {
        let values = self.specs.iter().zip(&self.given);
        values.map(|(spec, given)| (spec, given.as_deref().unwrap_or(spec.default)))
    }

    /// Those that were set. Another may still alternate in a batch.
    pub(crate) fn given(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.specs
            .iter()
            .zip(&self.given)
            .filter_map(|(spec, given)| Some((spec.name, given.as_deref()?)))
    }

    /// The options of the `index`th game of a batch.
    pub(crate) fn in_batch(&self, index: u32) -> Self {
        let mut options = self.clone();
        for (spec, given) in self.specs.iter().zip(&mut options.given) {
            if let (true, Kind::Choice { choices }) = (spec.alternates, &spec.kind) {
                given.get_or_insert_with(|| choices[index as usize % choices.len()].to_owned());
            }
        }
        options
    }

    pub(crate) fn text(&self, name: &str) -> &str {
        self.iter().find(|(spec, _)| spec.name == name).expect("the option is in the specs").1
    }

    pub(crate) fn flag(&self, name: &str) -> bool {
        self.text(name) == "1"
    }

    pub(crate) fn integer(&self, name: &str) -> u32 {
        self.text(name).parse().expect("the option is an integer")
    }

    pub(crate) fn decimal(&self, name: &str) -> f64 {
        decimal::parse(self.text(name)).expect("the option is a decimal")
    }

    pub(crate) fn size(&self, name: &str) -> (u8, u8) {
        parse_size(self.text(name)).expect("the option is a size")
    }
}
