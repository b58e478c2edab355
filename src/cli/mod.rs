//! The `arcade` command line. Results go to stdout; progress and errors go to stderr.

/// These two stand in for the standard ones in every module below.
macro_rules! eprint {
    ($($text:tt)*) => { crate::arena::native::terminal::print_to_stderr(format_args!($($text)*)) };
}
macro_rules! eprintln {
    ($($text:tt)*) => { eprint!("{}\n", format_args!($($text)*)) };
}

mod agent;
mod autograder;
mod bench;
mod common;
mod confinement;
mod files;
mod grade;
mod gradescope;
mod gtp;
mod gtp_clock;
mod jobs;
mod learn;
mod list;
mod othello;
mod replay;
mod results_folder;
mod run;
mod show;
mod standings;
mod submitted_files;
mod train;
mod trial;
mod wumpus;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::arena::native::terminal::Escaped;
use crate::arena::native::{kill_all, use_python};

const BAD_USAGE: u8 = 2;
const INTERRUPTED: i32 = 130;

/// Wumpus World, Snake and Othello, with AI agents that show why they move
#[derive(Parser)]
#[command(name = "arcade", version, after_help = "Exit status: 0 done, 1 bad input, 2 bad usage.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// List the games, their options and their agents
    List,
    /// Let an agent play one game
    Run(run::Arguments),
    /// Check a saved game and print its result
    Replay(replay::Arguments),
    /// Let agents play many games on the same seeds, and compare them
    Bench(bench::Arguments),
    /// Train an agent from nothing, and save it as a file that --agent takes
    Learn(learn::Arguments),
    /// Grade a class, or check one's own work, and print a row for each student
    Grade(Box<grade::Arguments>),
    /// Write an assignment's autograder for Gradescope
    Autograder(autograder::Arguments),
    /// What that autograder runs
    #[command(hide = true)]
    Gradescope(gradescope::Arguments),
    /// Print what a world file or a game record holds
    Show(show::Arguments),
    /// Serve a built-in agent over the agent protocol, on stdin and stdout
    Agent(agent::Arguments),
    /// Tools for Wumpus World
    #[command(subcommand)]
    Wumpus(wumpus::Command),
    /// Tools for Othello
    #[command(subcommand)]
    Othello(othello::Command),
}

/// Where the command line runs as `python -m agent_arcade`.
pub(crate) struct Python {
    /// It runs students' code too, which so finds the packages of the same environment.
    pub(crate) executable: PathBuf,
    /// The folder `agent_arcade`.
    pub(crate) package: PathBuf,
}

/// The entry point of the `arcade` binary.
pub fn command_line() -> ExitCode {
    main(std::env::args_os(), None).into()
}

/// Gives the exit status. The first argument is the program's name.
pub(crate) fn main(arguments: impl IntoIterator<Item = OsString>, python: Option<Python>) -> u8 {
    let Arguments { command, json } = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments,
        // It may quote an argument, which the shell may have taken from a student's file name.
        Err(error) if error.use_stderr() => {
            eprint!("{}", error.render());
            return BAD_USAGE;
        }
        Err(help) => help.exit(),
    };
    python.iter().for_each(|python| use_python(&python.executable));
    // Outside agents are in process groups of their own, which Ctrl-C does not reach.
    let _ = ctrlc::set_handler(|| {
        kill_all();
        std::process::exit(INTERRUPTED);
    });
    let out = &mut Escaped(io::stdout().lock());
    let result = match command {
        Command::List => list::main(json, out),
        Command::Run(arguments) => run::main(&arguments, json, out),
        Command::Replay(arguments) => replay::main(&arguments, json, out),
        Command::Bench(arguments) => bench::main(&arguments, json, out),
        Command::Learn(arguments) => learn::main(&arguments, json, out),
        Command::Grade(arguments) => grade::main(&arguments, json, out),
        Command::Autograder(arguments) => autograder::main(&arguments, python.as_ref(), json, out),
        Command::Gradescope(arguments) => gradescope::main(&arguments),
        Command::Show(arguments) => show::main(&arguments, json, out),
        Command::Agent(arguments) => agent::main(&arguments, out),
        Command::Wumpus(command) => wumpus::main(&command, json, out),
        Command::Othello(command) => othello::main(&command, json, out),
    };
    match result {
        Err(error) if !is_reader_gone(&error) => {
            eprintln!("error: {error:#}");
            1
        }
        _ => 0,
    }
}

/// As after `arcade … | head`, which is no failure.
fn is_reader_gone(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
