//! Cases for a student's alpha-beta search.

use serde_json::json;

use super::{Move, Othello, Position, Side};
use crate::algorithms::alphabeta::alphabeta;
use crate::algorithms::tree_search::TreeSearch;
use crate::algorithms::{TwoPlayer, Untraced};
use crate::kernel::case::{Case, Check, Mismatch, Returned};
use crate::kernel::{Action, AnyTimeline, Arg, Mark, Rng, Setup, Timeline, Tone, msg};

pub(super) const CHECKS: &[Check] = &[Check { name: "alphabeta", function: "alphabeta" }];
const MAX_NODES: usize = 2500;

/// A node's children follow one another. A leaf has 0 as its first.
struct Node {
    position: Position,
    value: i32,
    first_child: usize,
}

fn grow(root: Position, depth: u32) -> Option<Vec<Node>> {
    let node = |position: Position, max: Side| {
        let value =
            if position.is_terminal() { position.utility(max) } else { position.evaluate(max) };
        Node { position, value, first_child: 0 }
    };
    let (mut nodes, mut level) = (vec![node(root, root.turn)], 0..1);
    for _ in 0..depth {
        for parent in level.clone() {
            let position = nodes[parent].position;
            nodes[parent].first_child = if position.is_terminal() { 0 } else { nodes.len() };
            nodes.extend(position.actions().map(|action| node(position.after(action), root.turn)));
        }
        level = level.end..nodes.len();
        if nodes.len() > MAX_NODES {
            return None;
        }
    }
    Some(nodes)
}

/// Counts the leaves that the least eager of the right searches reads: one that prunes only when a
/// value is strictly outside the window, and returns no value outside it.
fn read_leaves(
    nodes: &[Node],
    at: usize,
    sign: i32,
    mut alpha: i32,
    beta: i32,
    leaves: &mut usize,
) -> i32 {
    let Node { position, value, first_child } = nodes[at];
    if first_child == 0 {
        *leaves += 1;
        return sign * value;
    }
    for child in (first_child..).take(position.actions().count()) {
        alpha = alpha.max(-read_leaves(nodes, child, -sign, -beta, -alpha, leaves));
        if alpha > beta {
            return beta;
        }
    }
    alpha
}

fn value_of(position: Position, depth: u32) -> i32 {
    let mut search = TreeSearch::new(position, Untraced);
    alphabeta(search.resume(u32::MAX), depth).expect("the tree is small").value
}

pub(super) fn generate(_: &str, growth: f64, rng: &mut Rng) -> Case {
    let depth = 1 + (4.0 * growth.sqrt()) as u32;
    loop {
        let opening = (2 + rng.below(49)).to_string();
        let setup = Setup::parse::<Othello>(
            rng.below(u32::MAX),
            &[("opening", &opening), ("opponent", "human")],
        );
        let game = Timeline::<Othello>::new(setup.expect("these options go together"));
        let root = game.state().position;
        let Some(nodes) = grow(root, depth) else { continue };
        let (all, mut allowed) = (nodes.iter().filter(|node| node.first_child == 0).count(), 0);
        read_leaves(&nodes, 0, 1, -i32::MAX, i32::MAX, &mut allowed);
        if depth > 1 && allowed == all {
            continue;
        }
        let write = |node: &Node| {
            json!([
                node.value,
                node.position.actions().map(Move::name).collect::<Vec<_>>().join(" "),
                node.first_child
            ])
        };
        return Case {
            replay: game.replay(),
            arguments: vec![
                json!({ "tree": nodes.iter().map(write).collect::<Vec<_>>() }),
                json!({ "number": depth }),
            ],
            size: depth as usize * MAX_NODES + nodes.len(),
            question: msg!("grade-ask-alphabeta", side = root.turn.name(), depth = depth),
            judge: Box::new(move |returned| judge(root, depth, [allowed, all], returned)),
        };
    }
}

fn judge(
    root: Position,
    depth: u32,
    [allowed, all]: [usize; 2],
    returned: &Returned,
) -> Result<(), Mismatch> {
    let values: Vec<(Move, i32)> =
        root.actions().map(|action| (action, -value_of(root.after(action), depth - 1))).collect();
    let best = value_of(root, depth);
    let right = values.iter().filter(|each| each.1 == best).map(|each| each.0.name());
    let chosen = returned.value[1].as_str().and_then(|name| Move::parse(name).ok());
    let text = match (returned.value[0].as_f64(), chosen) {
        (Some(value), Some(chosen))
            if value != f64::from(best) || !values.contains(&(chosen, best)) =>
        {
            msg!(
                "grade-value-wrong",
                got = returned.written(),
                value = Arg::signed(best),
                moves = Arg::list(right)
            )
        }
        (Some(_), Some(_)) if returned.work > allowed => {
            msg!("grade-prunes-little", got = returned.work, expected = allowed, all = all)
        }
        (Some(_), Some(_)) => return Ok(()),
        _ => msg!("grade-value-malformed", got = returned.written()),
    };
    let label = |&(action, value): &(Move, i32)| {
        Some(Mark::number(action.square()?.cell(), value, Tone::chosen_if(value == best)))
    };
    Err(Mismatch { text, marks: values.iter().filter_map(label).collect() })
}
