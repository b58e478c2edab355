//! Cases for a student's graph search: the way to the food, with the body as walls.
//!
//! The limits on work hold under any tie-breaking. A right search may expand every state whose
//! priority is no higher than the goal's, and no other.

use serde_json::json;

use super::paths::{Arrival, PathProblem};
use super::{Board, Direction, Snake};
use crate::algorithms::search::{Problem, Step, search};
use crate::algorithms::{Strategy, Trace, Untraced};
use crate::kernel::case::{Case, Check, Mismatch, Returned};
use crate::kernel::{Action, AnyTimeline, Mark, Message, Mover, Rng, Setup, Timeline, Tone, msg};

pub(super) const CHECKS: &[Check] = &[
    Check { name: "bfs", function: "search" },
    Check { name: "ucs", function: "search" },
    Check { name: "astar", function: "search" },
];
const TURN_COST: u32 = 3;
/// A state can enter the frontier once from each side, and the textbook expands stale entries too.
const MAX_EXPANSIONS_A_STATE: usize = 4;

/// The problem written out, with the start as state 0.
struct Graph {
    states: Vec<Arrival>,
    edges: Vec<Vec<(usize, Direction, u32)>>,
    heuristics: Vec<u32>,
    goals: Vec<usize>,
}

impl Problem for Graph {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, state: usize) -> bool {
        self.goals.contains(&state)
    }

    fn successors(&self, state: usize) -> impl Iterator<Item = (usize, u32)> {
        self.edges[state].iter().map(|&(to, _, cost)| (to, cost))
    }

    fn heuristic(&self, state: usize) -> f64 {
        self.heuristics[state].into()
    }

    fn number(&self, state: usize) -> usize {
        state
    }

    fn state_count(&self) -> usize {
        self.states.len()
    }
}

fn problem(board: &Board, turn_cost: u32) -> PathProblem<'_> {
    let is_free = |direction| board.try_move(direction).is_ok_and(|cell| !board.is_occupied(cell));
    let openings = Direction::ALL.map(is_free);
    PathProblem {
        openings,
        turn_cost,
        tells_headings_apart: turn_cost > 0,
        ..PathProblem::new(board, board.food)
    }
}

impl Graph {
    fn new(problem: &PathProblem, is_informed: bool) -> Self {
        let keep = |state: Arrival| Arrival {
            heading: state.heading.filter(|_| problem.tells_headings_apart),
            ..state
        };
        let (mut states, mut edges) = (vec![keep(problem.start())], Vec::new());
        let mut numbers = vec![None; problem.state_count()];
        while let Some(&from) = states.get(edges.len()) {
            let edge = |(to, cost): (Arrival, u32)| {
                let number = *numbers[problem.number(to)].get_or_insert_with(|| {
                    states.push(keep(to));
                    states.len() - 1
                });
                (number, to.heading.expect("a move has a direction"), cost)
            };
            edges.push(problem.successors(from).map(edge).collect());
        }
        let heuristics = states
            .iter()
            .map(|&state| u32::from(is_informed) * problem.heuristic(state) as u32)
            .collect();
        let goals = (0..states.len()).filter(|&number| problem.is_goal(states[number])).collect();
        Self { states, edges, heuristics, goals }
    }

    /// Each state's least cost from the start, plus its heuristic.
    fn priorities(&mut self) -> Vec<u32> {
        let (goals, mut trace) = (std::mem::take(&mut self.goals), Trace::new(usize::MAX));
        search(self, Strategy::UniformCost, &mut trace);
        self.goals = goals;
        let mut priorities = self.heuristics.clone();
        for step in trace.steps {
            if let Step::Pop(node) = step {
                priorities[node.state] += node.g;
            }
        }
        priorities
    }

    /// Whether a search that tests for the goal when it adds a state must return a dearer path.
    fn misleads_early_test(&self, priorities: &[u32], best: u32) -> bool {
        let last_steps = (0..self.states.len()).flat_map(|from| {
            let cost_so_far = priorities[from] - self.heuristics[from];
            let to_goals = self.successors(from).filter(|&(to, _)| self.is_goal(to));
            to_goals.map(move |(_, cost)| (priorities[from], cost_so_far + cost))
        });
        last_steps.min().is_some_and(|(_, cost)| cost > best)
    }

    fn to_json(&self) -> serde_json::Value {
        let state = |&Arrival { cell, heading }: &Arrival| match heading {
            Some(heading) => json!([cell.x, cell.y, heading.name()]),
            None => json!([cell.x, cell.y]),
        };
        let edges = self.edges.iter().map(|edges| {
            edges
                .iter()
                .map(|&(to, direction, cost)| (to, direction.name(), cost))
                .collect::<Vec<_>>()
        });
        json!({ "problem": {
            "states": self.states.iter().map(state).collect::<Vec<_>>(),
            "edges": edges.collect::<Vec<_>>(),
            "heuristics": self.heuristics,
            "goals": self.goals,
        }})
    }
}

