//! The Smart Game Format and its relative GGF: games in `(;` and `)`, made of properties such as
//! `B[fe]` in the first and `B[f5//4.2]` in the second.

use super::board::one_line;
use super::board::symbol::Symbol;
use super::movetext::{self, Moves};
use super::variations::OtherLines;
use super::{Entry, Reading, obf};
use crate::games::othello::bitboard::Square;
use crate::games::othello::{Move, Position, Side};
use crate::kernel::{Action, Arg, Message, msg};

/// More than any game's main line has.
const MAX_PROPERTIES: usize = 2000;

#[derive(Default)]
struct Game<'a> {
    /// Of the main line, with the names in capitals.
    properties: Vec<(String, &'a str)>,
    /// All of its text, if it has variations.
    branching: Option<&'a str>,
    is_cut_off: bool,
}

/// Whether the text has such a game.
pub(super) fn is_meant(text: &str) -> bool {
    let has_key =
        |game: Game| ["GM", "BO", "SZ", "FF"].iter().any(|name| game.value(name).is_some());
    opening(text).is_some_and(|at| has_key(game(&text[at..]).0))
}

fn opening(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|at| text[at + 1..].trim_start().starts_with(';'))
}

pub(super) fn read(mut text: &str, reading: &mut Reading) -> Result<(), Message> {
    loop {
        let at = opening(text);
        // A server's archive has a count before each game.
        let between = &text[..at.unwrap_or(text.len())];
        for line in between.lines().filter(|line| line.contains(char::is_alphabetic)) {
            reading.leave_out((0, line));
        }
        let Some(at) = at else { return Ok(()) };
        let (game, rest) = game(&text[at..]);
        reading.add(game.entry())?;
        text = rest;
    }
}

enum Token<'name, 'value> {
    Open,
    Close,
    /// The name is in capitals.
    Property(&'name str, &'value str),
    /// The text ends within a value.
    CutOff,
}

/// The game that a text starts with, and the rest. Its main line ends at the first `)`.
fn game(text: &str) -> (Game<'_>, &str) {
    let (mut game, mut is_main_line, mut has_variations) = (Game::default(), true, false);
    let length = scan(text, |token| match token {
        Token::Open => {}
        Token::Close => is_main_line = false,
        _ if !is_main_line => has_variations = true,
        Token::Property(name, value) if game.properties.len() < MAX_PROPERTIES => {
            game.properties.push((name.to_owned(), value));
        }
        Token::Property(..) | Token::CutOff => game.is_cut_off = true,
    });
    let (whole, rest) = text.split_at(length);
    (Game { branching: has_variations.then_some(whole), ..game }, rest)
}

/// The way to each leaf of a game's tree but the first.
fn other_lines(game: &str) -> OtherLines {
    let (mut others, mut line) = (OtherLines::default(), Moves::default());
    // For each open bracket, the length of the line before it, and whether that was readable.
    let mut forks: Vec<(u8, bool)> = Vec::new();
    let (mut is_main_line, mut has_grown) = (true, false);
    scan(game, |token| {
        let next = match token {
            Token::Open => return forks.push((line.played.len() as u8, line.fault.is_none())),
            Token::Close => {
                if has_grown && !is_main_line {
                    others.add(&line);
                }
                (is_main_line, has_grown) = (false, false);
                let (length, was_readable) = forks.pop().unwrap_or_default();
                line.played.truncate(length.into());
                line.fault.take_if(|_| was_readable);
                return;
            }
            Token::Property("B" | "W", value) => action(value),
            Token::Property(name @ ("AB" | "AW" | "AE"), _) if !is_main_line => {
                Err(movetext::no_move(name))
            }
            Token::Property(..) => return,
            Token::CutOff => Err(msg!("othello-error-cut-off")),
        };
        line.push(next);
        has_grown = true;
    });
    // The game may have lost its last brackets.
    if has_grown && !is_main_line {
        others.add(&line);
    }
    others
}

