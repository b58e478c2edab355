//! Links the wasm module with the agents of tic-tac-toe.

fn main() {
    agent_arcade::link::tictactoe();
}
