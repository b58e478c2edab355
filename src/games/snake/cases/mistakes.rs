//! The classic mistakes in a graph search, each as a change to one best-first search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde_json::Value;

use super::graph::Edge;
use super::{Kind, PathCase};
use crate::algorithms::search::Problem;
use crate::kernel::case::{Case, Model, Returned};
use crate::kernel::{Action, Message, Rng, msg};

pub(super) fn of(kind: Kind) -> Vec<(Message, Search)> {
    use Duplicates::{AllExpanded, Cheapest, First, FirstParent, FirstToLeave, UntilExpanded};
    let right = Search::right(kind);
    let ordered =
        |priority| Search { priority, duplicates: &[First, Cheapest, FirstToLeave], ..right };
    let keeping = |duplicates| Search { duplicates, ..right };
    let testing = |goal_tests| Search { goal_tests, ..right };
    // Only where all steps cost the same do the waiting duplicates multiply.
    let repeating: &'static [Duplicates] =
        if kind == Kind::Bfs { &[AllExpanded, UntilExpanded] } else { &[AllExpanded] };
    let mut mistakes = vec![
        (msg!("grade-mistake-assumes-a-path"), Search { assumes_a_path: true, ..right }),
        (msg!("grade-mistake-path-backwards"), Search { is_backwards: true, ..right }),
        (msg!("grade-mistake-never-stops"), testing(&[GoalTest::AtTheEnd])),
        (msg!("grade-mistake-repeats"), keeping(repeating)),
    ];
    if kind == Kind::Bfs {
        mistakes.push((msg!("grade-mistake-depth-first"), ordered(|node| -node.steps)));
    } else {
        let by_steps = ordered(|node| node.steps + node.h);
        mistakes.extend([
            (msg!("grade-mistake-early-goal-test"), testing(&[GoalTest::OnPush])),
            (msg!("grade-mistake-never-lowers"), keeping(&[First])),
            (msg!("grade-mistake-keeps-parent"), keeping(&[FirstParent])),
            (msg!("grade-mistake-ignores-costs"), Search { goal_tests: EITHER_TEST, ..by_steps }),
            (msg!("grade-mistake-last-cost"), ordered(|node| node.last_cost + node.h)),
        ]);
    }
    if kind == Kind::AStar {
        mistakes.extend([
            (msg!("grade-mistake-no-heuristic"), ordered(|node| node.g)),
            (msg!("grade-mistake-greedy"), ordered(|node| node.h)),
            (msg!("grade-mistake-sums-heuristic"), ordered(|node| node.g + node.summed_h)),
            (msg!("grade-mistake-weighted"), ordered(|node| node.g + 2 * node.h)),
        ]);
    }
    mistakes
}

#[derive(Clone, Copy)]
pub(super) struct Search {
    priority: fn(&Node) -> i32,
    /// Each pair of these two is a way in which it is written.
    duplicates: &'static [Duplicates],
    goal_tests: &'static [GoalTest],
    /// It takes from an empty frontier.
    assumes_a_path: bool,
    is_backwards: bool,
}

/// What becomes of a second way to a state.
#[derive(Clone, Copy, PartialEq)]
enum Duplicates {
    /// It is dropped.
    First,
    /// It replaces a dearer one that is still waiting.
    Cheapest,
    /// The same, but the path still leads through the first parent.
    FirstParent,
    /// All wait, and only the first to leave the frontier is expanded.
    FirstToLeave,
    /// All that come before the state is expanded wait, and each is expanded.
    UntilExpanded,
    AllExpanded,
}

#[derive(Clone, Copy, PartialEq)]
enum GoalTest {
    OnPush,
    OnPop,
    /// Once the frontier is empty.
    AtTheEnd,
}

const EITHER_TEST: &[GoalTest] = &[GoalTest::OnPop, GoalTest::OnPush];

#[derive(Clone, Copy, Default)]
struct Node {
    state: usize,
    /// The parent's index, and the step from there.
    origin: Option<(usize, Edge)>,
    steps: i32,
    g: i32,
    last_cost: i32,
    h: i32,
    /// Along the whole path.
    summed_h: i32,
}

impl Node {
    fn child(&self, index: usize, edge: Edge, h: u32) -> Self {
        Self {
            state: edge.to,
            origin: Some((index, edge)),
            steps: self.steps + 1,
            g: self.g + edge.cost as i32,
            last_cost: edge.cost as i32,
            h: h as i32,
            summed_h: self.summed_h + h as i32,
        }
    }
}

impl Search {
    pub(super) fn right(kind: Kind) -> Self {
        Self {
            priority: |node| node.g + node.h,
            duplicates: &[Duplicates::Cheapest, Duplicates::FirstToLeave],
            goal_tests: if kind == Kind::Bfs { EITHER_TEST } else { &[GoalTest::OnPop] },
            assumes_a_path: false,
            is_backwards: false,
        }
    }

    fn variants(&self) -> Vec<(Duplicates, GoalTest)> {
        let with_tests = |&duplicates| self.goal_tests.iter().map(move |&test| (duplicates, test));
        self.duplicates.iter().flat_map(with_tests).collect()
    }

