//! The shapes that the evaluation looks at, and the number that each one's squares spell.
//!
//! A square is a digit: 0 for the opponent's disc, 1 if it is empty and 2 for the mover's. So a move
//! only adds to the numbers, and handing over the turn mirrors them. Some shapes count in base 4,
//! where 3 is an empty square that the mover can play or, in two shapes, the opponent. That tells
//! them of lines that leave the shape.

use std::sync::LazyLock;

use wide::bytemuck::cast;
use wide::u16x8;

use super::board::{Board, squares, tabulate, unrolled};

const EDGE: &[u8] = &[11, 12, 13, 14, 15, 16, 17, 18];
const CORNER: &[u8] = &[11, 12, 13, 21, 22, 23, 31, 32];

/// Each by its squares, as 10 × row + column. It is used in all four rotations.
const SHAPES: [&[u8]; 15] = [
    // With the mover's moves.
    EDGE,
    CORNER,
    &[21, 22, 23, 24, 25, 26, 27, 28],
    &[31, 32, 33, 34, 35, 36, 37, 38],
    &[41, 42, 43, 44, 45, 46, 47, 48],
    &[11, 22, 33, 44, 55, 66, 77, 88],
    &[12, 23, 34, 45, 56, 67, 78],
    &[13, 24, 35, 46, 57, 68],
    // With the opponent's moves.
    EDGE,
    CORNER,
    // With discs alone.
    &[14, 25, 36, 47, 58],
    &[22, 23, 24, 32, 33, 34, 42, 43, 44],
    &[11, 12, 13, 14, 15, 16, 17, 18, 22, 27],
    &[11, 12, 13, 14, 21, 22, 23, 31, 32, 41],
    &[11, 12, 13, 14, 15, 21, 22, 23, 24, 25],
];
/// The last shape has no symmetry of its own, so a further group looks at its mirror image.
const GROUPS: usize = SHAPES.len() + 1;
pub(in crate::games::othello) const LANES: usize = 4 * GROUPS;
/// Where the lanes end that see the mover's moves, and where those end that see the opponent's.
const OWN_MOVE_LANES: usize = 4 * 8;
const MOVE_LANES: usize = OWN_MOVE_LANES + 4 * 2;
const _: () =
    assert!((OWN_MOVE_LANES | MOVE_LANES).is_multiple_of(8), "moves are added by whole vectors");

const fn shape_of(group: usize) -> usize {
    group - group / SHAPES.len()
}

const fn base(shape: usize) -> usize {
    if 4 * shape < MOVE_LANES { 4 } else { 3 }
}

const fn configurations(shape: usize) -> usize {
    base(shape).pow(SHAPES[shape].len() as u32)
}

/// Where each shape's configurations start in a list of them all.
const fn start(shape: usize) -> usize {
    if shape == 0 { 0 } else { start(shape - 1) + configurations(shape - 1) }
}

pub(in crate::games::othello) const CONFIGURATIONS: usize = start(SHAPES.len());
pub(in crate::games::othello) const STARTS: [usize; GROUPS] =
    tabulate!(group in GROUPS, 0 => start(shape_of(group)));

/// A shape's square after one of the eight symmetries: four rotations, then the same mirrored.
const fn turned(code: u8, symmetry: usize) -> usize {
    let (mut x, mut y) = (code as usize % 10 - 1, code as usize / 10 - 1);
    if symmetry >= 4 {
        (x, y) = (y, x);
    }
    [8 * y + x, 8 * x + 7 - y, 63 - 8 * y - x, 8 * (7 - x) + y][symmetry % 4]
}

/// What a step of 1 in each square's digit adds to each number.
static DIGITS: [Features; 64] = tabulate!(square in 64, Features([0; LANES]) => Features(tabulate!(lane in LANES, 0 => {
    let (shape, symmetry) = (shape_of(lane / 4), lane % 4 + lane / 4 / SHAPES.len() * 4);
    let (mut place, mut digit) = (0, 0);
    while place < SHAPES[shape].len() {
        digit += if turned(SHAPES[shape][place], symmetry) == square { base(shape).pow(place as u32) } else { 0 };
        place += 1;
    }
    digit as u16
})));
/// The numbers of an empty board, whose every digit is 1.
const EMPTY: [u16; LANES] = tabulate!(lane in LANES, 0 =>
    ((configurations(shape_of(lane / 4)) - 1) / (base(shape_of(lane / 4)) - 1)) as u16);

