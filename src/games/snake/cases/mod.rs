//! Cases for a student's graph search: the way to the food, with the body as walls.
//!
//! The limits on work hold under any tie-breaking. A right search may expand every state whose
//! priority is no higher than the goal's, and must expand each that could lead to a cheaper path.

mod graph;
mod mistakes;

use serde_json::{Value, json};

use super::paths::PathProblem;
use super::{Board, Direction, Snake};
use crate::algorithms::search::{Problem, search};
use crate::algorithms::{Strategy, Untraced};
use crate::kernel::case::{Case, Check, Mismatch, Returned, Suite};
use crate::kernel::{
    Action, AnyTimeline, Cell, Mark, Message, Mover, Replay, Rng, Setup, Timeline, Tone, msg,
};
use graph::{Graph, MAX_EXPANSIONS_A_STATE};

pub(super) const CHECKS: &[Check] = &[
    Check { name: "bfs", function: "search", suite: |count, rng| suite(Kind::Bfs, count, rng) },
    Check { name: "ucs", function: "search", suite: |count, rng| suite(Kind::Ucs, count, rng) },
    Check { name: "astar", function: "search", suite: |count, rng| suite(Kind::AStar, count, rng) },
];
/// In breadth-first search, a state can enter the frontier once from each side.
const MAX_BFS_EXPANSIONS_A_STATE: usize = 4;
const TURN_COST: u32 = 3;
/// With turn costs alone, the first way that is found to a state is nearly always the cheapest. So
/// up to this share of the cells cost more to enter.
const MAX_COSTLY_SHARE: f64 = 0.6;
const MAX_EXTRA_COST: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Bfs,
    Ucs,
    AStar,
}

fn suite(kind: Kind, count: u32, rng: &mut Rng) -> Suite {
    Suite::draw(mistakes::of(kind), count, |growth| PathCase::draw(kind, growth, rng))
}

struct PathCase {
    kind: Kind,
    game: Timeline<Snake>,
    /// For entering each cell.
    extra_costs: Vec<u32>,
    graph: Graph,
    /// From the start to each state.
    least_costs: Vec<u32>,
    /// The least cost of a path, if there is one.
    best: Option<u32>,
}

/// Returned actions, as far as they can be followed.
struct Walk {
    states: Vec<usize>,
    cost: u32,
}

fn problem(board: &Board) -> PathProblem<'_> {
    let is_free = |direction| board.try_move(direction).is_ok_and(|cell| !board.is_occupied(cell));
    PathProblem { openings: Direction::ALL.map(is_free), ..PathProblem::new(board, board.food) }
}

/// A snake that has eaten a few times, so that its body is in the way.
fn deal(growth: f64, rng: &mut Rng) -> Timeline<Snake> {
    let side = 4 + (9.0 * growth) as u32;
    let (size, length) = (side.to_string(), (side - 1).to_string());
    let setup = Setup::parse::<Snake>(rng.below(u32::MAX), &[("size", &size), ("length", &length)]);
    let mut game = Timeline::<Snake>::new(setup.expect("these options go together"));
    for _ in 0..rng.below(side * side / 5) {
        let path = problem(&game.state().board).solve(Strategy::BreadthFirst, &mut Untraced);
        for cell in path.unwrap_or_default() {
            let board = &game.state().board;
            let direction = board.rules.direction(board.head(), cell).expect("a path is unbroken");
            game.play(direction, Mover::Person).expect("the game goes on");
        }
    }
    game
}

impl PathCase {
    fn draw(kind: Kind, growth: f64, rng: &mut Rng) -> Self {
        let game = deal(growth, rng);
        let board = &game.state().board;
        let has_costs = kind != Kind::Bfs;
        let share = if has_costs { MAX_COSTLY_SHARE * rng.unit() } else { 0.0 };
        let extra_cost = |index| {
            let cell = board.rules.cell(index);
            let is_costly = !board.is_occupied(cell) && cell != board.food && rng.chance(share);
            if is_costly { 1 + rng.below(MAX_EXTRA_COST) } else { 0 }
        };
        let extra_costs: Vec<u32> = (0..board.rules.cells()).map(extra_cost).collect();
        let problem = PathProblem {
            turn_cost: if has_costs { TURN_COST } else { 0 },
            tells_headings_apart: has_costs,
            weight: if kind == Kind::AStar { 1.0 } else { 0.0 },
            ..problem(board)
        };
        let mut graph = Graph::new(&problem, |cell| extra_costs[board.rules.index(cell)]);
        let least_costs = graph.least_costs();
        let best = graph.goals.iter().map(|&goal| least_costs[goal]).min();
        Self { kind, game, extra_costs, graph, least_costs, best }
    }

