//! Tries every meaning of each symbol of a board, and keeps the readings that fit the board and its
//! caption. It loads only if one is left.

use super::caption::{Claim, Said, Subject};
use super::symbol::Meaning::{self, Disc, Empty, LegalMove};
use super::symbol::Symbol;
use crate::games::othello::bitboard::Bitboard;
use crate::games::othello::formats::Entry;
use crate::games::othello::formats::movetext::Moves;
use crate::games::othello::{Position, Side};
use crate::kernel::formats::blame;
use crate::kernel::{Message, msg};

const SIDES: [Side; 2] = [Side::Black, Side::White];

/// A meaning for each of a board's symbols, in their order.
type Reading = Vec<Meaning>;

struct Board<'a> {
    /// Each symbol once, with the squares on which it stands.
    symbols: Vec<(Symbol, Bitboard)>,
    line: usize,
    caption: &'a [Said<'a>],
}

/// `line` is the number by which messages name the board.
pub(super) fn read(squares: &[Symbol], line: usize, caption: &[Said]) -> Result<Entry, Message> {
    let mut board = Board { symbols: Vec::new(), line, caption };
    for (at, &symbol) in squares.iter().enumerate() {
        match board.place_of(symbol) {
            Some(place) => board.symbols[place].1.0 |= 1 << at,
            None => board.symbols.push((symbol, Bitboard(1 << at))),
        }
    }
    let reading = board.only_reading()?;
    board.check_legends(&reading)?;
    let start = board.position(&reading, board.turn(&reading)?);
    Ok(Entry { note: board.miscount(&reading), ..Entry::new(start, Moves::default()) })
}

