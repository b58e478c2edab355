//! An assignment: questions with points, as a JSON file or packed into a link.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tsify::Tsify;

use super::{Measure, Plan, practice_question, ready};
use crate::arena::results::Tell;
use crate::challenge::practice::{Answers, Set};
use crate::kernel::formats::blame;
use crate::kernel::{Arg, Message, link, msg};

const FORMAT: &str = "agent-arcade-assignment";
const VERSION: u32 = 2;
const MAX_MEGABYTES: usize = 1;
const LINK_PREFIX: &str = "#assignment";

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub(crate) struct Assignment {
    #[serde(default)]
    pub(crate) title: String,
    #[serde(default)]
    pub(crate) brief: String,
    pub(crate) game: String,
    #[serde(default)]
    #[tsify(type = "Record<string, string>")]
    pub(crate) options: BTreeMap<String, String>,
    /// Of the public cases, on which students check their work.
    #[serde(default)]
    pub(crate) seed: u32,
    /// For a move or a call.
    #[serde(default = "one")]
    pub(crate) seconds: f64,
    /// The code to start from, by language.
    #[serde(default)]
    #[tsify(type = "Record<string, string | undefined>")]
    pub(crate) starters: BTreeMap<String, String>,
    pub(crate) questions: Vec<AssignedQuestion>,
}

fn one() -> f64 {
    1.0
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[tsify(type = "QuestionKind & { title?: string; points: number }")]
pub(crate) struct AssignedQuestion {
    #[serde(default)]
    pub(crate) title: String,
    #[serde(default = "one")]
    pub(crate) points: f64,
    #[serde(flatten)]
    pub(crate) kind: QuestionKind,
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum QuestionKind {
    Function {
        check: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        function: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cases: Option<u32>,
    },
    Position {
        /// Anything that the game can load.
        position: String,
        moves: Vec<String>,
    },
    Performance {
        games: u32,
        #[serde(default)]
        measure: Measure,
        /// A built-in agent, to whose result `value` is added.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        against: Option<String>,
        #[serde(default)]
        value: f64,
        /// Each game is scored as it stands after so many steps.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        steps: Option<u32>,
    },
    /// No file has these. They are made from a practice set's link.
    Practice {
        #[tsify(type = "{ name: string; exercises: [string, string][][] }")]
        set: Set,
        index: usize,
    },
}

impl Assignment {
    /// Reads a file's bytes, a link, the name of a ready assignment, or a practice set's link.
    pub(crate) fn read(bytes: &[u8], tell: Tell) -> Result<Self, Message> {
        // A link is longer than its JSON only where that does not compress.
        if bytes.len() > 2 * (MAX_MEGABYTES << 20) {
            return Err(msg!("error-too-large", megabytes = MAX_MEGABYTES));
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            return Err(msg!("error-encoding"));
        }
        let assignment = match (has_json(&text), unpack(&text)?) {
            (true, _) if Answers::is_in(&text) => return Err(msg!("set-not-assignment")),
            (true, _) => Self::from_json(&text)?,
            (false, Some(json)) => Self::from_json(&json)?,
            (false, None) => match Set::find(&text) {
                Some(set) => practice_question::assignment(set?, tell),
                None => ready::find(&text, tell)?,
            },
        };
        Plan::of(assignment.clone()).tasks()?;
        Ok(Self { game: crate::games::catalog::find(&assignment.game)?.to_owned(), ..assignment })
    }

    fn from_json(text: &str) -> Result<Self, Message> {
        if text.len() > MAX_MEGABYTES << 20 {
            return Err(msg!("error-too-large", megabytes = MAX_MEGABYTES));
        }
        let bad = |error: serde_json::Error| {
            msg!(
                "grade-bad-assignment",
                detail = error.to_string().chars().take(300).collect::<String>()
            )
        };
        let mut fields: Map<String, Value> = serde_json::from_str(text)
            .map_err(|error| comment_at(text, &error).unwrap_or_else(|| bad(error)))?;
        normalise(&mut fields);
        if let Some(format) = fields.remove("format").filter(|format| format != FORMAT) {
            return Err(msg!("grade-other-format", format = Arg::excerpt(&format.to_string())));
        }
        if fields.remove("version").and_then(|version| version.as_u64()) > Some(VERSION.into()) {
            return Err(msg!("grade-assignment-newer"));
        }
        let value = if fields.contains_key("trial") {
            from_version_1(&fields.into())
        } else {
            fields.into()
        };
        serde_json::from_value(value).map_err(bad)
    }

    pub(crate) fn to_file(&self) -> String {
        #[derive(Serialize)]
        struct File<'a> {
            format: &'a str,
            version: u32,
            #[serde(flatten)]
            assignment: &'a Assignment,
        }
        serde_json::to_string_pretty(&File { format: FORMAT, version: VERSION, assignment: self })
            .expect("plain data")
            + "\n"
    }

    /// It stands after the `#`, so no server sees it or limits its length.
    pub(crate) fn to_hash(&self) -> String {
        format!(
            "{LINK_PREFIX}{VERSION}.{}",
            link::deflate(&serde_json::to_string(self).expect("plain data"))
        )
    }

    pub(crate) fn practice(&self) -> Option<&Set> {
        let QuestionKind::Practice { set, .. } = &self.questions.first()?.kind else { return None };
        Some(set)
    }

    pub(crate) fn game(&self) -> &str {
        &self.game
    }
}

/// Neither a name nor a link has an object in it, so a text that has one is meant to be JSON.
fn has_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
        || text.split('{').skip(1).any(|rest| rest.trim_start().starts_with(['"', '/', '#']))
}

