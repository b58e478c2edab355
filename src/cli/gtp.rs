//! The Go Text Protocol, version 2, as Othello's boards and match runners speak it.

use std::io::{self, BufRead, Write};

use crate::{Match, Setup};
use anyhow::{Result, anyhow, bail, ensure};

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
}

pub(super) fn serve(agent: &str, out: &mut impl Write) -> Result<()> {
    crate::AgentServer::new("othello", agent)?;
    let mut engine = Engine {
        agent,
        game: Match::new(&Setup::new("othello", 0, &[("opponent", "human")])?),
        undone_to: Vec::new(),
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
            ["quit"] | ["komi" | "time_settings" | "time_left", ..] | ["set_game", "othello"] => {
                String::new()
            }
            ["set_game", _] => bail!("unsupported game"),
            ["boardsize", "8"] | ["clear_board"] => {
                self.undone_to.clear();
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
        let side = match colour {
            "b" | "black" => 'X',
            "w" | "white" => 'O',
            _ => bail!("syntax error"),
        };
        let is_over = self.game.summary().cause.is_some();
        let is_to_move = !is_over && Seen::of(&self.game)?.turn == side;
        ensure!(
            is_to_move || is_over || self.game.actions().last() == Some(&"pass"),
            "illegal move"
        );
        Ok(is_to_move)
    }

    fn choose(&mut self, colour: &str) -> Result<&'static str> {
        Ok(if self.is_to_move(colour)? { self.game.hint(self.agent)?.action } else { "pass" })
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
