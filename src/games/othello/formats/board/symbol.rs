//! What stands on a square, and all that it may mean.

use crate::games::othello::Side;
use crate::games::othello::formats::movetext::narrow;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Symbol {
    Sign(char),
    Number(i8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Meaning {
    Disc(Side),
    Empty,
    /// An empty square, marked because the side to move may play there.
    LegalMove,
}

use Meaning::{Disc, Empty, LegalMove};

impl Meaning {
    pub(super) fn side(self) -> Option<Side> {
        if let Disc(side) = self { Some(side) } else { None }
    }
}

impl Symbol {
    /// Any of the dots and dashes, which are never a disc.
    pub(super) const BLANK: Self = Self::Sign('.');

    pub(crate) fn of(character: char) -> Self {
        match narrow(character) {
            '-' | '.' | '_' | '·' | '・' | '･' | '∙' | '⋅' | '–' | '—' => Self::BLANK,
            '◯' | '〇' => Self::Sign('○'),
            digit @ '0'..='9' => Self::Number((digit as u8 - b'0') as i8),
            other => Self::Sign(other),
        }
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Sign(sign) => sign.to_string(),
            Self::Number(number) => number.to_string(),
        }
    }

    /// What it stands for in one diagram or another. Empty for a symbol that none is known to use.
    pub(super) fn meanings(self) -> &'static [Meaning] {
        const BLACK: Meaning = Disc(Side::Black);
        const WHITE: Meaning = Disc(Side::White);
        match self {
            Self::BLANK => &[Empty],
            Self::Number(0) => &[BLACK, WHITE, Empty],
            Self::Number(-1..=2) => &[BLACK, WHITE],
            Self::Number(_) => &[],
            Self::Sign('X' | 'B' | '●' | '⚫' | '黑' | '黒') => &[BLACK],
            Self::Sign('O' | 'W' | '⚪' | '白') => &[WHITE],
            Self::Sign(sign) => match sign {
                'x' | 'b' | '*' | '#' | '@' | '×' | '■' => &[BLACK, LegalMove],
                'o' | 'w' | '○' => &[WHITE, LegalMove],
                '•' | '⬛' => &[BLACK, Empty, LegalMove],
                '□' | '⬜' => &[WHITE, Empty, LegalMove],
                '+' | 'e' | 'E' | '🟩' | '🟢' => &[Empty, LegalMove],
                '?' | '!' => &[LegalMove],
                _ => &[],
            },
        }
    }

    pub(super) fn is_known(self) -> bool {
        !self.meanings().is_empty()
    }

    /// The colour that it has if it is a disc, unless a legend says otherwise.
    pub(crate) fn usual_side(self) -> Option<Side> {
        let mut sides = self.meanings().iter().filter_map(|meaning| meaning.side());
        sides.next().filter(|_| sides.next().is_none())
    }

    /// A letter or a picture of a disc. Stars and the like also decorate a text, or mark moves.
    pub(super) fn is_plain_disc(self) -> bool {
        matches!(self, Self::Sign(sign) if sign.is_alphabetic() || "●○⚫⚪".contains(sign))
            && self.usual_side().is_some()
    }

    pub(super) fn in_other_case(self) -> Self {
        match self {
            Self::Sign(sign) if sign.is_ascii_lowercase() => Self::Sign(sign.to_ascii_uppercase()),
            Self::Sign(sign) => Self::Sign(sign.to_ascii_lowercase()),
            number => number,
        }
    }
}