/// A snake that has eaten a few times, so that its body is in the way.
fn deal(growth: f64, rng: &mut Rng) -> Timeline<Snake> {
    let side = 4 + (9.0 * growth) as u32;
    let (size, length) = (side.to_string(), (side - 1).to_string());
    let setup = Setup::parse::<Snake>(rng.below(u32::MAX), &[("size", &size), ("length", &length)]);
    let mut game = Timeline::<Snake>::new(setup.expect("these options go together"));
    for _ in 0..rng.below(side * side / 5) {
        let board = &game.state().board;
        for cell in
            problem(board, 0).solve(Strategy::BreadthFirst, &mut Untraced).unwrap_or_default()
        {
            let board = &game.state().board;
            let direction = board.rules.direction(board.head(), cell).expect("a path is unbroken");
            game.play(direction, Mover::Person).expect("the game goes on");
        }
    }
    game
}

pub(super) fn generate(check: &str, growth: f64, rng: &mut Rng) -> Case {
    let turn_cost = if check == "bfs" { 0 } else { TURN_COST };
    let mut tries_for_a_trap = if turn_cost > 0 && rng.chance(0.4) { 300 } else { 0 };
    loop {
        let game = deal(growth, rng);
        let mut graph = Graph::new(&problem(&game.state().board, turn_cost), check == "astar");
        let priorities = graph.priorities();
        let best = graph.goals.iter().map(|&goal| priorities[goal]).min();
        if tries_for_a_trap > 0
            && !best.is_some_and(|best| graph.misleads_early_test(&priorities, best))
        {
            tries_for_a_trap -= 1;
            continue;
        }
        let allowed =
            priorities.iter().filter(|&&priority| best.is_none_or(|best| priority <= best)).count();
        return Case {
            replay: game.replay(),
            arguments: vec![graph.to_json()],
            size: game.state().board.rules.cells() * 1000 + allowed,
            question: msg!("grade-ask-search", turn = turn_cost),
            judge: Box::new(move |returned| judge(&graph, best, allowed, returned)),
        };
    }
}

fn judge(
    graph: &Graph,
    best: Option<u32>,
    allowed: usize,
    returned: &Returned,
) -> Result<(), Mismatch> {
    let (mut path, mut cost) = (vec![0], 0);
    let verdict = follow(graph, returned, &mut path, &mut cost).and_then(|()| match best {
        Some(best) if cost > best => Err(msg!("grade-path-dear", got = cost, expected = best)),
        _ => Ok(()),
    });
    let cells = |states: &[usize]| -> Vec<_> {
        states.iter().filter_map(|&state| Some(graph.states.get(state)?.cell)).collect()
    };
    if let Err(text) = verdict {
        let right = search(graph, Strategy::UniformCost, &mut Untraced).unwrap_or_default();
        let marks =
            vec![Mark::path(cells(&right), Tone::Chosen), Mark::path(cells(&path), Tone::Danger)];
        return Err(Mismatch { text, marks });
    }
    let text = match (returned.touched.len(), returned.work) {
        (states, _) if states > allowed => {
            msg!("grade-search-wasteful", got = states, expected = allowed)
        }
        (states, calls) if calls > MAX_EXPANSIONS_A_STATE * allowed => {
            msg!("grade-search-repeats", got = calls, states = states)
        }
        _ if path[..path.len() - 1].iter().any(|state| !returned.touched.contains(state)) => {
            msg!("grade-search-unexpanded")
        }
        _ => return Ok(()),
    };
    let mut expanded = cells(&returned.touched);
    expanded.sort_by_key(|cell| (cell.x, cell.y));
    expanded.dedup();
    Err(Mismatch {
        text,
        marks: expanded.into_iter().map(|cell| Mark::Heat { cell, level: 0.9 }).collect(),
    })
}

/// Walks the returned actions as far as they go, and fails unless they end at the goal.
fn follow(
    graph: &Graph,
    returned: &Returned,
    path: &mut Vec<usize>,
    cost: &mut u32,
) -> Result<(), Message> {
    let got = returned.written();
    let actions = match returned.value.as_array() {
        // The start is never the goal, so an empty list can only mean that there is no path.
        _ if returned.value.is_null() || returned.value == json!([]) => {
            return if graph.goals.is_empty() {
                Ok(())
            } else {
                Err(msg!("grade-path-missed", got = got))
            };
        }
        _ if graph.goals.is_empty() => return Err(msg!("grade-path-none", got = got)),
        Some(actions) if actions.iter().all(|action| action.is_string()) => actions,
        _ => return Err(msg!("grade-path-malformed", got = got)),
    };
    for (index, action) in actions.iter().enumerate() {
        let direction = Direction::parse(action.as_str().unwrap_or(""))?;
        let Some(&(to, _, step_cost)) =
            graph.edges[path[index]].iter().find(|edge| edge.1 == direction)
        else {
            return Err(msg!(
                "grade-path-blocked",
                step = index + 1,
                action = direction.name(),
                got = got
            ));
        };
        path.push(to);
        *cost += step_cost;
    }
    if graph.is_goal(path[actions.len()]) {
        Ok(())
    } else {
        Err(msg!("grade-path-short", got = got))
    }
}
