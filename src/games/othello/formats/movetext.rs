//! Moves as people write them: in either case, numbered or not, with any separators or none.

use crate::games::othello::Move;
use crate::kernel::{Action, Arg, Message, msg};

const PASSES: [&str; 6] = ["pass", "pa", "ps", "pp", "--", "@@"];
/// Words that stand between moves, and say nothing that the rules do not.
const FILLERS: [&str; 11] =
    ["black", "white", "b", "w", "move", "moves", "plays", "黑", "白", "黑方", "白方"];
/// More than any game has, passes included.
const MAX_MOVES: usize = 200;

#[derive(Clone, Default)]
pub(super) struct Moves {
    pub(super) played: Vec<Move>,
    /// Why the next one cannot be read.
    pub(super) fault: Option<Message>,
    /// Plain text has had moves in parentheses, where they may as well be a remark.
    pub(super) has_asides: bool,
}

impl Moves {
    pub(super) fn push(&mut self, action: Result<Move, Message>) {
        match action {
            _ if self.has_ended() => {}
            Ok(action) => self.played.push(action),
            Err(fault) => self.fault = Some(fault),
        }
    }

    fn has_ended(&self) -> bool {
        self.fault.is_some() || self.played.len() >= MAX_MOVES
    }

    pub(super) fn add(&mut self, text: &str) {
        for word in words(text) {
            if self.has_ended() {
                return;
            }
            match moves_of_word(word) {
                Some(found) => found.into_iter().for_each(|action| self.push(Ok(action))),
                None => self.push(Err(no_move(word))),
            }
        }
    }
}

pub(super) fn no_move(word: &str) -> Message {
    msg!("othello-error-word", word = Arg::excerpt(word))
}

/// Ends at the first word that is no move. Numbers, results, comments and asides are skipped.
pub(super) fn moves<'a>(lines: impl IntoIterator<Item = &'a str>) -> Moves {
    let mut has_asides = false;
    let moves = main_line(lines, |_, aside| {
        has_asides |= matches!(aside, Aside::Text(text) if count_squares(text) > 0);
    });
    Moves { has_asides, ..moves }
}

/// `on_aside` is told of what stands in parentheses, and of the moves before them.
pub(super) fn main_line<'a>(
    lines: impl IntoIterator<Item = &'a str>,
    mut on_aside: impl FnMut(&Moves, Aside),
) -> Moves {
    let (mut moves, mut brackets) = (Moves::default(), Brackets::default());
    for line in lines {
        if moves.has_ended() {
            return moves;
        }
        brackets.split(line, |piece| match piece {
            Piece::Main(text) => moves.add(text),
            Piece::Aside(aside) => on_aside(&moves, aside),
        });
    }
    // An open bracket would hide the rest of the game.
    if brackets.depth > 0 {
        moves.push(Err(no_move("(")));
    } else if brackets.is_in_comment {
        moves.push(Err(no_move("{")));
    }
    moves
}

/// As on an English keyboard, where a Chinese or Japanese one gives full-width letters.
pub(super) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        _ => character,
    }
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || ",;|:=、。".contains(narrow(c));
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// How often a letter from a to h stands before a digit from 1 to 8.
pub(super) fn count_squares(text: &str) -> usize {
    let plain = || text.chars().map(|c| narrow(c).to_ascii_lowercase());
    plain().zip(plain().skip(1)).filter(|pair| matches!(pair, ('a'..='h', '1'..='8'))).count()
}

/// `None` if it has anything but moves, numbers and marks.
pub(super) fn moves_of_word(word: &str) -> Option<Vec<Move>> {
    let word: String = word.chars().map(|c| narrow(c).to_ascii_lowercase()).collect();
    let (mut word, mut moves) = (word.as_str(), Vec::new());
    while let Some(first) = word.chars().next().filter(|_| moves.len() < MAX_MOVES) {
        let pass = PASSES.into_iter().find_map(|pass| word.strip_prefix(pass));
        if let Some(rest) = pass.filter(|_| !word.starts_with("---") || word.starts_with("----")) {
            moves.push(Move::Pass);
            word = rest;
        } else if FILLERS.contains(&word) {
            break;
        } else if first.is_ascii_alphabetic() {
            moves.push(Move::parse(word.get(..2)?).ok()?);
            word = &word[2..];
            // A digit straight after a move must begin a move number, or `a10` would be `a1`.
            let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
            if after_digits.len() < word.len() && !after_digits.starts_with('.') {
                return None;
            }
        } else if first.is_ascii_digit() || ".-–)/*!?$+>→\"'½●○黑白第手".contains(first)
        {
            word = &word[first.len_utf8()..];
        } else {
            return None;
        }
    }
    Some(moves)
}

pub(super) fn is_ruled(line: &str) -> bool {
    line.trim().len() > 2 && line.trim().chars().all(|c| "-=_*".contains(c))
}

/// What is left of a line without comments and asides.
pub(super) fn bare(line: &str) -> String {
    let mut kept = String::new();
    Brackets::default().split(line, |piece| {
        if let Piece::Main(text) = piece {
            kept.extend([text, " "]);
        }
    });
    kept
}

enum Piece<'a> {
    Main(&'a str),
    Aside(Aside<'a>),
}

pub(super) enum Aside<'a> {
    Open,
    Text(&'a str),
    Close,
}

/// Those that earlier lines have left open.
#[derive(Default)]
struct Brackets {
    depth: usize,
    is_in_comment: bool,
}

impl Brackets {
    /// Leaves out `{comments}`, and whatever follows `#` or `%` in the main line.
    fn split(&mut self, line: &str, mut take: impl FnMut(Piece)) {
        let mut rest = if is_ruled(line) { "" } else { line };
        while !rest.is_empty() {
            let (text, mark) = match rest.char_indices().find(|&(_, c)| self.is_mark(narrow(c))) {
                Some((at, mark)) => (&rest[..at], Some(mark)),
                None => (rest, None),
            };
            rest = &rest[text.len() + mark.map_or(0, char::len_utf8)..];
            match self.depth {
                _ if self.is_in_comment => {}
                0 => take(Piece::Main(text)),
                _ => take(Piece::Aside(Aside::Text(text))),
            }
            match mark.map(narrow) {
                Some('{' | '}') => self.is_in_comment = !self.is_in_comment,
                Some('(') => {
                    self.depth += 1;
                    take(Piece::Aside(Aside::Open));
                }
                Some(')') => {
                    self.depth -= 1;
                    take(Piece::Aside(Aside::Close));
                }
                _ => return,
            }
        }
    }

    fn is_mark(&self, character: char) -> bool {
        match character {
            _ if self.is_in_comment => character == '}',
            '{' | '(' => true,
            ')' => self.depth > 0,
            '#' | '%' => self.depth == 0,
            _ => false,
        }
    }
}
