//! The words of a line near a board, reduced to those that bear on it.

use super::symbol::{Meaning, Symbol};
use crate::games::othello::Side;
use crate::games::othello::formats::movetext::{is_wide, narrow};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    /// A colour, or "empty".
    Name(Meaning),
    Drawn(Symbol),
    Number(u32),
    /// "to move", after a side.
    ToMove,
    /// "turn" or "next", before or after a side.
    Turn,
    /// "moves" or "plays".
    Move,
    /// "swapped", as colours may be.
    Swapped,
    /// "is", "player" and other words that change nothing.
    Filler,
    /// Any other word.
    Word,
    /// A colon or an equals sign.
    Colon,
    /// A bracket or a dash.
    Bracket,
    /// Several spaces.
    Gap,
    /// The end of a clause.
    Stop,
}

use Token::*;

/// Where one phrase begins with another, the longer one comes first.
const PHRASES: [(Token, &str); 12] = [
    (Word, "黑白棋|先手|下了|走了|x-square|x square|x-squares|x squares"),
    (Name(Meaning::Disc(Side::Black)), "black|dark|schwarz|noir|noirs|zwart|nero|negras|黑|黒|흑"),
    (
        Name(Meaning::Disc(Side::White)),
        "white|light|weiß|weiss|blanc|blancs|wit|bianco|blancas|白|백",
    ),
    (Name(Meaning::Empty), "empty|blank|legal|valid|possible|available|空"),
    (Drawn(Symbol::Sign('X')), "xs|crosses"),
    (Drawn(Symbol::Sign('O')), "os|circles|noughts"),
    (Drawn(Symbol::Sign('*')), "stars|asterisks"),
    (ToMove, "to move|to play|to go|to win|on move|am zug|先|차례"),
    (Turn, "turn|next|current|手番|番|次|轮到|輪到|该|該|行棋|回合"),
    (Move, "moves|move|plays|play|走|下|落子"),
    (Swapped, "swapped|reversed|inverted|反転|颠倒|对调"),
    (
        Filler,
        "'s|’s|it|is|are|the|a|an|now|you|your|player|side|colour|color|with|for|as|by|means|marks|\
         marked|denotes|indicates|represents|represented|\
         stands|shown|disc|discs|disk|disks|stone|stones|piece|pieces|here|note|where|legend|key|\
         方|棋|子|石|是|为|為|表示|代表|执|现在|当前|了|の|は|が|です",
    ),
];

/// `drawn` has the symbols of the text's diagrams.
pub(super) fn tokens(line: &str, drawn: &[Symbol]) -> Vec<Token> {
    let plain = |c: char| if c.is_whitespace() && c != '\t' { ' ' } else { narrow(c) };
    let line: String = line.chars().map(plain).collect();
    let (mut tokens, mut at) = (Vec::new(), 0);
    while at < line.len() {
        let (token, length) = first_token(&line[..at], &line[at..], drawn);
        tokens.extend(token);
        at += length;
    }
    tokens
}

/// Chinese and Japanese have no spaces, so each of their signs is a word.
fn is_letter(character: char) -> bool {
    character.is_alphanumeric() && !is_wide(character) && character != '〇'
}

/// The token that `text` starts with, if it is more than space, and its length.
fn first_token(before: &str, text: &str, drawn: &[Symbol]) -> (Option<Token>, usize) {
    let starts_with = |phrase: &&str| {
        text.get(..phrase.len()).is_some_and(|start| start.eq_ignore_ascii_case(phrase))
            && !(phrase.ends_with(is_letter) && text[phrase.len()..].starts_with(is_letter))
    };
    let phrase = |(token, phrases): &(Token, &str)| {
        Some((Some(*token), phrases.split('|').find(starts_with)?.len()))
    };
    let first = text.chars().next().expect("the text goes on");
    let length_of = |fits: fn(char) -> bool| text.len() - text.trim_start_matches(fits).len();
    if first.is_whitespace() {
        let length = length_of(char::is_whitespace);
        return ((length > 1 || first == '\t').then_some(Gap), length);
    }
    if let Some(found) = PHRASES.iter().find_map(phrase) {
        return found;
    }
    if text.starts_with("-1") && drawn.contains(&Symbol::Number(-1)) {
        return (Some(Drawn(Symbol::Number(-1))), 2);
    }
    let length = length_of(is_letter).max(first.len_utf8());
    let (word, after) = text.split_at(length);
    let is_drawn =
        |symbol: Symbol| drawn.contains(&symbol) || drawn.contains(&symbol.in_other_case());
    let symbol = Some(Symbol::of(first)).filter(|&symbol| {
        let is_usual = symbol.is_plain_disc() || first == '*';
        word.len() == first.len_utf8() && symbol != Symbol::BLANK && (is_drawn(symbol) || is_usual)
    });
    let token = match (symbol, word.parse()) {
        (Some(_), _) if is_ornament(before, first, after) => None,
        (Some(_), _)
            if first.is_ascii_alphabetic()
                && let Some(name) = name_after(before, after) =>
        {
            // What goes on like a sentence may be one, so the letter is kept, but as part of prose.
            let goes_on =
                |word: &str| word.starts_with(char::is_lowercase) && !word.starts_with("vs");
            let is_sentence =
                name.starts_with(char::is_uppercase) && name.split(' ').nth(1).is_some_and(goes_on);
            return (
                if is_sentence { symbol.map(Drawn) } else { Some(Word) },
                text.len() - name.len(),
            );
        }
        (Some(letter), _) if "bBwW".contains(first) && !is_drawn(letter) => {
            letter.usual_side().map(|side| Name(Meaning::Disc(side)))
        }
        (Some(symbol), _) => Some(Drawn(symbol)),
        (_, Ok(_)) if is_time(after) => Some(Word),
        (_, Ok(number)) => Some(Number(number)),
        _ if first.is_alphanumeric() => {
            Some(if ["and", "vs"].contains(&word) { Stop } else { Word })
        }
        _ => match first {
            ':' | '=' | '→' => Some(Colon),
            '(' | ')' | '[' | ']' | '【' | '】' | '-' | '–' | '—' => Some(Bracket),
            '"' | '\'' | '“' | '”' | '‘' | '’' | '「' | '」' | '`' | '_' | '>' | '\u{fe0f}' => {
                None
            }
            _ => Some(Stop),
        },
    };
    (token, length)
}

/// A bullet, or the stars of `**bold**`.
fn is_ornament(before: &str, sign: char, after: &str) -> bool {
    let is_close = |c: char| c == sign || c.is_alphanumeric();
    let is_subject = ["=", ":", "is ", "to ", "marks ", "means ", "'s"]
        .iter()
        .any(|word| after.trim_start().starts_with(word));
    "*#+•".contains(sign)
        && (before.ends_with(is_close)
            || after.starts_with(is_close)
            || before.trim().is_empty() && !is_subject)
}

/// The rest of a name such as "O. Marsh" or "O'Neill", if the letter between these texts is its initial.
fn name_after<'a>(before: &str, after: &'a str) -> Option<&'a str> {
    let is_legend =
        ["=", " is", " are", " plays"].iter().any(|word| before.trim_end().ends_with(word));
    let dotted = after.strip_prefix('.').filter(|_| !is_legend).map(str::trim_start);
    let name = dotted.or(after.strip_prefix(['\'', '’']))?;
    let word = name.split(|c: char| !is_letter(c)).next()?;
    (word.len() > 1 && tokens(word, &[]) == [Word]).then_some(name)
}

/// The digits before this are part of a time or a fraction, and count no discs.
fn is_time(after: &str) -> bool {
    after
        .strip_prefix([':', '.'])
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}
