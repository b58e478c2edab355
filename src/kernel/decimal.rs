//! Reads a decimal number. Both ways round it correctly, so they agree to the bit.

pub(crate) fn parse(text: &str) -> Option<f64> {
    let is_numeral = |byte: u8| byte.is_ascii_digit() || b"+-.eE".contains(&byte);
    (!text.is_empty() && text.bytes().all(is_numeral)).then(|| read(text)).filter(|n| n.is_finite())
}

#[cfg(not(target_arch = "wasm32"))]
fn read(text: &str) -> f64 {
    text.parse().unwrap_or(f64::NAN)
}

// The browser has a parser already, and Rust's would add 13 KB to the first download.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Number)]
    fn read(text: &str) -> f64;
}
