//! The lab's exports: a match whose players are elsewhere, and the rules of grading.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{JsResult, from_js, throw, to_js};
use crate::arena::{self, AnyRunner, referee, statistics, submissions};
use crate::kernel::{Decision, Explanation, Mover, Replay, Setup};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Limits {
    forfeits_in_a_row: u32,
    start_up_seconds: f64,
    submission_megabytes: u64,
}

#[derive(Serialize, Tsify)]
struct Judgement {
    code: u8,
    explanation: Option<Explanation>,
}

#[wasm_bindgen(unchecked_return_type = "Limits")]
pub fn limits() -> JsValue {
    to_js(&Limits {
        forfeits_in_a_row: referee::MAX_FORFEITS_IN_A_ROW,
        start_up_seconds: referee::START_UP_SECONDS,
        submission_megabytes: submissions::MAX_MEGABYTES,
    })
}

#[wasm_bindgen]
pub fn ci95(count: f64, variance: f64) -> f64 {
    statistics::ci95(count, variance)
}

#[wasm_bindgen(js_name = shareCi95)]
pub fn share_ci95(games: f64, wins: f64) -> Vec<f64> {
    <[f64; 2]>::from(statistics::share_ci95(games, wins)).into()
}

#[wasm_bindgen(js_name = isCode)]
pub fn is_code(path: &str) -> bool {
    submissions::is_code(path)
}

#[wasm_bindgen(js_name = sortOut, unchecked_return_type = "Submission[]")]
pub fn sort_out(
    #[wasm_bindgen(unchecked_param_type = "Listed[]")] files: JsValue,
) -> JsResult<JsValue> {
    Ok(to_js(&submissions::sort_out(&from_js::<Vec<_>>(files)?)))
}

fn setup(game: &str, options: JsValue) -> JsResult<Setup> {
    let options: Vec<(String, String)> = from_js(options)?;
    let options: Vec<_> = options.iter().map(|(k, v)| (k.as_str(), v.as_str())).collect();
    Setup::new(game, 0, &options).map_err(throw)
}

#[wasm_bindgen]
pub struct Referee(Box<dyn AnyRunner>);

#[wasm_bindgen]
impl Referee {
    /// The `index`th game of a batch, as the command line deals it.
    pub fn deal(
        game: &str,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] options: JsValue,
        index: u32,
    ) -> JsResult<Self> {
        Ok(Self(arena::open(&setup(game, options)?.in_batch(index))))
    }

    /// The `index`th game between two entrants, who play each seed from both sides.
    #[wasm_bindgen(js_name = dealPaired)]
    pub fn deal_paired(
        game: &str,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] options: JsValue,
        index: u32,
    ) -> JsResult<Self> {
        let mut setup = setup(game, options)?;
        (setup.seed, setup.options) =
            (setup.seed.wrapping_add(index / 2), setup.options.in_batch(index));
        Ok(Self(arena::open(&setup)))
    }

    pub fn open(replay: &str) -> JsResult<Self> {
        Ok(Self(Replay::parse(replay).and_then(|replay| arena::restore(&replay)).map_err(throw)?))
    }

    /// Goes to the position that `codes` reach from step `from`.
    pub fn follow(&mut self, from: u32, codes: &[u8]) -> JsResult<()> {
        self.0.timeline_mut().mirror(from, codes).map_err(throw)
    }

    pub fn start(&self, seed: u32) -> String {
        referee::start(&*self.0, seed)
    }

    pub fn observe(&self) -> String {
        referee::observe(&*self.0)
    }

    pub fn end(score: i32) -> String {
        referee::end(score)
    }

    #[wasm_bindgen(unchecked_return_type = "Judgement")]
    pub fn judge(&self, line: &str, is_watched: bool) -> JsResult<JsValue> {
        let Decision { action, explanation } =
            referee::judge(&*self.0, line, is_watched).map_err(throw)?;
        Ok(to_js(&Judgement { code: action, explanation }))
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

    /// Whether the player has had no move to choose from this step up to the cursor.
    #[wasm_bindgen(js_name = isOnlyRepliesSince)]
    pub fn is_only_replies_since(&self, step: u32) -> bool {
        self.0.is_only_replies_since(step)
    }

    pub fn forfeit(&mut self) {
        self.0.timeline_mut().forfeit();
    }

    #[wasm_bindgen(js_name = isOpponentsTurn)]
    pub fn is_opponents_turn(&self) -> bool {
        self.0.is_opponents_turn()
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
