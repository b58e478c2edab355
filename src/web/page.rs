//! The page's exports: the catalog, and the match on screen.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::Canvas;
use super::{JsResult, from_js, throw, to_js};
use crate::catalog::{self, each_game, with_game};
use crate::kernel::formats::{File, Formats};
use crate::kernel::view::{self, AnyScreen, Controls, Editor, Panel, Screen, View, point};
use crate::kernel::{
    AgentSpec, Cell, Game, Ladder, Message, Mover, OptionSpec, Replay, Setup, link,
};

/// Where no start is inviting, as with very many pits, the search for one must still end.
const MAX_FRESH_SEEDS: u32 = 200;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Description {
    name: &'static str,
    #[tsify(type = "OptionSpec[]")]
    options: &'static [OptionSpec],
    #[tsify(type = "AgentSpec[]")]
    agents: &'static [AgentSpec],
    default_agent: &'static str,
    controls: Controls,
    #[tsify(type = "[string, string][]")]
    showcase: &'static [(&'static str, &'static str)],
    #[tsify(type = "Panel[]")]
    panels: &'static [Panel],
    editor: Option<Editor>,
    /// A name and a file extension each.
    #[tsify(type = "[string, string][]")]
    exports: &'static [(&'static str, &'static str)],
    keeps_best: bool,
    has_log: bool,
    has_secrets: bool,
    ambient_seconds: f32,
}

#[wasm_bindgen(unchecked_return_type = "Description[]")]
pub fn catalog() -> JsValue {
    to_js(&Vec::from(each_game!(G => Description {
        name: G::NAME,
        options: G::OPTIONS,
        agents: G::AGENTS,
        default_agent: G::DEFAULT_AGENT,
        controls: G::CONTROLS,
        showcase: G::SHOWCASE,
        panels: G::PANELS,
        editor: G::EDITOR,
        exports: G::EXPORTS,
        keeps_best: G::KEEPS_BEST,
        has_log: G::HAS_LOG,
        has_secrets: G::HAS_SECRETS,
        ambient_seconds: G::AMBIENT_SECONDS,
    })))
}

