//! Monte Carlo tree search, which knows nothing but the rules. It plays thousands of random games,
//! and steers more of them through the moves that have been winning (UCT). The move that was tried
//! most often is played.

use std::ops::Range;

use crate::games::othello::{Move, Othello, Position, Side};
use crate::kernel::{
    Action, Agent, Alternative, DecisionContext, Explanation, Mark, Rng, Tone, msg,
};

/// How much a move gains from having been tried little.
const EXPLORATION: f64 = 0.7;
const WORK_PER_PLAYOUT: u32 = 100;

pub(super) struct Mcts {
    playouts: u32,
    tree: Option<Tree>,
}

struct Tree {
    /// The root is first.
    nodes: Vec<Node>,
    rng: Rng,
}

struct Node {
    action: Move,
    visits: u32,
    /// Of the side that played `action`. A draw counts a half.
    wins: f32,
    /// Empty until the node is expanded.
    children: Range<u32>,
}

impl Mcts {
    pub(super) fn new(playouts: u32) -> Self {
        Self { playouts, tree: None }
    }
}

impl Agent<Othello> for Mcts {
    fn perceive(&mut self, _: &Position) {
        self.tree = None;
    }

    fn think(&mut self, &position: &Position, context: &mut DecisionContext) -> Option<Move> {
        let tree = self.tree.get_or_insert_with(|| Tree {
            nodes: vec![Node::new(Move::Pass)],
            rng: context.rng.fork(),
        });
        for _ in
            0..context.budget.div_ceil(WORK_PER_PLAYOUT).min(self.playouts - tree.nodes[0].visits)
        {
            tree.grow(position);
        }
        let is_done = tree.nodes[0].visits == self.playouts;
        let moves = tree.children(0);
        let best = moves.iter().max_by_key(|node| (node.visits, (2.0 * node.wins) as u32))?;
        context.explain(|| explain(moves, best, is_done));
        is_done.then_some(best.action)
    }
}

impl Node {
    fn new(action: Move) -> Self {
        Self { action, visits: 0, wins: 0.0, children: 0..0 }
    }

    fn win_rate(&self) -> f64 {
        f64::from(self.wins) / f64::from(self.visits.max(1))
    }

    /// The upper confidence bound.
    fn promise(&self, log_of_all_visits: f64) -> f64 {
        match self.visits {
            0 => f64::INFINITY,
            visits => {
                self.win_rate() + EXPLORATION * (log_of_all_visits / f64::from(visits)).sqrt()
            }
        }
    }
}

impl Tree {
    fn children(&self, node: usize) -> &[Node] {
        let Range { start, end } = self.nodes[node].children;
        &self.nodes[start as usize..end as usize]
    }

    /// One round: select, expand, simulate, and carry the result back up.
    fn grow(&mut self, mut position: Position) {
        let (mut node, mut path) = (0, Vec::new());
        while !position.is_over() && (node == 0 || self.nodes[node].visits > 0) {
            if self.nodes[node].children.is_empty() {
                self.expand(node, position);
            }
            node = self.select(node);
            path.push((node, position.turn));
            position = position.after(self.nodes[node].action);
        }
        let end = self.simulate(position);
        let black_wins = (end.lead(Side::Black).signum() + 1) as f32 / 2.0;
        self.nodes[0].visits += 1;
        for (node, mover) in path {
            self.nodes[node].visits += 1;
            self.nodes[node].wins +=
                if mover == Side::Black { black_wins } else { 1.0 - black_wins };
        }
    }

    fn select(&self, node: usize) -> usize {
        // `libm` rounds alike on every platform, which `f64::ln` does not promise.
        let log = libm::log(self.nodes[node].visits.max(1).into());
        let promise = |&child: &u32| self.nodes[child as usize].promise(log);
        let best =
            self.nodes[node].children.clone().max_by(|a, b| promise(a).total_cmp(&promise(b)));
        best.expect("an expanded node has children") as usize
    }

    fn expand(&mut self, node: usize, position: Position) {
        let first = self.nodes.len();
        self.nodes.extend(position.actions().map(Node::new));
        self.rng.shuffle(&mut self.nodes[first..]);
        self.nodes[node].children = first as u32..self.nodes.len() as u32;
    }

    fn simulate(&mut self, mut position: Position) -> Position {
        loop {
            let moves = position.moves();
            position = match moves.iter().nth(self.rng.below(moves.len().max(1)) as usize) {
                Some(square) => position.play(square),
                None if position.is_over() => return position,
                None => position.pass(),
            };
        }
    }
}

fn explain(moves: &[Node], best: &Node, is_done: bool) -> Explanation {
    let percent = |node: &Node| (100.0 * node.win_rate()).round();
    let all: u32 = moves.iter().map(|node| node.visits).sum();
    let is_best = |node: &Node| node.action == best.action;
    let alternatives = moves.iter().map(|node| {
        Alternative::new::<Othello>(node.action, node.visits, is_done && is_best(node))
            .detailing([msg!("othello-detail-wins", percent = percent(node))])
    });
    let tried = moves
        .iter()
        .filter(|node| node.visits > 0)
        .filter_map(|node| Some((node, node.action.square()?.cell())));
    let marks = tried.flat_map(|(node, cell)| {
        [
            Mark::Caption { cell, text: node.visits.to_string() },
            Mark::number(cell, format!("{}%", percent(node)), Tone::chosen_if(is_best(node))),
        ]
    });
    let reason = if is_done { msg!("othello-why-mcts") } else { msg!("othello-why-mcts-so-far") };
    Explanation::new(
        reason
            .with("square", best.action.name())
            .with("visits", best.visits)
            .with("all", all)
            .with("percent", percent(best)),
    )
    .ranking(msg!("othello-measure-visits"), alternatives.collect())
    .marking(marks)
    .noting(Some(msg!("othello-note-mcts")))
}
