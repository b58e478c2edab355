//! One-way roads that make Hamiltonian cycles easy to build and to recognise.
//!
//! The board is tiled with small loops, the *blocks*: 2×2, or three long where a side is odd. Two
//! neighbouring blocks share a *switch*, a pair of cells that can swap their successors. Throwing a
//! switch joins two cycles into one, so every spanning tree of the blocks gives one cycle through
//! all of their cells. With every switch thrown, the roads fall into other loops: the *junctions*.

use crate::games::snake::{Board, Direction, Rules};
use crate::kernel::Cell;

/// A cell by its index.
pub(super) type Spot = u16;

/// The exit that stays in the block, and the one that crosses a switch.
pub(super) const INNER: usize = 0;
pub(super) const OUTER: usize = 1;

#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// Both are the same where there is no switch.
    pub(super) exits: [Spot; 2],
    pub(super) entries: [Spot; 2],
    /// The other cell of its switch, or the cell itself.
    pub(super) partner: Spot,
    /// The loop that each kind of move enters here: the junction, and the block.
    pub(super) loops: [u16; 2],
}

pub(super) struct Roads {
    pub(super) rules: Rules,
    pub(super) places: Vec<Place>,
    pub(super) blocks: usize,
    /// Blocks and junctions together.
    pub(super) loops: usize,
    /// By one cell each, those that join blocks side by side first.
    switches: Vec<Spot>,
    /// A walled odd × odd board has no Hamiltonian cycle. This cell stays off the roads, and can
    /// stand in for the corner, which has the same two neighbours.
    pub(super) spare: Option<Spot>,
}

pub(super) const CORNER: Spot = 0;

/// Cuts `from..to` into twos, with a three first if need be.
fn spans(from: u8, to: u8) -> impl Iterator<Item = (u8, u8)> {
    let first_end = from + 1 + (to - from) % 2;
    (first_end..to).step_by(2).map(move |end| (if end == first_end { from } else { end - 1 }, end))
}

impl Roads {
    /// Clockwise, and the other way round.
    pub(super) fn both(rules: Rules) -> [Self; 2] {
        [true, false].map(|is_clockwise| Self::new(rules, is_clockwise))
    }