#[wasm_bindgen(js_name = isReplay)]
pub fn is_replay(text: &str) -> bool {
    Replay::is_meant(text.trim_start_matches('\u{feff}'))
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

/// The match on screen. A method that throws has changed nothing.
#[wasm_bindgen]
pub struct Table(Box<dyn AnyScreen>);

/// The games of one file.
#[wasm_bindgen]
pub struct Shelf {
    replays: Vec<Replay>,
    warnings: Vec<Message>,
}

#[wasm_bindgen]
impl Shelf {
    pub fn titles(&self) -> Vec<String> {
        self.replays.iter().map(|replay| replay.title.clone()).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Message[]")]
    pub fn warnings(&self) -> JsValue {
        to_js(&self.warnings)
    }

    pub fn open(&self, index: usize) -> JsResult<Table> {
        Table::restored(self.replays.get(index).ok_or("no such game")?)
    }
}

impl Table {
    fn restored(replay: &Replay) -> JsResult<Self> {
        let mut table = Self::open(&Setup::of_replay(replay).map_err(throw)?);
        table.0.timeline_mut().restore(replay).map_err(throw)?;
        Ok(table)
    }

    fn open(setup: &Setup) -> Self {
        with_game!(setup.game, G => Self(Box::new(Screen::<G>::new(setup.clone()))))
    }
}

#[wasm_bindgen]
impl Table {
    /// Without a `seed` among the options, it looks for a fresh one with an inviting start.
    pub fn deal(
        game: &str,
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] options: JsValue,
    ) -> JsResult<Self> {
        let options: Vec<(String, String)> = from_js(options)?;
        let game = catalog::find(game).map_err(throw)?;
        let mut given = with_game!(game, G => G::PAGE_DEFAULTS).to_vec();
        given.extend(options.iter().map(|(k, v)| (k.as_str(), v.as_str())));
        let mut tries = 0;
        loop {
            let fresh = getrandom::u32().map_err(|error| error.to_string())?;
            // Six digits are easy to read out to a class.
            let seed = fresh % 1_000_000;
            let setup = Setup::new(game, seed, &given).map_err(throw)?;
            let table = Self::open(&setup);
            tries += 1;
            if setup.seed != seed || table.0.is_inviting() || tries == MAX_FRESH_SEEDS {
                return Ok(table);
            }
        }
    }

    pub fn load(replay: &str) -> JsResult<Self> {
        Self::restored(&Replay::parse(replay).map_err(throw)?)
    }

    /// Reads a file under this match's seed and options. Pasted text has no `bytes` of its own.
    pub fn read(&self, text: &str, bytes: Option<Vec<u8>>) -> JsResult<Shelf> {
        let file = File { text, bytes: bytes.as_deref().unwrap_or(text.as_bytes()) };
        self.0.import(file).map(|(replays, warnings)| Shelf { replays, warnings }).map_err(throw)
    }

    pub fn write(&self, format: &str) -> JsResult<String> {
        self.0.export(format).map_err(throw)
    }

    /// A match from the position on screen, as an editor's tool at the cursor leaves it.
    pub fn edited(&self, tool: &str) -> JsResult<Self> {
        let setup = self.0.edit(tool).and_then(|replay| Setup::of_replay(&replay));
        let mut table = Self::open(&setup.map_err(throw)?);
        table.0.set_cursor(self.0.cursor());
        Ok(table)
    }

    /// The start, if it was edited or loaded.
    pub fn position(&self) -> Option<String> {
        self.0.timeline().setup().position.clone()
    }

    /// The replay, packed for a URL.
    pub fn link(&self) -> String {
        link::pack(&self.save())
    }

    #[wasm_bindgen(unchecked_return_type = "Cell")]
    pub fn cursor(&self) -> JsValue {
        to_js(&self.0.cursor())
    }

    #[wasm_bindgen(js_name = setCursor)]
    pub fn set_cursor(&mut self, x: u8, y: u8) {
        self.0.set_cursor(Cell::new(x, y));
    }

    #[wasm_bindgen(unchecked_return_type = "Described[][]")]
    pub fn describe(&self) -> JsValue {
        to_js(&self.0.describe())
    }

    pub fn save(&self) -> String {
        self.0.timeline().save()
    }

    /// The replay without its actions.
    pub fn setup(&self) -> String {
        Replay::unplayed(self.0.timeline().setup()).to_json()
    }

    #[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
    pub fn options(&self) -> JsValue {
        to_js(&Replay::unplayed(self.0.timeline().setup()).options)
    }

    /// An agent's canonical spelling.
    pub fn agent(&self, typed: &str) -> JsResult<String> {
        Ok(self.0.timeline().setup().agent(typed).map_err(throw)?.to_string())
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self) -> JsValue {
        to_js(&self.0.status())
    }

    #[wasm_bindgen(unchecked_return_type = "LogEntry[]")]
    pub fn log(&self) -> JsValue {
        to_js(&self.0.log())
    }

    /// The code of a named action, legal or not.
    pub fn code(&self, action: &str) -> JsResult<u8> {
        self.0.timeline().code_of(action).map_err(throw)
    }

    pub fn name(&self, code: u8) -> Option<String> {
        self.0.timeline().names().get(usize::from(code)).map(|&name| name.to_owned())
    }

    pub fn check(&self, code: u8) -> JsResult<()> {
        self.0.timeline().check_code(code).map_err(throw)
    }

    pub fn codes(&self, from: u32, to: u32) -> Vec<u8> {
        self.0.timeline().codes(from, to)
    }

    /// Plays a person's move.
    pub fn play(&mut self, code: u8) -> JsResult<()> {
        self.0.timeline_mut().play_code(code, Mover::Person).map_err(throw)
    }

    /// Plays agents' moves until they run out or the game ends. Gives the step at which the last
    /// one played was made.
    #[wasm_bindgen(js_name = playAgents)]
    pub fn play_agents(&mut self, codes: &[u8]) -> JsResult<u32> {
        let timeline = self.0.timeline_mut();
        let mut last = timeline.step();
        for &code in codes {
            last = timeline.step();
            timeline.play_code(code, Mover::Agent).map_err(throw)?;
            if timeline.summary().cause.is_some() {
                break;
            }
        }
        Ok(last)
    }

    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(&mut self) {
        self.0.timeline_mut().hand_over();
    }

    pub fn seek(&mut self, step: u32) -> JsResult<()> {
        self.0.timeline_mut().seek(step).map_err(throw)
    }

    pub fn steer(&mut self, action: &str) -> JsResult<bool> {
        self.0.steer(action).map_err(throw)
    }

    pub fn tick(&mut self) -> JsResult<bool> {
        self.0.tick().map_err(throw)
    }

    #[wasm_bindgen(js_name = dropTurns)]
    pub fn drop_turns(&mut self) {
        self.0.drop_turns();
    }

    pub fn aim(&mut self, x: f32, y: f32) -> bool {
        self.0.aim(point(x, y))
    }

    pub fn nudge(&mut self, dx: i8, dy: i8) {
        self.0.nudge(dx, dy);
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn pointed(&self) -> JsResult<JsValue> {
        Ok(to_js(&self.0.pointed().map_err(throw)?))
    }

    #[wasm_bindgen(js_name = setMarks)]
    pub fn set_marks(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Mark[]")] marks: JsValue,
    ) -> JsResult<()> {
        self.0.set_marks(from_js(marks)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = setRevealed)]
    pub fn set_revealed(&mut self, is_revealed: bool, is_sealed: bool) {
        self.0.set_revealed(is_revealed, is_sealed);
    }

    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        #[wasm_bindgen(unchecked_param_type = "Frame")] frame: JsValue,
    ) -> JsResult<()> {
        self.0.paint(&mut Canvas::new(context), &from_js(frame)?);
        Ok(())
    }
}
