//! The stored form of a match. It names no agent's version, so it never goes stale.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer as _, Serialize};

use super::formats::{Tags, is_slip_for};
use super::timeline::MAX_STEPS;
use super::{Action, Arg, Message, Setup, link, msg};

const FORMAT: &str = "agent-arcade-replay";
const VERSION: u32 = 1;
#[rustfmt::skip]
const KEYS: [&str; 12] = [
    "format", "version", "game", "seed", "options", "position", "actions", "variations", "ending",
    "step", "agents", "details",
];
pub(super) const MAX_MEGABYTES: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Replay {
    pub(crate) format: String,
    pub(crate) version: u32,
    pub(crate) game: String,
    pub(crate) seed: u32,
    /// All of them, so that a later change of a default cannot change the game.
    #[serde(default)]
    pub(crate) options: BTreeMap<String, String>,
    /// The start, where it was edited or loaded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) position: Option<String>,
    /// The first key of its file that means nothing here.
    #[serde(skip)]
    pub(crate) ignored_key: Option<String>,
    /// What its file calls it.
    #[serde(skip)]
    pub(crate) title: String,
    #[serde(skip)]
    pub(crate) tags: Tags,
    /// Names between spaces, where `up*3` stands for `up up up`.
    pub(crate) actions: String,
    /// The other lines, each from the start and written as `actions` is.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) variations: Vec<String>,
    /// An end that the runner declared and the rules cannot tell from the actions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) ending: Option<String>,
    /// The step on screen, where it is not the last.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) step: Option<u32>,
    /// Who played which steps, so that their reasons can be had again. Links and storage have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) agents: Option<Vec<Stretch>>,
    /// For `actions` and then for each variation, where any of them has something to add.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) details: Vec<Details>,
}

/// What the rest of a replay does not say of a line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Details {
    /// It is the main line, though another is on screen.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) main: bool,
    /// Its seats, where they are not those of the replay's options.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) options: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) guest: Option<String>,
    /// The step from which these seats hold.
    #[serde(skip_serializing_if = "is_zero")]
    pub(crate) since: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) agents: Vec<Stretch>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ending: Option<String>,
    /// Of the line on screen: how many of the variations are older.
    #[serde(skip_serializing_if = "is_zero")]
    pub(crate) after: u32,
}

fn is_zero(step: &u32) -> bool {
    *step == 0
}

/// From which step, and up to which, an agent moved for the player.
pub(crate) type Stretch = (u32, u32, String);