    fn new(rules: Rules, is_clockwise: bool) -> Self {
        let (width, height) = rules.size;
        let spot = |x: u8, y: u8| rules.index(Cell::new(x % width, y % height)) as Spot;
        let is_odd = width % 2 == 1 && height % 2 == 1;
        // Where it wraps, the top row is a loop of its own, which leaves an even number of rows.
        let top = u8::from(is_odd && rules.wraps);
        let mut rings: Vec<Vec<Spot>> = Vec::new();
        rings.extend((top == 1).then(|| (0..width).map(|x| spot(x, 0)).collect()));
        let (mut sideways, mut upright) = (Vec::new(), Vec::new());
        for (upper, lower) in spans(top, height) {
            for (left, right) in spans(0, width) {
                let ring = (left..right)
                    .map(|x| spot(x, upper))
                    .chain((upper..lower).map(|y| spot(right, y)));
                let ring = ring.chain((left + 1..=right).rev().map(|x| spot(x, lower)));
                rings.push(ring.chain((upper + 1..=lower).rev().map(|y| spot(left, y))).collect());
                // A switch lies in a square of four cells. This is its top left.
                sideways.extend((right + 1 < width || rules.wraps).then_some((right, lower - 1)));
                upright.extend((lower + 1 < height || rules.wraps).then_some((right - 1, lower)));
                upright.extend((upper == 1).then_some((right - 1, 0)));
            }
        }
        if top == 1 {
            rings[0].reverse();
        }

        let mut places: Vec<Place> = (0..rules.cells() as Spot)
            .map(|at| Place { exits: [at; 2], entries: [at; 2], partner: at, loops: [0; 2] })
            .collect();
        for (block, ring) in (0..).zip(&mut rings) {
            if !is_clockwise {
                ring.reverse();
            }
            for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                places[usize::from(from)].exits = [to; 2];
                places[usize::from(from)].loops[OUTER] = block;
            }
        }
        let spare = (is_odd && !rules.wraps).then(|| spot(1, 1));
        let mut roads = Self {
            rules,
            places,
            blocks: rings.len(),
            loops: rings.len(),
            switches: Vec::new(),
            spare,
        };
        for (x, y) in sideways.into_iter().chain(upright) {
            roads.add_switch([spot(x, y), spot(x + 1, y), spot(x + 1, y + 1), spot(x, y + 1)]);
        }
        roads.trace_junctions();
        roads
    }

    /// Where two blocks run along opposite sides of a square in opposite directions.
    fn add_switch(&mut self, square: [Spot; 4]) {
        for corner in 0..2 {
            let [a, next, b, before] = std::array::from_fn(|turn| square[(corner + turn) % 4]);
            let exits = [self[a].exits, self[b].exits];
            let is_apart = self[a].loops[OUTER] != self[b].loops[OUTER];
            if is_apart && (exits == [[next; 2], [before; 2]] || exits == [[before; 2], [next; 2]])
            {
                for (cell, partner, exit) in [(a, b, exits[1][INNER]), (b, a, exits[0][INNER])] {
                    let place = &mut self.places[usize::from(cell)];
                    (place.partner, place.exits[OUTER]) = (partner, exit);
                }
                self.switches.push(a);
            }
        }
    }

    fn trace_junctions(&mut self) {
        for first in 0..self.places.len() as Spot {
            for (kind, exit) in self[first].exits.into_iter().enumerate() {
                self.places[usize::from(exit)].entries[kind] = first;
            }
            let (mut at, junction) = (first, self.loops as u16);
            self.loops += usize::from(self[first].loops[INNER] == 0);
            while self[at].loops[INNER] == 0 {
                self.places[usize::from(at)].loops[INNER] = junction;
                at = self[at].exits[OUTER];
            }
        }
    }

    /// How many cells a cycle has.
    pub(super) fn length(&self) -> usize {
        self.places.len() - usize::from(self.spare.is_some())
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        Some(self.rules.index(cell) as Spot)
            .filter(|&spot| Some(spot) != self.spare)
            .unwrap_or(CORNER)
    }

    /// The spare cell stands in for the corner when the food lies on it.
    pub(super) fn cell(&self, spot: Spot, food: Cell) -> Cell {
        if spot == self.spot(food) { food } else { self.rules.cell(spot.into()) }
    }

    /// From the tail to the head.
    pub(super) fn body(&self, board: &Board) -> Vec<Spot> {
        board.body().iter().rev().map(|&cell| self.spot(cell)).collect()
    }

    /// The move from the head to a spot beside it.
    pub(super) fn toward(&self, board: &Board, spot: Spot) -> Option<Direction> {
        self.rules.direction(board.head(), self.cell(spot, board.food))
    }

    /// A cycle through every cell that has this body as one stretch, if the roads hold one.
    ///
    /// The body has thrown some switches and passed others. The thrown ones must form no loop, and
    /// the untouched ones must be able to join what is left into one tree.
    pub(super) fn certify(&self, body: &[Spot]) -> Option<Cycle> {
        let mut choices = vec![None; self.places.len()];
        for pair in body.windows(2) {
            let kind = self[pair[0]].exits.iter().position(|&exit| exit == pair[1])?;
            choices[usize::from(pair[0])] = Some(kind);
        }
        if self.spare.is_some() && body.iter().filter(|&&spot| spot == CORNER).count() > 1 {
            return None;
        }
        let choice = |&a: &Spot| choices[usize::from(a)].or(choices[usize::from(self[a].partner)]);
        let mut groups: Vec<u16> = (0..self.blocks as u16).collect();
        let mut cycle = Cycle {
            next: self.places.iter().map(|place| place.exits[INNER]).collect(),
            thrown: Vec::new(),
        };
        for wanted in [Some(OUTER), None] {
            for &a in self.switches.iter().filter(|&a| choice(a) == wanted) {
                let b = self[a].partner;
                let [first, second] = [a, b].map(|cell| root(&mut groups, self[cell].loops[OUTER]));
                if first != second {
                    groups[usize::from(first.max(second))] = first.min(second);
                    cycle.next.swap(a.into(), b.into());
                    cycle.thrown.push(a);
                } else if wanted.is_some() {
                    return None;
                }
            }
        }
        (cycle.thrown.len() + 1 == self.blocks).then_some(cycle)
    }
}

/// The representative of a member's group, in a union-find forest.
pub(super) fn root(groups: &mut [u16], mut member: u16) -> u16 {
    while groups[usize::from(member)] != member {
        let above = groups[usize::from(groups[usize::from(member)])];
        (groups[usize::from(member)], member) = (above, above);
    }
    member
}

impl std::ops::Index<Spot> for Roads {
    type Output = Place;

    fn index(&self, spot: Spot) -> &Place {
        &self.places[usize::from(spot)]
    }
}

#[derive(Clone)]
pub(super) struct Cycle {
    next: Vec<Spot>,
    /// The spanning tree, by one cell of each switch. A cycle off the roads has none.
    pub(super) thrown: Vec<Spot>,
}

impl Cycle {
    /// From the cell after each cell.
    pub(super) fn off_road(next: Vec<Spot>) -> Self {
        Self { next, thrown: Vec::new() }
    }

    /// Whether a body, from the tail to the head, is one stretch of it.
    pub(super) fn holds(&self, body: &[Spot]) -> bool {
        body.windows(2).all(|pair| self.next[usize::from(pair[0])] == pair[1])
            && !body[1..].contains(&body[0])
    }

    /// The cells that follow one, without end.
    pub(super) fn after(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        std::iter::successors(Some(spot), |&spot| Some(self.next[usize::from(spot)])).skip(1)
    }
}

/// The roads that the snake lies on, by their place in `both`, and a cycle that holds it.
pub(super) fn certify(both: &[Roads; 2], board: &Board) -> Option<(usize, Cycle)> {
    certify_body(both, &both[0].body(board))
}

pub(super) fn certify_body(both: &[Roads; 2], body: &[Spot]) -> Option<(usize, Cycle)> {
    (0..2).find_map(|side| Some((side, both[side].certify(body)?)))
}