    fn states(&self) -> impl Iterator<Item = usize> {
        0..self.graph.states.len()
    }

    fn may_expand(&self, state: usize) -> bool {
        self.best.is_none_or(|best| self.least_costs[state] + self.graph.heuristics[state] <= best)
    }

    /// A step costs at least 1, which is why breadth-first search may test for the goal early.
    fn must_expand(&self, state: usize) -> bool {
        let least = self.least_costs[state] + self.graph.heuristics[state].max(1);
        self.best.is_none_or(|best| least < best)
    }

    fn allowed(&self) -> usize {
        self.states().filter(|&state| self.may_expand(state)).count()
    }

    fn cells(&self, states: &[usize]) -> Vec<Cell> {
        states.iter().filter_map(|&state| Some(self.graph.states.get(state)?.cell)).collect()
    }

    fn tinted(&self, text: Message, states: &[usize]) -> Mismatch {
        let mut cells = self.cells(states);
        cells.sort_by_key(|cell| (cell.x, cell.y));
        cells.dedup();
        let marks = cells.into_iter().map(|cell| Mark::Heat { cell, level: 0.9 }).collect();
        Mismatch { text, marks }
    }

    /// Also says what is wrong, unless the actions are a cheapest path or rightly none.
    fn follow(&self, returned: &Returned) -> (Walk, Option<Message>) {
        let mut walk = Walk { states: vec![0], cost: 0 };
        let (value, got) = (&returned.value, returned.written());
        // The start is never the goal, so an empty list can only mean that there is no path.
        let is_none = value.is_null() || *value == json!([]);
        let names: Option<Vec<&str>> =
            value.as_array().and_then(|actions| actions.iter().map(Value::as_str).collect());
        let (best, names) = match (self.best, names) {
            (None, _) => return (walk, (!is_none).then(|| msg!("grade-path-none", got = got))),
            _ if is_none => return (walk, Some(msg!("grade-path-missed", got = got))),
            (_, None) => return (walk, Some(msg!("grade-path-malformed", got = got))),
            (Some(best), Some(names)) => (best, names),
        };
        let mut state = 0;
        for (step, name) in (1_u32..).zip(names) {
            let Ok(direction) = Direction::parse(name) else {
                return (walk, Some(msg!("grade-path-malformed", got = got)));
            };
            let edge = self.graph.edges[state].iter().find(|edge| edge.direction == direction);
            let Some(edge) = edge else {
                let action = direction.name();
                let text = msg!("grade-path-blocked", step = step, action = action, got = got);
                return (walk, Some(text));
            };
            state = edge.to;
            walk.states.push(state);
            walk.cost += edge.cost;
        }
        let fault = match self.graph.is_goal(state) {
            true => (walk.cost > best)
                .then(|| msg!("grade-path-dear", got = walk.cost, expected = best)),
            false => Some(msg!("grade-path-short", got = got)),
        };
        (walk, fault)
    }

    fn repeats(&self, returned: &Returned) -> Mismatch {
        let text =
            msg!("grade-search-repeats", got = returned.work, states = returned.touched.len());
        self.tinted(text, &returned.touched)
    }

