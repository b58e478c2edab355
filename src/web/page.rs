//! The page's exports: the catalog, the session, and pictures of other games.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::Canvas;
use super::storage::BrowserStorage;
use super::tools_link::ToolsModule;
use super::{JsResult, from_js, now, throw, to_js};
use crate::games::screens::restore_screen;
use crate::kernel::view::screen::{AnyScreen, Picture};
use crate::kernel::view::{self, point};
use crate::kernel::{Mark, Replay};
use crate::session::{self, Host, sharing};
use crate::store::{Store, migration, to_json};

#[wasm_bindgen(unchecked_return_type = "Description[]")]
pub fn catalog() -> JsValue {
    to_js(&session::describe_games())
}

#[wasm_bindgen(js_name = pageOptions, unchecked_return_type = "string[]")]
pub fn page_options() -> JsValue {
    to_js(&session::PAGE_OPTIONS)
}

#[wasm_bindgen(js_name = needsMigration)]
pub fn needs_migration(storage: BrowserStorage) -> bool {
    migration::is_needed(&Store::new(Box::new(storage), 0))
}

/// Whether a session with these attributes cannot start without the tools.
#[wasm_bindgen(js_name = needsTools)]
pub fn needs_tools(
    #[wasm_bindgen(unchecked_param_type = "[string, string | undefined][]")] attributes: JsValue,
) -> JsResult<bool> {
    Ok(session::tools::changes_need_tools(&from_js(attributes)?))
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

#[wasm_bindgen]
pub struct Session(session::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "[string, string | undefined][]")]
        attributes: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Place")] place: JsValue,
        storage: BrowserStorage,
        tools: Option<ToolsModule>,
        guest: Option<String>,
        entropy: u32,
    ) -> JsResult<Self> {
        let host = Host {
            place: from_js(place)?,
            store: Store::new(Box::new(storage), entropy),
            tools: tools.map(|tools| Box::new(tools) as _),
            guest,
            entropy,
        };
        Ok(Self(session::Session::start(from_js(attributes)?, host, now())))
    }

    #[wasm_bindgen(unchecked_return_type = "Effect[]")]
    pub fn handle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "SessionEvent")] event: JsValue,
    ) -> JsResult<JsValue> {
        Ok(to_js(&self.0.handle(from_js(event)?, now())))
    }

    #[wasm_bindgen(unchecked_return_type = "Effect[]")]
    pub fn supply(&mut self, tools: ToolsModule) -> JsValue {
        to_js(&self.0.supply(Box::new(tools), now()))
    }

    #[wasm_bindgen(js_name = openFile, unchecked_return_type = "Effect[]")]
    pub fn open_file(&mut self, text: &str, bytes: &[u8]) -> JsValue {
        to_js(&self.0.open_file(text, bytes, now()))
    }

    /// `None` if the key means nothing now.
    #[wasm_bindgen(js_name = pressKey, unchecked_return_type = "Effect[] | undefined")]
    pub fn press_key(&mut self, key: &str, is_repeat: bool) -> JsValue {
        let command = session::command_for(self.0.shown(), key, is_repeat);
        to_js(&command.map(|command| self.0.handle(session::SessionEvent::Command(command), now())))
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&self.0.state())
    }

    #[wasm_bindgen(unchecked_return_type = "ViewModel")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.shown().view())
    }

    #[wasm_bindgen(unchecked_return_type = "LogEntry[]")]
    pub fn log(&self) -> JsValue {
        to_js(&self.0.shown().log())
    }

    #[wasm_bindgen(unchecked_return_type = "Described[][]")]
    pub fn describe(&self) -> JsValue {
        to_js(&self.0.shown().describe())
    }

    #[wasm_bindgen(js_name = fileTitles)]
    pub fn file_titles(&self) -> Vec<String> {
        self.0.shown().file_titles()
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.0.shown().is_busy()
    }

    pub fn save(&self) -> String {
        sharing::plain_replay(self.0.shown())
    }

    #[wasm_bindgen(js_name = fullReplay)]
    pub fn full_replay(&self) -> String {
        sharing::full_replay(self.0.shown())
    }

    pub fn record(&self) -> String {
        sharing::record(self.0.shown())
    }

    /// For the tools' `linkSettings` and `embedSettings`.
    pub fn shared(&self) -> String {
        to_json(&sharing::shared(self.0.shown()))
    }

    #[wasm_bindgen(js_name = canonicalAgent)]
    pub fn canonical_agent(&self, agent: &str) -> JsResult<String> {
        self.0.shown().canonical_agent(agent).map_err(throw)
    }

    #[wasm_bindgen(js_name = lineId)]
    pub fn line_id(&self) -> String {
        self.0.shown().line_id()
    }

    /// The replay without its actions.
    pub fn setup(&self) -> String {
        Replay::unplayed(self.0.shown().timeline().setup()).to_json()
    }

    pub fn codes(&self, from: u32, to: u32) -> Vec<u8> {
        self.0.shown().timeline().codes(from, to)
    }

    #[wasm_bindgen(js_name = mainCodes)]
    pub fn main_codes(&self, from: usize, to: usize) -> Vec<u8> {
        self.0.shown().reviewed_line().codes.get(from..to).unwrap_or_default().to_vec()
    }

    #[wasm_bindgen(unchecked_return_type = "Cell")]
    pub fn cursor(&self) -> JsValue {
        to_js(&self.0.shown().cursor())
    }

    #[wasm_bindgen(js_name = setCursor)]
    pub fn set_cursor(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Cell | undefined")] cell: JsValue,
    ) -> JsResult<()> {
        self.0.board.set_cursor(from_js(cell)?);
        Ok(())
    }

    /// The cell at a point given as shares of the board's size.
    #[wasm_bindgen(js_name = cellAt, unchecked_return_type = "Cell | undefined")]
    pub fn cell_at(&self, x: f32, y: f32) -> JsValue {
        to_js(&self.0.shown().grid().cell_at(point(x, y)))
    }

    pub fn highlight(&mut self, name: Option<String>) {
        self.0.board.highlight = name;
    }

    /// Lights the cells that the play view's sentence names.
    pub fn light(&mut self, names: Vec<String>) {
        self.0.board.named = names;
    }

    #[wasm_bindgen(js_name = setOverlay)]
    pub fn set_overlay(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Overlay")] overlay: JsValue,
    ) -> JsResult<()> {
        self.0.board.overlay = from_js(overlay)?;
        Ok(())
    }

    #[wasm_bindgen(js_name = setScenery)]
    pub fn set_scenery(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Mark[]")] marks: JsValue,
    ) -> JsResult<()> {
        self.0.board.scenery = from_js(marks)?;
        Ok(())
    }

    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        width: f32,
        is_dark: bool,
        is_still: bool,
        least_type: f32,
    ) -> bool {
        session::paint(
            &mut self.0,
            &mut Canvas::new(context).with_least_type(least_type),
            width,
            is_dark,
            (!is_still).then(now),
        )
    }

    #[wasm_bindgen(js_name = paintSketch)]
    pub fn paint_sketch(
        &self,
        context: &CanvasRenderingContext2d,
        width: f32,
        is_dark: bool,
        #[wasm_bindgen(unchecked_param_type = "Mark[]")] marks: JsValue,
        least_type: f32,
    ) -> JsResult<()> {
        let marks: Vec<Mark> = from_js(marks)?;
        let mut canvas = Canvas::new(context).with_least_type(least_type);
        self.0.shown().paint_with(&mut canvas, width, is_dark, &marks);
        Ok(())
    }
}

/// A game that is only looked at: in a list, or in a race.
#[wasm_bindgen]
pub struct Preview {
    screen: Box<dyn AnyScreen>,
    is_revealed: bool,
}

#[wasm_bindgen]
impl Preview {
    #[wasm_bindgen(constructor)]
    pub fn new(replay: &str, is_revealed: bool) -> JsResult<Self> {
        let screen = Replay::parse(replay).and_then(|replay| restore_screen(&replay));
        Ok(Self { screen: screen.map_err(throw)?, is_revealed })
    }

    /// Plays on from where it stands.
    pub fn play(&mut self, codes: &[u8]) -> JsResult<()> {
        let timeline = self.screen.timeline_mut();
        timeline.mirror(timeline.step(), codes).map_err(throw)
    }

    /// Its width over its height.
    pub fn aspect(&self) -> f32 {
        let extent = self.screen.grid(self.is_revealed).framed_extent();
        extent.x / extent.y
    }

    pub fn paint(&self, context: &CanvasRenderingContext2d, width: f32, is_dark: bool) {
        let picture =
            Picture { width, is_dark, is_revealed: self.is_revealed, ..Picture::default() };
        self.screen.paint(&mut Canvas::new(context), &picture);
    }
}
