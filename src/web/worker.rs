//! The worker's exports: a copy of the match on screen, with agents seated at it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_time::{Duration, Instant};

use super::{JsResult, from_js, throw, to_js};
use crate::arena::{self, AnyRunner, Thinker};
use crate::catalog::each_game;
use crate::kernel::{Explanation, Ladder, Message, Mover, Replay, Reporter, Setup, Task, Thought};

/// How long the worker is deaf to messages, and so how soon a cancellation takes effect.
const SLICE: Duration = Duration::from_millis(12);
/// The work between two looks at the clock.
const BUDGET: u32 = 2000;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Question {
    agent: String,
    /// The agent answers for whoever is to move, even in the opponent's place.
    is_hint: bool,
    most_moves: u32,
}

#[derive(Serialize, Tsify)]
struct Answer {
    /// Empty while the first move is still being thought about.
    codes: Vec<u8>,
    /// Of the last move or, without one, of the progress.
    explanation: Option<Explanation>,
    /// Whose explanation it is.
    agent: String,
}

#[wasm_bindgen]
pub struct Mirror(Box<dyn AnyRunner>);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Progress {
    /// Absent if there is nothing new.
    #[tsify(type = "unknown")]
    findings: Option<serde_json::Value>,
    is_done: bool,
}

/// A panel's query, being worked on.
#[wasm_bindgen]
pub struct Inquiry {
    task: Task<Result<(), Message>>,
    reporter: Reporter,
}

#[wasm_bindgen]
impl Inquiry {
    /// Works for one slice.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn advance(&mut self) -> JsResult<JsValue> {
        let began = Instant::now();
        let mut result = None;
        while result.is_none() && began.elapsed() < SLICE {
            result = self.task.advance(BUDGET).cloned();
        }
        let is_done = result.transpose().map_err(throw)?.is_some();
        Ok(to_js(&Progress { findings: self.reporter.take(), is_done }))
    }
}

/// Hands over a file that an answer was refused for.
#[wasm_bindgen]
pub fn supply(name: &str, bytes: &[u8]) {
    each_game!(G => G::supply(name, bytes));
}

#[wasm_bindgen]
impl Mirror {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &str) -> JsResult<Self> {
        let setup = Replay::parse(setup).and_then(|replay| Setup::of_replay(&replay));
        Ok(Self(arena::open(&setup.map_err(throw)?)))
    }

    /// Goes to the position that `codes` reach from step `from`.
    pub fn follow(&mut self, from: u32, codes: &[u8]) -> JsResult<()> {
        self.0.timeline_mut().mirror(from, codes).map_err(throw)
    }

    pub fn inquire(&self, query: JsValue) -> JsResult<Inquiry> {
        let reporter = Reporter::default();
        Ok(Inquiry {
            task: self.0.analyse(from_js(query)?, reporter.clone()).map_err(throw)?,
            post,
        })
    }

    /// Thinks for one slice, through as many moves as are wanted and fit.
    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn think(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Question")] question: JsValue,
    ) -> JsResult<JsValue> {
        Ok(to_js(&self.answer(&from_js(question)?).map_err(throw)?))
    }
}

impl Mirror {
    fn answer(&mut self, question: &Question) -> Result<Answer, Message> {
        let agent = self.0.timeline().setup().agent(&question.agent)?;
        let thinker =
            if question.is_hint { Thinker::Only(&agent) } else { Thinker::SeatOf(&agent) };
        let began = Instant::now();
        let mut codes = Vec::new();
        let explanation = loop {
            let is_late = began.elapsed() >= SLICE;
            // Only the last move of a batch is shown, so only that one is explained.
            let is_last = is_late || codes.len() as u32 + 1 >= question.most_moves;
            match self.0.think(thinker, BUDGET, is_last)? {
                Thought::Decided(decision) => {
                    codes.push(decision.action);
                    if is_last {
                        break decision.explanation;
                    }
                    // Stalls are for the page to declare, so here no agent is said to move.
                    self.0.timeline_mut().play_code(decision.action, Mover::Person)?;
                    if self.0.timeline().summary().cause.is_some() {
                        break None;
                    }
                }
                Thought::Pending(progress) if is_late => {
                    break progress.filter(|_| codes.is_empty());
                }
                Thought::Pending(_) => {}
            }
        };
        Ok(Answer { codes, explanation, agent: self.0.who(thinker) })
    }
}
