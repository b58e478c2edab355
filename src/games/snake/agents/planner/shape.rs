//! What a body's shape will cost after the next food. A snake lies where it was laid for many
//! foods, so it should lie against the walls and against itself, and leave the free cells together.
//!
//! The constants were fitted to games that the planner played: see `docs/snake.md`.

use super::trail::{Time, Trail};
use crate::games::snake::Rules;

pub(super) struct Shape {
    rules: Rules,
    /// The side of a square with the board's area.
    side: f32,
    /// The share of the board that the snake covers.
    fill: f32,
    /// For how long each cell will still be covered, once the next food is eaten.
    lives: Vec<i16>,
    /// How much room each column and each row has, in cells times steps.
    room: [Vec<Time>; 2],
}

impl Shape {
    pub(super) fn new(rules: Rules, length: usize) -> Self {
        let cells = rules.cells();
        Self {
            rules,
            side: (cells as f32).sqrt(),
            fill: length as f32 / cells as f32,
            lives: vec![0; cells],
            room: [rules.size.0, rules.size.1].map(|side| vec![0; side.into()]),
        }
    }

    /// What a step of the way to the next food counts for, beside these costs.
    pub(super) fn outlook_weight(&self) -> f32 {
        (self.side / 14.0).clamp(0.8, 1.3)
    }

    /// In steps.
    pub(super) fn cost(&mut self, trail: &Trail) -> f32 {
        let (side, fill) = (self.side, self.fill);
        // What is vacated before then is the outlook's concern.
        let then = trail.now + (side * (3.0 - 2.5 * fill)) as Time;
        for (life, opens) in self.lives.iter_mut().zip(&trail.opens) {
            *life = ((opens - then) as i16).max(0);
        }
        let forever = trail.length as i16 + 1;
        let (whole, early) = self.seams(forever, (2.0 * side) as i16);
        (0.5 - 0.4 * fill) * whole as f32 / trail.length as f32
            + 0.2 * fill * early as f32 / side
            + 1.5 * (1.0 - fill) * (1.0 - fill) * side * self.spread(forever)
    }

    /// For how long one of two neighbours is free and the other is not, over all such pairs:
    /// in all, and with at most `most` from each pair.
    fn seams(&self, forever: i16, most: i16) -> (Time, Time) {
        let (lives, width) = (&self.lives, usize::from(self.rules.size.0));
        let (mut whole, mut early) = (0, 0);
        let mut add = |(a, b): (&i16, &i16)| {
            whole += Time::from((a - b).abs());
            early += Time::from((a - b).abs().min(most));
        };
        let rows = lives.chunks(width);
        lives.iter().zip(&lives[width..]).for_each(&mut add);
        rows.clone().for_each(|row| row.iter().zip(&row[1..]).for_each(&mut add));
        let ends = lives.iter().zip(&lives[lives.len() - width..]);
        for (first, last) in ends.chain(rows.map(|row| (&row[0], &row[width - 1]))) {
            if self.rules.wraps {
                add((first, last));
            } else {
                add((first, &forever));
                add((last, &forever));
            }
        }
        (whole, early)
    }

    /// The mean distance between two later foods, which fall on a cell the likelier the sooner it
    /// is free. Without walls there is no far side to keep clear of.
    fn spread(&mut self, forever: i16) -> f32 {
        if self.rules.wraps {
            return 0.0;
        }
        let [columns, rows] = &mut self.room;
        columns.fill(0);
        for (row, lives) in rows.iter_mut().zip(self.lives.chunks(columns.len())) {
            *row = lives.iter().map(|life| Time::from(forever - life)).sum();
            for (column, life) in columns.iter_mut().zip(lives) {
                *column += Time::from(forever - life);
            }
        }
        let total = rows.iter().sum::<Time>() as f32;
        let mut spread = 0.0;
        for lines in &self.room {
            let mut before = 0.0;
            for &room in lines {
                // The way between two foods crosses here if one is on each side.
                before += room as f32 / total;
                spread += 2.0 * before * (1.0 - before);
            }
        }
        spread
    }
}
