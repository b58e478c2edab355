//! The NBoard protocol, version 2, by which desktop boards drive an engine.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use anyhow::{Context, Result};

use super::engine::weights::Weights;
use super::engine::{Analysis, Goal, Report};
use super::{Move, Othello, Position, Side, formats, verdict};
use crate::kernel::formats::File;
use crate::kernel::{Action, Message, Replay, Setup, WORK_BETWEEN_PAUSES};

/// An exact search of so many more plies takes about as long as one that stops short.
const EXTRA_PLIES_TO_THE_END: u32 = 6;
const MAX_SOLVED_EMPTIES: u32 = 30;

struct Engine<W> {
    lines: Receiver<String>,
    /// What came while it was searching.
    waiting: VecDeque<String>,
    out: W,
    depth: u32,
    /// Empty while the board's last game could not be followed.
    game: Vec<Position>,
}

/// Answers `lines` until they end.
pub(crate) fn serve(lines: Receiver<String>, out: impl Write) -> Result<()> {
    let mut engine =
        Engine { lines, waiting: VecDeque::new(), out, depth: 12, game: vec![Position::START] };
    while let Some(line) = engine
        .waiting
        .pop_front()
        .or_else(|| engine.lines.recv().ok())
        .filter(|line| line.trim() != "quit")
    {
        if let Err(error) = engine.obey(line.trim()) {
            engine.send(format!("status {error}"))?;
        }
    }
    Ok(())
}

impl<W: Write> Engine<W> {
    fn send(&mut self, line: impl AsRef<str>) -> Result<()> {
        writeln!(self.out, "{}", line.as_ref())?;
        Ok(self.out.flush()?)
    }

    /// The protocol has an engine ignore what it does not know.
    fn obey(&mut self, line: &str) -> Result<()> {
        let position = self.game.last().copied().context("The game could not be followed.");
        match *line.split_whitespace().collect::<Vec<_>>() {
            ["nboard", ..] => self.send("set myname AgentArcade")?,
            ["ping", number] => self.send(format!("pong {number}"))?,
            ["learn"] => self.send("learned")?,
            ["set", "depth", depth] => {
                self.depth = depth.parse::<u32>().context("The depth is no number.")?.clamp(1, 60)
            }
            ["set", "game", ..] => {
                self.game.clear();
                let text = line.split_once("game").map_or("", |(_, game)| game);
                let file = File { bytes: text.as_bytes(), text };
                let replay = crate::kernel::formats::import::<Othello>(
                    &Setup::parse::<Othello>(0, &[])?,
                    file,
                )?
                .games
                .get(0);
                self.game = positions(&replay)?;
                // A reader drops a pass, which matters only where it is the last move.
                let (text, end) = (text.to_ascii_lowercase(), self.game[self.game.len() - 1]);
                let last = ["b[", "w["].iter().filter_map(|tag| text.rfind(tag)).max();
                if end.must_pass() && last.is_some_and(|at| text[at + 2..].starts_with("pa")) {
                    self.game.push(end.pass());
                }
            }
            ["move", written] => {
                let name = written.split('/').next().unwrap_or(written).to_ascii_lowercase();
                let action = if name == "pa" { Move::Pass } else { Move::parse(&name)? };
                let position = position?;
                position.check(action)?;
                self.game.push(position.after(action));
            }
            ["go"] => {
                let began = Instant::now();
                if let Some((report, value)) = self.search(position?, 1, true)? {
                    let seconds = began.elapsed().as_secs_f64();
                    let best =
                        report.moves.first().map_or("pa", |best| best.square.name()).to_uppercase();
                    self.send(format!("nodestats {} {seconds:.3}", report.nodes))?;
                    self.send(format!("=== {best}/{value:.2}/{seconds:.3}"))?;
                }
            }
            ["hint", count] => drop(self.search(position?, count.parse().unwrap_or(1), true)?),
            ["analyze"] => {
                for (made, position) in self.game.clone().into_iter().enumerate().rev() {
                    let Some((_, value)) = self.search(position, 1, false)? else { break };
                    // The board plots these as they come, on a graph where Black is above zero.
                    let value = if position.turn == Side::Black { value } else { 0.0 - value };
                    self.send(format!("analysis {made} {value:.2}"))?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// With the value for the side to move. `None` if the board has lost interest.
    fn search(
        &mut self,
        position: Position,
        count: usize,
        reports: bool,
    ) -> Result<Option<(Report, f64)>> {
        if position.moves().is_empty() {
            let value = match position.is_over() {
                true => Some(position.lead(position.turn).into()),
                false => self.search(position.pass(), 1, false)?.map(|(_, value)| 0.0 - value),
            };
            if let Some(value) = value.filter(|_| reports) {
                self.send(format!("search PA {value:.2} 0 {}", self.depth))?;
            }
            return Ok(value.map(|value| (Report::default(), value)));
        }
        let empties = position.empty().len();
        let is_solving = empties <= (self.depth + EXTRA_PLIES_TO_THE_END).min(MAX_SOLVED_EMPTIES);
        let goal = Goal {
            depth: if is_solving { empties } else { self.depth },

            ..if count > 1 { Goal::every_move(0) } else { Goal::SOLVE }
        };
        let (mut analysis, mut reported) =
            (Analysis::new(Weights::needed()?, position.into(), goal), 0);
        loop {
            let is_done = analysis.advance(WORK_BETWEEN_PAUSES);
            let report = analysis.report();
            if reports && std::mem::replace(&mut reported, report.nodes) != report.nodes {
                let depth =
                    if report.is_exact { "100%".to_owned() } else { report.depth.to_string() };
                for (rank, valued) in report.moves.iter().enumerate().take(count.max(1)) {
                    let line = if rank == 0 { &report.line[..] } else { &[valued.square] };
                    let line: String =
                        line.iter().map(|square| square.name().to_uppercase()).collect();
                    self.send(format!(
                        "search {line} {:.2} 0 {depth}",
                        verdict::discs(valued.value)
                    ))?;
                }
            }
            if is_done {
                let value = verdict::discs(report.moves[0].value);
                return Ok(Some((report, value)));
            }
            self.waiting.extend(self.lines.try_iter());
            if self
                .waiting
                .iter()
                .any(|line| ["ping", "quit"].iter().any(|word| line.trim_start().starts_with(word)))
            {
                return Ok(None);
            }
        }
    }
}

/// Each position of a game that has been read, those after a pass too.
fn positions(replay: &Replay) -> Result<Vec<Position>, Message> {
    let mut position =
        replay.position.as_deref().map_or(Ok(Position::START), formats::obf::parse)?;
    let mut all = vec![position];
    for run in replay.runs::<Move>() {
        let (action, _) = run?;
        if action != Move::Pass && position.moves().is_empty() {
            position = position.pass();
            all.push(position);
        }
        position = position.after(action);
        all.push(position);
    }
    Ok(all)
}
