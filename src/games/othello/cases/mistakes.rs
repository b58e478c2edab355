//! The classic mistakes in an alpha-beta search, each as a change to one right search.

use serde_json::{Value, json};

use super::TreeCase;
use super::tree::{INFINITY, Node, ROOT, Tree};
use crate::games::othello::Move;
use crate::kernel::case::{Case, Model, Returned};
use crate::kernel::{Action, Message, msg};

/// What students take for more than any value, though a won game is worth more.
const FALSE_INFINITY: i32 = 1000;

pub(super) fn all() -> Vec<(Message, AlphaBeta)> {
    use Slip::*;
    let slips = [
        (msg!("grade-mistake-no-pruning"), NeverCuts),
        (msg!("grade-mistake-max-never-cuts"), MaxNeverCuts),
        (msg!("grade-mistake-min-never-cuts"), MinNeverCuts),
        (msg!("grade-mistake-root-keeps-alpha"), RootKeepsAlpha),
        (msg!("grade-mistake-inner-keeps-alpha"), InnerMaxKeepsAlpha),
        (msg!("grade-mistake-shallow-bounds"), OnlyParentsBound),
        (msg!("grade-mistake-other-order"), Backwards),
        (msg!("grade-mistake-other-order"), Alphabetical),
        (msg!("grade-mistake-min-maximises"), MinMaximises),
        (msg!("grade-mistake-too-shallow"), OneMoveShort),
        (msg!("grade-mistake-ignores-the-end"), IgnoresTheEnd),
        (msg!("grade-mistake-stops-at-a-pass"), StopsAtPass),
        (msg!("grade-mistake-free-pass"), PassKeepsDepth),
        (msg!("grade-mistake-tie-replaces-move"), TieReplacesMove),
        (msg!("grade-mistake-finite-start"), StartsFrom { max: 0, min: INFINITY }),
        (msg!("grade-mistake-finite-start"), StartsFrom { max: -FALSE_INFINITY, min: INFINITY }),
        (msg!("grade-mistake-finite-start"), StartsFrom { max: -INFINITY, min: FALSE_INFINITY }),
        (
            msg!("grade-mistake-finite-start"),
            StartsFrom { max: -FALSE_INFINITY, min: FALSE_INFINITY },
        ),
        (msg!("grade-mistake-finite-start"), FiniteWindow),
    ];
    slips.map(|(description, slip)| (description, AlphaBeta(Some(slip)))).into()
}

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    NeverCuts,
    MaxNeverCuts,
    MinNeverCuts,
    RootKeepsAlpha,
    InnerMaxKeepsAlpha,
    OnlyParentsBound,
    Backwards,
    Alphabetical,
    MinMaximises,
    OneMoveShort,
    IgnoresTheEnd,
    StopsAtPass,
    PassKeepsDepth,
    TieReplacesMove,
    /// Each player's best value before any move is tried.
    StartsFrom {
        max: i32,
        min: i32,
    },
    /// Those start from a false infinity, and so do α and β.
    FiniteWindow,
}

/// The ways in which a right search may be written.
#[derive(Clone, Copy)]
struct Style {
    /// It prunes only on a strict inequality.
    is_strict: bool,
    /// It returns no value outside the window.
    fails_hard: bool,
}

pub(super) struct AlphaBeta(Option<Slip>);

struct Search<'a> {
    tree: &'a Tree,
    slip: Option<Slip>,
    style: Style,
    read: Vec<usize>,
}