impl Board<'_> {
    fn place_of(&self, symbol: Symbol) -> Option<usize> {
        self.symbols.iter().position(|(other, _)| *other == symbol)
    }

    /// The board's symbol that a caption means, which may write it in the other case.
    fn as_drawn(&self, symbol: Symbol) -> Symbol {
        let spellings = [symbol, symbol.in_other_case()];
        spellings.into_iter().find(|&each| self.place_of(each).is_some()).unwrap_or(symbol)
    }

    fn legends(&self) -> impl Iterator<Item = (Symbol, Meaning)> {
        self.caption.iter().filter_map(|said| match said.claim {
            // After "Black: 7", "White: 2" is a count too, even if the board has a 2.
            Claim::Legend(Symbol::Number(_), Disc(side))
                if self.count(side).is_none() && self.count(side.other()).is_some() =>
            {
                None
            }
            Claim::Legend(symbol, meaning) => Some((self.as_drawn(symbol), meaning)),
            _ => None,
        })
    }

    fn legend(&self, symbol: Symbol) -> Option<Meaning> {
        self.legends().find(|(other, _)| *other == symbol).map(|(_, meaning)| meaning)
    }

    /// Where O is said to be Black, X is White without being named.
    fn is_swapped(&self) -> bool {
        self.legends().any(|(symbol, meaning)| {
            let usual = symbol.usual_side();
            let is_for_others = self.place_of(symbol).is_none()
                && self.symbols.iter().any(|(other, _)| other.usual_side() == usual);
            let is_first = self.legend(symbol) == Some(meaning);
            usual.is_some_and(|usual| meaning == Disc(usual.other())) && is_first && !is_for_others
        })
    }

    fn candidates(&self, symbol: Symbol) -> Vec<Meaning> {
        let swap = |&meaning: &Meaning| match meaning {
            Disc(side) if self.is_swapped() => Disc(side.other()),
            _ => meaning,
        };
        match self.legend(symbol) {
            Some(meaning) => vec![meaning],
            None if symbol.is_known() => symbol.meanings().iter().map(swap).collect(),
            None => vec![LegalMove],
        }
    }

    /// Those in which no two symbols mean the same, unless a legend says so.
    fn readings(&self) -> Vec<Reading> {
        let is_named = |place: usize| self.legend(self.symbols[place].0).is_some();
        let mut readings = vec![Reading::new()];
        for (place, &(symbol, _)) in self.symbols.iter().enumerate() {
            let mut longer = Vec::new();
            for meaning in self.candidates(symbol) {
                let may_share = |other| match meaning {
                    Empty => is_named(place) || is_named(other),
                    _ => is_named(place) && is_named(other),
                };
                let is_free = |reading: &&Reading| {
                    (0..place).all(|other| reading[other] != meaning || may_share(other))
                };
                longer.extend(
                    readings.iter().filter(is_free).map(|each| [each, &[meaning][..]].concat()),
                );
            }
            readings = longer;
        }
        readings
    }

    fn squares(&self, reading: &Reading, meaning: Meaning) -> Bitboard {
        let symbols = self.symbols.iter().zip(reading).filter(|(_, each)| **each == meaning);
        symbols.fold(Bitboard(0), |all, ((_, squares), _)| all | *squares)
    }

    fn position(&self, reading: &Reading, turn: Side) -> Position {
        let [black, white] = SIDES.map(|side| self.squares(reading, Disc(side)));
        Position::new(black, white, turn)
    }

    /// Marks must stand on just the legal moves. A single one may as well be the last disc played.
    fn marks_fit(&self, reading: &Reading) -> bool {
        let marks = self.squares(reading, LegalMove);
        let are_moves_of = |side| self.position(reading, side).moves() == marks;
        match marks.len() {
            0 => true,
            1 => false,
            _ => self
                .turn(reading)
                .map_or_else(|_| SIDES.into_iter().any(are_moves_of), are_moves_of),
        }
    }

    /// The first that the caption gives.
    fn count(&self, side: Side) -> Option<(&Said<'_>, u32)> {
        self.caption.iter().find_map(|said| match said.claim {
            Claim::Count(counted, count) if counted == side => Some((said, count)),
            _ => None,
        })
    }

    /// With the line of Black's.
    fn counts(&self) -> Option<(&Said<'_>, [u32; 2])> {
        let [black, white] = SIDES.map(|side| self.count(side));
        Some((black?.0, [black?.1, white?.1]))
    }

    fn discs(&self, reading: &Reading) -> [u32; 2] {
        SIDES.map(|side| self.squares(reading, Disc(side)).len())
    }

    fn only_reading(&self) -> Result<Reading, Message> {
        let mut readings = self.readings();
        readings.retain(|reading| self.marks_fit(reading));
        if readings.is_empty() {
            // The odd one out is likeliest to be a sign that is rare, and no usual disc.
            let open = self.symbols.iter().filter(|(symbol, _)| *symbol != Symbol::BLANK);
            let odd = open.min_by_key(|&&(symbol, squares)| {
                (self.legend(symbol).is_some(), symbol.is_plain_disc(), squares.len())
            });
            return Err(
                self.two_readings(odd.expect("blanks alone can be read").0, ["disc", "empty"])
            );
        }
        if let Some((said, [black, white])) =
            self.counts().filter(|(_, [black, white])| black != white)
        {
            readings.retain(|reading| self.discs(reading) != [white, black]);
            if readings.is_empty() {
                return Err(blame(said.line, msg!("othello-error-counts")));
            }
        }
        let name = |meaning| match meaning {
            Disc(Side::Black) => "black",
            Disc(Side::White) => "white",
            Empty | LegalMove => "empty",
        };
        for (place, (symbol, _)) in self.symbols.iter().enumerate() {
            let first = name(readings[0][place]);
            if let Some(other) =
                readings.iter().map(|each| name(each[place])).find(|&other| other != first)
            {
                return Err(self.two_readings(*symbol, [first, other]));
            }
        }
        Ok(readings.swap_remove(0))
    }

    fn two_readings(&self, symbol: Symbol, meanings: [&str; 2]) -> Message {
        let [first, second] =
            meanings.map(|meaning| msg!("othello-error-meaning", meaning = meaning));
        msg!(
            "othello-error-symbol",
            line = self.line.to_string(),
            symbol = symbol.name(),
            first = first,
            second = second
        )
    }

    /// Fails if any line could be a legend that gives another position.
    fn check_legends(&self, reading: &Reading) -> Result<(), Message> {
        let differs = |symbol, meaning: Meaning| {
            self.place_of(symbol).is_some_and(|place| reading[place].side() != meaning.side())
        };
        for said in self.caption {
            let open = match said.claim {
                Claim::Legend(symbol, meaning) => {
                    Some(self.as_drawn(symbol)).filter(|&symbol| differs(symbol, meaning))
                }
                Claim::Doubt(symbol, meaning) => Some(self.as_drawn(symbol))
                    .filter(|&symbol| self.legend(symbol).is_none() && differs(symbol, meaning)),
                Claim::Swapped if self.legends().next().is_none() => self
                    .symbols
                    .iter()
                    .map(|(symbol, _)| *symbol)
                    .find(|each| each.usual_side().is_some()),
                _ => None,
            };
            if let Some(symbol) = open {
                return Err(blame(said.line, msg!("othello-error-legend", symbol = symbol.name())));
            }
        }
        Ok(())
    }

    fn side_of(&self, subject: Subject, reading: &Reading) -> Option<Side> {
        match subject {
            Subject::Side(side) => Some(side),
            Subject::Symbol(symbol) => match (self.place_of(self.as_drawn(symbol)), symbol) {
                (Some(place), _) => reading[place].side(),
                (None, Symbol::Sign('b' | 'B' | 'w' | 'W')) => symbol.usual_side(),
                (None, _) => symbol.usual_side().and(self.candidates(symbol)[0].side()),
            },
        }
    }

    fn turn(&self, reading: &Reading) -> Result<Side, Message> {
        let is_said = self.caption.iter().any(|said| matches!(said.claim, Claim::Turn(_)));
        let mut turns = self.caption.iter().filter_map(|said| match said.claim {
            Claim::Alone(_) if is_said => None,
            Claim::Turn(subject) | Claim::Alone(subject) => {
                Some((said.line.0, self.side_of(subject, reading)?))
            }
            _ => None,
        });
        let line = || self.line.to_string();
        let Some((first_line, first)) = turns.next() else {
            let is_over = self.position(reading, Side::Black).is_over();
            return is_over
                .then_some(Side::Black)
                .ok_or_else(|| msg!("othello-error-turn", line = line()));
        };
        match turns.find(|&(_, side)| side != first) {
            None => Ok(first),
            Some((other_line, other)) => Err(msg!(
                "othello-error-two-turns",
                line = line(),
                first = first.name(),
                firstLine = first_line.to_string(),
                second = other.name(),
                secondLine = other_line.to_string()
            )),
        }
    }

    /// The numbers may be a final score, or the board may have been copied with a slip.
    fn miscount(&self, reading: &Reading) -> Option<Message> {
        let [black, white] = self.discs(reading);
        let (said, _) = self.counts().filter(|(_, counts)| *counts != [black, white])?;
        Some(blame(said.line, msg!("othello-note-counts", black = black, white = white)))
    }
}
