//! The `arcade` command line.

fn main() -> std::process::ExitCode {
    agent_arcade::command_line()
}
