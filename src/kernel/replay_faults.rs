//! Says what is wrong with a replay that somebody has written or edited. It is apart from
//! [`Replay::parse`] so that a page's first download does without it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::replay::{Details, Stretch};
use super::{Arg, Message, Replay, msg};

const REQUIRED_KEYS: [&str; 5] = ["format", "version", "game", "seed", "actions"];

impl Replay {
    /// As [`Replay::parse`], but a key that is missing or has the wrong kind of value is named.
    pub(crate) fn read(text: &str) -> Result<Self, Message> {
        let has_no_cause = |error: &Message| error.key() == "error-not-a-replay";
        Self::parse(text)
            .map_err(|error| has_no_cause(&error).then(|| fault(text)).flatten().unwrap_or(error))
    }
}

/// `None` if it is no JSON object.
fn fault(text: &str) -> Option<Message> {
    let fields: BTreeMap<String, &RawValue> =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
    if let Some(key) = REQUIRED_KEYS.into_iter().find(|&key| !fields.contains_key(key)) {
        return Some(msg!("error-replay-missing", key = key));
    }
    fields.iter().find_map(|(key, value)| {
        let kind = expected_kind(key, value.get())?;
        Some(msg!(
            "error-replay-value",
            key = key.as_str(),
            value = Arg::excerpt(value.get()),
            kind = kind
        ))
    })
}

/// What a key takes, if this value is something else.
fn expected_kind(key: &str, value: &str) -> Option<&'static str> {
    fn is<'a, T: Deserialize<'a>>(value: &'a str) -> bool {
        serde_json::from_str::<T>(value).is_ok()
    }
    let (fits, kind) = match key {
        "format" | "game" | "actions" => (is::<String>(value), "text"),
        "position" | "ending" => (is::<Option<String>>(value), "text"),
        "version" | "seed" => (is::<u32>(value), "number"),
        "step" => (is::<Option<u32>>(value), "number"),
        "options" => (is::<BTreeMap<String, String>>(value), "options"),
        "variations" => (is::<Vec<String>>(value), "texts"),
        "agents" => (is::<Option<Vec<Stretch>>>(value), "list"),
        "details" => (is::<Vec<Details>>(value), "list"),
        _ => return None,
    };
    (!fits).then_some(kind)
}
