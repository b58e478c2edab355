//! One level of `alphabeta`'s tree. The search is run again for each level that is opened.

use serde::Serialize;

use super::OthelloReport;
use crate::games::othello::agents::alphabeta::{Branch, Evaluation, MAX_PLIES, Search, WON};
use crate::games::othello::{Move, Position, Side, formats};
use crate::kernel::{Action, Mark, Message, Reporter, Tone, msg};

#[derive(Clone, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TreeLevel {
    /// Whether MAX chooses among these.
    is_max: bool,
    children: Vec<TreeMove>,
    /// The positions searched below this node, and then the number without pruning.
    nodes: u64,
    unpruned: Option<u64>,
    /// The node's position, and its moves' values to draw on it.
    position: String,
    marks: Vec<Mark>,
}

#[derive(Clone, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct TreeMove {
    action: &'static str,
    /// Absent where the move was cut off.
    value: Option<String>,
    detail: Message,
    is_best: bool,
    can_open: bool,
}

pub(super) async fn open(
    root: Position,
    depth: u32,
    path: &[String],
    reporter: &Reporter<OthelloReport>,
) -> Result<(), Message> {
    let depth = depth.clamp(1, MAX_PLIES);
    let (mut position, mut moves) = (root, Vec::new());
    for name in path {
        let action = Move::parse(name)?;
        position.check(action)?;
        position = position.after(action);
        moves.push(action);
    }
    let branches = Search::branches(root, depth, true, moves.clone()).await;
    let is_max = position.turn == root.turn;
    let best = Branch::best(&branches, is_max).map(|branch| branch.action);
    let child = |action| match branches.iter().find(|branch| branch.action == action) {
        Some(branch) => TreeMove {
            action: Action::name(action),
            value: Some(branch.text()),
            detail: detail(branch, position.after(action), root.turn),
            is_best: best == Some(action),
            can_open: branch.nodes > 1,
        },
        None => TreeMove {
            action: Action::name(action),
            value: None,
            detail: msg!("othello-tree-cut"),
            is_best: false,
            can_open: false,
        },
    };
    let children: Vec<TreeMove> = position.actions().map(child).collect();
    let marks = position.moves().cells().zip(&children).map(|(cell, child)| match &child.value {
        Some(value) => Mark::number(cell, value, Tone::chosen_if(child.is_best)),
        None => Mark::number(cell, "×", Tone::Danger),
    });
    let count = |branches: &[Branch]| 1 + branches.iter().map(|branch| branch.nodes).sum::<u64>();
    let mut level = TreeLevel {
        is_max,
        marks: marks.collect(),
        children,
        nodes: count(&branches),
        unpruned: None,
        position: formats::obf::write(position),
    };
    reporter.send(OthelloReport::Tree(level.clone()));
    if moves.is_empty() {
        level.unpruned = Some(count(&Search::branches(root, depth, false, moves).await));
        reporter.send(OthelloReport::Tree(level));
    }
    Ok(())
}

fn detail(branch: &Branch, after: Position, max: Side) -> Message {
    let edge = |edge: Option<i32>, infinite: &str| {
        edge.map_or(infinite.to_owned(), |edge| edge.to_string().replace('-', "−"))
    };
    match branch.nodes {
        1 if after.is_over() => msg!("othello-note-decided", won = WON),
        1 => Evaluation::of(after, max).itemise(),
        nodes => msg!(
            "othello-tree-window",
            alpha = edge(branch.window[0], "−∞"),
            beta = edge(branch.window[1], "+∞"),
            nodes = nodes
        ),
    }
}
