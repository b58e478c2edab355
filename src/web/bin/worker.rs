//! Links the wasm module of the Train page, which has every game's agents.

fn main() {
    agent_arcade::link::everything();
}
