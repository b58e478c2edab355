//! Links the page's wasm module, whose exports are in `web::page`.

use agent_arcade as _;

fn main() {}
