//! What a line says of a board: whose move it is, what a symbol stands for, or how many discs there are.

use super::symbol::{Meaning, Symbol};
use super::words::Token::{self, *};
use super::words::tokens;
use crate::games::othello::Side;
use crate::kernel::formats::NumberedLine;

/// A longer line is prose.
const MAX_BYTES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Subject {
    Side(Side),
    Symbol(Symbol),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Claim {
    Turn(Subject),
    /// A line of that one word. It gives the turn if nothing else does.
    Alone(Subject),
    Count(Side, u32),
    Legend(Symbol, Meaning),
    /// The line has both, in words that may or may not be a legend.
    Doubt(Symbol, Meaning),
    /// The colours are said to be unusual, but not how.
    Swapped,
}

#[derive(Clone, Copy)]
pub(crate) struct Said<'a> {
    pub(crate) line: NumberedLine<'a>,
    pub(crate) claim: Claim,
}

impl Claim {
    pub(crate) fn is_turn(self) -> bool {
        matches!(self, Self::Turn(_) | Self::Alone(_))
    }

    pub(crate) fn is_about_symbols(self) -> bool {
        matches!(self, Self::Legend(..) | Self::Doubt(..) | Self::Swapped)
    }
}

/// `text` is the part of the line that has words. `drawn` has the symbols of the text's diagrams.
pub(crate) fn read<'a>(line: NumberedLine<'a>, text: &str, drawn: &[Symbol]) -> Vec<Said<'a>> {
    let mut tokens = tokens(&text.trim()[..text.trim().floor_char_boundary(MAX_BYTES)], drawn);
    let mut claims = Vec::new();
    if let [only] | [only, Stop] | [only, Move] = tokens[..] {
        claims.extend(subject(only).map(Claim::Alone));
    }
    let names_colours = text.to_ascii_lowercase().contains("colo") || text.contains('色');
    if tokens.contains(&Swapped)
        && (names_colours || tokens.iter().any(|&token| subject(token).is_some()))
    {
        claims.push(Claim::Swapped);
    }
    tokens.retain(|&token| token != Filler);
    // A row of a table.
    if let [_, gap @ Gap, _] = &mut tokens[..] {
        *gap = Colon;
    }
    let words = Words { tokens: &tokens };
    for place in 0..tokens.len() {
        claims.extend(words.turn(place).map(Claim::Turn));
        claims.extend(words.count(place));
    }
    claims.extend(words.in_order().map_or_else(|| words.legends(), Vec::from));
    claims.into_iter().map(|claim| Said { line, claim }).collect()
}

/// A line of symbols alone may finish a legend that the line above begins, as in a table.
pub(crate) fn read_under<'a>(
    above: &str,
    line: NumberedLine<'a>,
    drawn: &[Symbol],
) -> Vec<Said<'a>> {
    let is_sign = |word: &str| word.chars().count() == 1;
    if !line.1.split_whitespace().all(is_sign) {
        return Vec::new();
    }
    let doubt = |said: Said<'a>| match said.claim {
        Claim::Legend(symbol, meaning) | Claim::Doubt(symbol, meaning) => {
            Some(Said { line, claim: Claim::Doubt(symbol, meaning) })
        }
        _ => None,
    };
    read(line, &format!("{above} {}", line.1), drawn).into_iter().filter_map(doubt).collect()
}

fn subject(token: Token) -> Option<Subject> {
    match token {
        Name(meaning) => meaning.side().map(Subject::Side),
        Drawn(symbol) => Some(Subject::Symbol(symbol)),
        _ => None,
    }
}

struct Words<'a> {
    tokens: &'a [Token],
}

