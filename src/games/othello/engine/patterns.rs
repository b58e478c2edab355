//! The shapes that the evaluation looks at, and the number that each one's discs spell.
//!
//! A square is a digit in balanced ternary: +1 for the mover's disc, −1 for the opponent's. So a
//! move only adds to the numbers, and handing over the turn mirrors them.

use super::board::{Board, squares, tabulate};

/// Each by its squares, as 10 × row + column. It is used in all four rotations.
const SHAPES: [&[u8]; 13] = [
    &[11, 12, 13, 14, 15, 21, 22, 23, 24, 25],
    &[11, 12, 13, 14, 15, 16, 17, 18, 22, 27],
    &[11, 13, 14, 15, 16, 18, 23, 24, 25, 26],
    &[11, 12, 13, 14, 21, 22, 23, 31, 32, 41],
    &[11, 12, 13, 21, 22, 23, 31, 32, 33],
    &[21, 22, 23, 24, 25, 26, 27, 28],
    &[31, 32, 33, 34, 35, 36, 37, 38],
    &[41, 42, 43, 44, 45, 46, 47, 48],
    &[11, 22, 33, 44, 55, 66, 77, 88],
    &[12, 23, 34, 45, 56, 67, 78],
    &[13, 24, 35, 46, 57, 68],
    &[14, 25, 36, 47, 58],
    &[15, 26, 37, 48],
];
/// The first shape has no symmetry of its own, so a last group looks at its mirror image.
const GROUPS: usize = SHAPES.len() + 1;
pub(in crate::games::othello) const LANES: usize = 4 * GROUPS;

const fn shape(group: usize) -> &'static [u8] {
    SHAPES[group % SHAPES.len()]
}

const fn configurations(group: usize) -> usize {
    3_usize.pow(shape(group).len() as u32)
}

/// Where each shape's configurations start in a list of them all.
const fn start(group: usize) -> usize {
    if group == 0 { 0 } else { start(group - 1) + configurations(group - 1) }
}

pub(super) const CONFIGURATIONS: usize = start(SHAPES.len());
pub(in crate::games::othello) const STARTS: [usize; GROUPS] =
    tabulate!(group in GROUPS, 0 => start(group % SHAPES.len()));

/// A shape's square after one of the eight symmetries: four rotations, then the same mirrored.
const fn turned(code: u8, symmetry: usize) -> usize {
    let (mut x, mut y) = (code as usize % 10 - 1, code as usize / 10 - 1);
    if symmetry >= 4 {
        (x, y) = (y, x);
    }
    [8 * y + x, 8 * x + 7 - y, 63 - 8 * y - x, 8 * (7 - x) + y][symmetry % 4]
}

/// What a disc of the mover's on each square adds to each number.
static DIGITS: [Features; 64] = tabulate!(square in 64, Features([0; LANES]) => Features(tabulate!(lane in LANES, 0 => {
    let (codes, symmetry) = (shape(lane / 4), lane % 4 + lane / 4 / SHAPES.len() * 4);
    let (mut place, mut digit) = (0, 0);
    while place < codes.len() {
        digit += if turned(codes[place], symmetry) == square { 3_u16.pow(place as u32) } else { 0 };
        place += 1;
    }
    digit
})));
const LARGEST: [u16; LANES] = tabulate!(lane in LANES, 0 => configurations(lane / 4) as u16 - 1);

/// Each shape's number in each rotation, shifted so as to count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(in crate::games::othello) struct Features(pub(in crate::games::othello) [u16; LANES]);

impl Features {
    pub(in crate::games::othello) fn of(board: Board) -> Self {
        let mut features = Self(LARGEST.map(|largest| largest / 2));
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
        self.combine(&LARGEST, |number, largest| largest.wrapping_sub(number));
        self
    }

    #[inline(always)]
    fn combine(&mut self, others: &[u16; LANES], operation: impl Fn(u16, u16) -> u16) {
        for (lane, &other) in self.0.iter_mut().zip(others) {
            *lane = operation(*lane, other);
        }
    }
}

/// For each configuration, which embedding it has: mirror images share one. And how many there are.
pub(in crate::games::othello) fn shared_embeddings() -> (Vec<u32>, usize) {
    let (mut rows, mut count) = (Vec::with_capacity(CONFIGURATIONS), 0);
    for (group, codes) in SHAPES.into_iter().enumerate() {
        let image = |symmetry| {
            let place =
                |&code| codes.iter().position(|&other| turned(other, 0) == turned(code, symmetry));
            codes.iter().map(place).collect::<Option<Vec<usize>>>()
        };
        let unchanged: Vec<usize> = (0..codes.len()).collect();
        let places =
            (1..8).filter_map(image).find(|places| *places != unchanged).unwrap_or(unchanged);
        let mut mirrored = vec![0];
        for place in places {
            let with_digit =
                |digit| mirrored.iter().map(move |lower| lower + digit * 3_usize.pow(place as u32));
            mirrored = (0..3).flat_map(with_digit).collect();
        }
        for (number, twin) in mirrored.into_iter().enumerate() {
            rows.push(if twin < number { rows[STARTS[group] + twin] } else { count });
            count += u32::from(twin >= number);
        }
    }
    (rows, count as usize)
}
