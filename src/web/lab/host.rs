//! The page as a host: each process is a sandbox, behind an object of the shell's.

use wasm_bindgen::prelude::*;

use crate::arena::host::{Code, Host, Process, Silence};
use crate::kernel::{Message, msg};
use crate::web::{from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Sandboxes { start(code: Code): Promise<Connection>; show(text: string): void }
export interface Connection {
  send(line: string): void;
  startClock(seconds: number): void;
  /** It rejects with a Silence. */
  receive(): Promise<string>;
  close(): void;
}";

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "Sandboxes")]
    pub type Sandboxes;
    #[wasm_bindgen(method, catch, js_name = start)]
    async fn start_js(this: &Sandboxes, code: JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, js_name = show)]
    fn show_js(this: &Sandboxes, text: &str);

    type Connection;
    #[wasm_bindgen(method)]
    fn send(this: &Connection, line: &str);
    #[wasm_bindgen(method, js_name = startClock)]
    fn start_clock(this: &Connection, seconds: f64);
    #[wasm_bindgen(method, catch)]
    async fn receive(this: &Connection) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Connection);
}

pub(crate) struct Sandbox(Connection);

impl Host for Sandboxes {
    type Process = Sandbox;

    async fn start(&self, code: &Code) -> Result<Sandbox, Message> {
        let started = self.start_js(to_js(code)).await;
        started
            .map(|connection| Sandbox(connection.unchecked_into()))
            .map_err(|cause| from_js(cause).unwrap_or(msg!("agent-no-sandbox")))
    }

    fn show(&self, text: &str) {
        self.show_js(text);
    }
}

impl Process for Sandbox {
    fn send(&mut self, request: &serde_json::Value) {
        self.0.send(&request.to_string());
    }

    fn start_clock(&mut self, seconds: f64) {
        self.0.start_clock(seconds);
    }

    async fn receive(&mut self) -> Result<String, Silence> {
        let line = self
            .0
            .receive()
            .await
            .map_err(|silence| from_js(silence).unwrap_or(Silence::Exited))?;
        line.as_string().ok_or(Silence::Exited)
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.0.close();
    }
}
