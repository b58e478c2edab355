//! What a seed deals. `arcade othello starts` wrote the lists, which must never change.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod find;

use super::{Position, Side, formats};
use crate::kernel::Rng;

const BALANCED: &str = include_str!("balanced.txt");
pub(super) const PUZZLES: &str = include_str!("puzzles.txt");
pub(super) const PUZZLE_COUNT: u32 = 80;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Start {
    /// After so many random moves.
    Usual(u32),
    Balanced,
    Puzzle,
}

impl Start {
    /// From 1. It is the deal's first draw.
    pub(super) fn puzzle_number(self, world: &mut Rng) -> Option<u32> {
        (self == Self::Puzzle).then(|| 1 + world.below(PUZZLE_COUNT))
    }

    pub(super) fn deal(self, player: Side, world: &mut Rng) -> Position {
        let mut pick = |list: &'static str| {
            world.pick(&list.lines().collect::<Vec<_>>()).expect("a list is not empty")
        };
        match self {
            Self::Usual(plies) => random_opening(plies, world),
            Self::Balanced => Position::of_moves(pick(BALANCED)).turned(world.below(4)),
            Self::Puzzle => {
                let position = formats::obf::parse(pick(PUZZLES)).expect("the list is well formed");
                Position { turn: player, ..position.turned(world.below(8)) }
            }
        }
    }
}

/// It is dealt again if a side ever has to pass in it, so it leaves a move to play.
fn random_opening(plies: u32, world: &mut Rng) -> Position {
    loop {
        let opening = (0..plies).try_fold(Position::START, |position, _| {
            let squares: Vec<_> = position.moves().iter().collect();
            Some(position.play(world.pick(&squares)?))
        });
        if let Some(position) = opening.filter(|position| !position.moves().is_empty()) {
            return position;
        }
    }
}
