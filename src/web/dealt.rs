//! A match with no page around it, for the build's showcase games and for benchmarks.

use wasm_bindgen::prelude::*;

use super::link::Linked;
use super::{JsResult, from_js, throw, to_js};
use crate::arena::AnyRunner;
use crate::kernel::{Mover, Replay, Setup};

fn setup(game: Linked, options: JsValue) -> JsResult<Setup> {
    let options: Vec<(String, String)> = from_js(options)?;
    let options: Vec<_> = options.iter().map(|(k, v)| (k.as_str(), v.as_str())).collect();
    (game.parse)(0, &options).map_err(throw)
}

#[wasm_bindgen]
pub struct Dealt(Box<dyn AnyRunner>);

#[wasm_bindgen]
impl Dealt {
    /// The `index`th game of a batch, as the command line deals it.
    pub fn deal(
        game: &str,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] options: JsValue,
        index: u32,
    ) -> JsResult<Self> {
        let game = Linked::find(game).map_err(throw)?;
        Ok(Self((game.runner)(&setup(game, options)?.in_batch(index))))
    }

    /// Plays agents' moves until they run out or the game ends.
    pub fn play(&mut self, codes: &[u8]) -> JsResult<()> {
        let timeline = self.0.timeline_mut();
        for &code in codes {
            if timeline.summary().cause.is_none() {
                timeline.play_code(code, Mover::Agent).map_err(throw)?;
            }
        }
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        to_js(&self.0.timeline().summary())
    }

    pub fn save(&self) -> String {
        self.0.timeline().save()
    }

    /// The replay without its actions.
    pub fn setup(&self) -> String {
        Replay::unplayed(self.0.timeline().setup()).to_json()
    }

    pub fn codes(&self, from: u32, to: u32) -> Vec<u8> {
        self.0.timeline().codes(from, to)
    }
}