    /// Of states with the same priority, the one with the lowest of `ranks` goes first.
    fn run(
        &self,
        PathCase { graph, .. }: &PathCase,
        (duplicates, goal_test): (Duplicates, GoalTest),
        ranks: &[usize],
    ) -> Option<Returned> {
        let mut returned = Returned::default();
        let mut nodes = vec![Node::default()];
        let mut frontier = BinaryHeap::from([Reverse((0, 0, 0))]);
        let mut latest = vec![None; graph.state_count()];
        let mut is_expanded = vec![false; graph.state_count()];
        let mut goal = None;
        latest[0] = Some(0);
        'search: while let Some(Reverse((_, _, index))) = frontier.pop() {
            let node: Node = nodes[index];
            let is_stale = match duplicates {
                Duplicates::AllExpanded | Duplicates::UntilExpanded => false,
                Duplicates::FirstToLeave => is_expanded[node.state],
                _ => latest[node.state] != Some(index),
            };
            if is_stale {
                continue;
            }
            if graph.is_goal(node.state) {
                goal = goal.or(Some(index));
                if goal_test != GoalTest::AtTheEnd {
                    break;
                }
            }
            returned.work += 1;
            if returned.work > graph.most_work() {
                return Some(returned);
            }
            if !std::mem::replace(&mut is_expanded[node.state], true) {
                returned.touched.push(node.state);
            }
            for &edge in &graph.edges[node.state] {
                let mut child = node.child(index, edge, graph.heuristics[edge.to]);
                if let Some(earlier) = latest[edge.to].map(|index: usize| nodes[index]) {
                    let is_kept = match duplicates {
                        Duplicates::AllExpanded => true,
                        Duplicates::First => false,
                        _ if is_expanded[edge.to] => false,
                        Duplicates::FirstToLeave | Duplicates::UntilExpanded => true,
                        Duplicates::Cheapest | Duplicates::FirstParent => child.g < earlier.g,
                    };
                    if !is_kept {
                        continue;
                    }
                    if duplicates == Duplicates::FirstParent {
                        child.origin = earlier.origin;
                    }
                }
                latest[edge.to] = Some(nodes.len());
                frontier.push(Reverse(((self.priority)(&child), ranks[edge.to], nodes.len())));
                nodes.push(child);
                if goal_test == GoalTest::OnPush && graph.is_goal(edge.to) {
                    goal = latest[edge.to];
                    break 'search;
                }
            }
        }
        match goal {
            Some(goal) => Some(Returned { value: self.actions(&nodes, goal), ..returned }),
            None => (!self.assumes_a_path).then_some(returned),
        }
    }

    fn actions(&self, nodes: &[Node], goal: usize) -> Value {
        let origins =
            std::iter::successors(nodes[goal].origin, |&(parent, _)| nodes[parent].origin);
        let mut names: Vec<&str> = origins.map(|(_, edge)| edge.direction.name()).collect();
        if !self.is_backwards {
            names.reverse();
        }
        names.into()
    }

    fn repeats(&self) -> bool {
        self.duplicates.contains(&Duplicates::AllExpanded)
    }
}

impl Model<PathCase> for Search {
    const STYLES: u32 = 24;

    /// Ties go to the states near the start, to those far from it, or by lot.
    fn answer(&self, case: &PathCase, style: u32) -> Option<Returned> {
        let variants = self.variants();
        let mut ranks: Vec<usize> = case.states().collect();
        match style as usize / variants.len() {
            0 => {}
            1 => ranks.reverse(),
            _ => Rng::for_agent(style).shuffle(&mut ranks),
        }
        self.run(case, variants[style as usize % variants.len()], &ranks)
    }

    /// It breaks ties as the student's search did, and must then do all that that did.
    fn fits(&self, case: &PathCase, returned: Option<&Returned>) -> bool {
        let Some(returned) = returned else { return self.assumes_a_path && case.best.is_none() };
        if self.repeats() {
            // The order of the repeated expansions is not known.
            let wrong = case.judge(returned).err();
            return wrong.is_none_or(|wrong| wrong.text.key() == "grade-search-repeats");
        }
        // The cost of a path that is read the way that this search writes it.
        let walk = |returned: &Returned| {
            let mut value = returned.value.clone();
            if let Some(actions) = value.as_array_mut().filter(|_| self.is_backwards) {
                actions.reverse();
            }
            case.follow(&Returned { value, ..Returned::default() }).0
        };
        let own = walk(returned);
        let mut ranks = vec![usize::MAX; case.graph.state_count()];
        let order = returned.touched.iter().chain(own.states.last());
        for (rank, &state) in order.enumerate() {
            if let Some(slot) = ranks.get_mut(state) {
                *slot = rank.min(*slot);
            }
        }
        // Some searches expand a goal before they test it, or never do.
        let expanded = |returned: &Returned| -> Vec<usize> {
            returned.touched.iter().copied().filter(|&state| !case.graph.is_goal(state)).collect()
        };
        self.variants()
            .into_iter()
            .filter_map(|variant| self.run(case, variant, &ranks))
            .any(|answer| expanded(&answer) == expanded(returned) && walk(&answer).cost == own.cost)
    }
}
