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
    pub(super) has_variations: bool,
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

/// Ends at the first word that is no move. Numbers, results and comments are skipped.
pub(super) fn moves<'a>(lines: impl IntoIterator<Item = &'a str>) -> Moves {
    let (mut moves, mut closers) = (Moves::default(), Vec::new());
    for line in lines {
        if moves.has_ended() {
            return moves;
        }
        let (kept, aside) = split_comments(line, &mut closers);
        moves.add(&kept);
        moves.has_variations |= count_squares(&aside) > 0;
    }
    // An open bracket would hide the rest of the game.
    if let Some(&closer) = closers.first() {
        moves.push(Err(no_move(if closer == '}' { "{" } else { "(" })));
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

/// What is left without `{comments}` and whatever follows `#` or `%`, and the `(variations)`.
/// `closers` are those of the brackets that earlier lines left open.
pub(super) fn split_comments(line: &str, closers: &mut Vec<char>) -> (String, String) {
    let (mut kept, mut aside) = (String::new(), String::new());
    for character in if is_ruled(line) { "" } else { line }.chars() {
        match (closers.last(), narrow(character)) {
            (Some(&closer), narrow) if closer == narrow => {
                closers.pop();
                kept.push(' ');
            }
            (Some('}'), _) => {}
            (_, '{') => closers.push('}'),
            (_, '(') => closers.push(')'),
            (Some(_), _) => aside.push(character),
            (None, '#' | '%') => break,
            (None, _) => kept.push(character),
        }
    }
    (kept, aside)
}
