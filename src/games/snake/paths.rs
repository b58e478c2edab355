//! The way from the head to a cell, round the body as it lies now, as a search problem.

use super::{Board, Direction};
use crate::algorithms::search::{Problem, Step, search};
use crate::algorithms::{Strategy, Trace, Tracer, Untraced};
use crate::kernel::Cell;

#[derive(Clone, Copy)]
pub(super) struct PathProblem<'a> {
    pub(super) board: &'a Board,
    /// It may be the tail: by the time the head gets there, that has moved on.
    pub(super) goal: Cell,
    /// The moves that a path may begin with, in the order of [`Direction::ALL`].
    pub(super) openings: [bool; 4],
    /// What a turn costs, on top of the 1 for each step.
    pub(super) turn_cost: u32,
    /// Whether arriving at a cell from another side is another state. Only turn costs make it so.
    pub(super) tells_headings_apart: bool,
    /// The heuristic is the distance on an empty board, times this.
    pub(super) weight: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) cell: Cell,
    pub(super) heading: Option<Direction>,
}

impl Problem for PathProblem<'_> {
    type State = Arrival;

    fn start(&self) -> Arrival {
        Arrival { cell: self.board.head(), heading: self.board.heading() }
    }

    fn is_goal(&self, state: Arrival) -> bool {
        state.cell == self.goal
    }

    fn successors(&self, from: Arrival) -> impl Iterator<Item = (Arrival, u32)> {
        let is_start = from.cell == self.board.head();
        Direction::ALL.into_iter().filter_map(move |direction| {
            let cell = self.board.rules.neighbour(from.cell, direction)?;
            let is_open = match is_start {
                true => self.openings[direction as usize],
                false => !self.board.is_occupied(cell) || cell == self.goal,
            };
            let turns = from.heading.is_some_and(|heading| heading != direction);
            let cost = 1 + u32::from(turns) * self.turn_cost;
            (is_open && from.heading != Some(direction.reverse()))
                .then_some((Arrival { cell, heading: Some(direction) }, cost))
        })
    }

    fn heuristic(&self, state: Arrival) -> f64 {
        let (right, down) = self.board.rules.displacement(state.cell, self.goal);
        self.weight * f64::from(right.abs() + down.abs())
    }

    fn number(&self, state: Arrival) -> usize {
        let heading = state.heading.filter(|_| self.tells_headings_apart);
        self.board.rules.index(state.cell)
            + self.board.rules.cells() * heading.map_or(0, |way| way as usize)
    }

    fn state_count(&self) -> usize {
        self.board.rules.cells() * if self.tells_headings_apart { 4 } else { 1 }
    }
}

impl<'a> PathProblem<'a> {
    /// Each step costs 1, and the first may be any that does not kill.
    pub(super) fn new(board: &'a Board, goal: Cell) -> Self {
        let openings = Direction::ALL.map(|direction| board.try_move(direction).is_ok());
        Self { board, goal, openings, turn_cost: 0, tells_headings_apart: false, weight: 1.0 }
    }

    /// The cells of a path, without the head.
    pub(super) fn solve(
        &self,
        strategy: Strategy,
        tracer: &mut impl Tracer<Step<Arrival>>,
    ) -> Option<Vec<Cell>> {
        Some(search(self, strategy, tracer)?[1..].iter().map(|state| state.cell).collect())
    }
}

/// A shortest way from the head to the tail or, where there is none, the free cells that it can reach.
pub(super) fn way_to_tail(board: &Board) -> Result<Vec<Cell>, Vec<Cell>> {
    let problem = PathProblem::new(board, board.tail());
    problem.solve(Strategy::BreadthFirst, &mut Untraced).ok_or_else(|| {
        let mut trace = Trace::new(usize::MAX);
        problem.solve(Strategy::BreadthFirst, &mut trace);
        let expanded = trace.steps.into_iter().filter_map(|step| match step {
            Step::Pop(node) => Some(node.state.cell),
            Step::Push(_) => None,
        });
        expanded.skip(1).collect()
    })
}
