//! The Train page's exports, which run in a worker. Every module of agents has them, but only the
//! one that calls [`link`] has what is behind them.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use super::{JsResult, from_js, now, throw, to_js};
use crate::arena::{self, Thinker};
use crate::kernel::question::{Answer, GUEST};
use crate::kernel::{Replay, msg};
use crate::learning::run::Run;

type Start = fn(&str, JsValue, Option<&str>) -> JsResult<Box<dyn Training>>;

thread_local! {
    static START: Cell<Option<Start>> = const { Cell::new(None) };
}

pub(super) fn link() {
    START.set(Some(|game, parameters, stored| {
        let run = Run::start(game, &from_js::<Vec<_>>(parameters)?, stored, arena::final_score);
        Ok(Box::new(run.map_err(throw)?))
    }));
}

#[wasm_bindgen]
pub struct Trainer(Box<dyn Training>);

#[wasm_bindgen]
impl Trainer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] parameters: JsValue,
        stored: Option<String>,
    ) -> JsResult<Self> {
        let start = START.get().expect("the Train page loads the module with training");
        start(game, parameters, stored.as_deref()).map(Self)
    }

    #[wasm_bindgen(js_name = firstStatus, unchecked_return_type = "TrainingStatus")]
    pub fn first_status(&self) -> JsResult<JsValue> {
        self.0.first_status()
    }

    #[wasm_bindgen(unchecked_return_type = "TrainingStatus")]
    pub fn command(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "TrainingCommand")] command: JsValue,
    ) -> JsResult<JsValue> {
        self.0.command(command)
    }

    #[wasm_bindgen(unchecked_return_type = "[status?: TrainingStatus, delay?: number]")]
    pub fn advance(&mut self) -> JsResult<JsValue> {
        self.0.advance()
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    /// Its move in the position that `codes` reach, by what it knows now.
    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn answer(&self, setup: &str, codes: &[u8]) -> JsResult<JsValue> {
        self.0.answer(setup, codes)
    }
}

/// A [`Run`], behind a table of functions that no export names.
trait Training {
    fn first_status(&self) -> JsResult<JsValue>;
    fn command(&mut self, command: JsValue) -> JsResult<JsValue>;
    fn advance(&mut self) -> JsResult<JsValue>;
    fn save(&self) -> String;
    fn answer(&self, setup: &str, codes: &[u8]) -> JsResult<JsValue>;
}

impl Training for Run {
    fn first_status(&self) -> JsResult<JsValue> {
        Ok(to_js(&Run::first_status(self).map_err(throw)?))
    }

    fn command(&mut self, command: JsValue) -> JsResult<JsValue> {
        Ok(to_js(&Run::command(self, from_js(command)?).map_err(throw)?))
    }

    fn advance(&mut self) -> JsResult<JsValue> {
        Ok(to_js(&Run::advance(self, now).map_err(throw)?))
    }

    fn save(&self) -> String {
        self.training.save()
    }

    fn answer(&self, setup: &str, codes: &[u8]) -> JsResult<JsValue> {
        let decide = || {
            let mut runner = arena::restore(&Replay::parse(setup)?)?;
            let (game, expected) =
                (self.training.learned.setup.game, runner.timeline().setup().game);
            if game != expected {
                return Err(msg!("error-other-replay", game = expected, expected = game));
            }
            runner.timeline_mut().mirror(0, codes)?;
            runner.decide(Thinker::Only(&self.training.agent(GUEST)), true)
        };
        let decision = decide().map_err(throw)?;
        Ok(to_js(&Answer {
            codes: vec![decision.action],
            explanation: decision.explanation,
            agent: GUEST.to_owned(),
        }))
    }
}
