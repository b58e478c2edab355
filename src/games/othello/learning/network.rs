//! An n-tuple network. Each tuple is six squares, with a weight for each way of filling them. A
//! position's value is the sum of its tuples' weights, in all eight turns and mirror images.

use crate::algorithms::td::ValueFunction;
use crate::games::othello::{Position, Side};

const LENGTH: usize = 6;
/// Each square is empty, the mover's or the other's.
const FILLINGS: usize = 3_usize.pow(LENGTH as u32);
#[rustfmt::skip]
const TUPLES: [[u8; LENGTH]; 12] = [
    // Lines along the edge and further in, and diagonals.
    [0, 1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 6], [9, 10, 11, 12, 13, 14], [17, 18, 19, 20, 21, 22],
    [0, 9, 18, 27, 36, 45], [2, 11, 20, 29, 38, 47],
    // The corner's triangle, and blocks of two by three.
    [0, 1, 2, 8, 9, 16], [0, 1, 2, 8, 9, 10], [2, 3, 4, 10, 11, 12], [9, 10, 11, 17, 18, 19],
    [18, 19, 20, 26, 27, 28], [1, 9, 17, 2, 10, 18],
];
/// Each quarter of the game has weights of its own.
const STAGES: usize = 4;
const TUPLE_WEIGHTS: usize = STAGES * TUPLES.len() * FILLINGS;
/// No tuple sees that a side is running out of discs, so each side's count has a weight too.
pub(super) const WEIGHTS: usize = TUPLE_WEIGHTS + 2 * 65;
/// A count's weight moves this many times as far as a tuple's.
const COUNT_SHARE: f32 = 30.0;
const LOOKUPS: usize = 8 * TUPLES.len();

const fn mirrored(square: u8, symmetry: usize) -> u8 {
    let square = square ^ [0, 7, 56, 63][symmetry % 4];
    if symmetry < 4 { square } else { square % 8 * 8 + square / 8 }
}

/// For each square, what a digit of 1 there adds to each lookup's filling.
static PLACE_VALUES: [[u16; LOOKUPS]; 64] = {
    let (mut table, mut index) = ([[0; LOOKUPS]; 64], 0);
    while index < LOOKUPS * LENGTH {
        let (lookup, place) = (index / LENGTH, index % LENGTH);
        table[mirrored(TUPLES[lookup / 8][place], lookup % 8) as usize][lookup] =
            3_u16.pow(place as u32);
        index += 1;
    }
    table
};

fn counts_of(Position { own, other, .. }: Position) -> [usize; 2] {
    [own.len(), 65 + other.len()].map(|count| TUPLE_WEIGHTS + count as usize)
}

fn weights_of(position: Position) -> [usize; LOOKUPS] {
    let mut fillings = [0_u16; LOOKUPS];
    for (discs, digit) in [(position.own, 1), (position.other, 2)] {
        for square in discs.iter() {
            let added = fillings.iter_mut().zip(&PLACE_VALUES[usize::from(square.0)]);
            added.for_each(|(filling, place)| *filling += digit * place);
        }
    }
    let played = 60_usize.saturating_sub(position.empty().len() as usize);
    let first = played * STAGES / 61 * TUPLES.len();
    std::array::from_fn(|lookup| (first + lookup / 8) * FILLINGS + usize::from(fillings[lookup]))
}

/// 1 where Black is to move, and −1 where White is.
pub(super) fn sign(position: Position) -> f32 {
    if position.turn == Side::Black { 1.0 } else { -1.0 }
}

/// From −1 where White is sure to win, to 1 where Black is.
pub(super) fn value(weights: &[f32], position: Position) -> f32 {
    let sum = |indices: &[usize]| indices.iter().map(|&index| weights[index]).sum::<f32>();
    sign(position) * libm::tanhf(sum(&weights_of(position)) + sum(&counts_of(position)))
}

pub(super) struct Network<'a>(pub(super) &'a mut [f32]);

impl ValueFunction<Position> for Network<'_> {
    fn value(&self, position: Position) -> f32 {
        value(self.0, position)
    }

    /// The weights that it looks up share the change. On a nearly empty board the symmetries look up
    /// one weight many times, and each time counts, or the value would overshoot.
    fn adjust(&mut self, position: Position, amount: f32) {
        let indices = weights_of(position);
        let repeats = |eight: &[usize]| {
            eight.iter().flat_map(|a| eight.iter().filter(move |&b| a == b)).count()
        };
        let each = sign(position) * amount / indices.chunks(8).map(repeats).sum::<usize>() as f32;
        indices.into_iter().for_each(|index| self.0[index] += each);
        counts_of(position).into_iter().for_each(|index| self.0[index] += COUNT_SHARE * each);
    }
}

/// What the sum gains when a square is the mover's and not the other's, on average over all fillings.
pub(super) fn square_worths(weights: &[f32]) -> [f32; 64] {
    let mut worths = [0.0; 64];
    for (tuple, weights) in TUPLES.iter().cycle().zip(weights[..TUPLE_WEIGHTS].chunks(FILLINGS)) {
        for (place, &square) in (0..).zip(tuple) {
            let signed = |(filling, weight): (usize, &f32)| {
                weight * [0.0, 1.0, -1.0][filling / 3_usize.pow(place) % 3]
            };
            let gain = weights.iter().enumerate().map(signed).sum::<f32>()
                / (STAGES * FILLINGS / 3) as f32;
            (0..8).for_each(|symmetry| worths[usize::from(mirrored(square, symmetry))] += gain);
        }
    }
    worths
}
