use super::bitboard::Square;
use crate::kernel::{Action, Arg, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Place(Square),
    Pass,
}

const PASS_CODE: u8 = 64;

impl Action for Move {
    const ALL: &[Self] = &{
        let mut moves = [Self::Pass; 65];
        let mut code = 0;
        while code < PASS_CODE {
            moves[code as usize] = Self::Place(Square(code));
            code += 1;
        }
        moves
    };

    #[rustfmt::skip]
    const NAMES: &[&str] = &[
        "a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1",
        "a2", "b2", "c2", "d2", "e2", "f2", "g2", "h2",
        "a3", "b3", "c3", "d3", "e3", "f3", "g3", "h3",
        "a4", "b4", "c4", "d4", "e4", "f4", "g4", "h4",
        "a5", "b5", "c5", "d5", "e5", "f5", "g5", "h5",
        "a6", "b6", "c6", "d6", "e6", "f6", "g6", "h6",
        "a7", "b7", "c7", "d7", "e7", "f7", "g7", "h7",
        "a8", "b8", "c8", "d8", "e8", "f8", "g8", "h8",
        "pass",
    ];

    fn code(self) -> u8 {
        match self {
            Self::Place(square) => square.0,
            Self::Pass => PASS_CODE,
        }
    }

    /// A large file has millions, so the names are not searched.
    fn named(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [x @ (b'a'..=b'h' | b'A'..=b'H'), y @ b'1'..=b'8'] => {
                Some(Self::Place(Square(8 * (y - b'1') + x.to_ascii_lowercase() - b'a')))
            }
            _ => name.eq_ignore_ascii_case("pass").then_some(Self::Pass),
        }
    }

    fn allowed() -> Arg {
        msg!("othello-allowed-moves").into()
    }
}

impl Move {
    pub(super) fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) => Some(square),
            Self::Pass => None,
        }
    }
}

impl Square {
    pub(super) fn name(self) -> &'static str {
        Move::Place(self).name()
    }
}