    /// Of a search that has returned the right `path`.
    fn judge_work(&self, path: &[usize], returned: &Returned) -> Result<(), Mismatch> {
        let mut is_expanded = vec![false; self.graph.states.len()];
        for &state in returned.touched.iter().filter(|&&state| state < self.graph.states.len()) {
            is_expanded[state] = true;
        }
        let needless: Vec<usize> =
            self.states().filter(|&state| is_expanded[state] && !self.may_expand(state)).collect();
        if !needless.is_empty() {
            let text = msg!("grade-search-wasteful", count = needless.len());
            return Err(self.tinted(text, &needless));
        }
        let is_bfs = self.kind == Kind::Bfs;
        let most = if is_bfs { MAX_BFS_EXPANSIONS_A_STATE } else { MAX_EXPANSIONS_A_STATE };
        if returned.work > most * self.allowed() {
            return Err(self.repeats(returned));
        }
        let is_needed = |state| self.must_expand(state) || path[..path.len() - 1].contains(&state);
        let missing: Vec<usize> =
            self.states().filter(|&state| !is_expanded[state] && is_needed(state)).collect();
        if !missing.is_empty() {
            return Err(self.tinted(msg!("grade-search-unproven", count = missing.len()), &missing));
        }
        Ok(())
    }
}

impl Case for PathCase {
    fn size(&self) -> usize {
        self.game.state().board.rules.cells() * 1000 + self.allowed()
    }

    fn arguments(&self) -> Vec<Value> {
        vec![self.graph.to_json()]
    }

    fn question(&self) -> Message {
        match (self.best, self.kind) {
            (None, _) => msg!("grade-ask-no-path"),
            (_, Kind::Bfs) => msg!("grade-ask-shortest"),
            _ => msg!("grade-ask-cheapest", turn = TURN_COST),
        }
    }

    fn replay(&self) -> Replay {
        self.game.replay()
    }

    fn marks(&self) -> Vec<Mark> {
        let rules = self.game.state().board.rules;
        let costly = self.extra_costs.iter().enumerate().filter(|&(_, &extra)| extra > 0);
        let label = |(index, extra)| Mark::number(rules.cell(index), 1 + extra, Tone::Neutral);
        if self.best.is_some() { costly.map(label).collect() } else { Vec::new() }
    }

    fn judge(&self, returned: &Returned) -> Result<(), Mismatch> {
        // The harness has stopped it, so it has no path.
        if returned.work > self.graph.most_work() {
            return Err(self.repeats(returned));
        }
        let (walk, fault) = self.follow(returned);
        let Some(text) = fault else { return self.judge_work(&walk.states, returned) };
        let right = search(&self.graph, Strategy::UniformCost, &mut Untraced).unwrap_or_default();
        let marks = vec![
            Mark::path(self.cells(&right), Tone::Chosen),
            Mark::path(self.cells(&walk.states), Tone::Danger),
        ];
        Err(Mismatch { text, marks })
    }
}

#[cfg(test)]
mod tests {
    use super::mistakes::Search;
    use super::*;
    use crate::kernel::case::Model;

    fn cases(kind: Kind) -> impl Iterator<Item = PathCase> {
        let mut rng = Rng::for_agent(7);
        (0..300).map(move |index| PathCase::draw(kind, f64::from(index) / 300.0, &mut rng))
    }

    #[test]
    fn a_right_search_passes_however_it_breaks_ties_and_not_with_its_work_hidden() {
        for kind in [Kind::Bfs, Kind::Ucs, Kind::AStar] {
            for (style, case) in (0..).zip(cases(kind)) {
                let mut answer = Search::right(kind).answer(&case, style).unwrap();
                assert!(case.judge(&answer).is_ok());
                answer.touched = vec![usize::MAX];
                assert_eq!(case.judge(&answer).unwrap_err().text.key(), "grade-search-unproven");
            }
        }
    }

    #[test]
    fn the_board_shows_the_costs_that_the_question_names() {
        for case in cases(Kind::Ucs).filter(|case| case.best.is_some()) {
            let marks = case.marks();
            let shown = |at: Cell| {
                marks.iter().find_map(|mark| match mark {
                    Mark::Label { cell, text, .. } if *cell == at => text.parse::<u32>().ok(),
                    _ => None,
                })
            };
            for (from, edges) in case.graph.states.iter().zip(&case.graph.edges) {
                for edge in edges {
                    let turn = TURN_COST * u32::from(from.heading != Some(edge.direction));
                    assert_eq!(
                        edge.cost,
                        shown(case.graph.states[edge.to].cell).unwrap_or(1) + turn
                    );
                }
            }
        }
    }
}
