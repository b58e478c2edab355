//! The Train page's exports. They come with the agents' module, and run in a worker.

use wasm_bindgen::prelude::*;
use web_time::Instant;

use super::worker::SLICE;
use super::{JsResult, from_js, throw, to_js};
use crate::arena::training::{Training, curriculum};
use crate::arena::{self, Thinker};
use crate::catalog::{self, with_game};
use crate::kernel::question::{Answer, GUEST};
use crate::kernel::{Game, Replay};

#[wasm_bindgen]
pub struct Trainer(Training);

#[wasm_bindgen]
impl Trainer {
    /// From an address's parameters, of which it takes those that it knows.
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] parameters: JsValue,
    ) -> JsResult<Self> {
        let (game, parameters): (_, Vec<(String, String)>) =
            (catalog::find(game).map_err(throw)?, from_js(parameters)?);
        let specs = curriculum(game)
            .map_err(throw)?
            .settings
            .iter()
            .chain(with_game!(game, G => G::OPTIONS));
        let known: Vec<&str> = specs.map(|spec| spec.name).chain(["seed", "features"]).collect();
        let pairs = parameters.iter().map(|(name, value)| (&**name, &**value));
        let pairs: Vec<_> = pairs.filter(|(name, _)| known.contains(name)).collect();
        Training::new(game, &pairs).map(Self).map_err(throw)
    }

    pub fn open(name: &str, text: &str, game: &str) -> JsResult<Self> {
        Training::open(name, text, game).map(Self).map_err(throw)
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    /// Says whether it has had to start again from nothing.
    pub fn set(&mut self, name: &str, value: &str) -> JsResult<bool> {
        self.0.set(name, value).map_err(throw)
    }

    pub fn episodes(&self) -> u32 {
        self.0.learned.episodes
    }

    /// Where a run that starts now pauses by itself.
    pub fn goal(&self) -> u32 {
        (self.episodes() + 1).next_multiple_of(self.0.learner.shape().episodes)
    }

    /// Trains for one slice, up to so many episodes in all. False once there is no more to learn.
    pub fn advance(&mut self, until: u32) -> bool {
        let began = Instant::now();
        while self.episodes() < until && began.elapsed() < SLICE {
            if !self.0.episode() {
                return false;
            }
        }
        true
    }

    #[wasm_bindgen(unchecked_return_type = "TrainingReport")]
    pub fn report(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Cell | undefined")] focus: JsValue,
    ) -> JsResult<JsValue> {
        Ok(to_js(&self.0.report(from_js(focus)?).map_err(throw)?))
    }

    #[wasm_bindgen(unchecked_return_type = "TrainingScene")]
    pub fn scene(&self) -> JsResult<JsValue> {
        Ok(to_js(&self.0.scene().map_err(throw)?))
    }

    /// Its move in the position that `codes` reach, by what it knows now.
    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn answer(&self, setup: &str, codes: &[u8]) -> JsResult<JsValue> {
        let decide = || {
            let mut runner = arena::restore(&Replay::parse(setup)?)?;
            let (game, expected) = (self.0.learned.setup.game, runner.timeline().setup().game);
            if game != expected {
                return Err(crate::kernel::msg!(
                    "error-other-replay",
                    game = expected,
                    expected = game
                ));
            }
            runner.timeline_mut().mirror(0, codes)?;
            runner.decide(Thinker::Only(&self.0.agent(GUEST)), true)
        };
        let decision = decide().map_err(throw)?;
        Ok(to_js(&Answer {
            codes: vec![decision.action],
            explanation: decision.explanation,
            agent: GUEST.to_owned(),
        }))
    }
}
