//! Monte Carlo tree search, which needs nothing but the rules. It plays random games to the end,
//! and sends more of them through the moves that have been winning. The move that was tried most
//! often is the best.

use super::{Tracer, TwoPlayer};
use crate::kernel::Rng;

/// How much a move gains from having been tried little.
pub(crate) const EXPLORATION: f64 = 0.7;
pub(crate) const ROOT: usize = 0;

pub(crate) struct Mcts<P: TwoPlayer> {
    pub(crate) nodes: Vec<Node<P>>,
    rng: Rng,
}

impl<P: TwoPlayer> Mcts<P> {
    /// One round, which adds one game to the counts.
    pub(crate) fn grow(&mut self, tracer: &mut impl Tracer<Step<P::Move>>) {
        let leaf = self.select();
        tracer.record(|| Step::Select { leaf });
        let node = self.expand(leaf).unwrap_or(leaf);
        tracer.record(|| Step::Expand { node });
        let end = self.simulate(self.nodes[node].position, tracer);
        self.back_up(node, end);
        tracer.record(|| Step::BackUp);
    }

    /// Goes down the best UCT values, to a node with an untried move or to the end of the game.
    fn select(&self) -> usize {
        let mut node = ROOT;
        while self.nodes[node].untried.as_ref().is_some_and(Vec::is_empty) {
            let visits = self.nodes[node].tally.visits;
            let uct = |&child: &usize| self.nodes[child].tally.uct(visits);
            let children = self.nodes[node].children.iter().rev().copied();
            let Some(best) = children.max_by(|a, b| uct(a).total_cmp(&uct(b))) else { break };
            node = best;
        }
        node
    }

    /// Adds a node for one of the untried moves, if there is one.
    fn expand(&mut self, parent: usize) -> Option<usize> {
        let (child, position) = (self.nodes.len(), self.nodes[parent].position);
        let untried = self.nodes[parent].untried.get_or_insert_with(|| {
            let mut moves: Vec<_> = position.legal_moves().collect();
            self.rng.shuffle(&mut moves);
            moves
        });
        let action = untried.pop()?;
        self.nodes[parent].children.push(child);
        self.nodes.push(Node::new(position.result(action), Some((parent, action))));
        Some(child)
    }

    fn simulate(&mut self, mut position: P, tracer: &mut impl Tracer<Step<P::Move>>) -> P {
        while let Some(action) = position.random_move(&mut self.rng) {
            tracer.record(|| Step::Simulate { action });
            position = position.result(action);
        }
        position
    }

    fn back_up(&mut self, mut node: usize, end: P) {
        while let Some((parent, _)) = self.nodes[node].origin {
            let mover = self.nodes[parent].position.to_move();
            self.nodes[node].tally.add(end.utility(mover));
            node = parent;
        }
        self.nodes[ROOT].tally.visits += 1;
    }

    /// The root's child with the most games. A tie goes to the one with more wins.
    pub(crate) fn best(&self) -> Option<&Node<P>> {
        let children = self.nodes[ROOT].children.iter().rev().map(|&child| &self.nodes[child]);
        children.max_by_key(|node| (node.tally.visits, node.tally.half_wins))
    }

    pub(crate) fn new(position: P, rng: Rng) -> Self {
        Self { nodes: vec![Node::new(position, None)], rng }
    }
}

/// The games that went through a move, and how they ended for the player who made it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub(crate) visits: u32,
    /// A win counts 2, and a draw 1.
    pub(crate) half_wins: u32,
}

impl Tally {
    /// The upper confidence bound: how good the move may yet turn out to be.
    pub(crate) fn uct(self, parent_visits: u32) -> f64 {
        self.win_rate() + self.bonus(parent_visits)
    }

    pub(crate) fn win_rate(self) -> f64 {
        f64::from(self.half_wins) / f64::from(2 * self.visits.max(1))
    }

    pub(crate) fn bonus(self, parent_visits: u32) -> f64 {
        // `libm` rounds alike on every platform, which `f64::ln` does not promise.
        EXPLORATION * (libm::log(parent_visits.into()) / f64::from(self.visits)).sqrt()
    }

    pub(crate) fn add(&mut self, utility: i32) {
        self.visits += 1;
        self.half_wins += (utility.signum() + 1) as u32;
    }
}

#[derive(Clone)]
pub(crate) struct Node<P: TwoPlayer> {
    pub(crate) position: P,
    /// Its parent, and the move that leads here from there.
    pub(crate) origin: Option<(usize, P::Move)>,
    pub(crate) children: Vec<usize>,
    pub(crate) tally: Tally,
    /// Listed when the first of them is wanted.
    untried: Option<Vec<P::Move>>,
}

impl<P: TwoPlayer> Node<P> {
    fn new(position: P, origin: Option<(usize, P::Move)>) -> Self {
        Self { position, origin, children: Vec::new(), tally: Tally::default(), untried: None }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Step<Move> {
    Select {
        leaf: usize,
    },
    /// The new node or, where the game is over, the selected one again.
    Expand {
        node: usize,
    },
    /// One move of the random game.
    Simulate {
        action: Move,
    },
    BackUp,
}
