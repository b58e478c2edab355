//! Plain text: positions, diagrams and transcripts, in any order.

use std::ops::Range;

use super::board::caption::{self, Claim};
use super::board::diagram::{self, Diagram};
use super::board::one_line;
use super::board::symbol::Symbol;
use super::captions::Captions;
use super::{Entry, Reading, transcript};
use crate::kernel::formats::{NumberedLine, numbered_lines};
use crate::kernel::{Message, msg};

const MAX_LINES: usize = 1_000_000;
/// Of all the diagrams of a text.
const MAX_SYMBOLS: usize = 32;

enum Board {
    /// By its index. A file may have half a million, so each is read only when its turn comes.
    OneLine(usize),
    Diagram(Box<Diagram>),
}

impl Board {
    fn lines(&self) -> Range<usize> {
        match self {
            Self::OneLine(index) => *index..index + 1,
            Self::Diagram(diagram) => diagram.lines.clone(),
        }
    }
}

/// Whether a line that stands outside the games of another format may belong to one of its own.
pub(super) fn could_be_game(line: &str) -> bool {
    transcript::has_moves(line) || one_line::is_meant(line) || diagram::could_be_row(line)
}

pub(super) fn read(text: &str, reading: &mut Reading) -> Result<(), Message> {
    if numbered_lines(text).count() > MAX_LINES {
        return Err(msg!("othello-error-many-lines", most = MAX_LINES));
    }
    let lines: Vec<NumberedLine> = numbered_lines(text).collect();
    // Some programs tell the sides apart by colour alone, so the codes cannot just be dropped.
    if let Some((number, _)) = lines.iter().find(|line| line.1.contains('\u{1b}')) {
        return Err(msg!("othello-error-colour-codes", line = number.to_string()));
    }
    let boards = boards(&lines);
    if boards.is_empty() {
        return transcript::read(lines.into_iter().map(without_frame), None, reading);
    }
    let starts = [0].into_iter().chain(boards.iter().map(|board| board.lines().end));
    let ends = boards.iter().map(|board| board.lines().start).chain([lines.len()]);
    let gaps: Vec<Range<usize>> = starts.zip(ends).map(|(start, end)| start..end).collect();
    let drawn = symbols(&boards);
    let captions = Captions::read(&lines, &gaps, &drawn);
    let other_lines = |gap: usize| {
        let captions = &captions;
        let lines = lines[gaps[gap].clone()].iter().copied().map(without_frame);
        lines.filter(move |&(number, line)| {
            !captions.has_line(gap, number) || transcript::has_moves(line)
        })
    };
    transcript::read(other_lines(0), None, reading)?;
    for (index, board) in boards.into_iter().enumerate() {
        let entry = match board {
            Board::OneLine(line) => {
                one_line::read(lines[line], &captions.of_board(index, Vec::new()))
            }
            Board::Diagram(diagram) => {
                let beside = diagram.remarks.iter();
                let beside =
                    beside.flat_map(|(line, remark)| caption::read(lines[*line], remark, &drawn));
                // A lone colour there heads a side's figures.
                let beside = beside.filter(|said| !matches!(said.claim, Claim::Alone(_))).collect();
                let line = lines[diagram.lines.start].0;
                diagram.read(line, &captions.of_board(index, beside))
            }
        };
        add(entry, other_lines(index + 1), reading)?;
    }
    Ok(())
}

/// A rule parts two games as a blank line does, and its dashes are no passes.
fn without_frame((number, line): NumberedLine) -> NumberedLine {
    (number, if diagram::is_frame(line) { "" } else { line })
}

/// A board, and the lines up to the next one.
fn add<'a>(
    board: Result<Entry, Message>,
    lines: impl Iterator<Item = NumberedLine<'a>>,
    reading: &mut Reading,
) -> Result<(), Message> {
    if let Ok(board) = board {
        return transcript::read(lines, Some(board), reading);
    }
    // From the usual start, the moves of a board that cannot be read would be another game.
    lines.filter(|line| !line.1.trim().is_empty()).for_each(|line| reading.leave_out(line));
    reading.add(board)
}

fn boards(lines: &[NumberedLine]) -> Vec<Board> {
    let (mut boards, mut index) = (Vec::new(), 0);
    while index < lines.len() {
        if one_line::is_meant(lines[index].1) {
            boards.push(Board::OneLine(index));
            index += 1;
        } else {
            let (diagrams, end) = diagram::find(lines, index);
            boards.extend(diagrams.into_iter().map(|diagram| Board::Diagram(diagram.into())));
            index = end.max(index + 1);
        }
    }
    boards
}

/// Those that a legend may name, besides the usual ones.
fn symbols(boards: &[Board]) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for board in boards {
        let Board::Diagram(diagram) = board else { continue };
        for &symbol in diagram.squares.iter().flatten() {
            if !symbols.contains(&symbol) && symbols.len() < MAX_SYMBOLS {
                symbols.push(symbol);
            }
        }
    }
    symbols
}
