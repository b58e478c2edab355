//! How the page's module calls the `tools` module, whose other end is `web::tools`.

use wasm_bindgen::prelude::*;

use super::from_js;
use crate::challenge::Challenge;
use crate::kernel::formats::File;
use crate::kernel::{Cell, Message, Replay, msg};
use crate::session::tools::{FileGames, ReadFile, Tools};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object")]
    pub type ToolsModule;

    #[wasm_bindgen(method, catch, js_name = readFile)]
    fn read_file(
        this: &ToolsModule,
        start: &str,
        text: &str,
        bytes: &[u8],
    ) -> Result<GamesOfFile, JsValue>;

    #[wasm_bindgen(method, catch, js_name = edit)]
    fn apply_tool(
        this: &ToolsModule,
        game: &str,
        tool: &str,
        x: u8,
        y: u8,
    ) -> Result<String, JsValue>;

    #[wasm_bindgen(method, catch, js_name = findChallenge)]
    fn find_challenge(
        this: &ToolsModule,
        game: &str,
        entry: &str,
        value: &str,
    ) -> Result<Vec<String>, JsValue>;

    type GamesOfFile;

    #[wasm_bindgen(method, js_name = count)]
    fn game_count(this: &GamesOfFile) -> usize;

    #[wasm_bindgen(method, js_name = game)]
    fn game_parts(this: &GamesOfFile, index: usize) -> Vec<String>;

    #[wasm_bindgen(method, js_name = titles)]
    fn all_titles(this: &GamesOfFile) -> Vec<String>;

    #[wasm_bindgen(method)]
    fn remarks(this: &GamesOfFile, are_warnings: bool) -> JsValue;

    #[wasm_bindgen(method)]
    fn free(this: &GamesOfFile);
}

fn caught(thrown: JsValue) -> Message {
    from_js(thrown).unwrap_or_else(|_| msg!("error-no-tools"))
}

impl Tools for ToolsModule {
    fn read(&self, start: &Replay, file: File) -> Result<ReadFile, Message> {
        let games = self.read_file(&start.to_json(), file.text, file.bytes).map_err(caught)?;
        let remarks = |are_warnings| from_js(games.remarks(are_warnings)).unwrap_or_default();
        Ok(ReadFile {
            warnings: remarks(true),
            notes: remarks(false),
            games: Box::new(Held(games)),
        })
    }

    fn edit(&self, game: &Replay, tool: &str, cell: Cell) -> Result<Replay, Message> {
        Replay::parse(&self.apply_tool(&game.to_json(), tool, cell.x, cell.y).map_err(caught)?)
    }

    fn find(&self, game: &str, entry: &str, value: &str) -> Result<(Replay, Challenge), Message> {
        let found = self.find_challenge(game, entry, value).map_err(caught)?;
        let [start, challenge]: [String; 2] = found.try_into().unwrap_or_default();
        Ok((Replay::parse(&start)?, serde_json::from_str(&challenge).unwrap_or_default()))
    }
}

/// It gives the other module's memory back when it is dropped.
struct Held(GamesOfFile);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.free();
    }
}

impl FileGames for Held {
    fn count(&self) -> usize {
        self.0.game_count()
    }

    fn game(&self, index: usize) -> Result<Replay, Message> {
        let [replay, title, tags]: [String; 3] =
            self.0.game_parts(index).try_into().unwrap_or_default();
        let tags = serde_json::from_str(&tags).unwrap_or_default();
        Ok(Replay { title, tags, ..Replay::parse(&replay)? })
    }

    fn titles(&self) -> Vec<String> {
        self.0.all_titles()
    }
}
