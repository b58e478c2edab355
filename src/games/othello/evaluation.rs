//! A guess at who is ahead, from three things that a person can count.

use crate::games::othello::bitboard::{Bitboard, Square};
use crate::games::othello::{Position, Side};
use crate::kernel::{Message, msg};

/// A quarter of the board; the others mirror it. Squares beside a corner tend to give it away.
const SQUARE_POINTS: [[i32; 4]; 4] =
    [[30, -4, 3, 2], [-4, -10, -1, -1], [3, -1, 1, 0], [2, -1, 0, 0]];
const POINTS_PER_MOVE: i32 = 3;
const POINTS_PER_STABLE_DISC: i32 = 6;

/// Each is one side's points minus the other's.
pub(super) struct Evaluation {
    squares: i32,
    mobility: i32,
    stability: i32,
}

impl Evaluation {
    pub(super) fn of(position: Position, side: Side) -> Self {
        let (own, other) = (position.discs(side), position.discs(side.other()));
        let lead = |own: Bitboard, other: Bitboard| own.len() as i32 - other.len() as i32;
        Self {
            squares: square_points(own) - square_points(other),
            mobility: POINTS_PER_MOVE * lead(own.moves_against(other), other.moves_against(own)),
            stability: POINTS_PER_STABLE_DISC * lead(stable(own), stable(other)),
        }
    }

    pub(super) fn total(&self) -> i32 {
        self.squares + self.mobility + self.stability
    }

    pub(super) fn itemise(&self) -> Message {
        msg!(
            "othello-evaluation",
            squares = self.squares,
            mobility = self.mobility,
            stability = self.stability
        )
    }
}

fn square_points(discs: Bitboard) -> i32 {
    let folded = |at: u8| usize::from(at.min(7 - at));
    discs.cells().map(|cell| SQUARE_POINTS[folded(cell.y)][folded(cell.x)]).sum()
}

/// The discs in an unbroken line from a corner along an edge, which nothing can flip.
fn stable(discs: Bitboard) -> Bitboard {
    const EDGES_FROM_CORNERS: [(i8, i8); 8] =
        [(0, 1), (0, 8), (7, -1), (7, 8), (56, 1), (56, -8), (63, -1), (63, -8)];
    let runs = EDGES_FROM_CORNERS.into_iter().flat_map(|(corner, step)| {
        (0..8)
            .map(move |along| Square((corner + along * step) as u8))
            .take_while(move |&at| discs.contains(at))
    });
    runs.fold(Bitboard(0), |all, square| all | square.bit())
}
