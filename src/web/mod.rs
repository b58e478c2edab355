//! The boundary to the shell. The `page` module holds rules and drawing and the `worker` module
//! the agents, so that a game can be played before any agent is downloaded. The `lab` module grades.

mod canvas;
#[cfg(feature = "worker")]
mod dealt;
#[cfg(feature = "worker")]
mod inside;
#[cfg(feature = "lab")]
mod lab;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "worker")]
mod trainer;
#[cfg(feature = "worker")]
mod worker;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

use crate::kernel::Message;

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