/// Names the comment at which the JSON goes wrong, if it is one.
fn comment_at(text: &str, error: &serde_json::Error) -> Option<Message> {
    let line = text.split('\n').nth(error.line().checked_sub(1)?)?;
    let rest = line.get(error.column().checked_sub(1)?..)?;
    let is_comment = ["//", "/*", "#"].iter().any(|mark| rest.starts_with(mark));
    is_comment.then(|| blame((error.line(), rest), msg!("grade-assignment-comment")))
}

/// The JSON of the link in a text, if there is one. A mail program may have broken its lines.
pub(crate) fn unpack(text: &str) -> Result<Option<String>, Message> {
    let Some((_, packed)) = text.split_once(LINK_PREFIX).filter(|_| !has_json(text)) else {
        return Ok(None);
    };
    let packed: String = packed.split_whitespace().collect();
    let damaged = || msg!("grade-link-damaged");
    let (version, data) = packed.split_once('.').ok_or_else(damaged)?;
    if version.parse::<u32>().map_err(|_| damaged())? > VERSION {
        return Err(msg!("grade-assignment-newer"));
    }
    link::inflate(data, MAX_MEGABYTES, damaged).map(Some)
}

/// As people type it: names in any case, and numbers for options.
fn normalise(fields: &mut Map<String, Value>) {
    *fields = std::mem::take(fields)
        .into_iter()
        .map(|(name, value)| (name.trim().to_lowercase(), value))
        .collect();
    for (name, value) in fields {
        match (name.as_str(), &mut *value) {
            ("kind" | "check" | "measure", Value::String(text)) => {
                *text = text.trim().to_lowercase()
            }
            ("moves", Value::String(text)) => {
                *value =
                    text.split([',', ';', ' ', '，']).filter(|name| !name.is_empty()).collect();
            }
            ("position", Value::Object(_)) => *value = value.to_string().into(),
            ("options", Value::Object(options)) => {
                options
                    .values_mut()
                    .filter(|value| !value.is_string())
                    .for_each(|value| *value = value.to_string().into());
            }
            ("questions", Value::Array(questions)) => {
                questions.iter_mut().filter_map(Value::as_object_mut).for_each(normalise)
            }
            ("starters", Value::Object(starters)) => normalise(starters),
            _ => {}
        }
    }
}

/// It had thresholds in place of questions. Each becomes one, worth a point.
fn from_version_1(old: &Value) -> Value {
    let trial = &old["trial"];
    let question = |goal: &Value| json!({ "kind": "performance", "games": trial["games"], "measure": goal["measure"], "value": goal["value"] });
    json!({
        "title": old["title"], "brief": old["brief"],
        "game": trial["game"], "options": trial["options"], "seed": trial["seed"], "seconds": trial["seconds"],
        "starters": { old["language"].as_str().unwrap_or(""): old["code"] },
        "questions": old["goals"].as_array().map(|goals| goals.iter().map(question).collect::<Vec<_>>()),
    })
}