/// As a replay's `actions`.
pub(super) fn write_actions(codes: &[u8], names: &[&str]) -> String {
    let mut text = String::new();
    for run in codes.chunk_by(|a, b| a == b) {
        text += if text.is_empty() { "" } else { " " };
        text += names[usize::from(run[0])];
        if run.len() > 1 {
            let _ = write!(text, "*{}", run.len());
        }
    }
    text
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

struct UnknownKeys;

impl<'a> Visitor<'a> for UnknownKeys {
    type Value = Vec<String>;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(FORMAT)
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Vec<String>, Map::Error> {
        let mut keys = Vec::new();
        while let Some((key, IgnoredAny)) = map.next_entry::<String, _>()? {
            if !KEYS.contains(&&*key) {
                keys.push(key);
            }
        }
        Ok(keys)
    }
}

impl Replay {
    pub(crate) fn unplayed(setup: &Setup) -> Self {
        let mut options = BTreeMap::new();
        options.extend(setup.options.iter().map(|(spec, value)| (spec.name.into(), value.into())));
        Self {
            format: FORMAT.into(),
            version: VERSION,
            game: setup.game.into(),
            seed: setup.seed,
            options,
            position: setup.position.clone(),
            ignored_key: None,
            title: String::new(),
            tags: Tags::new(),
            actions: String::new(),
            variations: Vec::new(),
            ending: None,
            step: None,
            agents: None,
            details: Vec::new(),
        }
    }

    pub(crate) fn new<A: Action>(setup: &Setup, actions: &[A]) -> Self {
        let codes: Vec<u8> = actions.iter().map(|action| action.code()).collect();
        Self { actions: write_actions(&codes, A::NAMES), ..Self::unplayed(setup) }
    }

    /// Whether a text is meant to be a replay, whole or not. A PGN comment starts with a brace too.
    pub(crate) fn is_meant(text: &str) -> bool {
        let is_object = |rest: &str| {
            rest.trim_start().chars().next().is_none_or(|first| first == '"' || first == '}')
        };
        let is_packed = |rest: &str| rest.chars().next().is_none_or(|first| first.is_ascii_digit());
        let text = text.trim_start_matches('\u{feff}').trim_start();
        // Another program's JSON is for the game's own readers.
        let is_other = || {
            text.trim_end().ends_with('}')
                && text.contains(':')
                && !["\"format\"", "\"actions\""].iter().any(|key| text.contains(key))
        };
        text.strip_prefix('{').is_some_and(is_object) && !is_other()
            || text.strip_prefix(link::PREFIX).is_some_and(is_packed)
    }

    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        if text.len() > MAX_MEGABYTES << 20 {
            return Err(msg!("error-too-large", megabytes = MAX_MEGABYTES));
        }
        let text = text.trim_start_matches('\u{feff}');
        let unpacked =
            text.trim_start().strip_prefix(link::PREFIX).map(link::unpack).transpose()?;
        let text = unpacked.as_deref().unwrap_or(text);
        let unreadable = |error: serde_json::Error| match error.is_eof() {
            true => msg!("error-replay-cut-off"),
            false => msg!(
                "error-not-a-replay",
                line = error.line().to_string(),
                column = error.column().to_string()
            ),
        };
        // The header is read alone first, since a newer version may have other fields.
        let Header { format, version } = serde_json::from_str(text).map_err(unreadable)?;
        if format != FORMAT {
            return Err(msg!("error-other-format", format = Arg::excerpt(&format)));
        }
        if version > VERSION {
            return Err(msg!("error-replay-newer", version = version, supported = VERSION));
        }
        let keys = serde_json::Deserializer::from_str(text)
            .deserialize_map(UnknownKeys)
            .map_err(unreadable)?;
        // Without the key that was meant, it would be another game.
        if let Some(key) = keys
            .iter()
            .find(|key| ["options", "position"].iter().any(|known| is_slip_for(key, known)))
        {
            return Err(msg!("error-replay-key", key = Arg::excerpt(key)));
        }
        Ok(Self {
            ignored_key: keys.into_iter().next(),
            ..serde_json::from_str(text).map_err(unreadable)?
        })
    }

    pub(crate) fn note(&self) -> Option<Message> {
        Some(msg!("note-ignored-key", key = Arg::excerpt(self.ignored_key.as_ref()?)))
    }

    pub(crate) fn crediting(self, agents: Vec<Stretch>) -> Self {
        Self { agents: Some(agents), ..self }
    }

    /// Names the two who played it, where neither is the game's own opponent.
    pub(crate) fn between(self, player: &str, opponent: &str) -> Self {
        let details = vec![Details { guest: Some(opponent.to_owned()), ..Details::default() }];
        Self { details, ..self }.crediting(vec![(0, MAX_STEPS, player.to_owned())])
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a replay is plain data")
    }

    /// Each action, with how many times in a row it is played.
    pub(crate) fn runs<A: Action>(&self) -> impl Iterator<Item = Result<(A, u32), Message>> {
        let words = self.actions.split(|c: char| c.is_whitespace() || c == ',');
        words.filter(|word| !word.is_empty()).map(|word| {
            let repeated = word.split_once('*').and_then(|(name, n)| Some((name, n.parse().ok()?)));
            let (name, count) = repeated.unwrap_or((word, 1));
            Ok((A::parse(name)?, count))
        })
    }
}