impl Words<'_> {
    /// The line ends with a stop on either side.
    fn at(&self, place: Option<usize>) -> Token {
        place.and_then(|place| self.tokens.get(place)).copied().unwrap_or(Stop)
    }

    /// The place of the nearest earlier token that is not skipped.
    fn before(&self, place: usize, skipped: &[Token]) -> Option<usize> {
        (0..place).rfind(|&place| !skipped.contains(&self.tokens[place]))
    }

    fn after(&self, place: usize, skipped: &[Token]) -> Option<usize> {
        (place + 1..self.tokens.len()).find(|&place| !skipped.contains(&self.tokens[place]))
    }

    /// The side at this place, if it is said to move. A word before the phrase may change its sense,
    /// as in "after White's turn" or "last turn: White".
    fn turn(&self, place: usize) -> Option<Subject> {
        let side = subject(self.tokens[place])?;
        let rest = &self.tokens[self.after(place, &[Bracket]).unwrap_or(self.tokens.len())..];
        let leads = match rest {
            [ToMove, ..] | [Turn | Move, ToMove, ..] | [Move] | [Move, Stop | Turn, ..] => true,
            // That names a player, or is a label for the next side.
            [Turn, Colon | Word, ..] | [Turn, Move | Number(_), Colon, ..] => false,
            // "After Black comes White", in Japanese.
            [Turn, Name(_)] => false,
            [Turn, ..] => true,
            _ => false,
        };
        (leads && self.at(place.checked_sub(1)) != Word || self.follows_cue(place)).then_some(side)
    }

    /// As in "To move: Black", "Next move: X" or "Turn 12: White".
    fn follows_cue(&self, place: usize) -> bool {
        let mut cue = self.before(place, &[Colon, Bracket, Gap, Move]);
        if let Number(_) = self.at(cue) {
            cue = cue.and_then(|number| self.before(number, &[Colon]));
        }
        let before_cue = self.at(cue.and_then(|cue| cue.checked_sub(1)));
        matches!(self.at(cue), Turn | ToMove)
            && !matches!(before_cue, Word | Name(_) | Drawn(_))
            && !matches!(self.at(Some(place + 1)), Word | Colon | Number(_))
    }

    /// As in "Black: 13" or "Black (X) 13".
    fn count(&self, place: usize) -> Option<Claim> {
        let Name(Meaning::Disc(side)) = self.tokens[place] else { return None };
        let is_skipped = |token: &&Token| matches!(token, Colon | Bracket | Gap | Drawn(_));
        match self.tokens[place + 1..].iter().find(|token| !is_skipped(token)) {
            Some(&Number(count @ 0..=64)) => Some(Claim::Count(side, count)),
            _ => None,
        }
    }

    /// The meaning that is named next to the symbol at this place, on one side of it.
    fn neighbour(&self, place: usize, is_after: bool) -> Option<Meaning> {
        let step = |from, skipped: &[Token]| match is_after {
            true => self.after(from, skipped),
            false => self.before(from, skipped),
        };
        // Several spaces part two entries, unless a colon joins them.
        let joints: &[Token] = match self.at(step(place, &[Gap])) {
            Colon => &[Colon, Gap, Bracket, Move],
            _ => &[Colon, Bracket, Move],
        };
        let mut other = step(place, joints)?;
        // "Black's turn (*)" and "X to move (White)".
        if matches!(self.tokens[other], Turn | ToMove) {
            other = step(other, joints).filter(|&other| {
                let last = other.max(place);
                self.tokens[last - 1] == Bracket && self.at(Some(last + 1)) == Bracket
            })?;
        }
        let Name(meaning) = self.tokens[other] else { return None };
        let (first, last) = (other.min(place), other.max(place));
        let is_in_prose = self.at(first.checked_sub(1)) == Word || self.at(Some(last + 1)) == Word;
        // "X: legal moves = 4" is no legend.
        let is_count = || matches!(self.at(self.after(last, &[Move, Colon])), Number(_));
        let is_sure = if meaning == Meaning::Empty { !is_count() } else { !is_in_prose };
        is_sure.then_some(meaning)
    }

    /// The nearest colour that is not there as the side to move.
    fn nearest_colour(&self, place: usize) -> Option<Meaning> {
        let colour = |other: usize| match self.tokens[other] {
            Name(Meaning::Disc(side)) if self.turn(other).is_none() => {
                Some((other, Meaning::Disc(side)))
            }
            _ => None,
        };
        let colours = (0..self.tokens.len()).filter_map(colour);
        colours.min_by_key(|(other, _)| other.abs_diff(place)).map(|(_, colour)| colour)
    }

    /// "Black and White are O and X" pairs them in order, and not with their neighbours.
    fn in_order(&self) -> Option<[Claim; 2]> {
        let places = (0..self.tokens.len()).filter(|&place| self.turn(place).is_none());
        let named =
            places.map(|place| self.tokens[place]).filter(|&token| subject(token).is_some());
        match named.collect::<Vec<_>>()[..] {
            [Name(first), Name(second), Drawn(one), Drawn(other)]
            | [Drawn(one), Drawn(other), Name(first), Name(second)] => {
                Some([Claim::Doubt(one, first), Claim::Doubt(other, second)])
            }
            _ => None,
        }
    }

    fn legends(&self) -> Vec<Claim> {
        let symbols = self.tokens.iter().enumerate().filter_map(|(place, token)| match *token {
            // These mean what they say, and otherwise label a problem.
            Drawn(Symbol::Sign('b' | 'B' | 'w' | 'W')) => None,
            Drawn(symbol) => {
                let fits = |meaning: &Meaning| meaning.side().is_some() || !symbol.is_plain_disc();
                let sides =
                    [false, true].map(|is_after| self.neighbour(place, is_after).filter(fits));
                Some((place, symbol, sides))
            }
            _ => None,
        });
        let symbols: Vec<_> = symbols.collect();
        // In "X = black O = white", O stands between two colours, and goes the way that X does.
        let [all_before, all_after] = [0, 1].map(|way| {
            symbols.iter().all(|(_, _, sides)| sides[way].is_some() || sides[1 - way].is_none())
        });
        let claim = |&(place, symbol, sides): &(usize, Symbol, [Option<Meaning>; 2])| match sides {
            // In "B: O to move", the B may label a problem.
            [Some(meaning), None]
                if self.tokens[place - 1] == Colon && self.turn(place).is_some() =>
            {
                vec![Claim::Doubt(symbol, meaning)]
            }
            [Some(meaning), None] | [None, Some(meaning)] => vec![Claim::Legend(symbol, meaning)],
            [Some(before), Some(after)] if all_before != all_after => {
                vec![Claim::Legend(symbol, if all_before { before } else { after })]
            }
            [Some(before), Some(after)] => {
                [before, after].map(|each| Claim::Doubt(symbol, each)).into()
            }
            [None, None] if self.turn(place).is_some() => Vec::new(),
            [None, None] => {
                Vec::from_iter(self.nearest_colour(place).map(|each| Claim::Doubt(symbol, each)))
            }
        };
        symbols.iter().flat_map(claim).collect()
    }
}
