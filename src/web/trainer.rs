//! The Train page's exports. They come with the agents' module, and run in a worker.

use wasm_bindgen::prelude::*;

use super::{JsResult, from_js, now, throw, to_js};
use crate::arena::{self, Thinker};
use crate::kernel::Replay;
use crate::kernel::question::{Answer, GUEST};
use crate::learning::run::Run;

#[wasm_bindgen]
pub struct Trainer(Run);

#[wasm_bindgen]
impl Trainer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] parameters: JsValue,
        stored: Option<String>,
    ) -> JsResult<Self> {
        Run::start(game, &from_js::<Vec<_>>(parameters)?, stored.as_deref(), arena::final_score)
            .map(Self)
            .map_err(throw)
    }

    #[wasm_bindgen(js_name = firstStatus, unchecked_return_type = "TrainingStatus")]
    pub fn first_status(&self) -> JsResult<JsValue> {
        Ok(to_js(&self.0.first_status().map_err(throw)?))
    }

    #[wasm_bindgen(unchecked_return_type = "TrainingStatus")]
    pub fn command(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "TrainingCommand")] command: JsValue,
    ) -> JsResult<JsValue> {
        Ok(to_js(&self.0.command(from_js(command)?).map_err(throw)?))
    }

    #[wasm_bindgen(unchecked_return_type = "[status?: TrainingStatus, delay?: number]")]
    pub fn advance(&mut self) -> JsResult<JsValue> {
        Ok(to_js(&self.0.advance(now).map_err(throw)?))
    }

    pub fn save(&self) -> String {
        self.0.training.save()
    }

    /// Its move in the position that `codes` reach, by what it knows now.
    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn answer(&self, setup: &str, codes: &[u8]) -> JsResult<JsValue> {
        let decide = || {
            let mut runner = arena::restore(&Replay::parse(setup)?)?;
            let (game, expected) =
                (self.0.training.learned.setup.game, runner.timeline().setup().game);
            if game != expected {
                return Err(crate::kernel::msg!(
                    "error-other-replay",
                    game = expected,
                    expected = game
                ));
            }
            runner.timeline_mut().mirror(0, codes)?;
            runner.decide(Thinker::Only(&self.0.training.agent(GUEST)), true)
        };
        let decision = decide().map_err(throw)?;
        Ok(to_js(&Answer {
            codes: vec![decision.action],
            explanation: decision.explanation,
            agent: GUEST.to_owned(),
        }))
    }
}
