use super::dpll::{Clause, Formula, Literal};
use super::search::{Problem, search};
use super::{Strategy, Trace, Untraced};
use crate::kernel::Rng;

const NODES: usize = 12;

/// From node 0 to the last. The heuristic never overestimates, but need not be consistent.
struct Graph {
    edges: Vec<(usize, usize, u32)>,
    estimates: Vec<f64>,
}

impl Problem for Graph {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, node: usize) -> bool {
        node == NODES - 1
    }

    fn successors(&self, node: usize) -> impl Iterator<Item = (usize, u32)> {
        self.edges.iter().filter(move |edge| edge.0 == node).map(|&(_, to, cost)| (to, cost))
    }

    fn heuristic(&self, node: usize) -> f64 {
        self.estimates[node]
    }

    fn number(&self, node: usize) -> usize {
        node
    }

    fn state_count(&self) -> usize {
        NODES
    }
}

fn costs_to_goal(edges: &[(usize, usize, u32)], cost: impl Fn(u32) -> u32) -> [u32; NODES] {
    let mut costs = [1000; NODES];
    costs[NODES - 1] = 0;
    for &(from, to, own) in edges.iter().cycle().take(NODES * edges.len()) {
        costs[from] = costs[from].min(costs[to] + cost(own));
    }
    costs
}

#[test]
fn each_strategy_finds_a_path_if_there_is_one_and_three_find_the_best() {
    for seed in 0..3000 {
        let mut rng = Rng::for_world(seed);
        let pairs = (0..NODES * NODES).map(|index| (index / NODES, index % NODES));
        let mut edges: Vec<_> = pairs.map(|(from, to)| (from, to, 1 + rng.below(9))).collect();
        edges.retain(|_| rng.chance(0.2));
        let (cheapest, shortest) = (costs_to_goal(&edges, |own| own), costs_to_goal(&edges, |_| 1));
        let graph =
            Graph { edges, estimates: cheapest.map(|cost| f64::from(cost) * rng.unit()).into() };
        for strategy in [
            Strategy::BreadthFirst,
            Strategy::DepthFirst,
            Strategy::UniformCost,
            Strategy::Greedy,
            Strategy::AStar,
        ] {
            let path = search(&graph, strategy, &mut Untraced);
            assert_eq!(path, search(&graph, strategy, &mut Trace::new(5)));
            assert_eq!(path.is_some(), cheapest[0] < 1000);
            let Some(path) = path else { continue };
            let edge = |pair: &[usize]| {
                graph.successors(pair[0]).find(|&(to, _)| to == pair[1]).unwrap().1
            };
            let cost: u32 = path.windows(2).map(edge).sum();
            match strategy {
                Strategy::BreadthFirst => assert_eq!(path.len() as u32 - 1, shortest[0]),
                Strategy::UniformCost | Strategy::AStar => assert_eq!(cost, cheapest[0]),
                _ => assert!(path[0] == 0 && graph.is_goal(path[path.len() - 1])),
            }
        }
    }
}

#[test]
fn dpll_agrees_with_a_truth_table() {
    for seed in 0..3000 {
        let mut rng = Rng::for_world(seed);
        let mut literal = || Literal { symbol: rng.below(7) as u16, is_true: rng.chance(0.5) };
        let clauses: Vec<Clause> = (0..4 + seed % 20)
            .map(|index| (0..2 + index % 2).map(|_| literal()).collect())
            .collect();
        let (claim, exclusive) = (literal(), 0..seed as u16 % 4);
        let holds =
            |row: u32, literal: &Literal| (row >> literal.symbol & 1 == 1) == literal.is_true;
        let is_model = |&row: &u32| {
            (row & ((1 << exclusive.end) - 1)).count_ones() <= 1
                && clauses.iter().all(|clause| clause.iter().any(|literal| holds(row, literal)))
        };
        let follows = (0..128).filter(is_model).all(|row| holds(row, &claim));
        let formula = Formula::new(clauses.clone(), exclusive.clone(), &mut Untraced);
        assert_eq!(
            formula.is_none_or(|formula| formula.entails(claim, &mut Untraced)),
            follows,
            "seed {seed}"
        );
    }
}

/// From state 0, any action leads to a cliff's edge. There action 0 earns 1, and action 1 costs 9.
struct Cliff(usize);

impl super::q_learning::Environment for Cliff {
    fn start(&self) -> usize {
        0
    }

    fn step(&mut self, action: usize) -> (f32, Option<usize>) {
        match std::mem::replace(&mut self.0, 1) {
            0 => (0.0, Some(1)),
            _ => ([1.0, -9.0][action], None),
        }
    }
}

#[test]
fn q_learning_values_the_best_policy_and_sarsa_the_one_that_explores() {
    use super::q_learning::{QTable, q_learning, sarsa};
    let rates = super::td::Rates { alpha: 0.002, gamma: 0.5, epsilon: 0.6 };
    for (learn, expected) in [q_learning, sarsa].into_iter().zip([0.5, 0.5 * (0.7 - 0.3 * 9.0)]) {
        let (mut values, rng) = ([0.0; 4], &mut crate::kernel::Rng::for_agent(1));
        for _ in 0..20_000 {
            let q = &mut QTable { values: &mut values, actions: 2 };
            learn(&mut Cliff(0), q, rates, rng, &mut super::Untraced);
        }
        assert!((values[0] - expected).abs() < 0.25, "{values:?}");
    }
}