/// Goes through the game that a text starts with, and gives its length.
fn scan<'a>(text: &'a str, mut take: impl FnMut(Token<'_, 'a>)) -> usize {
    let (mut name, mut is_named) = (String::new(), false);
    let (mut depth, mut last_opened) = (0, 0);
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        match character {
            '(' => {
                depth += 1;
                last_opened = at;
                take(Token::Open);
            }
            ')' if depth == 1 => return at + 1,
            ')' => {
                depth -= 1;
                take(Token::Close);
            }
            // The game before has lost its end.
            '[' if name == "GM" && last_opened > 0 => return last_opened,
            '[' => {
                let mut is_escaped = false;
                let is_end = |&(_, c): &(usize, char)| {
                    let was_escaped = is_escaped;
                    is_escaped = c == '\\' && !was_escaped;
                    c == ']' && !was_escaped
                };
                take(match characters.find(is_end) {
                    Some((end, _)) => Token::Property(&name, text[at + 1..end].trim()),
                    None => Token::CutOff,
                });
                is_named = true;
            }
            _ if character.is_ascii_alphabetic() => {
                // Further values, as in `AB[e4][d5]`, keep the name.
                if std::mem::take(&mut is_named) || name.len() > 20 {
                    name.clear();
                }
                name.push(character.to_ascii_uppercase());
            }
            _ => {}
        }
    }
    text.len()
}

fn action(value: &str) -> Result<Move, Message> {
    let value = value.split('/').next().unwrap_or(value).trim().to_ascii_lowercase();
    match *value.as_bytes() {
        [] | [b't', b't'] => Ok(Move::Pass),
        [x @ b'a'..=b'h', y @ b'a'..=b'h'] => Ok(Move::Place(Square(8 * (y - b'a') + x - b'a'))),
        _ => match movetext::moves_of_word(&value).as_deref() {
            Some(&[action]) => Ok(action),
            _ => Err(movetext::no_move(&value)),
        },
    }
}

impl Game<'_> {
    fn value(&self, name: &str) -> Option<&str> {
        self.properties.iter().find(|property| property.0 == name).map(|property| property.1)
    }

    fn entry(&self) -> Result<Entry, Message> {
        let text = |name| self.value(name).unwrap_or("");
        let is_other =
            |name: &&str| !["2", "othello", "reversi"].contains(&&*name.to_ascii_lowercase());
        if let Some(other) = self.value("GM").filter(is_other) {
            return Err(msg!(
                "othello-error-other-game",
                name = Arg::excerpt(if other == "1" { "Go" } else { other })
            ));
        }
        let board = self
            .value("BO")
            .map(|board| board.split_once(char::is_whitespace).unwrap_or((board, "")));
        if let Some(size) =
            board.map(|board| board.0).or(self.value("SZ")).filter(|&size| size != "8")
        {
            return Err(msg!("othello-error-size", size = Arg::excerpt(size)));
        }
        if self.is_cut_off {
            return Err(msg!("othello-error-cut-off"));
        }
        let start = board.map_or(Ok(Position::START), |board| one_line::parse(board.1))?;
        let mut squares: Vec<_> = (0..64).map(|at| start.owner(Square(at))).collect();
        let mut moves = Moves::default();
        let mut turn = board.map(|_| start.turn);
        for (name, value) in &self.properties {
            let side = |letter: &str| Symbol::of(letter.chars().last()?).usual_side();
            match name.as_str() {
                "B" | "W" => {
                    turn = turn.or(side(name));
                    moves.push(action(value));
                }
                "AB" | "AW" | "AE" if !moves.played.is_empty() => {
                    moves.push(Err(movetext::no_move(name)))
                }
                "AB" | "AW" | "AE" => {
                    let square = action(value)?
                        .square()
                        .ok_or_else(|| movetext::no_move(Move::Pass.name()))?;
                    squares[usize::from(square.0)] = side(name);
                }
                "PL" => turn = turn.or(side(value)),
                _ => {}
            }
        }
        Ok(Entry {
            title: super::title([
                &*format!("{} – {}", text("PB"), text("PW")),
                text("RE"),
                text("DT"),
            ]),
            tags: super::tags([("Black", text("PB")), ("White", text("PW")), ("Site", text("PC"))]),
            start: obf::position(&squares, turn.unwrap_or(Side::Black)),
            moves,
            others: self.branching.map(other_lines).unwrap_or_default(),
            note: None,
        })
    }
}
