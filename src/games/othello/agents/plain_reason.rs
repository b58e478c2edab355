//! A move and the most telling true fact about it. It does not claim to be why the move was chosen.

use crate::games::othello::Position;
use crate::games::othello::bitboard::{Bitboard, Square};
use crate::games::othello::coach::corners;
use crate::kernel::{Message, msg};

const FEW_MOVES: u32 = 3;

pub(super) fn of(position: Position, square: Square) -> Message {
    let after = position.play(square);
    let (replies, flips) = (after.moves().len(), position.flips(square).len());
    let given = (corners(after) & !corners(position.pass())).iter().next();
    let fact = match given {
        _ if after.own.is_empty() => msg!("othello-plain-wipe-out"),
        _ if after.is_over() => msg!("othello-plain-end"),
        _ if Bitboard::CORNERS.contains(square) => msg!("othello-plain-corner"),
        _ if position.moves().len() == 1 => msg!("othello-plain-only"),
        _ if after.must_pass() => msg!("othello-plain-pass"),
        Some(corner) => msg!("othello-plain-gives", corner = corner.name()),
        None if replies <= FEW_MOVES => msg!("othello-plain-few", replies = replies),
        None if Bitboard::EDGES.iter().any(|edge| edge.contains(square)) => {
            msg!("othello-plain-edge", flips = flips)
        }
        None => msg!("othello-plain-counts", flips = flips, replies = replies),
    };
    fact.with("square", square.name()).with("other", after.turn.name())
}
