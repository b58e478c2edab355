//! PGN's moves with their recursive annotation variations. A line in parentheses is played in
//! place of the move before it, and may have such lines of its own.

use super::movetext::{self, Aside, Moves, count_squares};
use super::variations::{MAX_VARIATIONS, OtherLines};
use crate::games::othello::{Move, Side};
use crate::kernel::Action;

/// What the PGN standard allows.
const MAX_COLUMNS: usize = 79;

pub(super) fn read(text: &str) -> (Moves, OtherLines) {
    let mut reader = Reader::default();
    let main = movetext::main_line(text.lines(), |main, aside| match aside {
        Aside::Open => reader.open(main),
        Aside::Text(text) => reader.add(text),
        Aside::Close => reader.close(),
    });
    (main, reader.others)
}

#[derive(Default)]
struct Reader {
    others: OtherLines,
    open: Vec<OpenLine>,
    /// How many more are open, past the limit.
    unread: usize,
}

struct OpenLine {
    moves: Moves,
    /// Its place among the variations, which is before those inside it.
    place: usize,
    /// Otherwise it is a remark.
    names_a_move: bool,
}

impl Reader {
    fn open(&mut self, main: &Moves) {
        let place = self.others.lines.len();
        if self.unread > 0 || place + self.open.len() == MAX_VARIATIONS {
            self.unread += 1;
            return;
        }
        let mut moves = self.open.last().map_or(main, |parent| &parent.moves).clone();
        if moves.fault.is_none() {
            moves.played.pop();
        }
        self.open.push(OpenLine { moves, place, names_a_move: false });
    }

    fn add(&mut self, text: &str) {
        let names_a_move = count_squares(text) > 0 || text.contains("--");
        if self.unread > 0 {
            self.others.has_more |= names_a_move;
        } else if let Some(line) = self.open.last_mut() {
            line.names_a_move |= names_a_move;
            line.moves.add(text);
        }
    }

    fn close(&mut self) {
        if self.unread > 0 {
            self.unread -= 1;
        } else if let Some(line) = self.open.pop().filter(|line| line.names_a_move) {
            self.others.lines.insert(line.place, line.moves);
        }
    }
}

/// A line, and the ply from which it is written.
struct Branch<'a> {
    moves: &'a [Move],
    parent: Option<usize>,
    first_ply: usize,
}

/// `first` is the side that moves first. The text ends with `result`.
pub(super) fn write(first: Side, main: &[Move], variations: &[Vec<Move>], result: &str) -> String {
    let mut branches = vec![Branch { moves: main, parent: None, first_ply: 0 }];
    for moves in variations.iter().filter(|moves| !moves.is_empty()) {
        branches.push(branch(moves, &branches));
    }
    let mut words = words(&branches, 0, usize::from(first == Side::White));
    words.push(result.to_owned());
    wrap(&words)
}

/// From the first of the earlier lines that share the most with it.
fn branch<'a>(moves: &'a [Move], earlier: &[Branch]) -> Branch<'a> {
    let shared = |other: &Branch| other.moves.iter().zip(moves).take_while(|(a, b)| a == b).count();
    let (index, parent) = (earlier.iter().enumerate().rev())
        .max_by_key(|(_, other)| shared(other))
        .expect("the main line is there");
    // Where one line only goes on from the other, the last move that they share is written again.
    let last_ply = parent.moves.len().min(moves.len()).saturating_sub(1);
    Branch { moves, parent: Some(index), first_ply: shared(parent).min(last_ply) }
}

/// Of a branch and all those below it. `offset` is 1 if White moves first.
fn words(branches: &[Branch], index: usize, offset: usize) -> Vec<String> {
    let Branch { moves, first_ply, .. } = branches[index];
    let (mut written, mut needs_number) = (Vec::new(), true);
    // A game without moves has its variations all the same.
    for ply in first_ply..moves.len().max(1) {
        if let Some(&action) = moves.get(ply) {
            let name = if action == Move::Pass { "--" } else { action.name() };
            let number = (ply + offset) / 2 + 1;
            written.push(match (ply + offset) % 2 {
                0 => format!("{number}. {name}"),
                _ if needs_number => format!("{number}... {name}"),
                _ => name.to_owned(),
            });
            needs_number = false;
        }
        for (child, branch) in branches.iter().enumerate() {
            if branch.parent == Some(index) && branch.first_ply == ply {
                let mut inner = words(branches, child, offset);
                let last = inner.len() - 1;
                inner[0].insert(0, '(');
                inner[last].push(')');
                written.extend(inner);
                needs_number = true;
            }
        }
    }
    written
}

fn wrap(words: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + word.len() < MAX_COLUMNS) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.clone()),
        }
    }
    lines.join("\n")
}