/// For each row of the board and each set of moves in it: what they add to the numbers.
static MOVE_DIGITS: LazyLock<Box<[[u16x8; MOVE_LANES / 8]; 8 * 256]>> = LazyLock::new(|| {
    let digits = |at: u64| {
        let mut sum = Features([0; LANES]);
        for square in squares((at % 256) << (8 * (at / 256))) {
            sum.combine(&DIGITS[usize::from(square)].0, |sum, digit| sum + 2 * digit);
        }
        std::array::from_fn(|at| u16x8::from_array(sum.0.as_chunks().0[at]))
    };
    (0..8 * 256).map(digits).collect::<Vec<_>>().try_into().expect("it has that length")
});

/// Each shape's number in each rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(in crate::games::othello) struct Features([u16; LANES]);

impl Features {
    pub(in crate::games::othello) fn of(board: Board) -> Self {
        let mut features = Self(EMPTY);
        squares(board.own)
            .for_each(|square| features.combine(&DIGITS[usize::from(square)].0, u16::wrapping_add));
        squares(board.other)
            .for_each(|square| features.combine(&DIGITS[usize::from(square)].0, u16::wrapping_sub));
        features
    }

    #[inline(always)]
    pub(super) fn play(&self, square: u8, flips: u64) -> Self {
        let mut change = Self([0; LANES]);
        for flipped in squares(flips) {
            change.combine(&DIGITS[usize::from(flipped)].0, u16::wrapping_add);
        }
        change.combine(&DIGITS[usize::from(square & 63)].0, |flipped, placed| {
            (flipped << 1).wrapping_add(placed)
        });
        change.combine(&self.0, u16::wrapping_add);
        change.pass()
    }

    #[inline(always)]
    pub(super) fn pass(mut self) -> Self {
        self.combine(&EMPTY, |number, empty| (2 * empty).wrapping_sub(number));
        self
    }

    /// What the network is given.
    #[inline(always)]
    pub(in crate::games::othello) fn with_moves(self, moves: u64, replies: u64) -> [u16; LANES] {
        let (table, mut numbers) = (&**MOVE_DIGITS, cast::<_, [u16x8; LANES / 8]>(self.0));
        unrolled!(row in [0 1 2 3 4 5 6 7] {
            let digits = |set: u64| &table[256 * row + usize::from((set >> (8 * row)) as u8)];
            for (at, numbers) in numbers[..MOVE_LANES / 8].iter_mut().enumerate() {
                *numbers += digits(if at < OWN_MOVE_LANES / 8 { moves } else { replies })[at];
            }
        });
        cast(numbers)
    }

    #[inline(always)]
    fn combine(&mut self, others: &[u16; LANES], operation: impl Fn(u16, u16) -> u16) {
        for (lane, &other) in self.0.iter_mut().zip(others) {
            *lane = operation(*lane, other);
        }
    }
}

/// For each of a shape's configurations, that of its mirror image.
fn mirrored(shape: usize) -> Vec<usize> {
    let codes = SHAPES[shape];
    let image = |symmetry| {
        let place =
            |&code| codes.iter().position(|&other| turned(other, 0) == turned(code, symmetry));
        codes.iter().map(place).collect::<Option<Vec<usize>>>()
    };
    let unchanged: Vec<usize> = (0..codes.len()).collect();
    let places = (1..8).filter_map(image).find(|places| *places != unchanged).unwrap_or(unchanged);
    places.into_iter().fold(vec![0], |lower, place| {
        let unit = base(shape).pow(place as u32);
        let with_digit = |digit| lower.iter().map(move |lower| lower + digit * unit);
        (0..base(shape)).flat_map(with_digit).collect()
    })
}

/// For each embedding, the two configurations that share it as mirror images. They may be the same.
pub(in crate::games::othello) fn twins() -> impl Iterator<Item = [usize; 2]> {
    (0..SHAPES.len()).flat_map(|shape| {
        let pairs = mirrored(shape).into_iter().enumerate().filter(|(number, twin)| number <= twin);
        pairs.map(move |(number, twin)| [STARTS[shape] + number, STARTS[shape] + twin])
    })
}
