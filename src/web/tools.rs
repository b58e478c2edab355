//! The `tools` module's exports for files, links, levels, the editor and Race.

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::{JsResult, from_js, throw, to_js};
use crate::kernel::formats::{self, File, Imported};
use crate::kernel::{Cell, Message, Replay, Setup, encoding};
use crate::store::games::SavedGame;
use crate::store::to_json;
use crate::tools::sharing::{self, Shared};
use crate::tools::{self, race};

fn setup(replay: &str) -> JsResult<Setup> {
    Replay::parse(replay).and_then(|replay| Setup::of_replay(&replay)).map_err(throw)
}

/// Throws if a file that starts so is too large to be read.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(start: &str, bytes: f64) -> JsResult<()> {
    formats::check_size(start, bytes as usize).map_err(throw)
}

// The browser has the tables of every encoding, so this module does without them.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = TextDecoder)]
    type Decoder;

    #[wasm_bindgen(constructor, catch, js_class = TextDecoder)]
    fn new(label: &str, options: JsValue) -> JsResult<Decoder>;

    #[wasm_bindgen(method, catch, js_class = TextDecoder)]
    fn decode(this: &Decoder, bytes: &[u8]) -> JsResult<String>;
}

#[wasm_bindgen(js_name = textOf)]
pub fn text_of(bytes: &[u8]) -> JsResult<String> {
    #[derive(serde::Serialize)]
    struct Options {
        fatal: bool,
    }
    let text = encoding::text_of(bytes, |label, bytes| {
        let decoder = Decoder::new(label, to_js(&Options { fatal: true })).ok()?;
        decoder.decode(bytes).ok().map(Into::into)
    });
    text.map(String::from).map_err(throw)
}

#[wasm_bindgen]
pub struct OpenedFile(Imported);

#[wasm_bindgen(js_name = readFile)]
pub fn read_file(start: &str, text: &str, bytes: &[u8]) -> JsResult<OpenedFile> {
    tools::read(&setup(start)?, File { text, bytes }).map(OpenedFile).map_err(throw)
}

#[wasm_bindgen]
impl OpenedFile {
    pub fn count(&self) -> usize {
        self.0.games.len()
    }

    /// Its replay, its title, and its tags as JSON.
    pub fn game(&self, index: usize) -> Vec<String> {
        let replay = self.0.games.get(index);
        vec![replay.to_json(), replay.title, to_json(&replay.tags)]
    }

    pub fn titles(&self) -> Vec<String> {
        self.0.games.titles()
    }

    pub fn remarks(&self, are_warnings: bool) -> JsValue {
        to_js(if are_warnings { &self.0.warnings } else { &self.0.notes })
    }
}

#[wasm_bindgen(js_name = exportsOf, unchecked_return_type = "[format: string, file: string][]")]
pub fn exports_of(start: &str) -> JsResult<JsValue> {
    Ok(to_js(&tools::exports(&setup(start)?)))
}

/// `record` is the session's.
#[wasm_bindgen(js_name = writeFile)]
pub fn write_file(record: &str, format: &str) -> JsResult<String> {
    let game: SavedGame = parse(record)?;
    tools::write(&game.replay, &game.tags, format).map_err(throw)
}

#[wasm_bindgen]
pub fn edit(game: &str, tool: &str, x: u8, y: u8) -> JsResult<String> {
    let start = Replay::parse(game).and_then(|game| tools::edit(&game, tool, Cell::new(x, y)));
    Ok(start.map_err(throw)?.to_json())
}

/// Its start and its terms, as JSON.
#[wasm_bindgen(js_name = findChallenge)]
pub fn find_challenge(game: &str, entry: &str, value: &str) -> JsResult<Vec<String>> {
    let (start, challenge) = tools::levels::find(game, entry, value).map_err(throw)?;
    Ok(vec![start.to_json(), to_json(&challenge)])
}

fn parse<T: DeserializeOwned>(json: &str) -> JsResult<T> {
    serde_json::from_str(json).map_err(Message::bad_json).map_err(throw)
}

/// `shared` is the session's.
#[wasm_bindgen(js_name = linkSettings, unchecked_return_type = "[string, string][]")]
pub fn link_settings(shared: &str) -> JsResult<JsValue> {
    Ok(to_js(&sharing::pack(parse::<Shared>(shared)?.link()).map_err(throw)?))
}

#[wasm_bindgen(js_name = challengeSettings, unchecked_return_type = "[string, string][]")]
pub fn challenge_settings(shared: &str, beat: i32) -> JsResult<JsValue> {
    let settings = parse::<Shared>(shared)?.challenge(beat);
    Ok(to_js(&settings.and_then(sharing::pack).map_err(throw)?))
}

#[wasm_bindgen(js_name = embedSettings, unchecked_return_type = "Embed")]
pub fn embed_settings(
    shared: &str,
    #[wasm_bindgen(unchecked_param_type = "EmbedChoices")] choices: JsValue,
) -> JsResult<JsValue> {
    Ok(to_js(&parse::<Shared>(shared)?.embed(from_js(choices)?).map_err(throw)?))
}

#[wasm_bindgen]
pub struct Race(race::Race);

#[wasm_bindgen]
impl Race {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &str, first: &str, second: &str) -> JsResult<Self> {
        race::Race::new(&setup(start)?, [first, second]).map(Self).map_err(throw)
    }

    pub fn codes(&self, lane: usize, from: u32, to: u32) -> Vec<u8> {
        self.0.timeline(lane).codes(from, to)
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self, lane: usize) -> JsValue {
        to_js(&self.0.timeline(lane).summary())
    }

    pub fn play(&mut self, lane: usize, codes: &[u8]) {
        self.0.play(lane, codes);
    }

    #[wasm_bindgen(unchecked_return_type = "RaceView")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }
}
