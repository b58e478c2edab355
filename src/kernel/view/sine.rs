//! The sine, for motion. No rule may use it, since its last bit can differ between hosts.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use libm::sinf as sine;

// The browser has one already, and another would add to the first download.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math, js_name = sin)]
    pub(crate) fn sine(radians: f32) -> f32;
}
