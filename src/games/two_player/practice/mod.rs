//! Questions about minimax and alpha-beta, on a tree that can be seen whole.

mod tree;

use crate::algorithms::alphabeta::alphabeta;
use crate::algorithms::minimax::minimax;
use crate::algorithms::tree_search::{INFINITY, Step, TreeSearch};
use crate::algorithms::{TwoPlayer, Untraced};
use crate::kernel::problem::{Choice, Key, Problem, Topic};
use crate::kernel::{Arg, Message, Rng, msg};
use tree::{Node, TreeFigure};

pub(crate) const TOPIC: Topic = Topic {
    name: "adversarial",
    questions: [
        ("value", value),
        ("move", best_move),
        ("alpha", alpha),
        ("pruned", |rng| pruned(&[3, 3], rng)),
        ("pruned-deep", |rng| pruned(&[2, 2, 2], rng)),
    ],
};

/// For MAX.
fn value_of(node: Node) -> i32 {
    let best = minimax(TreeSearch::new(node, Untraced).resume(u32::MAX), u32::MAX);
    best.map_or(0, |best| if node.to_move() { best.value } else { -best.value })
}

fn player(node: Node) -> &'static str {
    if node.to_move() { "max" } else { "min" }
}

fn problem(prompt: Message, key: Key, working: Vec<Message>, figure: TreeFigure) -> Problem {
    let told = |node: &Node| {
        let children = Arg::list(node.children().map(Node::name));
        msg!("set-tree-node", node = node.name(), player = player(*node), children = children)
    };
    let nodes = figure.root.subtree();
    let inner = nodes.iter().rev().filter(|node| !node.is_terminal());
    let description = msg!("set-tree", nodes = Arg::list(inner.map(told)));
    let givens = vec![msg!("set-rules-tree")];
    Problem { prompt, givens, figure: Box::new(figure), description, key, working }
}

/// Its working is minimax on these nodes.
fn by_minimax(root: Node, mut nodes: Vec<Node>, prompt: Message, key: Key) -> Problem {
    nodes.retain(|node| !node.is_terminal());
    let line = |&node: &Node| {
        let values: Vec<_> = node.children().map(|child| value_of(child).to_string()).collect();
        let sum = format!("{}({})", player(node), values.join(", "));
        msg!("set-step-node", node = node.name(), sum = sum, value = value_of(node))
    };
    let values = nodes.iter().map(|&node| (node, value_of(node).to_string())).collect();
    let figure = TreeFigure { root, values, pruned: Vec::new() };
    problem(prompt, key, nodes.iter().map(line).collect(), figure)
}

fn on_tree(node: Node, is_right: bool) -> Choice {
    Choice { name: node.name(), label: node.name().into(), area: Some(node.area()), is_right }
}

fn value(rng: &mut Rng) -> Option<Problem> {
    let root = Node::deal(&[3, 3], rng);
    let key = Key::Number(value_of(root).into());
    Some(by_minimax(root, root.subtree(), msg!("set-ask-value"), key))
}

fn best_move(rng: &mut Rng) -> Option<Problem> {
    let root = Node::deal(&[3, 2, 2], rng);
    let choice = |child| on_tree(child, value_of(child) == value_of(root));
    let key = Key::One(root.children().map(choice).collect());
    Some(by_minimax(root, root.subtree(), msg!("set-ask-move"), key))
}

fn alpha(rng: &mut Rng) -> Option<Problem> {
    let root = Node::deal(&[3, 2, 2], rng);
    let [first, second] = [0, 1].map(|action| root.result(action));
    let alpha = value_of(first).max(value_of(second));
    // Otherwise the minimax value would do as an answer.
    (alpha != value_of(root)).then_some(())?;
    let nodes = [first.subtree(), second.subtree()].concat();
    let mut problem = by_minimax(root, nodes, msg!("set-ask-alpha"), Key::Number(alpha.into()));
    let [first, second] = [first, second].map(value_of);
    problem.working.push(msg!("set-step-alpha", first = first, second = second, alpha = alpha));
    Some(problem)
}

fn pruned(branching: &'static [u8], rng: &mut Rng) -> Option<Problem> {
    let root = Node::deal(branching, rng);
    let mut steps = Vec::new();
    alphabeta(TreeSearch::new(root, |step| steps.push(step)).resume(u32::MAX), u32::MAX).ok()?;
    let mut figure = TreeFigure { root, values: Vec::new(), pruned: Vec::new() };
    let (mut way, mut found, mut working) = (vec![(root, -INFINITY, INFINITY)], 0, Vec::new());
    for step in steps {
        let &(node, alpha, beta) = way.last()?;
        match step {
            Step::Try { action, alpha, beta } => way.push((node.result(action), alpha, beta)),
            Step::Return { value } => (found, _) = (value, way.pop()),
            Step::Prune { skipped: 0 } | Step::Leaf { .. } => {}
            Step::Prune { skipped } => {
                let rest: Vec<Node> =
                    node.children().skip(node.children().count() - skipped).collect();
                let (sign, bound) = if node.to_move() { ('≥', beta) } else { ('≤', alpha) };
                working.push(msg!(
                    "set-step-prune",
                    node = node.name(),
                    player = player(node),
                    found = found,
                    bound = bound,
                    rest = Arg::list(rest.iter().map(|child| child.name()))
                ));
                figure.values.push((node, format!("{sign}{found}")));
                figure.pruned.extend(rest);
            }
        }
    }
    let unread: Vec<Node> = figure.pruned.iter().flat_map(|node| node.leaves()).collect();
    if unread.is_empty() {
        rng.chance(0.3).then(|| working.push(msg!("set-step-no-pruning")))?;
    }
    let mut choices =
        Vec::from_iter(root.leaves().map(|leaf| on_tree(leaf, unread.contains(&leaf))));
    choices.push(Choice::in_words("none", msg!("set-none-pruned"), unread.is_empty()));
    let mut problem = problem(msg!("set-ask-pruned"), Key::All(choices), working, figure);
    problem.givens.push(msg!("set-rules-order"));
    Some(problem)
}
