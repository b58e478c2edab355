//! The game's side of the agent protocol: what an outside agent is told, and what its answer
//! comes to. The page and the command line both go through here, and so judge alike.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::AnyRunner;
use crate::kernel::{Arg, Decision, Explanation, Kind, Mark, Message, Rng, Tone, msg};

/// After this many forfeits in a row an agent is stopped, and forfeits the rest of its batch.
pub(crate) const MAX_FORFEITS_IN_A_ROW: u32 = 5;
/// For loading an agent's code, and for building it before each game.
pub(crate) const START_UP_SECONDS: f64 = 10.0;
const MAX_REASON_CHARS: usize = 1000;
const MAX_LABEL_CHARS: usize = 8;
const MAX_MARKS: usize = 10_000;

/// Which game of a batch this is.
#[derive(Clone, Copy, Default)]
pub(crate) struct Round {
    pub(crate) index: u32,
    /// How often the same agent has played this world before.
    pub(crate) earlier_tries: u32,
}

/// `json!` would copy the content.
fn request(kind: &str, content: Value) -> Value {
    let mut request = Map::new();
    request.insert(kind.to_owned(), content);
    request.into()
}

/// An agent is never told the world's seed.
pub(crate) fn start(runner: &dyn AnyRunner, round: Round, has_harness: bool) -> Value {
    let setup = runner.timeline().setup();
    let is_used = |unused_when: Option<(&str, &str)>| {
        unused_when.is_none_or(|(name, value)| setup.options.text(name) != value)
    };
    let told = setup
        .options
        .iter()
        .filter(|(spec, _)| is_used(spec.unused_when) && !matches!(spec.kind, Kind::Opponent));
    let options: Map<String, Value> = told
        .map(|(spec, value)| {
            // An agent in the opponent's seat holds the other side.
            let other = match spec.kind {
                Kind::Choice { choices } if spec.alternates && runner.is_opponents_turn() => {
                    choices.iter().find(|&&choice| choice != value)
                }
                _ => None,
            };
            (spec.name.into(), other.map_or(value, |other| other).into())
        })
        .collect();
    let mut start = json!({ "game": setup.game, "seed": round.index, "options": options });
    if round.earlier_tries > 0 {
        start["try"] = (round.earlier_tries + 1).into();
    }
    if has_harness {
        // The same wherever this world is played, and too few bits to tell which world it is.
        start["random"] = Rng::for_agent(setup.seed).below(1 << 16).into();
    }
    let history = runner.history();
    if !history.is_empty() {
        start["history"] = history.into();
    }
    request("start", start)
}

pub(crate) fn observe(runner: &dyn AnyRunner) -> Value {
    request("observe", runner.observation())
}

pub(crate) fn end(score: i32) -> Value {
    request("end", json!({ "score": score }))
}

/// What a harness reports in place of an action.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Failure {
    kind: String,
    text: String,
    file: String,
    line: u32,
}

impl Failure {
    fn into_message(self) -> Message {
        let text: String = self.text.chars().take(MAX_REASON_CHARS).collect();
        match self.kind.as_str() {
            "flood" if self.line > 0 => msg!(
                "agent-stuck-at",
                cause = msg!("agent-flooded"),
                file = Arg::excerpt(&self.file),
                line = self.line.to_string()
            ),
            "flood" => msg!("agent-flooded"),
            "takeover" => msg!("agent-cannot-take-over"),
            "no-agent" => msg!("agent-missing"),
            "no-function" => msg!("agent-lacks-function", name = text),
            "input" => msg!("agent-reads-input"),
            "package" => msg!("agent-needs-package", name = text),
            _ if self.line > 0 => msg!(
                "agent-raised-at",
                file = Arg::excerpt(&self.file),
                line = self.line.to_string(),
                text = text
            ),
            _ => msg!("agent-raised", text = text),
        }
    }
}

fn nonsense(text: &str) -> Message {
    msg!("agent-nonsense", text = Arg::excerpt(text.trim()))
}

/// A line as JSON, unless it reports a failure.
pub(crate) fn read(line: &str) -> Result<Value, Message> {
    let answer: Value = serde_json::from_str(line).map_err(|_| nonsense(line))?;
    match answer.get("error").filter(|failure| !failure.is_null()) {
        Some(failure) => {
            Err(Failure::deserialize(failure)
                .map_or_else(|_| nonsense(line), Failure::into_message))
        }
        None => Ok(answer),
    }
}

/// The legal move that a line answers with, or why it forfeits.
pub(crate) fn judge(
    runner: &dyn AnyRunner,
    line: &str,
    is_watched: bool,
) -> Result<Decision<u8>, Message> {
    let answer = read(line)?;
    let action = answer.get("action").unwrap_or(&answer);
    let name = action.as_str().ok_or_else(|| nonsense(&action.to_string()))?;
    let timeline = runner.timeline();
    let code = timeline.code_of(name).and_then(|code| timeline.check_code(code).map(|()| code));
    Ok(Decision {
        action: code.map_err(|cause| msg!("agent-illegal", cause = cause))?,
        explanation: is_watched.then(|| explain(runner, &answer)),
    })
}

fn explain(runner: &dyn AnyRunner, answer: &Value) -> Explanation {
    let text = |value: &Value, most| {
        (!value.is_null()).then(|| {
            value
                .as_str()
                .map_or(value.to_string(), str::to_owned)
                .chars()
                .take(most)
                .collect::<String>()
        })
    };
    let reason = text(&answer["reason"], MAX_REASON_CHARS)
        .map_or(msg!("why-unexplained"), |text| msg!("why-own-words", text = text));
    let given =
        answer["marks"].as_array().map_or(&[][..], |marks| &marks[..marks.len().min(MAX_MARKS)]);
    let placed: Vec<_> = given
        .iter()
        .filter_map(|mark| {
            Some((runner.cell(&mark["cell"])?, text(&mark["label"], MAX_LABEL_CHARS)))
        })
        .collect();
    let note = (placed.len() < given.len())
        .then(|| msg!("agent-bad-marks", count = given.len() - placed.len()));
    Explanation::new(reason)
        .marking(Mark::zone(
            placed.iter().map(|mark| mark.0),
            Tone::Neutral,
            msg!("legend-own-mark"),
        ))
        .marking(
            placed.into_iter().filter_map(|(cell, text)| {
                Some(Mark::Label { cell, text: text?, tone: Tone::Chosen })
            }),
        )
        .noting(note)
}
