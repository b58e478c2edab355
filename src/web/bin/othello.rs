//! Links the wasm module with the agents of Othello.

fn main() {
    agent_arcade::link::othello();
}
