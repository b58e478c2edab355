//! The `arcade` command line.

fn main() -> std::process::ExitCode {
    agent_arcade::cli::main(std::env::args_os(), None).into()
}
