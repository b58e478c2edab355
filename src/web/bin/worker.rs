//! Links the agents' wasm module, whose exports are in `web::worker`.

use agent_arcade as _;

fn main() {}
