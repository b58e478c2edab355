//! One line of a transcript, as its label, its moves and its last words.

use super::movetext::{self, count_squares, is_wide, moves_of_word, narrow, offset_in, words};
use crate::games::othello::Move;
use crate::kernel::formats::NumberedLine;

/// Moves after one of these are on offer, and were not played.
const OFFERS: [&str; 16] = [
    "legal",
    "valid",
    "possible",
    "available",
    "can",
    "options",
    "choices",
    "candidates",
    "hint",
    "hints",
    "合法",
    "可下",
    "可选",
    "可以",
    "候補",
    "打てる",
];
/// A square in a remark with one of these is talked about, and was not played.
const ADVICE: [&str; 8] =
    ["best", "better", "solution", "answer", "should", "最佳", "最善", "正解"];

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Moves,
    /// Nearly a move, as `z9` or `d66` is.
    Slip,
    /// A number, a result, or a colour.
    Neutral,
    Prose,
}

fn kind(word: &str) -> Word {
    if let Some(moves) = moves_of_word(word) {
        return if moves.is_empty() { Word::Neutral } else { Word::Moves };
    }
    let word = word.trim_matches(['.', '-']);
    let is_letter = |c: char| c.is_alphabetic() && !is_wide(c);
    let is_digit = |c: char| narrow(c).is_ascii_digit();
    // "Game1" has a square by chance, and "2nd" or "5s" has a unit.
    let is_name = word.split(|c| !is_letter(c)).any(|letters| letters.chars().count() > 2);
    let has_unit = word.starts_with(is_digit)
        && ["st", "nd", "rd", "th", "s", "m"].iter().any(|unit| word.ends_with(unit));
    let is_short = word.chars().count() < 4 && word.contains(is_digit) && !has_unit;
    match count_squares(word) {
        2.. => Word::Moves,
        1 if !is_name => Word::Slip,
        _ if is_short => Word::Slip,
        _ => Word::Prose,
    }
}

/// With no other word after it, a letter or two may be a move that lacks its digit.
fn is_cut_short(text: &str) -> bool {
    let mut others = words(text).filter(|word| kind(word) != Word::Neutral);
    let is_short = |word: &str| {
        word.chars().count() <= 2
            && word.starts_with(|c| matches!(narrow(c), 'a'..='h' | 'A'..='H'))
    };
    others.next().is_some_and(is_short) && others.all(|word| kind(word) == Word::Slip)
}

fn has_any(text: &str, wanted: &[&str]) -> bool {
    let is_in = |word: &str, wanted: &str| match wanted.is_ascii() {
        true => word.eq_ignore_ascii_case(wanted),
        false => word.contains(wanted),
    };
    words(text).any(|word| wanted.iter().any(|wanted| is_in(word, wanted)))
}

/// Without moves it is all label.
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    number: u32,
    moves: Option<(u32, u32)>,
}

impl<'a> Line<'a> {
    pub(super) fn new((number, text): NumberedLine<'a>) -> Self {
        let moves = find_moves(text).map(|(start, end)| (start as u32, end as u32));
        Self { number: number as u32, text, moves }
    }

    pub(super) fn number(&self) -> usize {
        self.number as usize
    }

    pub(super) fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    /// What stands before the moves, the moves, and what stands after them.
    pub(super) fn parts(&self) -> [&'a str; 3] {
        let (start, end) = self.moves.map_or((self.text.len(), self.text.len()), |(start, end)| {
            (start as usize, end as usize)
        });
        [&self.text[..start], &self.text[start..end], &self.text[end..]]
    }

    pub(super) fn labels(&self) -> [&'a str; 2] {
        let is_joint = |c: char| c.is_whitespace() || ":=-–,;[\"'「・".contains(narrow(c));
        let [before, _, after] = self.parts();
        [before, after].map(|label| label.trim_matches(is_joint))
    }

    /// Its words, if it has no moves, and otherwise those after them.
    pub(super) fn remark(&self) -> Option<&'a str> {
        let remark = self.labels()[usize::from(self.has_moves())];
        words(&movetext::bare(remark)).any(|word| kind(word) != Word::Neutral).then_some(remark)
    }

    /// The one square that its remark names, which may have been meant as a move.
    pub(super) fn mention(&self) -> Option<Move> {
        let remark = self.remark()?;
        let is_question = remark.ends_with(['?', '？']) && !is_numbered(remark);
        if is_question || has_any(remark, &OFFERS) || has_any(remark, &ADVICE) {
            return None;
        }
        let bare = movetext::bare(remark);
        words(&bare).filter_map(moves_of_word).flatten().find(|&action| action != Move::Pass)
    }

    /// Next to a line of moves, one that has only a slip is a line of moves too.
    pub(super) fn take_slip_for_move(&mut self) {
        let bare = movetext::bare(self.text);
        let has = |wanted| words(&bare).any(|word| kind(word) == wanted);
        let is_slip = has(Word::Slip) && !has(Word::Prose) || is_cut_short(&bare);
        if is_slip && self.moves.is_none() && !self.text.ends_with([':', '：']) {
            self.moves = Some((0, self.text.len() as u32));
        }
    }
}

/// Where in a line its moves start and end, if it has any. A word with a slip counts as a move.
fn find_moves(line: &str) -> Option<(usize, usize)> {
    // A label may look like a square, as in "G1: f5d6".
    if let Some((label, rest)) = line
        .split_once(": ")
        .filter(|(label, rest)| label.len() == 2 && !rest.contains(':') && count_squares(rest) > 1)
    {
        return find_moves(rest)
            .map(|(start, end)| (label.len() + 2 + start, label.len() + 2 + end));
    }
    let bare = movetext::bare(line);
    let find = |from: usize, wanted| {
        words(&bare[from..]).find(|word| kind(word) == wanted).map(|word| offset_in(&bare, word))
    };
    let first = find(0, Word::Moves).filter(|&first| !has_any(&line[..first], &OFFERS))?;
    // A comment from an earlier line ends here, so which words are in it is not known.
    if bare.contains('}') {
        return Some((0, line.len()));
    }
    let has_label = words(&bare[..first]).any(|word| kind(word) == Word::Prose);
    // A remark after the moves may name a square, but more would be the rest of the game.
    let tail = find(first, Word::Prose).filter(|&at| {
        count_squares(&line[at..]) < 2 && !line[at..].contains('{') && !is_cut_short(&bare[at..])
    });
    let last = tail.unwrap_or(line.len());
    // One square among words is as likely a title, such as "The trap at f5".
    let is_title = (has_label || tail.is_some() && !is_numbered(line))
        && count_squares(&bare[first..last]) < 2;
    (!is_title).then_some((if has_label { first } else { 0 }, last))
}

pub(super) fn is_numbered(line: &str) -> bool {
    line.starts_with(|c: char| c.is_ascii_digit())
        && line.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['.', ')'])
}
