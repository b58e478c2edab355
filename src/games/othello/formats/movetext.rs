//! Moves as people write them: in either case, numbered or not, with any separators or none.

use crate::games::othello::Move;
use crate::kernel::{Action, Arg, Message, msg};

const PASSES: [&str; 8] = ["pass", "pa", "ps", "pp", "--", "@@", "パス", "弃权"];
/// Words that stand between moves, and say nothing that the rules do not.
const FILLERS: [&str; 12] =
    ["black", "white", "b", "w", "x", "o", "s", "move", "moves", "play", "plays", "player"];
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
            let (found, slip) = read_word(word);
            found.into_iter().for_each(|action| self.push(Ok(action)));
            slip.into_iter().for_each(|slip| self.push(Err(no_move(&slip))));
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

/// Whether it is of a script that has no spaces, so that it may touch a move.
pub(super) fn is_wide(character: char) -> bool {
    narrow(character) >= '\u{2e80}'
}

/// Where a part of a text starts.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// Any mark parts two words, but for those of a pass or a move's number.
pub(super) fn words(mut text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |character| match narrow(character) {
        '-' | '.' | '@' | '0'..='9' => false,
        '黑' | '黒' | '白' | '方' | '第' | '手' | '目' => true,
        other => !other.is_alphabetic(),
    };
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_separator);
        let first = text.chars().next()?;
        let end = text.find(|c| is_separator(c) || is_wide(c) != is_wide(first));
        let word;
        (word, text) = text.split_at(end.unwrap_or(text.len()));
        Some(word)
    })
}

/// How often a letter from a to h stands before a digit from 1 to 8.
pub(super) fn count_squares(text: &str) -> usize {
    let plain = || text.chars().map(|c| narrow(c).to_ascii_lowercase());
    plain().zip(plain().skip(1)).filter(|pair| matches!(pair, ('a'..='h', '1'..='8'))).count()
}

/// `None` if it has anything but moves, numbers and marks.
pub(super) fn moves_of_word(word: &str) -> Option<Vec<Move>> {
    let (moves, slip) = read_word(word);
    slip.is_none().then_some(moves)
}

/// The moves that a word starts with, and what then stands in the place of one.
fn read_word(word: &str) -> (Vec<Move>, Option<String>) {
    let plain: String = word.chars().map(|c| narrow(c).to_ascii_lowercase()).collect();
    let (mut rest, mut moves) = (plain.as_str(), Vec::new());
    while !rest.is_empty() && moves.len() < MAX_MOVES {
        let pass = PASSES.into_iter().find_map(|pass| rest.strip_prefix(pass));
        if let Some(after) = pass.filter(|_| !rest.starts_with("---") || rest.starts_with("----")) {
            moves.push(Move::Pass);
            rest = after;
        } else if moves.is_empty() && FILLERS.contains(&rest.trim_end_matches(['.', '-'])) {
            break;
        } else if let Some(after) = rest.strip_prefix(|c| matches!(c, '0'..='9' | '.' | '-')) {
            rest = after;
        } else if let Some(action) = first_square(rest) {
            moves.push(action);
            rest = &rest[2..];
        } else if count_squares(&plain) == 0 {
            return (Vec::new(), Some(word.to_owned()));
        } else {
            let next =
                rest.char_indices().skip(1).find(|&(at, _)| first_square(&rest[at..]).is_some());
            return (moves, Some(rest[..next.map_or(rest.len(), |(at, _)| at)].to_owned()));
        }
    }
    (moves, None)
}

fn first_square(text: &str) -> Option<Move> {
    let (name, rest) = text.split_at_checked(2)?;
    // A digit straight after a move must begin a move number, or `a10` would be `a1`.
    let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    Move::named(name).filter(|_| after_digits.len() == rest.len() || after_digits.starts_with('.'))
}

pub(super) fn is_ruled(line: &str) -> bool {
    line.trim().len() > 2 && line.trim().chars().all(|c| "-=_*".contains(c))
}

/// A line with spaces in the place of its comments and asides.
pub(super) fn bare(line: &str) -> String {
    let mut kept = String::with_capacity(line.len());
    let fill =
        |kept: &mut String, end: usize| kept.extend(std::iter::repeat_n(' ', end - kept.len()));
    Brackets::default().split(line, |piece| {
        if let Piece::Main(text) = piece {
            fill(&mut kept, offset_in(line, text));
            kept += text;
        }
    });
    fill(&mut kept, line.len());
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
            let is_mark = |&(at, c): &(usize, char)| {
                self.is_mark(&rest[..at], narrow(c), &rest[at + c.len_utf8()..])
            };
            let (text, mark) = match rest.char_indices().find(is_mark) {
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

    fn is_mark(&self, before: &str, character: char, after: &str) -> bool {
        let is_digit = |c: char| c.is_ascii_digit();
        match character {
            _ if self.is_in_comment => character == '}',
            '{' | '(' => true,
            ')' => self.depth > 0,
            // Neither "Game #2" nor "50%" begins a comment.
            '#' => self.depth == 0 && !after.starts_with(is_digit),
            '%' => self.depth == 0 && !before.ends_with(is_digit),
            _ => false,
        }
    }
}
