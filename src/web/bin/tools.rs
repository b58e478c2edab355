//! Links the tools's wasm module, whose exports are in `web::tools`.

use agent_arcade as _;

fn main() {}
