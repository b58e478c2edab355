//! The page's exports: the catalog, the session, and a race.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::Canvas;
use super::{JsResult, from_js, throw, to_js};
use crate::kernel::view::{self, point};
use crate::kernel::{AnyTimeline, Mark, Replay, formats};
use crate::session::{self, Area, Storage, Time};

#[wasm_bindgen(typescript_custom_section)]
const STORAGE_READER: &str = "export interface StorageReader { get(area: Area, key: string): string | undefined; head(key: string, characters: number): string | undefined; length(key: string): number; keys(): string[] }";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "StorageReader")]
    pub type StorageReader;

    #[wasm_bindgen(method, js_name = get)]
    fn read(this: &StorageReader, area: JsValue, key: &str) -> Option<String>;

    #[wasm_bindgen(method)]
    fn head(this: &StorageReader, key: &str, characters: usize) -> Option<String>;

    #[wasm_bindgen(method)]
    fn length(this: &StorageReader, key: &str) -> usize;

    #[wasm_bindgen(method, js_name = keys)]
    fn read_keys(this: &StorageReader) -> Vec<String>;

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

impl Storage for StorageReader {
    fn get(&self, area: Area, key: &str) -> Option<String> {
        self.read(to_js(&area), key)
    }

    fn peek(&self, key: &str, characters: usize) -> Option<(String, usize)> {
        Some((self.head(key, characters)?, self.length(key)))
    }

    fn keys(&self) -> Vec<String> {
        self.read_keys()
    }
}

fn time() -> Time {
    Time { now: now(), date: js_sys::Date::now() }
}

/// The replay without its actions.
fn setup_of(timeline: &dyn AnyTimeline) -> String {
    Replay::unplayed(timeline.setup()).to_json()
}

#[wasm_bindgen(unchecked_return_type = "Description[]")]
pub fn catalog() -> JsValue {
    to_js(&session::describe_games())
}

#[wasm_bindgen(js_name = pageOptions, unchecked_return_type = "string[]")]
pub fn page_options() -> JsValue {
    to_js(&session::PAGE_OPTIONS)
}

/// Throws if a file that starts so is too large to be read.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(start: &str, bytes: f64) -> JsResult<()> {
    formats::check_size(start, bytes as usize).map_err(throw)
}

#[wasm_bindgen(js_name = legendOf, unchecked_return_type = "LegendEntry[]")]
pub fn legend_of(
    #[wasm_bindgen(unchecked_param_type = "Mark[]")] marks: JsValue,
) -> JsResult<JsValue> {
    Ok(to_js(&session::legend(&from_js::<Vec<Mark>>(marks)?)))
}

#[wasm_bindgen(js_name = paintSwatch)]
pub fn paint_swatch(
    context: &CanvasRenderingContext2d,
    #[wasm_bindgen(unchecked_param_type = "Tone")] tone: JsValue,
    size: f32,
    is_line: bool,
) -> JsResult<()> {
    let paint = if is_line { view::paint_line_swatch } else { view::paint_swatch };
    paint(&mut Canvas::new(context), from_js(tone)?, point(size, size) * 0.5, size);
    Ok(())
}

