//! The board without its one-way roads: each cell's neighbours, and which moves cut cells off.

use super::trail::{Time, Trail};
use crate::games::snake::Direction;
use crate::games::snake::agents::roads::{CORNER, INNER, Roads, Spot};

/// In place of a neighbour.
pub(super) const WALL: Spot = Spot::MAX;

/// A *way* is a place in this list.
const CLOCKWISE: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

pub(super) struct Grid {
    /// Where each way leads. None leads to the spare cell.
    pub(super) exits: Vec<[Spot; 4]>,
    /// The eight cells round each, clockwise from the one above.
    rings: Vec<[Spot; 8]>,
    /// The junction that runs along the walls.
    border: usize,
}

impl Grid {
    pub(super) fn new(roads: &Roads) -> Self {
        let rules = roads.rules;
        let ring = |index| {
            std::array::from_fn(|place| {
                let mut ways = (place / 2..=place.div_ceil(2)).map(|way| CLOCKWISE[way % 4]);
                let cell = ways.try_fold(rules.cell(index), |cell, way| rules.neighbour(cell, way));
                cell.map_or(WALL, |cell| rules.index(cell) as Spot)
            })
        };
        let rings: Vec<[Spot; 8]> = (0..rules.cells()).map(ring).collect();
        let exits = |ring: &[Spot; 8]| {
            [0, 2, 4, 6]
                .map(|place| if Some(ring[place]) == roads.spare { WALL } else { ring[place] })
        };
        let border = roads[CORNER].loops[INNER].into();
        Self { exits: rings.iter().map(exits).collect(), rings, border }
    }

    pub(super) fn way(&self, from: Spot, to: Spot) -> Option<usize> {
        self.exits[usize::from(from)].iter().position(|&exit| exit == to)
    }

    /// From when the head can enter a cell by this way without parting the free cells round it,
    /// which it does by meeting the body, or a wall that the body touches elsewhere.
    /// This only steers the search. The certificate decides.
    #[inline]
    pub(super) fn allowed_from(&self, trail: &Trail, spot: Spot, way: usize) -> Time {
        let ring = &self.rings[usize::from(spot)];
        let [left, front_left, front, front_right, right] =
            [6, 7, 0, 1, 2].map(|turn| trail.opens_at(ring[(2 * way + turn) % 8]));
        let ahead = match front {
            Time::MAX => trail.gates[self.border].opens,
            _ => front_left.max(front).max(front_right),
        };
        let parting =
            |between: Time, a: Time, b: Time| if between > a.max(b) { between } else { 0 };
        parting(ahead, left, right).max(parting(front_left, left, front)).max(parting(
            front_right,
            front,
            right,
        ))
    }
}
