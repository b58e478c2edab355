//! The boundary to the shell. The `page` module holds rules and drawing and each game's own
//! module its agents, so that a game can be played before any agent is downloaded. The `worker`
//! module has all agents and training, `tools` what is needed only now and then, and `lab` grades.

mod canvas;
#[cfg(feature = "worker")]
mod dealt;
#[cfg(feature = "worker")]
mod inside;
#[cfg(feature = "tools")]
mod kept;
#[cfg(feature = "lab")]
mod lab;
#[cfg(feature = "worker")]
pub mod link;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "tools")]
mod practice;
#[cfg(any(feature = "page", feature = "tools"))]
mod storage;
#[cfg(feature = "tools")]
mod tools;
#[cfg(feature = "page")]
mod tools_link;
#[cfg(feature = "worker")]
mod trainer;
#[cfg(feature = "worker")]
mod worker;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::kernel::Message;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// What is thrown is a [`Message`], which the shell puts into words.
type JsResult<T> = Result<T, JsValue>;

fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> JsResult<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

fn throw(message: Message) -> JsValue {
    to_js(&message)
}
