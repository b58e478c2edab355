//! Measures the room that a body leaves. A snake lies where it was laid for many foods, so each
//! measure is taken at eight times, as more and more of the body has been vacated.

use wide::{f32x8, i16x8, i32x8};

use super::trail::{Time, Trail};
use crate::games::snake::Rules;

/// The share of the body that has been vacated at each of those times. Each has a lane of a vector.
pub(super) const TIMES: [f32; 8] = [0.04, 0.14, 0.26, 0.38, 0.5, 0.62, 0.75, 0.88];

/// In this order:
/// - *seams*: how often a free cell lies beside a covered one
/// - *walls*: how often one lies beside a wall
/// - *out of sight*: how many cells of its row and its column one cannot reach in a straight
///   line, on average
/// - *hidden*: how many of those are free
/// - *spread*: half the mean distance between two free cells
pub(super) const MEASURES: usize = 5;
/// The first so many are totals over the board.
pub(super) const TOTALS: usize = 2;

pub(super) struct Shape {
    rules: Rules,
    /// For each cell, −1 at the times when it is free and 0 at the others.
    free: Vec<i16x8>,
}

/// What has been counted along a row or a column.
#[derive(Default)]
struct Line {
    free: i16x8,
    seams: i16x8,
    /// The pairs of free cells with no body between them, each cell with itself included.
    pairs: i16x8,
    /// How many free cells in a row it ends with, and the last cell.
    run: i16x8,
    last: i16x8,
}

impl Line {
    #[inline]
    fn along(mut self, cells: &[i16x8], stride: usize) -> Self {
        let mut place = 0;
        while let Some(&free) = cells.get(place) {
            self.run = (self.run - free) & free;
            self.pairs += self.run;
            self.free -= free;
            self.seams -= free ^ self.last;
            self.last = free;
            place += stride;
        }
        self
    }
}

fn real(counts: i16x8) -> f32x8 {
    f32x8::from_i32x8(i32x8::from_i16x8(counts))
}

impl Shape {
    pub(super) fn new(rules: Rules) -> Self {
        Self { rules, free: vec![i16x8::ZERO; rules.cells()] }
    }

    /// For a snake that has just grown by `growth`. Without walls there is no far side to keep
    /// clear of, so the spread is then nothing.
    pub(super) fn measure(&mut self, trail: &Trail, growth: Time) -> [f32x8; MEASURES] {
        let length = (trail.length + growth) as f32;
        let times = i16x8::from(TIMES.map(|share| (share * length) as i16 + 2 - growth as i16));
        let mut room = i16x8::ZERO;
        for (free, opens) in self.free.iter_mut().zip(&trail.opens) {
            *free = i16x8::splat((opens - trail.now) as i16).simd_lt(times);
            room -= *free;
        }
        let per_cell = f32x8::ONE / real(room.max(i16x8::ONE));
        let (width, height) = (usize::from(self.rules.size.0), usize::from(self.rules.size.1));
        let [mut seams, mut walls] = [i16x8::ZERO; 2];
        let [mut in_sight, mut in_line, mut spread] = [f32x8::ZERO; 3];
        for (lines, gap, cells, stride) in [(height, width, width, 1), (width, 1, height, width)] {
            let mut before = f32x8::ZERO;
            for line in 0..lines {
                let cells = &self.free[line * gap..][..(cells - 1) * stride + 1];
                let mut line = Line { last: cells[0], ..Line::default() }.along(cells, stride);
                if self.rules.wraps {
                    line = Line { run: line.run, last: line.last, ..Line::default() }
                        .along(cells, stride);
                } else {
                    walls -= cells[0] + line.last;
                    // The way between two cells crosses here if one is on each side.
                    before += real(line.free) * per_cell;
                    spread += before * (f32x8::ONE - before);
                }
                let all = line.free * line.free;
                seams += line.seams;
                in_line += real(all);
                // A free line that wraps has counted some twice.
                in_sight += real((line.pairs + line.pairs - line.free).min(all));
            }
        }
        let out_of_sight = f32x8::splat((width + height) as f32) - in_sight * per_cell;
        [real(seams), real(walls), out_of_sight, (in_line - in_sight) * per_cell, spread]
    }
}
