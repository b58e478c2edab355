//! Cycles and their spanning trees as marks.

use super::roads::{Cycle, OUTER, Roads};
use crate::kernel::{Mark, Tone, msg};

/// On a larger board the lines would only be a blur.
const MAX_DRAWN_CELLS: usize = 2500;

pub(super) fn cycle(roads: &Roads, cycle: &Cycle) -> Option<Mark> {
    let cells = cycle.after(0).take(roads.length() + 1).map(|spot| roads.rules.cell(spot.into()));
    (roads.length() <= MAX_DRAWN_CELLS)
        .then(|| Mark::path(cells, Tone::Neutral).explained(msg!("snake-legend-cycle")))
}

/// A line across each thrown switch, from the middle of one block to the next.
pub(super) fn tree(roads: &Roads, cycle: &Cycle) -> Option<Mark> {
    let at = |spot: u16| {
        let cell = roads.rules.cell(spot.into());
        [f32::from(cell.x), f32::from(cell.y)]
    };
    let branch = |&switch: &u16| {
        let ([x, y], [far_x, far_y], [next_x, next_y]) =
            (at(switch), at(roads[switch].partner), at(roads[switch].exits[OUTER]));
        let (middle_x, middle_y, dx, dy) =
            ((x + far_x) / 2.0, (y + far_y) / 2.0, next_x - x, next_y - y);
        let wraps = (far_x - x).abs() + (far_y - y).abs() > 2.0;
        (!wraps).then_some([[middle_x - dx, middle_y - dy], [middle_x + dx, middle_y + dy]])
    };
    let legend = msg!("snake-legend-tree").key().to_string();
    (roads.length() <= MAX_DRAWN_CELLS).then(|| Mark::Lines {
        ends: cycle.thrown.iter().filter_map(branch).collect(),
        tone: Tone::Good,
        legend,
    })
}
