//! A generated test of one of a student's functions.

use serde::Deserialize;
use serde_json::Value;

use super::{Arg, Mark, Message, Replay};

/// Something that an assignment can ask a student to write.
pub(crate) struct Check {
    pub(crate) name: &'static str,
    /// What the function is called, unless the assignment says otherwise.
    pub(crate) function: &'static str,
}

pub(crate) struct Case {
    /// The board that it is about.
    pub(crate) replay: Replay,
    /// Each as `{kind: value}`, from which a harness builds what the function is given.
    pub(crate) arguments: Vec<Value>,
    /// The smallest cases are tried first.
    pub(crate) size: usize,
    /// What it asks, in words.
    pub(crate) question: Message,
    pub(crate) judge: Judge,
}

pub(crate) type Judge = Box<dyn Fn(&Returned) -> Result<(), Mismatch>>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Returned {
    pub(crate) value: Value,
    /// How often it expanded a state or read a node's value.
    pub(crate) work: usize,
    /// Which ones, each once.
    pub(crate) touched: Vec<usize>,
}

impl Returned {
    pub(crate) fn written(&self) -> Arg {
        Arg::excerpt(&self.value.to_string())
    }
}

/// What was expected and what came, with marks for the board.
pub(crate) struct Mismatch {
    pub(crate) text: Message,
    pub(crate) marks: Vec<Mark>,
}
