//! Links the wasm module with the agents of Wumpus World.

fn main() {
    agent_arcade::link::wumpus();
}
