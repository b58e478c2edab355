//! The Go Text Protocol, version 2, as Othello's boards and match runners speak it.

use std::io::{self, BufRead, Write};
use std::time::Instant;

use crate::{Match, Setup};
use anyhow::{Result, anyhow, bail, ensure};

use super::gtp_clock::Clock;
use super::othello::Seen;

const COMMANDS: [&str; 19] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "set_game",
    "list_games",
    "time_settings",
    "time_left",
];

struct Engine<'a> {
    agent: &'a str,
    game: Match,
    /// The step before each move that the other program knows of.
    undone_to: Vec<u32>,
    /// As a game starts, and Black's and White's now.
    time_settings: Option<Clock>,
    clocks: [Option<Clock>; 2],
}

pub(super) fn serve(agent: &str, out: &mut impl Write) -> Result<()> {
    crate::AgentServer::new("othello", agent)?;
    let mut engine = Engine {
        agent,
        game: Match::new(&Setup::new("othello", 0, &[("opponent", "human")])?),
        undone_to: Vec::new(),
        time_settings: None,
        clocks: [None; 2],
    };
    for line in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).to_ascii_lowercase();
        let mut words: Vec<&str> =
            line.split('#').next().unwrap_or("").split_whitespace().collect();
        let Some(first) = words.first() else { continue };
        let id = if first.parse::<u32>().is_ok() { words.remove(0) } else { "" };
        match engine.answer(&words) {
            Ok(answer) => write!(out, "={id} {answer}\n\n")?,
            Err(error) => write!(out, "?{id} {error}\n\n")?,
        }
        out.flush()?;
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}

impl Engine<'_> {
    fn answer(&mut self, words: &[&str]) -> Result<String> {
        Ok(match *words {
            ["protocol_version"] => "2".into(),
            ["name"] => "Agent Arcade".into(),
            ["version"] => env!("CARGO_PKG_VERSION").into(),
            ["known_command", name] => COMMANDS.contains(&name).to_string(),
            ["list_commands"] => COMMANDS.join("\n"),
            ["list_games"] => "Othello".into(),
            ["quit"] | ["komi", ..] | ["set_game", "othello"] => String::new(),
            ["time_settings", main, seconds, moves] => {
                if !self.keeps_time() {
                    eprintln!("warning: only expert and solver, without options, keep to a clock");
                }
                self.time_settings =
                    Clock::new(number(main)?, (number(seconds)?, number(moves)? as u32));
                self.clocks = [self.time_settings; 2];
                String::new()
            }
            ["time_left", colour, seconds, moves] => {
                let clock = &mut self.clocks[side(colour)?];
                let (seconds, moves) = (number(seconds)?, number(moves)? as u32);
                // A board that has set no limit still reports that no time is left.
                if clock.is_some() || seconds > 0.0 {
                    *clock = Some(Clock::left(*clock, seconds, moves));
                }
                String::new()
            }
            ["set_game", _] => bail!("unsupported game"),
            ["boardsize", "8"] | ["clear_board"] => {
                self.undone_to.clear();
                self.clocks = [self.time_settings; 2];
                self.game.seek(0).map(|()| String::new())?
            }
            ["boardsize", _] => bail!("unacceptable size"),
            ["play", colour, vertex] => self.play(colour, vertex).map(|()| String::new())?,
            ["reg_genmove", colour] => self.choose(colour)?.to_uppercase(),
            ["genmove", colour] => {
                let vertex = self.choose(colour)?;
                self.play(colour, vertex).map(|()| vertex.to_uppercase())?
            }
            ["undo"] => {
                let step = self.undone_to.pop().ok_or(anyhow!("cannot undo"))?;
                self.game.seek(step).map(|()| String::new())?
            }
            ["showboard"] => self.diagram()?,
            ["final_score"] => match self.game.summary().score {
                0 => "0".into(),
                lead @ 1.. => format!("B+{lead}"),
                lead => format!("W+{}", -lead),
            },
            [name, ..] if COMMANDS.contains(&name) => bail!("syntax error"),
            _ => bail!("unknown command"),
        })
    }

    /// False for a side that has no move. Its pass was played already, whether or not it is sent.
    fn is_to_move(&self, colour: &str) -> Result<bool> {
        let side = ['X', 'O'][side(colour)?];
        let is_over = self.game.summary().cause.is_some();
        let is_to_move = !is_over && Seen::of(&self.game)?.turn == side;
        ensure!(
            is_to_move || is_over || self.game.actions().last() == Some(&"pass"),
            "illegal move"
        );
        Ok(is_to_move)
    }

    fn keeps_time(&self) -> bool {
        ["expert", "solver"].contains(&self.agent)
    }

    fn choose(&mut self, colour: &str) -> Result<&'static str> {
        if !self.is_to_move(colour)? {
            return Ok("pass");
        }
        let keeps_time = self.keeps_time();
        let Some(clock) = self.clocks[side(colour)?].as_mut().filter(|_| keeps_time) else {
            return Ok(self.game.hint(self.agent)?.action);
        };
        let (began, empties) = (Instant::now(), Seen::of(&self.game)?.board.matches('-').count());
        let action =
            self.game.hint(&format!("expert:time={}", clock.milliseconds(empties)))?.action;
        clock.spend(began.elapsed().as_secs_f64());
        Ok(action)
    }

    fn play(&mut self, colour: &str, vertex: &str) -> Result<()> {
        let step = self.game.summary().steps;
        let is_legal = if self.is_to_move(colour)? {
            self.game.play(vertex).is_ok()
        } else {
            vertex == "pass"
        };
        ensure!(is_legal, "illegal move");
        self.undone_to.push(step);
        Ok(())
    }

    fn diagram(&self) -> Result<String> {
        let Seen { board, turn } = Seen::of(&self.game)?;
        let rows: String =
            (0..8).map(|row| format!("{} {}\n", row + 1, &board[8 * row..8 * row + 8])).collect();
        Ok(format!("\n  ABCDEFGH\n{rows}{turn} to move"))
    }
}

fn side(colour: &str) -> Result<usize> {
    match colour {
        "b" | "black" => Ok(0),
        "w" | "white" => Ok(1),
        _ => bail!("syntax error"),
    }
}

fn number(word: &str) -> Result<f64> {
    word.parse().ok().filter(|number| (0.0..1e9).contains(number)).ok_or(anyhow!("syntax error"))
}
