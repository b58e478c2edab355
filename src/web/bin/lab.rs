//! Links the lab's wasm module, whose exports are in `web::lab`.

use agent_arcade as _;

fn main() {}
