//! A student's agent at the board, where it can be stepped, rewound and asked for hints.

use wasm_bindgen::prelude::*;

use super::host::Sandboxes;
use crate::arena::contestant::{Blame, Contestant};
use crate::arena::referee::Round;
use crate::arena::{self, AnyRunner};
use crate::kernel::question::{Answer, GUEST};
use crate::kernel::{Message, Replay};
use crate::web::{JsResult, from_js, throw, to_js};

/// Its calls must not overlap.
#[wasm_bindgen]
pub struct Guest {
    contestant: Contestant<Sandboxes>,
    /// The game's setup, and the moves up to its last answer, which it assumes was played.
    assumed: Option<(String, Vec<u8>)>,
    /// Whether that answer was for the opponent.
    is_opponent: bool,
}

fn open(setup: &str, codes: &[u8]) -> Result<Box<dyn AnyRunner>, Message> {
    let mut runner = arena::restore(&Replay::parse(setup)?)?;
    runner.timeline_mut().mirror(0, codes)?;
    Ok(runner)
}

#[wasm_bindgen]
impl Guest {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Code")] code: JsValue,
        seconds: f64,
        host: Sandboxes,
    ) -> JsResult<Self> {
        Ok(Self {
            contestant: Contestant::new(host, from_js(code)?, seconds),
            assumed: None,
            is_opponent: false,
        })
    }

    /// It rejects with a `Fault` of the student's, or a `Message` for any other.
    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub async fn ask(&mut self, setup: String, mut codes: Vec<u8>) -> JsResult<JsValue> {
        let runner = open(&setup, &codes).map_err(throw)?;
        let is_opponent = std::mem::replace(&mut self.is_opponent, runner.is_opponents_turn());
        let follows_on = self.assumed.take().is_some_and(|(known, played)| {
            known == setup
                && codes.starts_with(&played)
                && is_opponent == self.is_opponent
                && runner.is_only_replies_since(played.len() as u32)
        });
        let round = (!follows_on || !self.contestant.is_running()).then(Round::default);
        let decision =
            self.contestant.choose(&*runner, round, true).await.map_err(|blame| match blame {
                Blame::Student(fault) => to_js(&fault),
                Blame::Host(cause) => throw(cause),
            })?;
        codes.push(decision.action);
        self.assumed = Some((setup, codes));
        Ok(to_js(&Answer {
            codes: vec![decision.action],
            explanation: decision.explanation,
            agent: GUEST.to_owned(),
        }))
    }

    /// Tells it the player's score, if it played in this game.
    #[wasm_bindgen(unchecked_return_type = "Message | undefined")]
    pub async fn end(&mut self, score: i32) -> JsValue {
        if self.assumed.take().is_some() {
            self.contestant.end(if self.is_opponent { -score } else { score }).await;
            self.contestant.close().await;
        }
        to_js(&self.contestant.fault_at_end.take().map(|fault| fault.at_end()))
    }
}
