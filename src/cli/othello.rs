use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use crate::games::othello::solve::OthelloSolution;
use crate::{Match, Setup};
use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::common::print_json;
use super::{files, gtp, train};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Count the move sequences of a given length from the start, to check the rules
    Perft {
        /// The length in plies; each one more takes about nine times as long
        #[arg(value_parser = clap::value_parser!(u8).range(0..=20))]
        depth: u8,
    },
    /// Find the result of perfect play, from each position or game of a file
    Solve {
        /// Positions or game records. Past 26 empty squares, each takes minutes or far longer
        file: PathBuf,
        /// How many threads search each position
        #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u16).range(1..=256))]
        threads: u16,
    },
    /// Play over the Go Text Protocol, on stdin and stdout
    Gtp {
        /// An agent from `arcade list`, as NAME or NAME:KEY=VALUE,…
        #[arg(long, default_value = "expert")]
        agent: String,
    },
    /// Play and analyse over the NBoard protocol, on stdin and stdout
    Nboard,
    /// Find balanced openings or endgame puzzles, as the option `start` deals them
    Starts {
        #[arg(value_parser = ["balanced", "puzzle"])]
        kind: String,
        /// How many
        #[arg(long, value_name = "N", default_value = "100", value_parser = clap::value_parser!(u16).range(1..=5000))]
        count: u16,
    },
    /// Train the weights of `expert` by self-play
    Train(train::Arguments),
}

/// The part of Othello's observation that shows the position.
#[derive(Deserialize)]
pub(super) struct Seen {
    pub(super) board: String,
    pub(super) turn: char,
}

impl Seen {
    pub(super) fn of(game: &Match) -> Result<Self> {
        Ok(serde_json::from_str(&game.observation())?)
    }
}

pub(super) fn main(command: &Command, json: bool, out: &mut impl Write) -> Result<()> {
    match command {
        &Command::Perft { depth } => perft(depth, json, out),
        Command::Solve { file, threads } => solve(file, *threads, json, out),
        Command::Gtp { agent } => gtp::serve(agent, out),
        Command::Nboard => {
            // A search must hear that the board has moved on.
            let (sender, lines) = mpsc::channel();
            thread::spawn(move || {
                io::stdin()
                    .lock()
                    .split(b'\n')
                    .map_while(Result::ok)
                    .try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
            });
            crate::games::othello::nboard::serve(lines, out)
        }
        Command::Starts { kind, count } => {
            let lines = crate::games::othello::starts::find::find(kind, usize::from(*count))?;
            if json { print_json(&lines, out) } else { Ok(writeln!(out, "{}", lines.join("\n"))?) }
        }
        Command::Train(arguments) => train::main(arguments, json, out),
    }
}

fn perft(depth: u8, json: bool, out: &mut impl Write) -> Result<()> {
    let nodes = crate::othello_perft(depth);
    match json {
        true => print_json(&serde_json::json!({ "depth": depth, "nodes": nodes }), out),
        false => Ok(writeln!(out, "{nodes}")?),
    }
}

fn solve(file: &Path, threads: u16, json: bool, out: &mut impl Write) -> Result<()> {
    const MAX_QUICK_EMPTIES: usize = 28;
    #[derive(Serialize)]
    struct GradeRow {
        #[serde(flatten)]
        solution: OthelloSolution,
        seconds: f64,
    }

    let mut rows = Vec::new();
    for (number, mut game) in
        (1..).zip(files::import(&Setup::new("othello", 0, &[])?, file)?.games())
    {
        // Opening a position plays its forced pass, but the value is wanted for the side that passes.
        if game.actions() == ["pass"] {
            game.seek(0)?;
        }
        let Seen { board, turn } = Seen::of(&game)?;
        let empties = board.matches('-').count();
        if empties > MAX_QUICK_EMPTIES && game.summary().cause.is_none() {
            eprintln!(
                "warning: position {number} has {empties} empty squares, and may never finish"
            );
        }
        let began = Instant::now();
        let solution = OthelloSolution::on_threads(&format!("{board} {turn}"), threads)?;
        let seconds = began.elapsed().as_secs_f64();
        if !json {
            let OthelloSolution { action, value, nodes, .. } = solution;
            writeln!(
                out,
                "{number:>4}  {:<5}{value:>+3}  {nodes:>12} nodes  {seconds:.3} s",
                action.unwrap_or("over")
            )?;
        }
        rows.push(GradeRow { solution, seconds });
    }
    if json { print_json(&rows, out) } else { Ok(()) }
}
