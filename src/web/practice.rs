//! The `tools` module's exports for a practice set.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::Canvas;
use super::storage::BrowserStorage;
use super::{JsResult, from_js, throw, to_js};
use crate::challenge::practice::{self, Set};
use crate::store::Store;
use crate::store::practice::KeptPractice;

#[wasm_bindgen]
pub struct Practice(KeptPractice);

#[wasm_bindgen]
impl Practice {
    #[wasm_bindgen(constructor)]
    pub fn new(
        name: &str,
        exercises: &str,
        student: &str,
        storage: Option<BrowserStorage>,
        entropy: u32,
    ) -> JsResult<Self> {
        let set = Set::new(name, exercises).map_err(throw)?;
        let practice = practice::Practice::new(set, Some(student)).map_err(throw)?;
        let store = storage.map(|storage| Store::new(Box::new(storage), entropy));
        Ok(Self(KeptPractice::open(practice, store)))
    }

    pub fn handle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "PracticeCommand")] command: JsValue,
    ) -> JsResult<()> {
        self.0.handle(from_js(command)?).map_err(throw)
    }

    #[wasm_bindgen(unchecked_return_type = "PracticeView")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.practice.view())
    }

    #[wasm_bindgen(js_name = isUnsaved)]
    pub fn is_unsaved(&self) -> bool {
        self.0.is_unsaved
    }

    pub fn load(&mut self, text: &str) -> JsResult<()> {
        self.0.load(text).map_err(throw)
    }

    /// The file to hand in, once there is a student.
    #[wasm_bindgen(unchecked_return_type = "[name: string, text: string] | undefined")]
    pub fn file(&self) -> JsValue {
        to_js(&self.0.practice.answers.as_ref().map(|own| (own.file_name(), own.to_json())))
    }

    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        width: f32,
        is_dark: bool,
        least_type: f32,
    ) {
        if let Some((figure, is_solved)) = self.0.practice.figure() {
            figure.paint(
                &mut Canvas::new(context).with_least_type(least_type),
                width,
                is_dark,
                is_solved,
            );
        }
    }
}