impl Search<'_> {
    fn has(&self, slip: Slip) -> bool {
        self.slip == Some(slip)
    }

    fn stops_at(&self, Node { ply, moves, .. }: &Node) -> bool {
        *ply == self.tree.depth
            || moves.is_empty() && !self.has(Slip::IgnoresTheEnd)
            || *moves == [Move::Pass] && self.has(Slip::StopsAtPass)
            || *ply + 1 == self.tree.depth && self.has(Slip::OneMoveShort)
    }

    fn children(&self, node: usize) -> Vec<(Move, usize)> {
        let mut children: Vec<_> = self.tree.children(node).collect();
        match self.slip {
            Some(Slip::Backwards) => children.reverse(),
            Some(Slip::Alphabetical) => children.sort_by_key(|(action, _)| action.name()),
            _ => {}
        }
        children
    }

    fn cuts(&self, is_max: bool, best: i32, alpha: i32, beta: i32) -> bool {
        let (alpha, beta) = if is_max { (best, beta) } else { (alpha, best) };
        let own_slip = if is_max { Slip::MaxNeverCuts } else { Slip::MinNeverCuts };
        let is_crossed = if self.style.is_strict { alpha > beta } else { alpha >= beta };
        is_crossed && !self.has(Slip::NeverCuts) && !self.has(own_slip)
    }

    /// `None` where it goes deeper than the tree, for which a harness raises an error.
    fn value(&mut self, at: usize, alpha: i32, beta: i32) -> Option<(i32, Option<Move>)> {
        let node = &self.tree.nodes[at];
        if self.stops_at(node) {
            let has_passed = || self.tree.line_to(at).contains(&Move::Pass);
            if self.has(Slip::PassKeepsDepth) && !node.moves.is_empty() && has_passed() {
                return None;
            }
            self.read.push(at);
            return Some((node.value, None));
        }
        let is_max = node.is_max() || self.has(Slip::MinMaximises);
        let (lowest, highest) = match self.slip {
            Some(Slip::StartsFrom { max, min }) => (max, min),
            Some(Slip::FiniteWindow) => (-FALSE_INFINITY, FALSE_INFINITY),
            _ => (-INFINITY, INFINITY),
        };
        let keeps_alpha =
            self.has(if at == ROOT { Slip::RootKeepsAlpha } else { Slip::InnerMaxKeepsAlpha });
        let (mut best, mut choice) = (if is_max { lowest } else { highest }, None);
        let (mut child_alpha, mut child_beta) =
            if self.has(Slip::OnlyParentsBound) { (-INFINITY, INFINITY) } else { (alpha, beta) };
        for (action, child) in self.children(at) {
            let (value, _) = self.value(child, child_alpha, child_beta)?;
            let is_better = if is_max { value > best } else { value < best };
            if is_better || value == best && self.has(Slip::TieReplacesMove) {
                (best, choice) = (value, Some(action));
            }
            if self.cuts(is_max, best, alpha, beta) {
                break;
            }
            if !is_max {
                child_beta = child_beta.min(best);
            } else if !keeps_alpha {
                child_alpha = child_alpha.max(best);
            }
        }
        Some((if self.style.fails_hard { best.max(alpha).min(beta) } else { best }, choice))
    }
}

impl AlphaBeta {
    #[cfg(test)]
    pub(super) const RIGHT: Self = Self(None);

    /// The leaves of the right search that prunes least. Any other reads only some of them.
    pub(super) fn least_eager_reads(tree: &Tree) -> Vec<usize> {
        let style = Style { is_strict: true, fails_hard: true };
        let mut search = Search { tree, slip: None, style, read: Vec::new() };
        search.value(ROOT, -INFINITY, INFINITY);
        search.read
    }
}

impl Model<TreeCase> for AlphaBeta {
    const STYLES: u32 = 4;

    fn answer(&self, case: &TreeCase, style: u32) -> Option<Returned> {
        let mut style = Style { is_strict: style & 1 == 1, fails_hard: style & 2 == 2 };
        // Otherwise a tie is a true one, and either move is right.
        style.is_strict &= style.fails_hard || self.0 != Some(Slip::TieReplacesMove);
        let mut search = Search { tree: &case.tree, slip: self.0, style, read: Vec::new() };
        let limit = if search.has(Slip::FiniteWindow) { FALSE_INFINITY } else { INFINITY };
        let (value, choice) = search.value(ROOT, -limit, limit)?;
        let value = if value.abs() == INFINITY { Value::Null } else { value.into() };
        let value = json!([value, choice.map(Move::name)]);
        Some(Returned { value, work: search.read.len(), touched: search.read })
    }

    fn fits(&self, case: &TreeCase, returned: Option<&Returned>) -> bool {
        let mut answers = (0..Self::STYLES).map(|style| self.answer(case, style));
        let Some(returned) = returned else {
            // It may ask for the best of no moves.
            let meets_the_end = self.0 == Some(Slip::IgnoresTheEnd) && case.tree.has_early_end();
            return meets_the_end || answers.any(|answer| answer.is_none());
        };
        answers.flatten().any(|answer| {
            answer.touched == returned.touched
                && answer.value[0].as_f64() == returned.value[0].as_f64()
                && case.judge(&answer).is_ok() == case.judge(returned).is_ok()
        })
    }
}
