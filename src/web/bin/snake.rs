//! Links the wasm module with the agents of Snake.

fn main() {
    agent_arcade::link::snake();
}