/// [`session::Session`], whose methods these are.
#[wasm_bindgen]
pub struct Session {
    inner: session::Session,
    /// Those of the start, which go with the first event's.
    effects: Vec<session::Effect>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "[string, string | undefined][]")]
        attributes: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Place")] place: JsValue,
        storage: StorageReader,
        entropy: u32,
    ) -> JsResult<Self> {
        let (inner, effects) = session::Session::start(
            from_js(attributes)?,
            from_js(place)?,
            Box::new(storage),
            entropy,
            time(),
        );
        Ok(Self { inner, effects })
    }

    #[wasm_bindgen(unchecked_return_type = "Effect[]")]
    pub fn handle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "SessionEvent")] event: JsValue,
    ) -> JsResult<JsValue> {
        self.effects.extend(self.inner.handle(from_js(event)?, time()));
        Ok(to_js(&std::mem::take(&mut self.effects)))
    }

    #[wasm_bindgen(js_name = openFile, unchecked_return_type = "Effect[]")]
    pub fn open_file(&mut self, text: &str, bytes: &[u8]) -> JsValue {
        to_js(&self.inner.open_file(text, bytes, time()))
    }

    /// `None` if the key means nothing now.
    #[wasm_bindgen(js_name = pressKey, unchecked_return_type = "Effect[] | undefined")]
    pub fn press_key(&mut self, key: &str, is_repeat: bool) -> JsValue {
        let command = self.inner.command_for(key, is_repeat);
        to_js(
            &command
                .map(|command| self.inner.handle(session::SessionEvent::Command(command), time())),
        )
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&self.inner.state())
    }

    #[wasm_bindgen(unchecked_return_type = "ViewModel")]
    pub fn view(&self) -> JsValue {
        to_js(&self.inner.view())
    }

    #[wasm_bindgen(unchecked_return_type = "LogEntry[]")]
    pub fn log(&self) -> JsValue {
        to_js(&self.inner.log())
    }

    #[wasm_bindgen(unchecked_return_type = "Described[][]")]
    pub fn describe(&self) -> JsValue {
        to_js(&self.inner.describe())
    }

    #[wasm_bindgen(js_name = recentGames, unchecked_return_type = "RecentGame[]")]
    pub fn recent_games(&self) -> JsValue {
        to_js(&self.inner.recent_games())
    }

    #[wasm_bindgen(js_name = fileTitles)]
    pub fn file_titles(&self) -> Vec<String> {
        self.inner.file_titles()
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.inner.is_busy()
    }

    pub fn save(&self) -> String {
        self.inner.timeline().save()
    }

    pub fn write(&self, format: &str) -> JsResult<String> {
        self.inner.export(format).map_err(throw)
    }

    #[wasm_bindgen(js_name = linkSettings, unchecked_return_type = "[string, string][]")]
    pub fn link_settings(&self) -> JsResult<JsValue> {
        Ok(to_js(&self.inner.link_settings().map_err(throw)?))
    }

    #[wasm_bindgen(js_name = embedSettings, unchecked_return_type = "[string, string][]")]
    pub fn embed_settings(
        &self,
        #[wasm_bindgen(unchecked_param_type = "EmbedChoices")] choices: JsValue,
    ) -> JsResult<JsValue> {
        Ok(to_js(&self.inner.embed_settings(from_js(choices)?).map_err(throw)?))
    }

    #[wasm_bindgen(js_name = canonicalAgent)]
    pub fn canonical_agent(&self, agent: &str) -> JsResult<String> {
        self.inner.canonical_agent(agent).map_err(throw)
    }

    #[wasm_bindgen(js_name = lineId)]
    pub fn line_id(&self) -> String {
        self.inner.line_id()
    }

    pub fn setup(&self) -> String {
        setup_of(self.inner.timeline())
    }

    pub fn codes(&self, from: u32, to: u32) -> Vec<u8> {
        self.inner.timeline().codes(from, to)
    }

    #[wasm_bindgen(js_name = mainCodes)]
    pub fn main_codes(&self, from: u32, to: u32) -> Vec<u8> {
        let main = self.inner.main_line().and_then(|line| line.get(from as usize..to as usize));
        main.map_or_else(|| self.codes(from, to), <[u8]>::to_vec)
    }

    #[wasm_bindgen(unchecked_return_type = "Cell")]
    pub fn cursor(&self) -> JsValue {
        to_js(&self.inner.cursor())
    }

    #[wasm_bindgen(js_name = setCursor)]
    pub fn set_cursor(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Cell | undefined")] cell: JsValue,
    ) -> JsResult<()> {
        self.inner.set_cursor(from_js(cell)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = cellAt, unchecked_return_type = "Cell | undefined")]
    pub fn cell_at(&self, x: f32, y: f32) -> JsValue {
        to_js(&self.inner.cell_at(point(x, y)))
    }

    pub fn highlight(&mut self, name: Option<String>) {
        self.inner.highlight(name.as_deref());
    }

    #[wasm_bindgen(js_name = setOverlay)]
    pub fn set_overlay(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Overlay")] overlay: JsValue,
    ) -> JsResult<()> {
        self.inner.set_overlay(from_js(overlay)?);
        Ok(())
    }

    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        width: f32,
        is_dark: bool,
        is_still: bool,
    ) -> bool {
        self.inner.paint(&mut Canvas::new(context), width, is_dark, (!is_still).then(now))
    }

    #[wasm_bindgen(js_name = paintSketch)]
    pub fn paint_sketch(
        &mut self,
        context: &CanvasRenderingContext2d,
        width: f32,
        is_dark: bool,
        #[wasm_bindgen(unchecked_param_type = "Mark[]")] marks: JsValue,
    ) -> JsResult<()> {
        self.inner.paint_sketch(
            &mut Canvas::new(context),
            width,
            is_dark,
            &from_js::<Vec<Mark>>(marks)?,
        );
        Ok(())
    }
}

#[wasm_bindgen]
pub struct Race(session::Race);

#[wasm_bindgen]
impl Race {
    #[wasm_bindgen(constructor)]
    pub fn new(session: &Session, first: &str, second: &str) -> JsResult<Self> {
        session::Race::new(&session.inner, [first, second]).map(Self).map_err(throw)
    }

    pub fn setup(&self) -> String {
        setup_of(self.0.timeline(0))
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

    pub fn paint(
        &mut self,
        lane: usize,
        context: &CanvasRenderingContext2d,
        width: f32,
        is_dark: bool,
    ) {
        self.0.paint(lane, &mut Canvas::new(context), width, is_dark);
    }
}
