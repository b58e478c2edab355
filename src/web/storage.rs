//! The browser's storage, as the shell lends it.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::store::{Area, Storage};

#[wasm_bindgen(typescript_custom_section)]
const BROWSER_STORAGE: &str = "export interface BrowserStorage {
    get(area: Area, key: string): string | undefined;
    length(area: Area, key: string): number;
    keys(area: Area, prefix: string): string[];
    put(area: Area, key: string, text: string, replaced?: [Area, string]): boolean;
    remove(area: Area, key: string): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "BrowserStorage")]
    pub type BrowserStorage;

    #[wasm_bindgen(method, js_name = get)]
    fn js_get(this: &BrowserStorage, area: JsValue, key: &str) -> Option<String>;

    #[wasm_bindgen(method, js_name = length)]
    fn js_length(this: &BrowserStorage, area: JsValue, key: &str) -> usize;

    #[wasm_bindgen(method, js_name = keys)]
    fn js_keys(this: &BrowserStorage, area: JsValue, prefix: &str) -> Vec<String>;

    #[wasm_bindgen(method, js_name = put)]
    fn js_put(this: &BrowserStorage, area: JsValue, key: &str, text: &str, old: JsValue) -> bool;

    #[wasm_bindgen(method, js_name = remove)]
    fn js_remove(this: &BrowserStorage, area: JsValue, key: &str);
}

impl Storage for BrowserStorage {
    fn get(&self, area: Area, key: &str) -> Option<String> {
        self.js_get(to_js(&area), key)
    }

    fn length(&self, area: Area, key: &str) -> usize {
        self.js_length(to_js(&area), key)
    }

    fn keys(&self, area: Area, prefix: &str) -> Vec<String> {
        self.js_keys(to_js(&area), prefix)
    }

    fn put(&self, area: Area, key: &str, text: &str, replaced: Option<(Area, &str)>) -> bool {
        self.js_put(to_js(&area), key, text, to_js(&replaced))
    }

    fn remove(&self, area: Area, key: &str) {
        self.js_remove(to_js(&area), key);
    }

    fn date(&self) -> f64 {
        js_sys::Date::now()
    }
}
